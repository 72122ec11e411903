import os

import pytest

from game.records import saves
from tests.game.records.kit import advance, played, save

HOSTILE = (
    "../../settings",
    "/etc/passwd",
    "..",
    "C:\\a",
    "CON",
    "a\0b",
    "\ud800",
    "autosave.20270101-0",
    "ﷺ" * 40,
    "名前",
)


@pytest.mark.parametrize("name", HOSTILE, ids=ascii)
def test_any_name_gives_a_plain_file_in_the_saves_folder_and_is_kept_as_text(name, home):
    path = save(played(0), saves.path_for(name), saves.tidy(name))
    assert list(home.rglob("*.*")) == [path] and path.parent == saves.folder()
    assert path.stem.replace("-", "").isalnum() and path.name.isascii() and not saves.kind_of(path)
    assert saves.latest_unfinished().header.name == name.replace("\0", "?").replace("\ud800", "?")


def test_names_that_differ_only_in_case_spacing_or_encoding_are_one_save():
    assert len({saves.path_for(name) for name in ("Große Tür", " GROSSE  TÜR ", "große tu\u0308r")}) == 1
    assert len({saves.path_for(name).name.lower() for name in ("a b", "a-b", "a/b", "äb", "ab", "北", "南")}) == 7


def test_continue_takes_the_newest_match_that_is_unfinished_and_can_be_read():
    assert saves.latest_unfinished() is None
    session = played(1, battle=True)
    older, wanted = (save(session, saves.path_for(name)) for name in ("older", "wanted"))
    finished, damaged = save(advance(session, 5000), saves.path_for("finished")), saves.path_for("damaged")
    damaged.write_bytes(wanted.read_bytes()[:500])
    (saves.folder() / "notes.txt").touch()
    for age, path in enumerate((older, wanted, finished, damaged)):
        os.utime(path, (age, age))
    assert saves.latest_unfinished().path == wanted
    assert [bool(saves.with_cover(entry).trouble) for entry in saves.listing()] == [True, False, False, False]


def test_continue_reads_only_the_newest_records(monkeypatch):
    monkeypatch.setattr(saves, "RECENT", 2)
    os.utime(save(played(0), saves.path_for("old")), (0, 0))
    for name in "ab":
        assert saves.latest_unfinished()
        saves.path_for(name).write_bytes(b"PK")
    assert saves.latest_unfinished() is None
