"""Files that are dropped on the window, or picked in match set-up."""

import os
import shutil

import pytest

from components.frontline.battle import Battle
from components.frontline.commands import Resign
from components.input import DROP, Signal
from components.link import Notice
from components.match import REFEREE, Options
from components.scene import Menu
from game.frontline.mode import FRONTLINE
from game.records import saves
from game.records.archive import write_record
from game.replay import open_record
from game.screens.picker import PickerPage, Picking, pick
from game.session import Session
from game.x11_drops import paths_in
from resources.blast_arenas import shipped_arenas
from resources.frontline import load_tables
from resources.frontline_maps import shipped_maps, shipped_scenarios
from resources.settings import load_settings
from systems.world import the
from tests.game.frontline.fixtures import repeatable  # noqa: F401
from tests.game.frontline.kit import at_title, in_battle
from tests.layout.inspection import Inspection
from tests.resources.board_kit import board_file
from tests.resources.mtf_kit import mtf, written


def drop(player, *paths):
    player.send(Signal("files", DROP, paths=paths))
    player.frames(3)
    return player


def test_a_board_and_mechs_dropped_together_make_a_match(tmp_path):
    board, broken = board_file(tmp_path), written(tmp_path, mtf({"Mass": "x"}), "broken.mtf")
    player, check = drop(at_title((640, 480)), broken, written(tmp_path), board), Inspection()
    assert "broken.mtf" in player.the(Notice).words and player.shows("Kiln Wärden")
    player.click("unit again", 0)
    player.click("unit side", (1, 1))
    check.look(player)
    player.press("ESCAPE")
    player.click("notes")
    assert player.shows("swamp becomes Rough")
    check.look(player)
    player.press("ESCAPE")
    player.click("start")
    options = player.app.session.options
    assert (options.map, [unit.seat for unit in options.units]) == (str(board), [0, 1]) and not check.found


def test_an_arena_leads_to_blast_and_what_does_not_belong_is_named(tmp_path):
    arena = shutil.copy(shipped_arenas()["rink"], tmp_path / "my rink.toml")
    player = drop(at_title(), arena, board_file(tmp_path))
    assert player.shows("New match of Blast") and player.the(Options).map == str(arena)
    assert player.the(Notice).words == "Côte nord.board was not opened."


def test_a_match_is_left_only_for_a_sound_file_after_asking_and_saving(tmp_path):
    player = in_battle()
    player.app.keeps = True
    player.app.open_match(session := type(player.app.session)(player.app.session.mode, player.app.session.options))
    drop(player, board_file(tmp_path, ["size 0 0"], "empty.board"), tmp_path)
    assert "holds no hexes" in player.the(Notice).words and not player.the(Menu).pages
    drop(player, board_file(tmp_path)).press("ENTER")
    assert player.app.session is session
    drop(player, board_file(tmp_path)).click("abandon")
    player.frames(3)
    assert player.shows("Côte nord") and player.app.session is None
    (save,) = saves.listing()
    assert drop(player, save.path).app.session.briefing == session.briefing


@pytest.mark.parametrize("early_record", [False, True])
def test_play_again_needs_no_file(tmp_path, early_record):
    player = in_battle(map=str(board := board_file(tmp_path)))
    first = player.app.session
    if early_record:
        with first.match.world:
            the(Battle).forces = ()
    board.unlink()
    player.order(0, Resign())
    player.frames(60)
    player.click("again")
    assert player.app.session is not first and player.app.session.briefing.board == first.briefing.board


@pytest.mark.parametrize("difficulty", ["easy", "hard"])
def test_nor_does_it_for_a_saved_scenario(tmp_path, difficulty):
    path = shutil.copy(shipped_scenarios()["toll-run"], tmp_path / "toll.toml")
    options = Options(map=str(path), rules=(("difficulty", difficulty),))
    first = Session(FRONTLINE, options)
    opening = first.match.view(REFEREE)
    first.step(0, Resign())
    write_record(tmp_path / "over.chx", first.recorder.record(0))
    path.unlink()
    player = at_title().open(open_record(tmp_path / "over.chx"))
    player.send(Signal("files", "again"))
    again = player.app.session
    assert again.live and again.briefing == first.briefing and again.match.view(REFEREE) == opening


def test_nor_does_it_in_an_arena(tmp_path):
    player = drop(at_title(), path := shutil.copy(shipped_arenas()["classic"], tmp_path / "pen.toml"))
    player.click("start")
    first = player.app.session
    path.unlink()
    player.app.input.signals.append(Signal("files", "again"))
    player.frames(3)
    assert player.app.session is not first and player.app.session.briefing.arena == first.briefing.arena


def test_a_generated_map_is_made_anew_for_play_again():
    player = in_battle()
    first = player.app.session
    player.send(Signal("files", "again"))
    assert player.app.session.briefing.board != first.briefing.board


def test_a_scenario_that_the_player_has_saved_is_among_their_maps(home):
    (home / "maps").mkdir()
    path = shutil.copy(shipped_scenarios()["toll-run"], home / "maps/mine.toml")
    player = at_title()
    player.click("lobby", "frontline")
    player.click("own maps")
    assert player.the(Options).map == str(path)
    player.click("scenarios")
    assert player.the(Options).map in shipped_scenarios()


def test_set_up_steps_through_the_players_maps_and_passes_over_a_broken_one(home):
    (folder := home / "maps").mkdir()
    board_file(folder, ["size 0 0"], "a.board"), board_file(folder, name="b.BOARD")
    shutil.copy(shipped_maps()["kiln-pass"], folder / "c.toml")
    player = at_title()
    player.click("lobby", "frontline")
    player.click("player", (2, "easy"))
    player.click("own maps")
    assert player.the(Options).map.endswith("b.BOARD") and "a.board" in player.the(Notice).words
    player.click("map +1")
    assert player.the(Options).map.endswith("c.toml") and len(player.the(Options).seats) == 2


def test_a_scenario_offers_difficulty_and_a_plain_map_drops_it():
    player = at_title()
    player.click("lobby", "frontline")
    player.click("scenarios")
    player.click("difficulty", "hard")
    assert player.the(Options).map in shipped_scenarios() and player.the(Options).rules == (("difficulty", "hard"),)
    player.click("map", "small")
    assert player.the(Options).rules == () and player.spots("battle")


@pytest.fixture
def picking(tmp_path):
    (inner := tmp_path / "mes cartes").mkdir()
    for name in (*(f"Map {number}.board" for number in range(1, 41)), "notes.txt", ".hidden.board"):
        board_file(inner, name=name)
    player = at_title()
    player.click("lobby", "frontline")
    player.click("pick map")
    player.send(Signal("paste", f'"{tmp_path}"'))
    player.press("ENTER")
    return player


def test_the_picker_walks_folders_by_keyboard_and_remembers_where_it_was(picking, tmp_path):
    picking.press("ENTER")
    assert picking.shows("40 files") and picking.shows("Map 9.board Map 10.board") and not picking.shows("Map 40")
    picking.send(Signal("scroll", y=-100))
    assert picking.shows("Map 40")
    picking.send(Signal("text", "p 3"), Signal("press", "DOWN"), Signal("edit", "MOTION_DOWN"))
    picking.send(Signal("release", "DOWN"))
    picking.press("ENTER")
    assert picking.the(Options).map == str(tmp_path / "mes cartes" / "Map 13.board") and not picking.the(Menu).pages
    picking.click("pick map")
    assert picking.shows("40 files") and load_settings().folder == str(tmp_path / "mes cartes")


@pytest.mark.parametrize("words", ["nowhere/x.board", "x" * 900, "~nobody/x", "file://elsewhere/x"])
def test_a_path_that_leads_nowhere_is_said_to(picking, words):
    picking.send(Signal("paste", words))
    picking.press("ENTER")
    assert picking.shows("no such file or folder") and picking.the(Menu).pages == [PickerPage.name]


def test_a_name_to_save_as_gets_its_suffix(picking, tmp_path):
    picking.press("ESCAPE")
    picking.ask(pick, Picking("Save", (".toml",), "keep", tmp_path, "Untitled"))
    picking.frames()
    picking.send(Signal("text", "Vale 1.2"))
    picking.app.input.signals.append(Signal("press", "ENTER"))
    picking.frames(2)
    assert [action.value for action in picking.app.input.actions] == [(tmp_path / "Vale 1.2.toml",)]


def test_the_addresses_of_an_x11_drop_become_paths():
    uris = b"# a remark\r\nfile:///a%20b/Cit%C3%A9%20%231\r\nfile://host/c\r\nhttps://example.org/d\r\nfile:/e%25\0"
    assert paths_in(uris) == ["/a b/" + os.fsdecode("Cité #1".encode()), "/c", "/e%"]


def test_a_dropped_mod_is_installed_with_its_licence_and_never_over_another(tmp_path, home):
    (folder := tmp_path / "fen").mkdir()
    (folder / "mechs.toml").write_text("[scout]\nwalk = 'far'")
    (folder / "LICENSE").write_text("Free")
    player = drop(at_title(), folder)
    assert player.shows("[scout]: walk") and not player.spots("abandon")
    (folder / "mechs.toml").write_text("[scout]\nwalk = 9")
    drop(player, folder).click("abandon")
    player.frames(2)
    assert load_tables().mechs["scout"].walk == 9 and player.the(Menu).pages == ["mods"]
    assert (home / "mods/fen/LICENSE").read_text() == "Free"
    player.press("ESCAPE")
    assert drop(player, folder).shows("installed already")
