import esper
import pytest

from components.frontline.scene import Plan
from components.images import Figure
from components.scene import Level, Menu, Sprite, Text, Viewport
from game.frontline.mode import FRONTLINE
from game.session import Session
from systems.scene.frontline.units import shown_by_handle
from systems.world import the
from tests.game.frontline.kit import Player, is_still, live_spots, options, staged
from tests.systems.frontline.kit import NORTH, SOUTH, mech, plain

BLUE, ORANGE = (2, 28), (2, 1)


def veils_the_window(layer):
    if not isinstance(layer.image, Figure) or layer.image.shapes[0].kind != "box":
        return False
    box, viewport = layer.image.shapes[0], the(Viewport)
    (left, top), (right, bottom) = box.points
    edges = layer.x + left, layer.y + top, layer.x + right + layer.grow[0], layer.y + bottom + layer.grow[1]
    return edges == (0, 0, viewport.width, viewport.height) and len(box.fill) == len("#RRGGBB")


def is_veiled():
    """The last thing drawn begins with an opaque box over the whole window."""
    drawn = [
        (level.level, level.depth, entity)
        for entity, level in esper.get_component(Level)
        if esper.try_component(entity, Sprite) not in (None, Sprite())
        or esper.try_component(entity, Text) not in (None, Text())
    ]
    layers = esper.component_for_entity(max(drawn)[2], Sprite).layers
    return any(map(veils_the_window, layers[:1]))


def seats_shown():
    return {shown.unit.seat for _entity, shown in shown_by_handle().values()}


@pytest.fixture
def player():
    return staged(plain(5, 30), mech(0, BLUE, NORTH), mech(1, ORANGE, SOUTH), screens=None)


def end_turn(player):
    player.click("end_turn")
    player.until(is_still)


def test_the_screen_is_hidden_until_the_next_person_is_ready_and_then_shows_only_their_side(player):
    for seat in (0, 1, 0):
        assert (player.view.seat, player.ask(seats_shown), player.ask(is_veiled)) == (seat, {seat}, False)
        end_turn(player)
        player.frames(40)
        assert player.ask(is_veiled) and player.view.seat == seat
        assert [spot.action.name for spot in player.ask(live_spots) if spot.action] == ["ready"]
        player.take_over()


def test_the_veil_follows_the_windows_size(player):
    end_turn(player)
    player.resize(1000, 900)
    assert player.ask(is_veiled)


def test_the_next_person_can_give_orders(player):
    end_turn(player)
    player.take_over()
    player.click_hex((2, 2))
    player.key("go")
    assert [unit.hex for unit in player.view.units] == [(2, 2)]


def test_keys_do_nothing_behind_the_veil(player):
    end_turn(player)
    for key in ("ESCAPE", "F3", "R"):
        player.press(key)
    assert player.ask(is_veiled) and player.the(Plan) == Plan(1)
    assert player.the(Menu).pages == []


def test_one_person_against_a_bot_is_never_asked_to_look_away():
    player = staged(plain(5, 30), mech(0, BLUE), mech(1, ORANGE), seats=("human", "random"), screens=None)
    player.click("end_turn")
    for _frame in range(30):
        assert not player.ask(is_veiled)
        player.frames()


def test_a_match_for_two_starts_hidden_and_a_second_enter_does_not_skip_the_veil():
    player = Player().open(Session(FRONTLINE, options(seats=("human", "human"))), veiled=True)
    assert player.shows("Blue to move")
    player.take_over()
    for _press in range(4):
        player.press("ENTER")
    assert player.shows("Orange to move") and player.view.seat == 0
