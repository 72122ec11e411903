"""The Settings page, and the keys and words that follow it."""

import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.frontline.scene import Aids
from components.input import Input, Signal
from components.keys import RESERVED, as_bound, as_typed, key_name
from components.scene import Camera, Menu
from components.settings import Settings
from game.app import App
from game.controls import all_schemes
from game.screens.settings.keys import BUTTONS, FIRST, OTHERS, Slot
from game.window_fit import SizeMemory, enlargement, remembered_size
from resources.settings import load_settings
from systems.scene.keys import rivals_for
from tests.game.blast import couch
from tests.game.editor.kit import editing
from tests.game.frontline.kit import at_title, in_battle
from tests.game.ranks.table import begun
from tests.resources.mod_kit import po, write_mod

SCHEMES = all_schemes()
DISPLAY, SOUND, CONTROLS = 1, 2, 3


def on_tab(player, tab):
    player.app.open_page("settings")
    player.frames(2)
    player.click("tab", tab)
    return player


def rebind(player, control, key, column=FIRST):
    while not player.spots("rebind", Slot(control, column)):
        player.send(Signal("scroll", y=-1))
    player.click("rebind", Slot(control, column))
    player.press(key)


def test_the_defaults_have_no_conflict_and_leave_the_menus_keys_alone():
    player = at_title()
    for scheme in SCHEMES:
        for name, control in scheme.controls.items():
            for key in control.keys:
                assert key not in RESERVED and as_typed(key) == key
                assert player.ask(lambda *of: list(rivals_for(*of, SCHEMES)), scheme, name, key) == []


def test_every_key_that_can_be_captured_reads_back_from_the_file(monkeypatch):
    monkeypatch.setattr("pyglet.options.shadow_window", False)
    from pyglet.window import key

    names = {as_bound(key.symbol_string(symbol)) for symbol in (*key._key_names, key.user_key(0x22))}
    named = [name for name in names if key_name(name)] + [*"ÜÉÑßÿ"]
    assert len(named) > 100 and [as_typed(name) for name in named] == named


def test_the_manual_names_every_control():
    manual = (Path(__file__).parents[3] / "docs" / "settings.md").read_text("utf-8")
    names = {re.sub(r"_\d$", "_1", name) for scheme in SCHEMES for name in (scheme.name, *scheme.controls)}
    assert {name for name in (*names, *Settings.__struct_fields__) if f"`{name}`" not in manual} == set()


def test_a_key_rebound_in_a_match_works_at_once_and_is_named_and_kept():
    player = on_tab(in_battle(), CONTROLS)
    rebind(player, "threats", "N")
    player.press("ESCAPE")
    player.press("T")
    assert not player.the(Aids).threats
    player.press("N")
    assert player.the(Aids).threats
    player.move_to(*player.spots("threats")[0].rect[:2])
    player.frames(10)
    assert player.shows("(N)") and not player.shows("(T)")
    assert load_settings(all_schemes).keys == {"frontline": {"threats": ("N",)}}


def test_the_editors_keys_are_rebound_and_named():
    author = on_tab(editing(), CONTROLS)
    rebind(author, "use", "U")
    rebind(author, "opposite", "I")
    rebind(author, "brush", "K")
    author.press("ESCAPE")
    assert "K" in author.words() and "B" not in author.words() and author.shows("I or the right button")
    for key, woods in ("RIGHT", 0), ("SPACE", 0), ("U", 1), ("DELETE", 1), ("I", 0):
        author.chord(key)
        assert author.count("light_woods") == woods
    assert load_settings(all_schemes).keys["editor"]["use"] == ("U", "ENTER", "PAD_A")


def test_a_chord_in_the_editor_does_not_do_what_its_key_does_alone():
    author = on_tab(editing(size=(64, 64)), CONTROLS)
    rebind(author, "use", "Z")
    rebind(author, "scroll_up", "Y")
    author.press("ESCAPE")
    for keys, woods in (["RIGHT"], 0), (["Z"], 1), (["LCTRL", "Z"], 0), (["LCTRL", "Y"], 1):
        author.chord(*keys)
        assert author.count("light_woods") == woods
    before = author.the(Camera).y
    author.send(Signal("press", "LCTRL"), Signal("press", "Y"))
    assert author.the(Camera).y == before
    author.send(Signal("release", "LCTRL"))
    assert author.the(Camera).y < before


def test_scrolling_follows_its_keys():
    player = on_tab(in_battle(), CONTROLS)
    rebind(player, "scroll_right", "N")
    player.press("ESCAPE")
    start = player.the(Camera).x
    player.send(Signal("press", "D"))
    assert player.the(Camera).x == start
    player.send(Signal("press", "N"))
    assert player.the(Camera).x > start


def test_a_conflict_is_shown_the_players_choice_wins_and_a_reset_ends_it():
    player = on_tab(in_battle(), CONTROLS)
    rebind(player, "turn_left", "T")
    assert player.shows("T is set for both “Turn left” and “Show threats”")
    player.click("scheme +1")
    assert player.shows("There is a conflict under “Frontline”")
    player.click("scheme -1")
    player.press("ESCAPE")
    player.press("T")
    assert not player.the(Aids).threats
    on_tab(player, CONTROLS).click("reset settings")
    player.click("reset settings, sure")
    assert not player.shows("is set for both") and load_settings().keys == {}


@pytest.mark.parametrize(("control", "clash"), [("scroll_up", True), ("threats", True), ("turn_left", False)])
def test_a_replays_key_conflicts_only_with_what_works_in_a_replay(control, clash):
    player = on_tab(in_battle(), CONTROLS)
    while not player.spots("rebind", Slot(control, FIRST)):
        player.click("rows", 1)
    rebind(player, control, "V")
    assert player.shows("“The next side's view (Replays)”") == clash


@pytest.mark.parametrize(("key", "column", "clash"), [("UP", FIRST, True), ("Y", OTHERS, True), ("N", FIRST, False)])
def test_blast_players_share_the_keyboard_with_each_other_and_with_chat(key, column, clash):
    player = on_tab(couch.staged(), CONTROLS)
    rebind(player, "bomb", key, column)
    assert player.shows("is set for both") == clash


@pytest.mark.parametrize("person", range(4))
def test_each_blast_player_can_rebind_a_key_and_a_button_in_mid_fight(person):
    gamer = on_tab(couch.staged("0123 .... ....", seats=("human",) * 4), CONTROLS)
    for _step in range(person):
        gamer.click("scheme +1")
    rebind(gamer, "down", "N")
    rebind(gamer, "down", "PAD1_LEFTSHOULDER", BUTTONS)
    gamer.press("ESCAPE")
    for key in "N", f"PAD{(person + 2) % 4 + 1}_LEFTSHOULDER":
        before = [gamer.place(seat) for seat in range(4)]
        gamer.keys(f"+{key}")
        gamer.keys(f"-{key}")
        assert [gamer.place(seat) != before[seat] for seat in range(4)] == [seat == person for seat in range(4)]
    assert gamer.shows(["WAND", "Left arrow, N", "IJNL", "Keypad 4, N"][person])


def test_the_menus_keys_cannot_be_taken_and_escape_only_cancels():
    player = on_tab(at_title(), CONTROLS)
    rebind(player, "turn_left", "F1")
    assert player.shows("cannot be used")
    player.press("ESCAPE")
    assert player.the(Menu).pages[-1] == "settings" and player.app.settings.keys == {}
    player.press("ESCAPE")
    assert "settings" not in player.the(Menu).pages


def test_a_scene_that_ends_while_a_key_is_awaited_leaves_the_keys_working():
    player = on_tab(at_title(), CONTROLS)
    player.click("rebind", Slot("turn_left", FIRST))
    assert player.the(Input).capturing
    player.app.open_scene(list)
    assert not player.the(Input).capturing


def test_a_pad_alone_reaches_the_last_control_rebinds_it_and_clears_it():
    player = in_battle()
    player.press("PAD1_START")
    player.app.open_page("keys")
    player.frames(2)
    player.app.input.focus = player.spots("rebind", Slot("turn_left", BUTTONS))[0].action
    for _row in range(len(SCHEMES[0].controls) - 1):
        player.press("PAD1_DOWN")
    for keys in {"frontline": {"briefing": ("O", "PAD_B")}}, {}:
        player.press("PAD1_A")
        player.press("PAD1_B")
        assert player.app.settings.keys == keys


def test_a_volume_is_dragged_or_nudged():
    player = on_tab(at_title(), SOUND)
    player.click("slide choose sound_volume")
    player.app.input.focus = player.spots("slide choose music_volume")[0].action
    player.press("LEFT")
    assert (load_settings().sound_volume, load_settings().music_volume) == (50, 45)


def test_only_scales_that_fit_are_offered():
    player, seen = on_tab(at_title(), DISPLAY), []
    player.app.viewport.most = 1.5
    for _step in range(5):
        player.frames()
        player.click("choose interface_scale +1")
        seen.append(player.app.settings.interface_scale)
    assert seen == [75, 100, 125, 150, 0]


@given(st.integers(320, 7680), st.integers(240, 4320), st.integers(0, 900))
def test_the_interface_always_has_its_room(width, height, percent):
    scale = enlargement(width, height, percent)
    assert round(width / scale) >= 640 and round(height / scale) >= 480


def test_only_a_size_that_the_player_gives_the_window_is_kept():
    memory = SizeMemory(App(load_settings(), keeps=True))
    for sizes, kept in ([(700, 500), None, (700, 500)], (1280, 720)), ([(900, 300), None], (900, 480)):
        for size in sizes:
            memory.follow(size)
        memory.keep()
        assert remembered_size(load_settings(), 9000, 9000) == kept


def test_a_window_left_on_a_larger_screen_fits_this_one():
    assert remembered_size(Settings(window_width=3000, window_height=700), 1920, 1080) == (1920, 700)


@pytest.mark.parametrize("scene", [at_title, in_battle, begun, couch.staged, editing])
def test_a_change_of_language_leaves_no_old_words_on_the_screen(scene):
    """Every word on the screen gets a translation. Any that was translated from the start must be now."""
    player = scene()
    english = {words for words in player.words() if re.fullmatch(r"[A-Za-z][\w ,.:'-]+", words)}
    english |= {words.capitalize() for words in english}
    write_mod("a", {"locale/af.po": po(*((words, f"ä{words}") for words in sorted(english)))})
    on_tab(player, 0)
    while player.app.settings.language != "af":
        player.click("choose language +1")
    player.press("ESCAPE")
    player.send(Signal("leave"))
    translated = {words for words in scene().words() if words.lower().startswith("ä")}
    assert translated and translated <= set(player.words())
