import pytest

from components.frontline.commands import Resign
from components.frontline.scene import Ground
from components.overlays import OVERLAYS
from components.scene import Overlays
from game.screens.debug import SECRET
from tests.game.frontline.kit import is_waiting, staged
from tests.systems.frontline.kit import NORTH, SOUTH, mech, plain

SECRETS = [name for name, overlay in OVERLAYS.items() if overlay.secret]
HIDDEN = 4, 0


def match(**changes):
    return staged(plain(9, 40), mech(0, (4, 39), NORTH), mech(1, HIDDEN, SOUTH), **changes)


def finished():
    player = match()
    player.order(0, Resign())
    player.click("escape")
    return player


ALLOWED = {
    "debug match": lambda: match(debug=True),
    "watching bots": lambda: match(seats=("normal", "normal"), screens=None),
    "after the end": finished,
}


@pytest.mark.parametrize("name", [name for name in OVERLAYS if name != "panel"])
def test_each_overlay_has_a_key_and_a_tick(name):
    player = match(debug=True)
    player.press("F3")
    player.key("overlay", name)
    assert player.the(Overlays).on == {"panel", name}
    player.click("overlay", name)
    assert player.the(Overlays).on == {"panel"}


@pytest.mark.parametrize("seats", [("human", "normal"), ("human", "human")])
@pytest.mark.parametrize("name", SECRETS)
def test_a_secret_overlay_is_refused_in_a_normal_match(name, seats):
    player = match(seats=seats)
    player.press("F3")
    player.key("overlay", name)
    assert player.the(Overlays).on == {"panel"} and player.shows(SECRET) and not player.spots("overlay", name)


@pytest.mark.parametrize("when", ALLOWED)
@pytest.mark.parametrize("name", SECRETS)
def test_a_secret_overlay_is_allowed(name, when):
    player = ALLOWED[when]()
    player.key("overlay", name)
    assert player.the(Overlays).on == {name}


@pytest.mark.parametrize("debug", [False, True])
def test_the_bots_scores_are_drawn_only_where_secrets_are_allowed_even_if_the_overlay_is_on(debug):
    player = match(seats=("human", "normal"), debug=debug)
    player.the(Overlays).on = frozenset({"bot"})
    player.click("end_turn")
    player.until(is_waiting)
    assert player.app.session.explanation
    assert bool(player.the(Ground).notes) == player.shows("The bot chose") == debug


@pytest.mark.parametrize("debug", [False, True])
def test_the_inspector_reaches_the_rules_world_only_where_secrets_are_allowed(debug):
    player = match(debug=debug)
    player.key("overlay", "inspector")
    assert player.point_at(HIDDEN) and player.shows("Scene entity")
    assert player.shows("Rules entity") == player.shows("gunner") == debug


def test_the_frame_graph_names_systems():
    player = match()
    player.key("overlay", "frames")
    assert set(player.words()) & {type(system).__name__ for system in player.app.scene.schedule}
