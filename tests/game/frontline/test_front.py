import esper
import pytest

from components.frontline.scene import Ground, Knowledge
from components.match import Options
from components.scene import CHUNK, Camera, Chunk
from tests.game.frontline.kit import at_title, options


@pytest.fixture
def lobby():
    player = at_title()
    player.app.options = options()
    player.click("lobby", "frontline")
    return player


def test_the_match_is_set_up_as_chosen(lobby):
    for choice in (("player", (0, "easy")), ("player", (1, "human")), ("map", "quick"), ("fog",), ("debug",)):
        lobby.click(*choice)
    lobby.click("start")
    chosen = lobby.app.session.options
    assert chosen == options(
        seats=("easy", "human"), teams=(0, 1), map="quick", fog=False, debug=True, seed=chosen.seed
    )
    assert lobby.view.seat == 1


def test_the_map_that_is_shown_is_the_one_played(lobby):
    first = lobby.the(Ground).land.board
    lobby.click("reroll")
    second = lobby.the(Ground).land.board
    lobby.click("start")
    assert first != second == lobby.the(Knowledge).briefing.board


def test_the_keyboard_alone_starts_a_match():
    player = at_title()
    player.press("ENTER")
    player.press("ENTER")
    assert player.app.session


def test_escape_goes_back_to_the_title(lobby):
    lobby.press("ESCAPE")
    assert lobby.spots("lobby") and lobby.app.running


def test_the_next_set_up_starts_from_the_last_with_a_new_map(lobby):
    lobby.click("fog")
    lobby.click("start")
    first = lobby.app.session.options
    lobby.app.open_title()
    lobby.frames()
    lobby.click("lobby", "frontline")
    lobby.click("start")
    second = lobby.app.session.options
    assert (second.fog, second.map) == (False, first.map) and second.seed != first.seed


def test_sides_are_added_and_put_in_teams_on_a_map_that_has_room(lobby):
    for choice in (("battle", False), ("player", (2, "human")), ("player", (3, "easy")), ("team", 2), ("team", 2)):
        lobby.click(*choice)
    lobby.click("start")
    briefing = lobby.the(Knowledge).briefing
    assert briefing.bases and briefing.teams == (0, 1, 0, 3) and len(briefing.board.starts) == 4


def test_the_last_side_cannot_join_everyone_elses_team(lobby):
    lobby.click("player", (2, "easy"))
    for seat in (2, 1, 1, 1, 1, 1):
        lobby.click("team", seat)
        assert len(set(lobby.the(Options).teams)) > 1


def test_a_larger_map_fills_the_squares_that_a_smaller_one_left_empty(lobby):
    lobby.frames(60)
    lobby.click("map", "large")
    lobby.frames(60)
    side = CHUNK / lobby.the(Camera).zoom
    chunks = [chunk for _entity, chunk in lobby.ask(esper.get_component, Chunk)]
    inside = [chunk for chunk in chunks if 0 <= chunk.column * side < 3000 and 0 <= chunk.row * side < 3000]
    assert inside and all(chunk.members for chunk in inside)
