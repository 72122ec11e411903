import shutil

import pytest

from game.cli import main
from game.records import saves
from game.replay import open_record
from tests.game.ranks.test_gravon import FILE, OPENING, game
from tests.game.test_inspect import inspected


@pytest.fixture
def resigned(tmp_path):
    (path := tmp_path / "resigned.XML").write_text(game(OPENING), "utf-8")
    return path


def test_inspect_counts_a_gravon_games_moves(capsys, resigned):
    status, lines = inspected(capsys, FILE, resigned)
    facts = {"ok": True, "kind": "record", "mode": "ranks", "finished": True, "warnings": []}
    assert status == 0 and all(line.items() >= facts.items() for line in lines)
    assert [(line["commands"], line["winner"]) for line in lines] == [(15, 0), (2, 1)]


def test_a_converted_game_gives_the_same_facts(capsys, tmp_path, resigned):
    out = tmp_path / "out.chx"
    for source in (FILE, resigned):
        assert main(["convert", str(source), str(out)]) == 0
        _status, (before, after) = inspected(capsys, source, out)
        assert after == before | {"file": str(out)}


def test_what_was_approximated_is_said(capsys, tmp_path, resigned):
    resigned.write_text(game(OPENING, ending=99), "utf-8")
    assert main(["convert", str(resigned), str(tmp_path / "out.chx")]) == 0
    assert "'99' is unknown" in capsys.readouterr().err
    assert "'99' is unknown" in inspected(capsys, resigned)[1][0]["warnings"][0]


@pytest.mark.parametrize(
    ("source", "out", "cause"),
    [
        ("resigned.XML", "resigned.XML", "is the file being converted"),
        ("resigned.XML", "link.chx", "is the file being converted"),
        ("resigned.XML", "other.xml", "should end in .chx"),
        ("resigned.XML", "resigned.XML/out.chx", "out.chx"),
        ("link.chx", "out.chx", "cannot be converted"),
        ("absent.xml", "out.chx", "no such file"),
        ("illegal.xml", "out.chx", "move 1 (A4-B5) is illegal"),
    ],
)
def test_a_mistake_gets_one_line_and_nothing_is_written(capsys, tmp_path, resigned, source, out, cause):
    (tmp_path / "link.chx").hardlink_to(resigned)
    (tmp_path / "illegal.xml").write_text(game("A4-B5"), "utf-8")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert main(["convert", str(tmp_path / source), str(tmp_path / out)]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line and {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_gravon_game_opens_as_a_replay_of_every_move():
    replay = open_record(FILE)
    assert (replay.live, replay.moments) == (False, list(range(16)))


def test_a_gravon_game_in_the_saves_folder_is_listed_with_its_cover_or_its_fault():
    saves.folder().mkdir()
    shutil.copy(FILE, saves.folder())
    (saves.folder() / "cut.xml").write_bytes(FILE.read_bytes()[:99])
    cut, whole = sorted(map(saves.with_cover, saves.listing()), key=lambda entry: entry.path)
    assert (whole.header.name, whole.header.outcome.winners, whole.thumbnail.size) == ("short_game", (0,), (64, 64))
    assert "cut short" in cut.trouble
