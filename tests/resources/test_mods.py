import os
import sys

import pytest
from msgspec.structs import replace

from components.settings import Settings
from game.cli import main
from resources.frontline import SHIPPED, load_tables
from resources.frontline_maps import read_map
from resources.mods import active_mods, mod_faults, mod_files, mods_folder
from resources.mods.facts import mod_facts
from resources.mods.installing import EXAMPLE
from resources.mods.loading import forget
from resources.pictures import baked, is_shipped, stand_in
from resources.settings import save_settings
from resources.themes import load_theme, theme_names
from tests.e2e.screen import python
from tests.resources.mod_kit import ARENA, BOARD, MAP, MTF, png, po, write_mod

STOCK = load_tables(SHIPPED)
BOG = '[bog]\nname = "Bog"\ncolour = "#405020"\ncost = 3\n'
WREN = '[wren]\nlike = "scout"\nname = "Wren"\nmodel = "wren"\n'
links = pytest.mark.skipif(sys.platform == "win32", reason="makes symbolic links")


def colour_of(image):
    sprite = baked(image)
    middle = 4 * (sprite.grid[0] * (sprite.grid[1] // 2) + sprite.grid[0] // 2)
    return tuple(sprite.pixels[middle : middle + 4])


def test_an_override_gives_only_the_keys_that_change_at_any_depth():
    write_mod("a", {"mechs.toml": "[scout]\nwalk = 7\narmour = { head = 9 }"})
    scout = STOCK.mechs["scout"]
    changed = replace(scout, walk=7, armour=replace(scout.armour, head=9))
    assert load_tables() == replace(STOCK, mechs=STOCK.mechs | {"scout": changed})


def test_mods_apply_in_order_of_name_and_may_build_on_earlier_ones():
    write_mod("B", {"terrain.toml": "[bog]\ncost = 5", "maps/fen.toml": MAP.format(terrain="bog")})
    write_mod("a", {"terrain.toml": BOG + "cover = 1", "maps/fen.toml": MAP.format(terrain="rough")})
    bog, board = load_tables().terrain["bog"], read_map(mod_files("maps")["fen"])
    assert (mod_faults(), bog.cost, bog.cover, board.legend[max(board.terrain)]) == ([], 5, 1, "bog")


def test_a_mod_that_is_off_is_not_read():
    write_mod("a", {"terrain.toml": BOG})
    write_mod("b", {"terrain.toml": "nonsense"})
    save_settings(Settings(mods_off=("a", "b")))
    assert (load_tables(), mod_faults()) == (STOCK, [])


def test_sound_maps_are_read_again_only_when_their_mod_or_an_earlier_one_changes(monkeypatch):
    read = []
    monkeypatch.setattr("resources.frontline_maps.read_map", lambda path: read.append(path) or read_map(path))
    write_mod("a", {"terrain.toml": BOG})
    write_mod("b", {"maps/fen.toml": MAP.format(terrain="bog")})
    for _launch in range(2):
        forget()
        assert (mod_faults(), len(read)) == ([], 1)
    write_mod("a", {"terrain.toml": BOG.replace("[bog]", "[mire]")})
    assert "maps/fen.toml" in mod_faults()[0]


def test_every_kind_of_file_is_taken_up():
    files = {"maps/Old Town.board": BOARD, "arenas/pen.toml": ARENA, "scenarios/raid.toml": MAP.format(terrain="rough")}
    files |= {"themes/Dusk/theme.toml": "base = 'meadow'\ndebris = ['#102030']", "mechs/Walker 1.mtf": MTF}
    write_mod("a", files | {"mechs.toml": "[walker_1]\njump = 2", "README.md": "", ".git/config": "", "Thumbs.db": ""})
    assert mod_faults() == []
    assert [[*mod_files(kind)] for kind in ("maps", "arenas", "scenarios")] == [["old-town"], ["pen"], ["raid"]]
    assert "Dusk" in theme_names() and load_theme("dusk").debris == ("#102030",)
    tables = load_tables()
    walker = tables.mechs["walker_1"]
    assert (walker.name, walker.tons, walker.jump) == ("Test Walker TW-1", 50, 2)
    assert [tables.weapons[mount.weapon].damage for mount in walker.mounts] == [5]


def test_a_mod_as_typed_on_windows_reads_like_a_clean_one():
    clean = '[big_bog]\nlike = "light_woods"\nname = "Große Senke"\nprops = ["reeds"]\n'
    folder = write_mod("é", {"terrain.toml": clean, "art/reeds.png": png()})
    wanted = load_tables()
    (folder / "terrain.toml").unlink(), (folder / "art/reeds.png").unlink(), (folder / "art").rmdir()
    typed = (
        '\ufeff\r\n["Big Bog"] \r\n\tLIKE\t= "Light Woods"\r\n\r\nName = "Große\u00a0Senke"\r\nProps = ["Reeds.PNG"]'
    )
    write_mod("é", {"Terrain.TOML": typed, "Art/REEDS.png": png()})
    assert "big_bog" in wanted.terrain and load_tables() == wanted


@pytest.mark.parametrize(
    ("file", "contents", "named"),
    [
        ("terrain.toml", BOG + "cots = 1", ["terrain.toml [bog]", "'cots'", "did you mean cost?"]),
        ("terrain.toml", BOG + "cover = 'thick'", ["[bog]: cover", "a whole number from 0 to 10000", "'thick'"]),
        ("terrain.toml", BOG + "cover =\n", ["terrain.toml", "line 5"]),
        ("terrain.toml", BOG + "Cost = 1", ["'cost' is given twice"]),
        ("terrain.toml", "[light_wods]\ncost = 2", ["name is missing", "did you mean light_woods?"]),
        ("terrain.toml", "cost = 2", ["[cost]", "expected a table"]),
        ("terrain.toml", "[clear]\nwet = true", ["[clear]", "add a new one"]),
        ("terrain.toml", BOG + "ground = ['../../icon']", ["ground", "'../../icon'"]),
        ("terrain.toml", BOG + "props = ['terrain/grass_0']", ["props", "terrain/rough_0"]),
        ("terrain.toml", BOG + "road = 'terrain/lane'", ["road", "terrain/bridge"]),
        ("terrain.toml", BOG + "strength = 5", ["[bog] leaves"]),
        ("terrain.toml", "".join(f"[t{n}]\nlike = 'clear'\n" for n in range(200)), ["at most 200 rows"]),
        ("weapons.toml", "[laser]\neffect = 'zap'", ["[laser]: effect", "beam", "'zap'"]),
        ("weapons.toml", "[laser]\nranges = [1, 2]", ["ranges", "a list of 3"]),
        ("weapons.toml", '[laser]\nname = "a\\u001b[2J"', ["name", "one line"]),
        ("weapons.toml", "[ray]\nlike = 'lazer'", ["like", "did you mean laser?"]),
        ("mechs.toml", "[scout]\narmour = { hed = 1 }", ["[scout]: armour", "did you mean head?"]),
        ("mechs.toml", "[scout]\nmounts = [{ weapon = 'laser', part = 'tail' }]", ["mounts 1: part", "'tail'"]),
        ("mechs.toml", "[scout]\nmounts = [{ weapon = 'lazer', part = 'head' }]", ["[scout]", "did you mean laser?"]),
        ("mechs.toml", WREN, ["[wren]: model", "'wren'"]),
        ("mod.toml", "titel = 'A'", ["mod.toml", "did you mean title?"]),
        ("mod.toml", "format = 2", ["mod.toml", "newer"]),
        ("terain.toml", BOG, ["'terain.toml'", "did you mean terrain.toml?"]),
        ("map/fen.toml", "", ["'map'", "did you mean maps?"]),
        ("maps/fen.tmol", "", ["maps/fen.tmol", ".toml, .board"]),
        ("maps/fen.toml", MAP.format(terrain="bog"), ["maps/fen.toml", "'bog'"]),
        ("maps/fen.board", "size 2 2", ["maps/fen.board"]),
        ("scenarios/raid.toml", "", ["scenarios/raid.toml"]),
        ("arenas/deep/Pen.toml", ARENA, ["arenas/pen.toml", "'pen' too"]),
        ("mechs/a.mtf", MTF.replace("Biped", "Quad"), ["mechs/a.mtf", "quad"]),
        ("themes/dusk/them.toml", "", ["themes/dusk", "theme.toml"]),
        ("art/unused.png", png(), ["art/unused.png", "no terrain or mech"]),
        ("art/cut.png", png()[:40], ["cut.png"]),
        ("art/wide.png", png(size=(769, 1)), ["wide.png", "768"]),
        ("art/a/b/c/d.png", png(), ["levels of folders"]),
        ("locale/german.po", "", ["locale/german.po", "de.po"]),
        ("locale/de.po", po(("{a}", "{a.b}")), ["locale/de.po: line 4", "{a}"]),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_mistake_is_named_and_leaves_out_that_whole_mod_alone(file, contents, named, capsys):
    write_mod("broken", {"arenas/pen.toml": ARENA, file: contents})
    write_mod("sound", {"weapons.toml": "[rail_gun]\nheat = 1"})
    (fault,) = mod_faults()
    assert [words for words in ["broken", *named] if words not in fault] == [] and fault.isprintable()
    rail_gun = replace(STOCK.weapons["rail_gun"], heat=1)
    assert load_tables() == replace(STOCK, weapons=STOCK.weapons | {"rail_gun": rail_gun}) and not mod_files("arenas")
    assert capsys.readouterr().err == f"cinderhex: {fault}\n"


def test_mistakes_in_several_rows_and_files_are_told_together_but_not_their_echoes(capsys):
    copy = '[fen]\nlike = "bog"\n[mire]\nlike = "swamp"\n'
    files = {"terrain.toml": BOG + "cots = 1\n" + copy, "mechs.toml": "[scout]\nwalk = -1", "maps/fen.toml": MAP}
    write_mod("broken", files)
    (fault,) = mod_faults()
    bog, mire, scout = capsys.readouterr().err.splitlines()
    assert "cots" in bog and "swamp" in mire and "[scout]: walk" in scout
    assert fault.endswith("(and 2 more mistakes)")


def test_inspect_lists_a_mods_mistakes_up_to_a_limit(capsys):
    write_mod("broken", {f"maps/{number}.toml": "terrain = 1" for number in range(30)})
    assert main(["inspect", str(mods_folder() / "broken")]) == 1
    assert len(set(capsys.readouterr().out.splitlines())) == 20


def test_a_mod_that_trips_a_reader_is_left_out_too(monkeypatch):
    monkeypatch.setattr("resources.blast_arenas.read_arena", lambda _path: 1 / 0)
    write_mod("a", {"arenas/pen.toml": ARENA, "terrain.toml": BOG})
    assert "ZeroDivisionError" in mod_faults()[0] and load_tables() == STOCK


def test_an_archive_or_an_empty_folder_among_the_mods_is_explained():
    (mods_folder() / "empty").mkdir(parents=True)
    (mods_folder() / "packed.zip").touch()
    empty, packed = mod_faults()
    assert "terrain.toml" in empty and "unpack" in packed


@links
@pytest.mark.parametrize("name", ["terrain.toml", "maps", "themes/dusk/wall.png"])
def test_no_link_leads_out_of_a_mod(name, tmp_path):
    folder = write_mod("a", {"themes/dusk/theme.toml": "base = 'meadow'"})
    (tmp_path / "secret.toml").write_text("password")
    (folder / name).symlink_to(tmp_path if name == "maps" else tmp_path / "secret.toml")
    (fault,) = mod_faults()
    assert f"{name}: this link leads outside" in fault


@links
def test_a_loop_of_links_or_a_pipe_is_a_fault_but_a_mod_may_itself_be_a_link(tmp_path):
    (write_mod("loop", {"maps/.keep": ""}) / "maps" / "again").symlink_to(".")
    os.mkfifo(write_mod("pipe", {".keep": ""}) / "mechs.toml")
    (tmp_path / "terrain.toml").write_text(BOG)
    (mods_folder() / "linked").symlink_to(tmp_path)
    loop, pipe = mod_faults()
    assert "levels of folders" in loop and "pipe, not a file" in pipe and "bog" in load_tables().terrain


def test_a_mech_needs_one_picture_and_what_it_lacks_is_made_up():
    write_mod("a", {"mechs.toml": WREN, "art/wren.png": png("red"), "art/wren_2.png": png("blue")})
    model = f"mechs/{load_tables().mechs['wren'].model}"
    assert colour_of(f"{model}_0") == colour_of(f"{model}_3_half") == (255, 0, 0, 255)
    assert colour_of(f"{model}_2_walk1") == (0, 0, 255, 255) and not any(baked(f"{model}_2.team").pixels)
    assert all(baked(model + part) == baked(f"mechs/scout{part}") for part in ("_wreck", "_1.shadow"))


def test_a_missing_facing_is_named():
    write_mod("a", {"mechs.toml": WREN} | {f"art/wren_{facing}.png": png() for facing in (0, 1, 2, 3, 5)})
    assert "wren_4.png is missing" in mod_faults()[0]


def test_a_picture_is_centred_on_its_hex_and_gets_a_new_id_when_it_changes():
    write_mod("a", {"terrain.toml": BOG + "ground = ['mud']", "art/mud.png": png("red", (224, 140))})
    (red,) = load_tables().terrain["bog"].ground
    assert [2 * each for each in baked(red).origin] == list(baked(red).size) == [114, 72]
    write_mod("a", {"art/mud.png": png("blue")})
    assert load_tables().terrain["bog"].ground != (red,)


def test_where_the_mod_is_missing_a_tile_is_a_shipped_one_in_its_colour():
    write_mod("a", {"terrain.toml": BOG + "ground = ['mud']", "art/mud.png": png("blue")})
    (tile,) = load_tables().terrain["bog"].ground
    save_settings(Settings(mods_off=("a",)))
    forget()
    assert not active_mods() and is_shipped(stand_in(tile)) and baked(tile).size == baked("terrain/grass_0").size
    assert colour_of(tile) == pytest.approx((0x40, 0x50, 0x20, 255), abs=12)


@pytest.mark.parametrize("inside", ["", "/", "a/../../b/c", "a/b/00000000#zzzzzz", "a/b/00000000#12"])
def test_a_strangers_id_is_drawn_as_its_stand_in(inside):
    assert baked(f"terrain/dirt_0[{inside}]") == baked("terrain/dirt_0")


def test_with_no_mods_and_no_translation_their_readers_are_not_imported(home):
    script = """
import sys
from game.cli import main
from tests.game.frontline.kit import at_title, in_battle
main(["inspect", "resources/maps/saltgate.toml"]), at_title(), in_battle(seats=("human", "human"))
print([name for name in sys.modules if name.startswith(("resources.mods.", "resources.catalogues", "babel"))])"""
    result = python("-c", script)
    assert (result.stderr, result.stdout.splitlines()[-1]) == ("", "[]")


def test_a_mods_map_may_use_its_terrain_when_it_is_checked_with_no_mod_installed():
    facts = mod_facts(EXAMPLE)
    assert (facts["terrain"], facts["maps"]) == (["crystal_field"], ["glass-fields"])
    assert not active_mods() and load_tables() == STOCK
