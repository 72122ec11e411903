"""`short_game.xml` is made up: a game of Barrage in which a Scout of player 1's takes the Flag with move 15."""

import re
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from components.errors import UserError
from components.match import Outcome
from components.ranks.pieces import Rank
from game.records.foreign import check_game, reader_for
from resources.gravon import MAX_FILE
from tests.systems.ranks.kit import AT

FILE = Path(__file__).with_name("short_game.xml")
TEXT = FILE.read_text("utf-8")
WON = '<result type="1" winner="1"/>'
OPENING = "A4-A7 E7-E6"


@pytest.fixture
def checked(tmp_path):
    def check(contents):
        (path := tmp_path / "game.xml").write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        return check_game(path)

    return check


def game(moves, ending=3, winner=2):
    """The same set-up, with these moves."""
    tags = "".join('<move source="{}" target="{}"/>'.format(*move.split("-")) for move in moves.split())
    return re.sub("<move.*/>\n", "", TEXT).replace(WON, f'{tags}<result type="{ending}" winner="{winner}"/>')


def shuttle(count):
    red, blue = ["E4-E3", "E3-E4"] * 3, ["E9-E8", "E8-D8", "D8-D9", "D9-E9"] * 2
    return " ".join(f"{one} {other}" for one, other in zip(red[:count], blue, strict=False))


def test_a_game_is_played_to_its_end(checked):
    found = checked(TEXT)
    assert (len(found.commands), found.end.outcome, found.warnings) == (15, Outcome((0,), "The Flag was taken."), ())
    assert [piece.rank.name for piece in found.end.captured] == ["SCOUT", "SCOUT", "MARSHAL", "SPY", "FLAG"]


def test_the_replay_starts_with_both_armies_where_the_file_has_them():
    squares = reader_for(FILE).view_at(1, 0).squares
    shown = [squares[AT[name]] for name in ("a10", "b7", "e7", "j7", "a1")]
    assert shown == [Rank.FLAG, Rank.BOMB, Rank.MARSHAL, Rank.SCOUT, Rank.COVERED]


@pytest.mark.parametrize(
    ("ending", "winner", "winners", "reason", "warned"),
    [
        (3, 1, (0,), "resigned", False),
        (3, 2, (1,), "resigned", False),
        (4, 3, (), "agreed", False),
        (10, 3, (), "Both players left", False),
        (11, 2, (1,), "out of time", False),
        (14, 1, (0,), "loser left", False),
        (0, 1, (0,), "no legal move", True),
        (4, 2, (1,), "the game's file", True),
        (99, 1, (0,), "the game's file", True),
    ],
)
def test_where_the_board_does_not_decide_the_files_result_stands(checked, ending, winner, winners, reason, warned):
    found = checked(game(OPENING, ending, winner))
    assert (found.end.outcome.winners, bool(found.warnings)) == (winners, warned) and reason in found.end.outcome.reason


def test_a_game_may_end_before_its_first_move(checked):
    assert checked(game("")).end.outcome.winners == (1,)


def test_a_game_with_no_result_is_unfinished(checked):
    found = checked(re.sub("<result.*", "", game(OPENING)))
    assert (found.end.outcome, found.warnings) == (None, ("the file has no result",))


def test_the_two_square_limit_is_five(checked):
    assert checked(game(shuttle(5))).end.round == 5
    with pytest.raises(UserError, match=r"move 11 \(E3-E4\) is illegal. The two-square rule"):
        checked(game(shuttle(6)))


def test_there_is_no_chase_rule(checked):
    lap = "E5-F5 F6-E6 F5-F6 E6-E5 F6-E6 E5-F5 E6-E5 F5-F6"
    assert checked(game(f"E4-E5 F7-F6 {lap} {lap}")).end.quiet == 18


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (game("A4-B5"), r"move 1 \(A4-B5\) is illegal. A piece moves along a row or a column"),
        (game("A4-A5 B7-B6"), r"move 2 \(B7-B6\) is illegal. Bombs and the Flag never move"),
        (game("A4-A5 A5-A6"), "move 2 .* no piece of yours"),
        (game("A4-A5 E7-E6 A5-C5"), "move 3 .* lake"),
        (game("A4-A5 E7-J7"), "move 2: 'J7' is not a square"),
        (TEXT.replace(WON, '<move source="I6" target="I5"/>' + WON), "move 16 .* after the end. The Flag was taken"),
        (TEXT.replace('winner="1"', 'winner="2"'), "says player 2 won, but on the board player 1 won"),
        (TEXT.replace('winner="1"', 'winner="3"'), "says it was a draw, but"),
        (TEXT.replace('winner="1"', 'winner="red"'), "winner is 1, 2 or 3"),
        (game(OPENING, ending=1), "Flag was taken, but both are still on the board"),
        (TEXT.replace("barrage", "classicfree"), "variant 'classicfree' is not supported"),
        (TEXT.replace("barrage", "ultimate lightning"), "variant 'ultimate lightning' is not supported"),
        (TEXT.replace("barrage", "duell"), r"player 1's set-up is not the duel army \(it lacks: Miner, Bomb\)"),
        (TEXT.replace("YAAA", "YNAA"), "player 2's set-up .* too many pieces"),
        (TEXT.replace("MBAA", "MBNA"), "'N' on C1"),
        (TEXT.replace("DAA__", "DAAAA"), "'A' on C5"),
        (TEXT.replace("MBAA", "MBA"), "99 squares"),
        (re.sub("<field.*", "", TEXT), "no set-up"),
        (TEXT.replace("</game>", "</game><game/>"), "more than one <game>"),
        ("<stratego/>", "holds no game"),
        ("<arena/>", "not a Gravon game"),
        ("", "empty"),
        ("a game", "not valid XML"),
        (TEXT.replace("UTF-8", "walrus"), "not valid XML"),
        (TEXT.replace("UTF-8", "shift_jis"), "not valid XML"),
        (TEXT.replace("<stratego>", '<!DOCTYPE stratego [<!ENTITY a "b">]><stratego>'), "no DTD or entities"),
        (TEXT.replace("Player 1", "&a;"), "undefined entity"),
        (TEXT + " " * MAX_FILE, "at most 1,000,000 bytes"),
    ],
    ids=lambda value: value[:40],
)
def test_a_faulty_file_gets_one_line_that_names_the_cause(checked, contents, cause):
    with pytest.raises(UserError, match=f"^game.xml: .*{cause}.*$"):
        checked(contents)


def test_a_file_cut_anywhere_is_said_to_be_cut_short(checked):
    for length in range(1, len(TEXT.rstrip()), 7):
        with pytest.raises(UserError, match="cut short"):
            checked(TEXT[:length])


@pytest.mark.parametrize(
    "rewrite",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("UTF-8", "UTF-16").encode("utf-16"),
        lambda text: text.replace("UTF-8", "ISO-8859-1").replace("Player", "Jouée").encode("latin-1"),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", ""),
        str.lower,
        lambda text: text.partition("\n")[2].upper(),
        lambda text: "\n  " + re.sub(r'(type|source|target|winner|content)="(.*?)"', r'\1 = " \2 "', text) + "\n\n",
        lambda text: text.replace("AA__AA__AA", "\n   AA__AA__AA"),
    ],
)
def test_an_untidy_file_reads_like_a_clean_one(checked, rewrite):
    assert checked(rewrite(TEXT)) == checked(TEXT)


SCRAPS = st.sampled_from([bytes([letter]) for letter in b'ABEKMPY_1237:"<>/&\0\xff'] + [b""]) | st.binary(max_size=4)
IN_VALUES = [place for value in re.finditer(r'(?<==")[^"]+', TEXT) for place in range(*value.span())]


@settings(max_examples=300, suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])
@given(st.lists(st.tuples(st.sampled_from(IN_VALUES) | st.integers(0, len(TEXT)), SCRAPS), min_size=1, max_size=3))
def test_a_mutated_file_becomes_a_sound_record_or_is_refused_in_one_line(tmp_path, edits):
    contents = bytearray(TEXT.encode())
    for place, scrap in edits:
        contents[place : place + 1] = scrap
    (path := tmp_path / "game.xml").write_bytes(contents)
    try:
        reader = reader_for(path)
    except UserError as error:
        assert str(error).isprintable() and "damaged" not in str(error)
    else:
        reader.check_all()


def replays_to_its_result(checked, contents):
    found, winner = checked(contents), int(re.search(rb'winner="(\d)"', contents)[1])
    moves = sum(type(command).__name__ == "Move" for _seat, command in found.commands)
    return (moves, found.end.outcome.winners) == (contents.count(b"<move "), {1: (0,), 2: (1,), 3: ()}[winner])


def test_every_sample_game_replays_to_its_recorded_result(samples, checked):
    paths = sorted(samples.glob("games/*.xml"))
    assert paths and [path.name for path in paths if not replays_to_its_result(checked, path.read_bytes())] == []


def test_a_slice_of_the_archive_replays_to_its_recorded_results(samples, checked):
    paths, random = sorted(samples.glob("game-archive/*.zip")), Random(1)
    assert paths
    for path in paths:
        with ZipFile(path) as archive:
            names = [name for name in archive.namelist() if re.search(r"(classic|barrage|duell)-.*\.xml$", name)]
            for name in random.sample(sorted(names), 20):
                contents = archive.read(name)
                assert b"<field" not in contents or replays_to_its_result(checked, contents), name
