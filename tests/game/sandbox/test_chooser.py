"""The Sandbox entry of the title screen, and its examples, played by signals."""

import esper
import pytest

from components.input import Signal
from components.scene import Camera, Level, Position, Viewport
from components.shapes import Body, Solid
from game.sandbox.chooser import EXAMPLES
from game.sandbox.stage import Stage, to_pixels, to_units
from game.shapes import held, now, on_click, on_key
from systems.scene.camera import to_window
from tests.game.frontline.kit import FRAME, at_title
from tests.layout.inspection import Inspection


def playing(name, size=(1280, 720)):
    player = at_title(size)
    player.click("sandbox")
    player.click_at(*(start + 9 for start in player.spots("example", name)[0].rect[:2]))
    return player


def moving(round_ones):
    """Where they are drawn, in the script's units."""
    rows = sorted(esper.get_components(Position, Solid, Body), key=lambda row: row[0])
    free = ((at, solid) for _entity, (at, solid, body) in rows if body.body.body_type == body.body.DYNAMIC)
    return [to_units(at.x, at.y) for at, solid in free if bool(solid.radius) == round_ones]


@pytest.mark.parametrize("size", [(640, 480), (1280, 720)])
def test_each_example_opens_from_the_title_and_escape_leads_back_with_no_label_out_of_place(size):
    player, check = at_title(size), Inspection()
    player.click("sandbox")
    for name in EXAMPLES:
        player.move_to(*(start + 9 for start in player.spots("example", name)[0].rect[:2]))
        assert player.shows(f"{name}.py")
        check.look(player)
        player.click("example", name)
        assert player.spots("sandbox") and not player.spots("example")
        check.look(player)
        player.press("ESCAPE")
        assert player.shows(f"{name}.py")
    player.press("ESCAPE")
    assert player.spots("lobby") and not check.found


def test_a_preview_leaves_nothing_of_the_one_before():
    player = at_title()
    player.click("sandbox")
    before = len(player.ask(esper.get_component, Level))
    for key in ("DOWN", "DOWN", "UP"):
        player.press(key)
    assert len(player.ask(esper.get_component, Level)) == before


def test_an_example_keeps_real_time_whatever_the_animation_speed():
    player = playing("bounce")
    before = player.ask(now)
    player.frames(10)
    assert player.ask(now) - before == pytest.approx(10 * FRAME, abs=0.005)


@pytest.mark.parametrize("size", [(640, 480), (1280, 720), (700, 1000)])
def test_a_script_hears_keys_and_the_clicks_inside_its_square(size):
    player, heard = playing("breakout", size), []
    player.ask(on_key, heard.append)
    player.ask(on_click, lambda x, y: heard.append((x, y)))
    player.click_at(*to_window(player.the(Camera), player.the(Viewport), *to_pixels(0.25, 0.9)))
    player.click_at(2, 2)
    player.press("_7")
    player.send(Signal("press", "UP"))
    assert heard == [pytest.approx((0.25, 0.9)), "7", "up"] and player.ask(held, "up")
    player.send(Signal("blur"))
    assert not player.ask(held, "up")


def test_the_ball_keeps_bouncing_and_a_click_adds_another():
    player = playing("bounce")
    player.frames(200)
    heights = []
    for _frame in range(40):
        player.frames()
        heights += [y for _x, y in player.ask(moving, True)]
    assert (min(heights), max(heights)) == pytest.approx((0.16, 0.75), abs=0.04)
    player.click_at(640, 200)
    assert len(player.ask(moving, True)) == 2


def test_a_crate_splits_when_it_lands_and_splinters_do_not_pile_up():
    player = playing("crates")
    assert len(player.ask(moving, False)) == 7
    player.frames(round(1.1 / FRAME))
    assert len(player.ask(moving, False)) == 14 + 7
    player.frames(round(12 / FRAME))
    assert len(player.the(Stage).entities) < 120


def test_breakout_is_lost_by_standing_aside_and_starts_again():
    player = playing("breakout")
    for _life in range(3):
        player.press("SPACE")
        player.send(Signal("press", "LEFT"))
        player.until(lambda: not moving(True))
    assert player.shows("Game over") and 0.11 < player.ask(moving, False)[0][0] < 0.12
    player.press("SPACE")
    assert player.shows("Score 0") and player.ask(moving, True)


def test_breakout_is_won_by_following_the_ball():
    player = playing("breakout")
    for _frame in range(12_000):
        (bat, _y), balls = player.ask(moving, False)[0], player.ask(moving, True)
        if not balls:
            if player.shows("Cleared") or player.shows("Game over"):
                break
            player.press("SPACE")
            continue
        gap = balls[0][0] - bat
        player.app.input.held = {"RIGHT"} if gap > 0.03 else {"LEFT"} if gap < -0.03 else set()
        player.frames()
    assert player.shows("Cleared") and player.shows("Score 400")


@pytest.mark.parametrize(("name", "round_ones", "added"), [("bounce", True, 1), ("crates", False, 7)])
def test_a_key_does_what_a_click_would(name, round_ones, added):
    player = playing(name)
    before = len(player.ask(moving, round_ones))
    player.press("SPACE")
    assert len(player.ask(moving, round_ones)) == before + added
