import pytest

from components.frontline.scene import Ground, Plan
from components.link import Notice
from components.scene import Menu
from components.sound import Cues
from resources.settings import load_settings
from tests.game.frontline.kit import at_title, in_battle, staged
from tests.game.ranks.table import begun
from tests.systems.frontline.kit import mech, plain


@pytest.fixture
def paused():
    player = staged(plain(9, 9), mech(0, (4, 8)), mech(1, (4, 0)))
    player.press("ESCAPE")
    return player


def test_escape_opens_the_pause_menu_and_closes_one_page_at_a_time(paused):
    paused.click("page", "controls")
    for pages in (["pause", "controls"], ["pause"], [], ["pause"]):
        assert paused.the(Menu).pages == pages
        paused.press("ESCAPE")


def test_no_order_gets_through_a_menu(paused):
    before = paused.the(Plan), paused.view
    paused.press("R")
    paused.click_at(1, 1)
    assert (paused.the(Plan), paused.view) == before


def test_bots_wait_while_a_menu_is_open():
    player = in_battle(seats=("random", "random"))
    player.press("ESCAPE")
    before = player.view
    player.frames(20)
    assert player.view == before
    player.press("ESCAPE")
    player.frames(20)
    assert player.view != before


def test_withdrawing_asks_first_and_enter_means_no(paused):
    paused.click("page", "resign")
    paused.press("ENTER")
    assert not paused.app.session.match.outcome and paused.the(Menu).pages == ["pause"]


def test_a_button_on_a_page_clicks(paused):
    paused.the(Cues).waiting.clear()
    paused.click("page", "controls")
    assert [cue.name for cue in paused.the(Cues).waiting] == ["click"]


def test_withdrawing_loses_and_shows_the_result(paused):
    paused.click("page", "resign")
    paused.click("resign")
    assert (paused.view.outcome.winners, paused.the(Menu).pages) == ((1,), ["result"])


def test_a_setting_takes_effect_at_once_and_is_saved(paused):
    paused.click("page", "settings")
    paused.click("tab", 1)
    gap = paused.spots("choose hex_gap")[-1].action.value
    paused.click("choose hex_gap", gap)
    assert paused.the(Ground).gap == load_settings().hex_gap == gap != 0


@pytest.mark.parametrize("tab", [0, 1])
def test_every_choice_on_the_settings_page_can_be_read_back(tab):
    player = at_title()
    player.click("page", "settings")
    player.click("tab", tab)
    choices = [spot.action for name in load_settings().__struct_fields__ for spot in player.spots(f"choose {name}")]
    assert choices
    for action in choices:
        player.click(action.name, action.value)
        assert getattr(load_settings(), action.name.removeprefix("choose ")) == action.value


def test_the_keyboard_stays_on_a_tick_that_it_has_changed():
    player = begun()
    player.click("page", "aids")
    player.app.input.focus = player.spots("set ranks_marks")[0].action
    for marks in False, True:
        player.press("ENTER")
        assert player.app.settings.ranks_marks == marks


def test_a_setting_that_cannot_be_saved_says_so_and_still_applies(paused, home, monkeypatch):
    monkeypatch.setenv("CINDERHEX_HOME", str(home / "a file"))
    (home / "a file").touch()
    paused.click("page", "settings")
    paused.click("choose edge_scrolling", True)
    assert "settings.toml" in paused.the(Notice).words and paused.app.settings.edge_scrolling


def test_quit_on_the_title_screen_does_not_ask():
    player = at_title()
    player.click("quit")
    assert not player.app.running
