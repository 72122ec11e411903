"""One small sound file of every type that the game reads, and the way in that a player's file takes."""

from pathlib import Path
from pkgutil import resolve_name

from components.errors import UserError
from game.commands.inspect import READERS, record_facts
from game.frontline.unit_files import converted_unit
from game.sandbox.script import read_script
from resources.catalogues import read_catalogue
from resources.file_kinds import kind_of
from resources.mods.facts import mod_facts
from resources.mods.installing import EXAMPLE
from resources.ranks_setups import read_setup
from resources.settings import load_settings
from tests.resources.mod_kit import ARENA, BOARD, MAP, MTF, png, po

TESTS = Path(__file__).parent
SCENARIO = """
[[sides]]
[[sides]]
[[units]]
kind = "scout"
side = 1
hex = [2, 2]
[[objectives]]
task = "reach"
text = "Cross."
side = 1
hex = [5, 5]
"""
GRID = '<?xml version="1.0"?>\n<Arena arenaFileVersion="1" rowCount="5" colCount="5">\n{}</Arena>\n'
MECH = (
    '[wren]\nlike = "scout"\nname = "Wren"\narmour = { arm = [1, 2] }\nmounts = [{ weapon = "laser", part = "head" }]\n'
)
PLURALS = 'msgid "{count} hex"\nmsgid_plural "{count} hexes"\nmsgstr[0] "{count} Feld"\nmsgstr[1] "{count} Felder"\n'


def inspected(path):
    reader = READERS.get(kind_of(path))
    return (resolve_name(reader) if reader else record_facts)(path)


def beside(reader):
    return lambda path: reader(path.parent)


READ = {  # by the file's place in a home; any other is inspected
    "settings.toml": lambda _path: load_settings(),
    "setups/corner.toml": read_setup,
    "script.py": read_script,
    "de.po": read_catalogue,
    "dusk/wall.png": beside(inspected),
    "mod/art/mud.png": lambda path: mod_facts(path.parents[1]),
    **{f"mod/{name}.toml": beside(mod_facts) for name in ("mod", "terrain", "weapons", "mechs")},
}
SOUND = {
    "map.toml": MAP.format(terrain="rough"),
    "scenario.toml": MAP.format(terrain="rough") + SCENARIO,
    "map.board": BOARD,
    "walker.mtf": MTF,
    "walker.toml": lambda home: converted_unit(home / "walker.mtf")[0],
    "arena.toml": ARENA,
    "mill.xml": GRID.format("<Row>p_+_p</Row>\n" * 5),
    "mill.desktop": "[Arena]\nName=Mill\nType=XML\nFileName=mill.xml\n",
    "game.xml": (TESTS / "game/ranks/short_game.xml").read_bytes(),
    "save.chx": (TESTS / "game/records/format_1_ranks.chx").read_bytes(),
    "dusk/theme.toml": 'base = "meadow"\ntile = [64, 52]\nwall = { file = "wall.png", frames = 2, rate = 4 }\n',
    "dusk/wall.png": png(),
    "settings.toml": 'hex_gap = 4\nanimation_speed = 0.5\nedge_scrolling = false\nname = "Zoë"\nmods_off = ["a"]\n',
    "setups/corner.toml": 'name = "Corner"\nrows = [\n' + '"2 . . . 10 S . B F 2",\n' * 4 + "]\n",
    "script.py": "print(1)\n",
    "de.po": po(("Round {number}", "Runde {number}"), header="Plural-Forms: nplurals=2; plural=n != 1;\\n") + PLURALS,
    "mod/mod.toml": (EXAMPLE / "mod.toml").read_bytes(),
    "mod/terrain.toml": '[bog]\nname = "Bog"\ncolour = "#405020"\nground = ["mud"]\ncost = 3\nwet = false\n',
    "mod/weapons.toml": (EXAMPLE / "weapons.toml").read_bytes(),
    "mod/mechs.toml": MECH,
    "mod/art/mud.png": png(),
}


def furnish(home):
    for name, contents in SOUND.items():
        data = contents(home) if callable(contents) else contents
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_bytes(data if isinstance(data, bytes) else data.encode())


def refusal(home, name):
    """Empty if the file is read."""
    try:
        READ.get(name, inspected)(home / name)
    except UserError as error:
        return str(error)
    return ""
