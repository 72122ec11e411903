"""A battle through every system of the frame, from signals to the result."""

import pytest

from components.frontline.commands import Attack, EndTurn, Order
from components.frontline.scene import Ground, Knowledge, Plan, Preview
from components.input import Signal
from components.link import Log, Notice
from components.scene import Camera, Menu
from systems.frontline.rules.hexes import distance, neighbour
from systems.scene.camera import in_clear_view
from systems.scene.frontline.layout import centre
from tests.game.frontline.kit import at_title, is_still, is_waiting, options, staged
from tests.systems.frontline.kit import NORTH, SOUTH, SOUTH_EAST, SURE, mech, plain, unit_at

HOME, ENEMY = (4, 8), (4, 4)


def duel(design="gunner", enemy="gunner", **changes):
    return staged(plain(30, 30), mech(0, HOME, NORTH, design), mech(1, ENEMY, SOUTH, enemy), **changes)


def enemies(player):
    view = player.view
    return [unit.hex for unit in view.units if unit.seat != view.seat]


def shoot(player):
    for place in enemies(player):
        if player.point_at(place) and player.spots("fire"):
            player.click_hex(place)
            player.click("fire")
            return True
    return False


def advance(player):
    goals = enemies(player) or player.the(Knowledge).briefing.board.starts[1:]
    paths = player.the(Preview).paths
    nearest = sorted(paths, key=lambda place: (min(abs(distance(place, goal) - 2) for goal in goals), place))
    if place := next((place for place in nearest if player.point_at(place)), None):
        player.click_hex(place)


def take_turn(player):
    for handle in player.the(Preview).awaiting:
        if handle in (waiting := player.the(Preview).awaiting):
            for _press in waiting:
                if player.the(Plan).mech != handle:
                    player.key("next")
            if not shoot(player):
                advance(player)
                shoot(player) or player.key("go")
            player.until(is_waiting)
    if not player.view.outcome:
        player.click("end_turn")
        player.until(is_waiting)


def test_a_whole_battle_is_played_from_the_title_screen_to_the_result():
    player = at_title()
    player.app.options = options()
    player.click("lobby", "frontline")
    player.click("start")
    for _round in range(player.the(Knowledge).briefing.tables.rules.round_limit):
        if not player.view.outcome:
            take_turn(player)
    view = player.view
    assert player.the(Menu).pages == ["result"]
    assert player.shows({(0,): "Victory", (1,): "Defeat", (): "Draw"}[view.outcome.winners])
    assert all(tally.shots for tally in view.tallies)
    assert player.the(Log).lines[-1][0] == view.outcome.reason
    player.click("again")
    assert (player.view.round, player.view.outcome) == (1, None)


def test_a_battle_between_bots_is_watched_to_the_result():
    player = duel("battery", "battery", seats=("normal", "normal"), screens=None)
    assert not player.spots("end_turn")
    player.until(is_waiting)
    player.frames()
    assert player.the(Menu).pages == ["result"]


def test_a_double_click_within_one_frame_turns_and_steps():
    player, place = duel(), neighbour(HOME, SOUTH_EAST)
    click = [Signal(kind, "mouse_left", *player.point_at(place)) for kind in ("press", "release")]
    player.send(*click, *click)
    assert unit_at(player.app.session.match, 0, HOME)
    player.key("go")
    assert unit_at(player.app.session.match, 0, place).card.facing == SOUTH_EAST


def test_an_animation_never_holds_up_the_next_order():
    player = duel("jumper")
    player.app.settings.animation_speed = 0.25
    for row in (7, 6):
        player.press("R")
        player.key("go")
        assert unit_at(player.app.session.match, 0, (4, row)) and not player.ask(is_still)


@pytest.mark.parametrize(
    ("design", "enemy", "verdict"), [("killer", "dummy", "Victory"), ("dummy", "killer", "Defeat")]
)
def test_the_result_is_the_players_own_and_leaves_the_field_to_look_at(design, enemy, verdict):
    player = duel(design, enemy, seats=("human", "normal"), tables=SURE)
    shoot(player) or player.click("end_turn")
    player.until(is_waiting)
    assert player.shows(verdict)
    player.click("escape")
    assert not player.shows(verdict) and player.point_at(HOME)


def test_the_next_mech_is_selected_once_one_has_fired():
    player = staged(plain(9, 9), mech(0, HOME), mech(0, (5, 8)), mech(1, ENEMY, NORTH))
    assert player.the(Plan).mech == 1
    assert shoot(player)
    player.until(is_still)
    assert player.the(Plan).mech == 2


def test_walking_into_something_unseen_ends_the_move_and_says_so():
    player = staged("\n".join([".", ".", ".2", ".2", "."]), mech(0, (0, 4), NORTH, "blind"), mech(1, (0, 1)))
    assert enemies(player) == []
    for _step in range(3):
        player.press("R")
    player.key("go")
    player.until(is_still)
    assert unit_at(player.app.session.match, 0, (0, 2)).handle == 1
    assert player.shows("ran into something") and player.the(Plan) == Plan(1)


def test_a_refused_click_says_why():
    player = duel()
    player.click_hex((20, 20))
    assert player.the(Notice).words and player.shows(player.the(Notice).words)


def test_a_right_drag_keeps_measuring_outside_the_window():
    player = duel()
    player.send(Signal("press", "mouse_right", *player.point_at((8, 8))), Signal("leave"))
    near = player.the(Preview).targeting.aim.distance
    player.move_to(player.app.viewport.width + 200, player.app.viewport.height / 2)
    assert player.the(Preview).targeting.aim.distance > near
    player.send(Signal("release", "mouse_right", -50, -50))
    assert player.the(Preview).targeting is None


def test_the_minimap_moves_the_camera_and_gives_no_order():
    player = duel()
    before = player.the(Plan)
    player.click("minimap")
    camera, middle = player.the(Camera), centre(player.the(Ground), (15, 15))
    assert (camera.x, camera.y) == pytest.approx(middle, abs=100) and player.the(Plan) == before


def test_the_camera_turns_to_a_mech_that_is_shot_at():
    player = duel()
    player.click("end_turn")
    player.point_at((28, 28))
    player.order(1, Order(1, attack=Attack(2, (0,))))
    assert player.ask(in_clear_view, centre(player.the(Ground), HOME))


def test_end_turn_is_off_until_the_turn_comes_back():
    player = duel()
    player.click("end_turn")
    assert not player.spots("end_turn")
    player.order(1, EndTurn())
    assert player.spots("end_turn") and player.view.round == 2


def test_an_enemy_beyond_the_window_has_a_marker_that_leads_to_it():
    player = duel()
    assert not player.spots("look")
    player.point_at((28, 28))
    player.click("look")
    player.until(is_still)
    assert player.ask(in_clear_view, centre(player.the(Ground), ENEMY))


def test_the_info_box_gives_way_to_the_chance_to_hit():
    player = duel()
    player.resize(640, 480)
    for across, informs in ((150, True), (470, False)):
        camera, (x, y) = player.the(Camera), centre(player.the(Ground), ENEMY)
        camera.x, camera.y, camera.zoom, camera.heading = x - across + 320, y, 1, None
        player.move_to(across, 240)
        assert player.shows("to hit") and player.shows("Level 0") == informs
