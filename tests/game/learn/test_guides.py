import re
from dataclasses import replace as changed
from importlib.metadata import requires, version
from pkgutil import resolve_name

import pytest
from msgspec.structs import replace

from components.scene import Sprite
from components.sound import Cues
from game.frontline.manual.book import chapters
from game.frontline.mode import FRONTLINE
from game.frontline.pageant import Actor
from game.modes import MODES, find_mode
from game.session import Session
from resources.frontline import load_tables
from resources.mods.installing import EXAMPLE, install
from resources.pictures import extent
from systems.world import each
from tests.game.frontline.kit import Player, at_title, options


def read_through(player):
    """All the words of the open chapter, by its scrollbar."""
    words = player.words()
    while player.spots("rows", 1):
        before = player.words()
        player.click("rows", 1)
        if player.words() == before:
            break
        words += player.words()
    return " ".join(words)


def images():
    return {layer.image for _entity, sprite in each(Sprite) for layer in sprite.layers if isinstance(layer.image, str)}


@pytest.mark.parametrize("mode", MODES)
def test_every_entry_can_be_read_whole_in_the_smallest_window_and_its_pictures_exist(mode):
    player = at_title((640, 480))
    player.click("page", "learn")
    player.click("page", f"guide {mode}")
    for index, chapter in enumerate(player.ask(resolve_name(find_mode(mode).guide.chapters), None)):
        player.click("chapter", index)
        assert all(extent(image) for image in player.ask(images))
        words = read_through(player)
        for entry in chapter.entries:
            assert entry.title in words and entry.words.replace("\n", " ") in words


@pytest.mark.parametrize("mode", ["ranks", "blast"])
def test_how_to_play_opens_from_set_up_and_from_the_pause_menu(mode):
    player = at_title()
    player.click("lobby", mode)
    player.click("page", "guide")
    assert player.shows("The basics")
    player.press("ESCAPE")
    player.click("start")
    player.press("ESCAPE")
    player.click("page", "guide")
    assert player.shows("The basics")


def test_the_manual_in_a_match_has_that_matchs_tables():
    def prepare(chosen):
        setup = FRONTLINE.prepare(chosen)
        tables = setup.briefing.tables
        weapons = tables.weapons | {"laser": replace(tables.weapons["laser"], damage=77)}
        rules = replace(tables.rules, round_limit=41, aiming=replace(tables.rules.aiming, contact=9))
        return replace(setup, briefing=replace(setup.briefing, tables=replace(tables, weapons=weapons, rules=rules)))

    found = []
    for mode in (FRONTLINE, changed(FRONTLINE, prepare=prepare)):
        player = Player().open(Session(mode, options()))
        player.press("ESCAPE")
        player.click("page", "guide")
        for chapter, words in ((0, " 41"), (2, "+9"), (6, "77 damage")):
            player.click("chapter", chapter)
            found.append(words in read_through(player))
    assert found == [False, False, False, True, True, True]


def test_the_manual_lists_every_row_and_those_of_mods():
    def titles():
        return {entry.title for chapter in chapters(None) for entry in chapter.entries}

    tables, plain = load_tables(), titles()
    rows = (tables.mechs, tables.weapons, tables.terrain, tables.structures)
    assert {row.name for table in rows for row in table.values()} <= plain
    install(EXAMPLE)
    assert "Lancer" in titles() - plain


@pytest.mark.parametrize("calm", [False, True])
def test_the_title_screens_mechs_walk_and_fire_unless_motion_is_reduced(calm):
    player, places, shots = at_title(), set(), False
    player.app.settings.reduced_motion = calm
    for _frame in range(40):
        player.frames()
        places |= {actor.hex for _entity, actor in player.ask(each, Actor)}
        shots |= "effects/flash" in player.ask(images)
    assert (len(places) > 4, shots) == (not calm, not calm) and not player.the(Cues).waiting


def test_about_credits_every_library_that_the_game_requires():
    player = at_title()
    player.click("page", "about")
    names = {re.match(r"[\w-]+", line)[0] for line in requires("cinderhex")} - {"fontpkg-fira-sans-condensed"}
    assert [name for name in (*names, version("cinderhex"), "Fira Sans", "MIT") if not player.shows(name)] == []
