"""The editor in a real window."""

from components.editor import Work
from components.scene import Menu
from game.editor.recovery import folder
from systems.world import the
from tests.e2e.screen import PATIENCE
from tests.e2e.test_records import close_the_window


def has_work():
    return the(Work).saved is None


def is_asking():
    return the(Menu).pages == ["unsaved"]


def test_work_that_is_no_valid_map_outlives_a_kill_and_closing_the_window_asks(launch, tmp_path):
    player = launch("edit")
    player.press("Escape")
    player.click("swatch", "bridge")  # which has no road
    player.click_at(640, 300)
    draft = player.the(Work).draft
    assert draft != player.the(Work).saved
    player.wait(lambda: player.the(Menu) and any(folder().glob("*.draft")), "kept")
    player.game.kill()
    player.game.wait(PATIENCE)

    player = launch("edit")
    player.click("recover")
    player.until(has_work)
    assert player.the(Work).draft == draft
    player.ask(close_the_window)
    player.until(is_asking)
    player.wait(lambda: player.spots("discard"), "asked")
    x, y, *_size = player.spots("discard")[0].rect
    player.xdotool("mousemove", "--window", player.window, round(x) + 9, round(y) + 9, "click", 1)
    assert (player.game.wait(PATIENCE), (tmp_path / "stderr").read_text()) == (0, "")
    assert not list(folder().iterdir())
