"""The example of docs/modes.md, which shows that the core needs no change for a new mode."""

import json
import re
from pathlib import Path

import pytest

from components.errors import Refusal
from components.link import Notice
from components.match import REFEREE, Options, Outcome
from examples import four
from examples.four import FOUR, Drop
from game.modes import HUMAN, MODES
from game.net.plans import check_options
from game.records.archive import write_record
from game.replay import open_record
from game.screens.plain import Knowledge
from game.session import Session
from tests.e2e.conftest import launch  # noqa: F401
from tests.e2e.screen import cinderhex, display  # noqa: F401
from tests.game.frontline.fixtures import repeatable  # noqa: F401
from tests.game.frontline.kit import Player, at_title

PATH = "examples.four:FOUR"
PEOPLE = Options((HUMAN, HUMAN))


@pytest.fixture(autouse=True)
def added(monkeypatch):
    monkeypatch.setenv("CINDERHEX_MODES", PATH)
    monkeypatch.setitem(MODES, "four", PATH)


def played(columns):
    session = Session(FOUR, PEOPLE)
    for column in columns:
        session.step(*session.match.to_move, Drop(int(column)))
    return session


def test_it_is_short_and_names_no_other_mode():
    source = Path(four.__file__).read_text("utf-8")
    assert len(source.splitlines()) < 150 and not re.search("frontline|ranks|blast", source, re.I)


@pytest.mark.parametrize(
    ("columns", "winners"),
    [("0101010", (0,)), ("001122", ()), ("0011223", (0,)), ("01122323363", (0,)), ("065544343313", (1,))],
)
def test_four_in_any_line_win(columns, winners):
    outcome = played(columns).match.outcome
    assert outcome == (Outcome(winners, "Four in a row.") if winners else None)


def test_a_full_board_is_a_draw():
    columns = "010101" + "101010" + "232323" + "323232" + "454545" + "545454" + "666666"
    assert played(columns).match.outcome == Outcome((), "The board is full.")


@pytest.mark.parametrize(("seat", "column"), [(0, 3), (0, 7), (0, -1), (1, 0)])
def test_an_illegal_drop_changes_nothing(seat, column):
    match = played("333333").match
    before = match.snapshot()
    with pytest.raises(Refusal):
        match.step(seat, Drop(column))
    assert match.snapshot() == before


def test_a_save_goes_on_where_it_was_left_and_a_finished_match_is_a_replay(tmp_path):
    first = played("010101")
    write_record(path := tmp_path / "four.chx", first.recorder.record(0))
    player = Player().open(later := open_record(path))
    assert later.match.view(REFEREE) == first.match.view(REFEREE)
    player.click("order", Drop(0))
    assert player.shows("Victory for Blue")
    player.click("replay")
    player.until(lambda: player.app.session.at_end)
    assert player.shows("Game over")


def test_two_people_share_the_screen_and_either_may_resign():
    player = at_title()
    player.click("lobby", "four")
    player.click("player", (1, HUMAN))
    player.click("start")
    player.frames(20)
    for _drop in range(7):
        player.click("order", Drop(2))
    assert player.the(Notice).words == "That column is full."
    for key in ("H", "ENTER", "ESCAPE", "ESCAPE"):
        player.press(key)
    player.click("page", "resign")
    player.click("resign")
    assert player.shows("Victory for Blue") and len(player.app.session.standing.discs) == 7


def test_bots_play_it_in_simulate_and_leave_records(tmp_path):
    words = "simulate", "four", "--seats", "normal,random", "--games", 10, "--jobs", 2, "--records", tmp_path, "--json"
    assert json.loads(cinderhex(*words).stdout)["wins"][0] >= 9
    assert [bool(open_record(path).match.outcome) for path in tmp_path.glob("*.chx")] == [True] * 10


def test_it_is_played_against_a_bot_in_a_real_window_and_kept_on_quitting(launch, home):  # noqa: F811
    player = launch("play", "four")
    player.click("order", Drop(3))
    player.wait(lambda: len(player.the(Knowledge).view.discs) == 2, "answered")
    discs = player.the(Knowledge).view.discs
    player.press("Escape")
    assert player.quit() == (0, "")
    assert open_record(*home.rglob("*.chx")).standing.discs == discs


def test_without_an_online_kit_it_is_kept_off_the_network():
    with pytest.raises(ValueError, match="no such mode"):
        check_options("four", PEOPLE)
    result = cinderhex("serve", "--bind", "127.0.0.1", "--port", 0, "--open", "four")
    assert (result.returncode, result.stderr) == (1, "cinderhex: Four cannot be played over a network.\n")


@pytest.mark.parametrize("path", ["examples.five:FIVE", "examples.four:FIVE", "examples.four:ROWS", "examples/four.py"])
def test_a_wrong_path_is_named(path):
    result = cinderhex("simulate", "ranks", CINDERHEX_MODES=path)
    assert result.returncode == 1 and result.stderr.startswith(f"cinderhex: CINDERHEX_MODES: {path}")
