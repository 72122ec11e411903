import re
import shutil

import pytest
from msgspec.structs import replace

from components.errors import UserError
from resources.frontline import SHIPPED, check_tables, load_tables

ELEVEN = """clear rough water light_woods heavy_woods pavement bridge
light_building medium_building heavy_building hardened_building"""


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(SHIPPED, tmp_path / "rules")


def edit(path, pattern, replacement):
    text, count = re.subn(pattern, replacement, path.read_text("utf-8"), count=1, flags=re.MULTILINE)
    assert count
    path.write_text(text, "utf-8")


def test_the_shipped_tables_hold_every_terrain_and_no_weapon_reaches_past_twelve_hexes():
    tables = load_tables()
    assert set(tables.terrain) >= {*ELEVEN.split(), "rubble"}
    assert max(weapon.ranges[2] for weapon in tables.weapons.values()) <= 12


def test_a_new_terrain_needs_no_code_and_a_byte_order_mark_is_accepted(folder):
    edit(folder / "terrain.toml", r"\A", '\ufeff[bog]\nname = "Bog"\ncolour = "#334422"\nground = ["a"]\ncost = 3\n')
    assert load_tables(folder).terrain["bog"].cost == 3


@pytest.mark.parametrize(
    ("file", "pattern", "replacement", "named"),
    [
        ("rules", r"^round_limit =", "round_limit", "line"),
        ("rules", r"^force = \[", 'force = ["walrus", ', "walrus"),
        ("rules", r"^slows = \[", "slows = [99, ", "slows"),
        ("rules", r"^spoils_aim = \[", "spoils_aim = [99, ", "spoils_aim"),
        ("rules", r"^target_moved = \[", "target_moved = [99, ", "target_moved"),
        ("rules", r"^headquarters = .*", 'headquarters = "palace"', "palace"),
        ("rules", r"^structures = \[", 'structures = ["moat", ', "moat"),
        ("rules", r"(?s)(\[bases\].*?^force = \[)", r'\1"narwhal", ', "narwhal"),
        ("rules", r"^mine_damage = .*", "mine_damage = []", "mine_damage"),
        ("structures", r"^weapons = \[", 'weapons = ["catapult", ', "catapult"),
        ("structures", r"^builds = .*", 'builds = "ships"', "ships"),
        ("structures", r"^points = .*", "points = 0", "points"),
        ("terrain", r"^cost =", "cots =", "cots"),
        ("terrain", r'^colour = "#', 'colour = "', "colour"),
        ("terrain", r"^leaves = .*", 'leaves = "dust"', "dust"),
        ("terrain", r"^leaves = .*", 'leaves = "heavy_building"', "heavy_building"),
        ("weapons", r"^damage = .*", "damage = -1", "damage"),
        ("weapons", r"^ranges = .*", "ranges = [6, 3, 9]", "ranges"),
        ("weapons", r"^rack = .*", "rack = 77", "77"),
        ("mechs", r'weapon = "\w+"', 'weapon = "spoon"', "spoon"),
        ("mechs", r'part = "\w+"', 'part = "tail"', "tail"),
        ("mechs", r"^structure = \{ head = \d+", "structure = { head = 0", "structure"),
    ],
)
def test_a_mistake_in_a_table_is_one_line_naming_the_file_and_the_cause(folder, file, pattern, replacement, named):
    edit(folder / f"{file}.toml", pattern, replacement)
    with pytest.raises(UserError, match=rf"\A{file}\.toml.*{named}.*\Z"):
        load_tables(folder)


def test_a_mech_and_a_structure_cannot_share_a_key_since_a_job_names_either():
    tables = load_tables()
    with pytest.raises(UserError, match="same key"):
        check_tables(replace(tables, mechs=tables.mechs | {"turret": tables.mechs["scout"]}))


@pytest.mark.parametrize("spoil", [lambda path: path.unlink(), lambda path: path.write_bytes(b"\xff\xfe")])
def test_a_missing_or_binary_table_is_named(folder, spoil):
    spoil(folder / "mechs.toml")
    with pytest.raises(UserError, match=r"^mechs\.toml"):
        load_tables(folder)
