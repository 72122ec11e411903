"""The example mod in play, with it installed and without, and the Mods page."""

import json
import shutil

import pytest
from msgspec import msgpack

from components.frontline.battle import Setup
from components.input import Signal
from components.scene import Sprite
from game.cli import main
from game.frontline.online import ONLINE
from game.frontline.setup import prepare
from game.records.reader import Reader
from game.replay import open_record
from resources.frontline import load_tables
from resources.mods import mod_faults, mods_folder
from resources.mods.installing import EXAMPLE, install_example
from resources.mods.tables import MOST_ROWS
from resources.pictures import baked, stand_in
from resources.settings import load_settings
from systems.world import each
from tests.game.frontline.kit import Player, at_title, in_battle, options
from tests.game.records.kit import advance, played, save
from tests.resources.mod_kit import po, write_mod

FLIMSY = "".join(
    f"{key} = {{ head = {n}, centre = {n}, side = {n}, arm = {n}, leg = {n} }}\n"
    for key, n in (("armour", 0), ("structure", 1))
)
GLASS = {"map": "glass-fields", "battle": False}


def modded_images():
    layers = (layer for _entity, sprite in each(Sprite) for layer in sprite.layers)
    return {layer.image for layer in layers if isinstance(layer.image, str) and "[" in layer.image}


def until_a_lancer_stands(session):
    for _batch in range(20):
        if any(unit.card and unit.card.design == "lancer" for unit in advance(session, 10).match.view(0).units):
            return session
    raise AssertionError("no lancer was built")


def mods_page(size=(1280, 720)):
    player = at_title(size)
    player.click("page", "mods")
    return player


def test_inspect_says_what_a_mod_holds_or_what_is_wrong(capsys):
    broken = write_mod("broken", {"terrain.toml": "[rough]\ncots = 2"})
    assert main(["inspect", str(EXAMPLE), str(broken / "."), "--json"]) == 1
    example, fault = map(json.loads, capsys.readouterr().out.splitlines())
    held = [example[key] for key in ("kind", "terrain", "weapons", "mechs", "maps")]
    assert held == ["mod", ["crystal_field"], ["arc_lance"], ["lancer"], ["glass-fields"]]
    assert not fault["ok"] and "did you mean cost?" in fault["error"]


def test_a_player_builds_the_lancer_and_the_save_plays_on_where_the_mod_is_missing(tmp_path):
    install_example()
    player = in_battle(**GLASS, seats=("human", "easy"))
    player.click("build_page", 1)
    player.click("build", "lancer")
    path = save(until_a_lancer_stands(player.app.session), tmp_path / "glass.chx")
    images = Player().open(open_record(path)).ask(modded_images)
    own = {image: baked(image) for image in images}
    assert {image.split("/")[2] for image in images} >= {"glass", "crystals-0", "lancer"}

    shutil.rmtree(mods_folder())
    Reader(path).check_all()
    again = Player().open(session := open_record(path))
    assert "lancer" not in load_tables().mechs and again.ask(modded_images) == images
    assert all(own[image] != baked(image) and baked(image).size == baked(stand_in(image)).size for image in images)
    before = session.recorder.commands
    assert advance(session, 5).recorder.commands == before + 5


def test_play_again_needs_no_mod():
    install_example()
    player = in_battle(**GLASS)
    first = player.app.session
    shutil.rmtree(mods_folder())
    player.send(Signal("files", "again"))
    assert player.app.session is not first and player.app.session.briefing == first.briefing


def test_bots_build_a_mods_mech_when_it_is_a_good_buy():
    install_example()
    write_mod("sale", {"mechs.toml": "[lancer]\nvalue = 300"})
    assert until_a_lancer_stands(played(0, **GLASS, seats=("normal", "easy")))


def test_a_server_without_the_mods_accepts_the_fullest_tables_that_they_can_make():
    install_example()
    tables = load_tables()
    counts = {"terrain": "rough", "weapons": "laser", "mechs": "lancer"}
    rows = {
        f"{name}.toml": "".join(f"[r{n}]\nlike = '{like}'\n" for n in range(MOST_ROWS - len(getattr(tables, name))))
        for name, like in counts.items()
    }
    write_mod("full", rows)
    assert mod_faults() == []
    sent = msgpack.encode(prepare(options(**GLASS)))
    shutil.rmtree(mods_folder())
    assert len(ONLINE.briefing_of(msgpack.decode(sent, type=Setup), 2).tables.mechs) == MOST_ROWS


EXTREMES = {
    "decoys": ("decoy = true", ""),
    "helpless": ("walk = 0\njump = 0\nsinks = 0\nsensors = 0\nmines = 0\nmounts = []\nrear = [0, 0]\n" + FLIMSY, ""),
    "short-sighted": ("mounts = [{ weapon = 'laser', part = 'head' }]", "ranges = [0, 0, 0]"),
    "mighty": ("sinks = 9999\nmounts = [" + "{ weapon = 'laser', part = 'head' }," * 32 + "]", "damage = 9999"),
}


@pytest.mark.parametrize("name", EXTREMES)
def test_bots_play_with_extreme_figures_and_the_save_opens(name, tmp_path):
    mech, laser = EXTREMES[name]
    mechs = "".join(f"[{key}]\n{mech}\n" for key in load_tables().mechs)
    titan = "[titan]\nlike = 'scout'\nwalk = 40\njump = 40\narmour = { centre = 9999, side = 9999, leg = 9999 }"
    write_mod("odd", {"mechs.toml": mechs + titan, "weapons.toml": f"[laser]\n{laser}"})
    assert mod_faults() == []
    reader = Reader(save(played(15, seats=("hard", "normal")), tmp_path / "odd.chx"))
    reader.check_all()
    assert reader.header.commands >= 15 or reader.header.outcome


def test_the_page_installs_the_example_and_switches_it():
    player = mods_page()
    assert player.shows("No mods yet") and str(mods_folder()) in "".join(player.words())
    player.click("install example")
    assert player.shows("Glass Fields") and "lancer" in load_tables().mechs and not player.spots("install example")
    player.click("switch mod", "example")
    assert load_settings().mods_off == ("example",) and "lancer" not in load_tables().mechs
    player.click("switch mod", "example")
    assert "lancer" in load_tables().mechs


def test_the_page_shows_a_fault_until_it_is_mended():
    file = write_mod("mine", {"terrain.toml": "[rough]\ncost = 'two'"}) / "terrain.toml"
    player = mods_page()
    assert player.shows("Left out") and player.shows("cost: expected a whole number")
    file.write_text("[rough]\ncost = 2")
    player.click("reload mods")
    assert player.shows("In use") and load_tables().terrain["rough"].cost == 2


@pytest.mark.parametrize("size", [(640, 480), (1280, 720)])
@pytest.mark.parametrize("count", [0, 9])
def test_the_page_scrolls(size, count):
    for number in range(count):
        write_mod(f"mod {number}", {"terrain.toml": "[rough]\ncots = 2" if number % 2 else "[rough]\ncost = 2"})
    player = mods_page(size)
    for _page in range(count // 3):
        player.click("rows", 1)
    assert bool(player.spots("switch mod", "mod 8")) == bool(count)


def test_a_mods_language_is_chosen_in_the_settings_and_applies_at_once():
    write_mod("a", {"locale/af.po": po(("Animation speed", "Animasiespoed"))})
    player = at_title()
    player.click("page", "settings")
    player.click("choose language +1")
    player.click("choose language +1")
    assert player.shows("Animasiespoed") and load_settings().language == "af"
