import re
from pathlib import Path
from random import Random

import pytest

from components.errors import UserError
from resources.frontline import load_tables
from resources.frontline_maps import MAX_BYTES, read_map, read_map_file
from systems.frontline.rules.hexes import neighbour
from systems.frontline.rules.land import depth_at, floor_at, survey, terrain_at

MANUAL = (Path(__file__).parents[2] / "docs" / "maps.md").read_text("utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        (tmp_path / "ford.toml").write_bytes(text.encode(encoding))
        return tmp_path / "ford.toml"

    return save


def plain(columns, rows, more=""):
    grid = ("." * columns + "\n") * rows
    return f"format = 1\nstarts = [[0, 0], [1, 1]]\n{more}\nterrain = '''\n{grid}'''\n[legend]\n'.' = 'clear'\n"


def test_the_manuals_example_reads_as_it_is_drawn(saved):
    file = read_map_file(saved(EXAMPLE))
    board, land = file.board, survey(file.board, load_tables())
    assert (file.title, board.columns, board.rows) == ("Mill Ford", 16, 8)
    assert (board.starts, board.relays) == (((2, 5), (13, 2)), ((5, 1), (10, 6)))
    assert [terrain_at(land, place).name for place in ((11, 0), (7, 3), (4, 1))] == ["Heavy woods", "Bridge", "Rough"]
    assert [floor_at(land, place) for place in ((4, 0), (7, 3), (8, 3))] == [2, 0, -2]
    assert depth_at(land, (7, 0)) == 1
    assert board.roads[3 * 16 + 0] == 1 << 2 | 1 << 5  # it runs off the western edge


def test_a_map_needs_only_terrain_and_starts(saved):
    file = read_map_file(saved(plain(8, 9)))
    assert (file.title, file.description, file.board.relays) == ("ford", "", ())
    assert file.board.elevation == file.board.depth == file.board.roads == bytes(72)


def test_a_title_may_have_joiners_as_emoji_and_some_scripts_do(saved):
    title = "Ford \U0001f469\u200d\U0001f4bb"
    assert read_map_file(saved(EXAMPLE.replace("Mill Ford", title))).title == title


def test_water_is_one_level_deep_unless_the_map_says_otherwise(saved):
    board = read_map(saved(re.sub(r"depth = '''.*?'''", "", EXAMPLE, flags=re.DOTALL)))
    assert board.depth == bytes([0] * 7 + [1, 1] + [0] * 7) * 8


def test_levels_may_be_below_zero(saved):
    land = survey(read_map(saved(EXAMPLE.replace(". . . 1 2 1", "-9-1 . 1 2 1"))), load_tables())
    assert [floor_at(land, (column, 0)) for column in range(4)] == [-9, -1, 0, 1]


@pytest.mark.parametrize("facing", range(6))
@pytest.mark.parametrize("start", [(4, 4), (5, 4)])
def test_a_straight_road_takes_the_hexes_that_a_mech_would_walk(saved, start, facing):
    line = [start]
    for _ in range(3):
        line.append(neighbour(line[-1], facing))
    board = read_map(saved(plain(10, 10, f"roads = [[{list(start)}, {list(line[-1])}]]")))
    ahead, back = 1 << facing, 1 << (facing + 3) % 6
    found = {(cell % 10, cell // 10): exits for cell, exits in enumerate(board.roads) if exits}
    assert found == dict(zip(line, (ahead, ahead | back, ahead | back, back), strict=True))


UNTIDY = {
    "bom": lambda text: "\ufeff" + text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "upper case": str.upper,
    "lower case": str.lower,
    "blank lines": lambda text: text.replace("\n", "\n \n\n"),
    "stray spaces": lambda text: text.replace(" ", " \t ").replace("\n", "  \n  ").replace('"clear"', '" clear "'),
    "no spaces": lambda text: text.replace(" ", ""),
    "spaces in names": lambda text: text.replace("_", " "),
}


@pytest.mark.parametrize("change", UNTIDY.values(), ids=UNTIDY)
def test_an_untidy_file_reads_like_a_clean_one(saved, change):
    assert read_map(saved(change(EXAMPLE))) == read_map(saved(EXAMPLE))


def test_a_legend_may_tell_the_two_cases_of_a_letter_apart(saved):
    assert read_map(saved(EXAMPLE.replace("F", "T"))) == read_map(saved(EXAMPLE))


MISTAKES = [
    ("relays =", "relay =", "the key 'relay' is not one of format, title"),
    ("format = 1", "", "format is missing"),
    ("format = 1", "tides = 3\nformat = 2", "needs a newer one"),
    ("format = 1", "format = 1\nFormat = 1", "'format' is given twice"),
    ("format = 1", "format = ", "this is not TOML: Invalid value (at line 1"),
    ('"Mill Ford"', "3", "title: expected text in quotes"),
    ('"Mill Ford"', r'"\u001b[2J"', "title: expected text without control characters"),
    ("[[2, 5], [13, 2]]", "[[2, 5]]", "starts: expected a list of 2 to 4 hexes"),
    ("[13, 2]]", "[16, 2]]", "starts: expected [column, row] from [0, 0] to [15, 7], found [16, 2]"),
    ("[13, 2]]", "[true, 2]]", "starts: expected [column, row]"),
    ("[13, 2]]", f"[0x{'f' * 5000}, 2]]", "starts: expected [column, row]"),
    ("[13, 2]]", "[7, 2]]", "starts [7, 2]: expected dry ground with no building, found 'Water'"),
    ("[5, 1]", "[2, 5]", "relays: expected a hex of its own"),
    ("[6, 4], ", "[6, 3], ", "roads, road 1: expected a hex next to [3, 2] or in a straight line from it"),
    ("[7, 3], [8, 4]", "[7, 4], [8, 4]", "roads, road 1, [7, 4]: expected a bridge or ground"),
    ("t t . . . . . ~", "t t . . . . . =", "terrain, row 0, column 7: a bridge needs a road"),
    ("t t . . . . . ~", "t . . . . . ~", "terrain, row 0: expected 16 hexes, found 15"),
    ("t . . . ^", "t . . . ?", "terrain, row 1, column 4: expected a symbol from the legend (. ^ ~ = t F L M)"),
    (". . . 1 1 1 . . . . . . . . . .\n", "", "elevation: expected 8 rows, as in terrain, found 7"),
    (". . . 1 2 1", ". . . 1 x 1", "elevation, row 0, column 4: expected a level from -9 to 9, or a dot, found 'x'"),
    (". . . . . . . 2 2", ". . . . . . 2 2 2", "depth, row 2, column 6: expected a dot or 0 where there is no water"),
    ('"rough"', '"ruff"', "legend '^': expected one of clear, rough"),
    ('"^" =', '"^^" =', "legend: expected symbols of one character"),
    ("elevation =", "[legend]\nelevation =", "this is not TOML"),
    ('"M" =', 'Title = "Ford"\n"M" =', "legend: expected a [legend] at the end of the file"),
]


@pytest.mark.parametrize(("right", "wrong", "message"), MISTAKES, ids=[message for *_, message in MISTAKES])
def test_a_mistake_is_named_with_its_file_and_place(saved, right, wrong, message):
    with pytest.raises(UserError, match=rf"^ford\.toml: .*{re.escape(message)}"):
        read_map(saved(EXAMPLE.replace(right, wrong, 1)))


def test_what_is_not_a_text_file_is_refused(saved, tmp_path):
    for path, message in ((tmp_path, "no such file"), (saved(EXAMPLE, "utf-16"), "UTF-8"), (Path("x" * 300), "x: ")):
        with pytest.raises(UserError, match=message):
            read_map(path)


@pytest.mark.parametrize("size", [(7, 8), (8, 7), (1025, 8), (8, 1025), (513, 512), (0, 0)])
def test_a_size_beyond_the_limits_is_refused(saved, size):
    with pytest.raises(UserError, match="terrain: A map has 8 to 1024 hexes a side, and at most 262,144"):
        read_map(saved(plain(*size)))


def test_the_largest_size_is_read(saved):
    assert len(read_map(saved(plain(1024, 256))).terrain) == 262_144


def test_an_oversized_file_is_refused_before_it_is_parsed(saved):
    with pytest.raises(UserError, match="at most 4,000,000 bytes"):
        read_map(saved("[" * (MAX_BYTES + 1)))


def test_endless_roads_are_refused(saved):
    with pytest.raises(UserError, match="at most 262,144 hexes of road"):
        read_map(saved(plain(8, 1024, f"roads = [[{'[3, 0], [3, 1023], ' * 130}]]")))


def test_any_damage_gives_a_board_or_one_line_of_error(saved):
    random, outcomes = Random(1), set()
    words = re.findall(r"\w+|'''|\s+|.", EXAMPLE)
    spares = [
        *sorted(set(words)),
        "-1",
        "1.5",
        "nan",
        "true",
        "{}",
        "[]",
        "[" * 2000,
        "9" * 5000,
        "\0",
        "\x1b",
        "é",
        "ß",
    ]
    for _ in range(600):
        damaged = list(words)
        for _ in range(random.randint(1, 3)):
            at = random.randrange(random.choice((200, len(damaged))))
            damaged[at : at + random.choice((0, 1, 1, 1, 8))] = random.sample(spares, random.choice((0, 1, 1)))
        try:
            board = read_map(saved("".join(damaged)))
        except UserError as error:
            assert str(error).startswith("ford.toml: ") and str(error).isprintable() and len(str(error)) < 400
            outcomes.add("refused")
        else:
            grids = board.terrain, board.elevation, board.depth, board.roads
            assert {len(grid) for grid in grids} == {board.columns * board.rows}
            assert not any(depth_at(survey(board, load_tables()), start) for start in board.starts)
            outcomes.add("read")
    assert outcomes == {"read", "refused"}


def test_a_blast_arena_is_named_for_what_it_is(tmp_path):
    (path := tmp_path / "pond.xml").write_text("<Arena/>")
    with pytest.raises(UserError, match=r"a Blast arena, not a Frontline map\. Try: cinderhex play blast --map"):
        read_map(path)
