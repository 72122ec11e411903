"""Keys as the X server sends them."""

from components.input import Input
from systems.scene.focus import stops
from systems.world import the
from tests.game.frontline.kit import live_spots


def focus():
    places = [spot.action for spot in stops(live_spots())]
    return places.index(the(Input).focus) if the(Input).focus else None


def test_tab_goes_on_and_shift_tab_goes_back_whichever_key_is_let_go_first(launch):
    player = launch()
    player.until(live_spots)
    player.click("decline")  # the offer of the tutorial, which has the focus
    player.xdotool("windowfocus", "--sync", player.window)
    for keys, place in (("Tab", 0), ("Tab", 1), ("Tab", 2), ("shift+Tab", 1), ("shift+Tab", 0), ("Tab", 1)):
        player.xdotool("key", keys)
        player.wait(lambda place=place: player.ask(focus) == place, f"the focus on {place} after {keys}")
