"""The real game in a real window, with a real bot process and the X server's own mouse events."""

from PIL import ImageGrab

from components.frontline.commands import Order
from components.frontline.scene import Knowledge, Plan, Preview
from components.input import Input
from components.scene import Camera, Menu, Viewport
from components.settings import Settings
from resources.settings import load_settings, save_settings
from systems.frontline.rules.hexes import neighbour
from systems.frontline.rules.orders import legal_commands
from systems.world import the
from tests.game.frontline.kit import SETTINGS, is_waiting, option_words


def shots_to_be_had():
    """Each mech that can attack an enemy from where it stands, and that enemy's hex."""
    known = the(Knowledge)
    places = {unit.handle: unit.hex for unit in known.view.units}
    orders = [order for order in legal_commands(known.briefing, known.land, known.view) if isinstance(order, Order)]
    return [
        (order.mech, places[order.attack.target]) for order in orders if order.attack and order.attack.target in places
    ]


def own(player, handle):
    return next(unit for unit in player.view.units if unit.handle == handle)


def set_up(player):
    player.click("lobby", "frontline")
    player.click("map", "small")
    player.click("player", (1, "normal"))
    player.click("fog", False)
    player.click("start")
    player.until(is_waiting)


def turn_and_step(player):
    mech, paths = own(player, player.the(Plan).mech), player.the(Preview).paths
    sides = [(mech.card.facing + turn) % 6 for turn in (1, -1, 2, -2)]
    facing = next(way for way in sides if (to := neighbour(mech.hex, way)) in paths and player.point_at(to))
    place = neighbour(mech.hex, facing)

    player.click_hex(place)
    player.click("go")
    turned = own(player, mech.handle)
    assert (turned.hex, turned.card.facing) == (mech.hex, facing)

    player.click_hex(place)
    player.click("go")
    assert own(player, mech.handle).hex == place


def fire(player):
    while not (shots := player.ask(shots_to_be_had)):
        player.click("end_turn")
        player.until(is_waiting)
    handle, place = shots[0]
    if player.the(Plan).mech != handle:
        player.click_hex(own(player, handle).hex)
    player.click_hex(place)
    assert player.shows("Expected damage") and not own(player, handle).card.armament.fired
    player.click_hex(place)
    player.until(is_waiting)


def test_from_the_title_screen_a_mech_turns_moves_and_fires_by_the_mouse(launch, display):
    save_settings(SETTINGS)
    player = launch()
    assert player.window
    title = ImageGrab.grab(xdisplay=display)
    set_up(player)
    battle = ImageGrab.grab(xdisplay=display)
    assert battle != title and battle.getcolors(1000) is None, "the battle is not on the screen"

    turn_and_step(player)
    player.click("end_turn")
    player.until(is_waiting)
    assert player.view.round == 2
    fire(player)

    player.click("page", "pause")
    player.click("page", "resign")
    player.click("resign")
    player.until(is_waiting)
    assert player.the(Menu).pages == ["result"] and player.view.tallies[0].shots > 0
    player.click("title")
    assert player.quit() == (0, "")


def test_keys_the_wheel_and_a_resize_reach_the_game(launch):
    player = launch("play", *option_words(), "--window", "800x600")
    player.until(is_waiting)
    player.move_to(400, 250)
    zoom = player.the(Camera).zoom
    player.xdotool("click", 4)
    player.wait(lambda: player.the(Camera).zoom > zoom, "zoomed in")
    player.xdotool("windowsize", player.window, 700, 500)
    player.wait(lambda: player.the(Viewport) == Viewport(700, 500), "resized")
    player.press("Escape")
    assert player.quit() == (0, "")


def test_a_damaged_settings_file_is_set_aside_and_the_game_says_so_and_works(launch, home):
    (home / "settings.toml").write_text("hex_gap = [")
    player = launch()
    assert player.window
    (kept,) = home.iterdir()
    assert kept.read_text() == "hex_gap = [" and player.shows(kept.name) and kept.name != "settings.toml"
    player.press("Escape")
    assert player.quit() == (0, "")


def is_full_screen():
    import arcade

    return arcade.get_window().fullscreen


def test_f11_fills_the_screen_and_comes_back_and_each_is_remembered(launch):
    save_settings(Settings(tutorial_offered=True, window_width=800, window_height=600))
    player = launch()
    for full, size in (True, (1280, 1024)), (False, (800, 600)):
        player.the(Viewport)
        player.xdotool("mousemove", "--window", player.find_window(), 20, 20, "key", "F11")
        player.wait(lambda full=full: player.ask(is_full_screen) == full, "switched")
        viewport = player.the(Viewport)
        assert (viewport.width, viewport.height) == size and load_settings().full_screen == full
        assert not player.the(Input).held and load_settings().window_width == 800
