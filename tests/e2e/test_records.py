"""Saving and leaving, in a real window."""

import signal

import pytest

from game.records import saves
from game.replay import open_record
from tests.e2e.screen import PATIENCE
from tests.game.frontline.kit import is_waiting, option_words


def close_the_window():
    """As the window manager's button does."""
    import arcade
    import pyglet

    pyglet.clock.schedule_once(lambda _seconds: arcade.get_window().dispatch_event("on_close"), 0)


def after_one_order(player):
    player.until(is_waiting)
    before = player.view
    player.press("q")
    player.click("go")
    assert player.view != before
    return player.view


@pytest.mark.parametrize(("number", "status"), [(signal.SIGTERM, 143), (signal.SIGINT, 130), (None, 0)])
def test_closing_the_window_or_a_signal_loses_nothing(launch, tmp_path, number, status):
    player = launch("play", *option_words())
    view = after_one_order(player)
    player.game.send_signal(number) if number else player.ask(close_the_window)
    assert (player.game.wait(PATIENCE), (tmp_path / "stderr").read_text()) == (status, "")
    assert open_record(saves.latest_unfinished().path).match.view(0) == view


def test_a_name_typed_on_the_keyboard_saves_a_match_that_open_continues(launch):
    player = launch("play", *option_words())
    view = after_one_order(player)
    player.press("Escape")
    player.click("page", "save")
    player.xdotool("type", "My ridgX")
    player.xdotool("key", "BackSpace", "e", "Return")
    player.wait(lambda: player.shows("Saved as “My ridge”"), "saved")
    assert player.quit() == (0, "")
    assert launch("open", str(saves.path_for("my ridge"))).view == view
