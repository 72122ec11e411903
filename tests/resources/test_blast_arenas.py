import re
from pathlib import Path

import pytest

from components.blast.arena import GROUNDS
from components.errors import UserError
from resources.blast_arenas import arena_text, read_arena, shipped_arenas
from resources.themes import theme_names
from tests.resources.arena_checks import check_arena

MANUAL = (Path(__file__).parents[2] / "docs" / "arenas.md").read_text("utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]
SHIPPED = {key: read_arena(path).arena for key, path in shipped_arenas().items()}


@pytest.fixture
def read(tmp_path):
    def read(text):
        (path := tmp_path / "pond.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_arena(path).arena

    return read


@pytest.mark.parametrize("key", SHIPPED)
def test_a_shipped_arena_is_fair_connected_and_as_the_manual_says(key):
    check_arena(arena := SHIPPED[key])
    assert arena.columns <= 17 and arena.rows <= 13
    assert f"| `{key}` | {arena.columns}×{arena.rows} | {arena.theme} |" in MANUAL


def test_the_shipped_arenas_differ_and_use_every_theme_and_ground():
    assert len({arena.cells for arena in SHIPPED.values()}) >= 8
    assert {arena.theme for arena in SHIPPED.values()} == set(theme_names())
    assert set("".join(arena.cells for arena in SHIPPED.values())) == set(GROUNDS)


def test_the_manuals_example_reads_as_drawn(read):
    check_arena(arena := read(EXAMPLE))
    assert (arena.name, arena.theme, arena.columns, arena.rows) == ("Duck Pond", "meadow", 11, 9)
    assert arena.spawns == ((1, 1), (9, 1), (1, 7), (9, 7)) and arena.cells[44:55] == "#M#~OOO~#M#"


def test_the_manuals_mistake_gets_the_manuals_message(read):
    with pytest.raises(UserError) as error:
        read(EXAMPLE.replace("# S . . +", "# S . +", 1))
    assert f"```\n{error.value}\n```" in MANUAL


def test_a_grid_alone_is_enough(read):
    arena = read("grid = '''\n...\n.S.\n...'''")
    assert (arena.name, arena.theme, arena.cells, arena.spawns) == ("pond", "foundry", "." * 9, ((1, 1),))


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", " \n\n\t"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("grid", "GRID").replace("S", "s").replace("O", "o").replace("v", "V"),
    ],
)
def test_a_file_as_people_type_it_reads_like_a_clean_one(read, retype):
    assert read(retype(EXAMPLE)) == read(EXAMPLE)


def test_what_is_written_reads_back_the_same(read):
    arena = read(EXAMPLE.replace("Duck Pond", r"\"Étang\" ''' \\"))
    assert read(arena_text(arena, ["a note\ngrid = 1"])) == arena


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (EXAMPLE.replace("theme", "them"), "the key 'them' is not one of"),
        ("Name = 'x'\n" + EXAMPLE, "'name' is given twice"),
        ("format = 2\nwind = 1\n" + EXAMPLE, "needs a newer one"),
        (EXAMPLE.replace('"meadow"', "3"), "theme: expected text"),
        (EXAMPLE.replace("meadow", "../../x"), "not a path"),
        (EXAMPLE.replace('"meadow"', "meadow"), "line 2"),
        (EXAMPLE.replace("Duck", r"\u001b"), "control characters"),
        (EXAMPLE.replace("O O O", "O 0 O"), "row 5, column 6: expected one of"),
        (EXAMPLE.replace("# # #", "# #", 1), "row 1: expected 11 cells, found 10"),
        (EXAMPLE.replace("S", "."), "mark a spawn with S"),
        ("name = 'x'", "grid is missing"),
        ("grid = ''", "3 to 64 cells a side, not 0x0"),
        ("grid = '''" + ("S" * 65 + "\n") * 3 + "'''", "not 65x3"),
        (EXAMPLE + "#" * 100_000, "at most 100,000 bytes"),
        (EXAMPLE.encode("utf-16"), "UTF-8"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_names_the_file_and_the_cause(read, text, cause):
    with pytest.raises(UserError, match=r"^pond\.toml: .*" + re.escape(cause)):
        read(text)
