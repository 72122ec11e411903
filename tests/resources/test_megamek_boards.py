import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from components.errors import UserError
from resources.frontline import load_tables
from resources.megamek import board_text
from resources.megamek.board import read_board
from resources.megamek.board_shape import fit_levels, fit_size
from tests.resources.board_kit import board_file, board_lines

TABLES = load_tables()
MARKED = {(2, 0): (1, "woods:1"), (9, 7): (-2, "water:2")}


@pytest.fixture
def read(tmp_path):
    return lambda lines, tables=TABLES: read_board(board_file(tmp_path, lines), tables)


def at(board, column, row):
    cell = row * board.columns + column
    return board.legend[board.terrain[cell]], memoryview(board.elevation).cast("b")[cell], board.depth[cell]


@pytest.mark.parametrize(
    ("terrains", "expected", "told"),
    [
        ("", ("clear", 1, 0), ""),
        ("none:0;fluff:3;woods:1;foliage_elev:2", ("light_woods", 1, 0), ""),
        ("woods:1;woods:2", ("heavy_woods", 1, 0), ""),
        ("woods:3", ("heavy_woods", 1, 0), "woods:3 becomes Heavy woods (1 hex)"),
        ("jungle:1", ("light_woods", 1, 0), "jungle:1 becomes Light woods"),
        ("swamp:*", ("rough", 1, 0), "swamp becomes Rough"),
        ("water:0", ("water", 1, 0), ""),
        ("water:0;woods:1", ("light_woods", 1, 0), "water is left out"),
        ("woods:1;water:2", ("water", 1, 2), "woods is left out"),
        ("water:100", ("water", 1, 9), "deeper than 9"),
        ("ice:1;water:3", ("water", 1, 0), "frozen"),
        ("pavement:100", ("pavement", 1, 0), ""),
        ("pavement:1;building:2;bldg_cf:40;bldg_elev:3", ("medium_building", 1, 0), ""),
        ("building:3;bldg_elev:-2", ("heavy_building", 1, 0), "height and strength"),
        ("building:5", ("hardened_building", 1, 0), "building:5 becomes"),
        ("bldg_cf:40;bldg_elev:3", ("clear", 1, 0), ""),
        ("impassable:0", ("hardened_building", 1, 0), "impassable becomes"),
        ("geyser:1;rough:1", ("rough", 1, 0), "geyser is left out"),
        ("water:2;bridge:1:9;bridge_elev:1:9", ("bridge", 1, 2), ""),
        ("bridge:1:9;bridge_elev:3", ("pavement", 4, 0), "causeway"),
    ],
)
def test_a_stack_of_terrains_becomes_the_nearest_and_any_change_is_told(read, terrains, expected, told):
    imported = read(board_lines(hexes={(4, 0): (1, terrains)}))
    assert at(imported.board, 4, 0) == expected
    assert len(imported.warnings) == bool(told) and told in "".join(imported.warnings)


def test_a_mods_terrain_of_the_same_name_is_the_nearest(read):
    tables = replace(TABLES, terrain=TABLES.terrain | {"swamp": TABLES.terrain["rough"]})
    imported = read(board_lines(hexes={(0, 0): (0, "swamp:1")}), tables)
    assert (imported.terrain, imported.warnings) == ({"clear": 79, "swamp": 1}, ())


@pytest.mark.parametrize(
    "retyped",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.upper(),
        lambda text: text.replace(" ", " \t").replace("\n", " \n\n  "),
        lambda text: '# size 1 1 "é\ntag "a # b"\nbackground "x"\nnote 0101 "hex"\n' + text.replace("\n", " # hex\n"),
        lambda text: text.replace(' 0 "" ""', "").removesuffix("end"),
        lambda text: text + '\nhex 0101 5 "" ""',
    ],
)
def test_a_file_as_people_save_it_reads_the_same(read, retyped):
    lines = board_lines(hexes=MARKED)
    assert read([retyped("\n".join(lines))]) == read(lines)


@pytest.mark.parametrize("gone", [[1], [2], [5, 6, 40], [79]])
def test_missing_hexes_shift_no_others(read, gone):
    lines = board_lines(hexes=MARKED)
    imported = read([line.split()[1] if number in gone else line for number, line in enumerate(lines)])
    assert imported.board == read(lines).board and lines[gone[0]].split()[1] in imported.warnings[0]


def test_a_missing_hex_is_found_where_labels_collide(read):
    lines = board_lines(102, 111, {(9, 109): (1, "woods:1"), (100, 10): (2, "rough:1")})
    gone = 1 + 9 * 102 + 100  # 10110, which is also the label of the woods
    assert read(lines[:gone] + lines[gone + 1 :]).board == read(lines).board


def test_wrong_labels_are_read_in_order_unless_a_hex_is_missing_too(read):
    lines = board_lines(hexes=MARKED)
    wrong = [f"hex 9999{line[8:]}" if line.startswith("hex") else line for line in lines]
    assert read(wrong).board == read(lines).board and "in order" in read(wrong).warnings[0]
    with pytest.raises(UserError, match="79 of its 80 hexes"):
        read(wrong[:5] + wrong[6:])


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["size 0 0", "end"], "holds no hexes"),
        (["hello"], "no size line"),
        (["hex 0101 0", "size 1 1"], "line 1: a hex comes before the size"),
        (["size 1 1", "", "hex 0101 x"], "line 3: elevation 'x' is not a whole number"),
        (["size 1 1", "hex 0101", "hex 0102"], "line 3: there are more hexes than the 1"),
        (["size 1 1", 'hex 0101 0 "woods"'], "line 2: terrain 'woods' is not name:level"),
        (["size 1 1", "hex 0101 0 " + "a:1;" * 501], "line 2: too long"),
        (["size 16"], "line 1: expected a size"),
        (["size 1 1", "size 2 2"], "given twice"),
        (["size 9000 9000", "hex 0101"], "too large"),
        (["s\0i\0z\0e\0"], "UTF-8"),
    ],
)
def test_a_refusal_names_the_cause(read, lines, cause):
    with pytest.raises(UserError, match=f"Côte nord.board: .*{cause}"):
        read(lines)


def test_a_file_past_the_limit_is_not_read(read, monkeypatch):
    monkeypatch.setattr(board_text, "MAX_BYTES", 100)
    with pytest.raises(UserError, match="too large"):
        read(board_lines())


def test_roads_join_by_mask_or_by_themselves_and_never_end_at_an_edge(read):
    masked = {(0, 0): (0, "road:1:73"), (0, 1): (0, "road:1:9")}  # 73 is 9 and a stray bit
    lines = board_lines(hexes=masked | {(4, 2): (0, "road:1"), (5, 2): (0, "road:1"), (4, 1): (0, "pavement:1")})
    roads = {divmod(cell, 10)[::-1]: exits for cell, exits in enumerate(read(lines).board.roads) if exits}
    assert roads == {(0, 0): 9, (0, 1): 1, (4, 2): 5, (5, 2): 32, (4, 1): 8}
    assert read(["option exit_roads_to_pavement false", *lines]).board.roads[14] == 0


@pytest.mark.parametrize(
    ("levels", "fitted"),
    [
        ([-9, 0, 9], [-9, 0, 9]),
        ([20, 21, 24], [-1, 0, 3]),
        ([0, 0, 1, 100], [0, 0, 1, 7]),
        ([0] * 200 + list(range(1, 21)), [-9] * 200 + list(range(-8, 10)) + [9, 9]),
        (list(range(37)), [round(level / 2) - 9 for level in range(37)]),
    ],
)
def test_levels_are_fitted_by_the_least_harmful_means(levels, fitted):
    assert fit_levels(np.array([levels]), warnings := []).tolist() == [fitted]
    assert len(warnings) == (levels != fitted)


def test_a_size_past_the_limits_is_reported_as_read_and_played_within_them(read):
    small = read(board_lines(2, 2, {(1, 1): (0, "woods:1")}))
    assert (small.columns, small.rows, small.terrain) == (2, 2, {"clear": 3, "light_woods": 1})
    assert (small.board.columns, at(small.board, 7, 7)[0]) == (8, "light_woods") and "8x8" in small.warnings[0]
    kept = fit_size(np.broadcast_to(np.arange(1030), (5, 8, 1030)), [])
    assert kept.shape == (5, 8, 1024) and kept[0, 0, 0] == 2


WORDS = st.sampled_from(
    ["hex", "size", "end", "0101", "2", "-1", "9" * 30, '"', '"woods:1;:"', '"road:*:7"', "#", "\n"]
)


@given(st.lists(st.tuples(st.integers(0, 9), st.lists(WORDS | st.text(max_size=4), max_size=5)), max_size=4))
def test_any_damage_gives_a_board_or_a_clear_error(tmp_path_factory, edits):
    lines = board_lines(3, 3)
    for number, words in edits:
        lines[number] = " ".join(words)
    try:
        imported = read_board(board_file(tmp_path_factory.getbasetemp(), lines), TABLES)
    except UserError as error:
        assert str(error).isprintable()
    else:
        assert sum(imported.terrain.values()) == imported.columns * imported.rows


def test_every_sample_opens_but_the_two_with_no_hexes(samples):
    refused = []
    for path in (samples / "boards").glob("*.board"):
        try:
            read_board(path, TABLES)
        except UserError as error:
            refused.append("holds no hexes" in str(error))
    assert refused == [True, True]
