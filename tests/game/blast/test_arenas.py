from contextlib import redirect_stdout
from io import BytesIO, TextIOWrapper

import pytest

from components.errors import UserError
from game.blast.arenas import arena_choices, find_arena
from game.cli import main
from game.records.foreign import reader_for
from resources.frontline_maps import shipped_maps
from tests.game.ranks.test_gravon import FILE as GAME
from tests.game.records.test_format_1 import FILE as RECORD
from tests.game.test_inspect import inspected
from tests.resources.test_blast_arenas import EXAMPLE
from tests.resources.test_granatier import COVER, ROWS, grid

MAP = shipped_maps()["saltgate"]


@pytest.fixture
def folder(home):
    (folder := home / "arenas").mkdir()
    for name, text in {"Duck Pond.toml": EXAMPLE, "mill.xml": grid(), "mill.desktop": COVER}.items():
        (folder / name).write_text(text, "utf-8")
    return folder


@pytest.mark.parametrize(
    ("name", "size"), [("quick", (15, 11)), (" Small", (11, 9)), ("LARGE", (17, 13)), ("20 X 8", (20, 8))]
)
def test_a_size_is_generated_from_the_seed(name, size):
    arena = find_arena(name, 1)
    assert (arena.columns, arena.rows) == size and find_arena(name, 1) == arena != find_arena(name, 2)


def test_the_players_arenas_come_last_once_each_and_a_broken_one_is_left_out(folder):
    (folder / "broken.toml").write_text("grid = 3")
    (folder / "game.xml").write_bytes(GAME.read_bytes())
    (folder / "folder.toml").mkdir()
    (clash := folder / "classic.toml").write_text(EXAMPLE.replace("Duck Pond", "Mine"))
    choices = arena_choices()
    assert choices[-3:] == [("duck-pond", "Duck Pond"), (str(clash), "Mine"), ("mill", "Old Mill")]
    assert choices[0][0] == "quick" and all(find_arena(key, 0).name == title for key, title in choices[3:])
    with pytest.raises(UserError, match=r"broken\.toml: grid: expected"):
        find_arena("broken", 0)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("clasic", "There is no arena 'clasic'. Give one of quick, .*classic"),
        ("x" * 5000, "There is no arena"),
        ("6x11", "7 to 64 cells a side, not 6x11"),
        ("absent.toml", "no such file"),
        (MAP, "this is a Frontline map, not a Blast arena. Try: cinderhex play frontline --map .*saltgate"),
        (GAME, "this is a Gravon game, not a Blast arena. Try: cinderhex open"),
        (RECORD, "this is a record, not a Blast arena"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_what_is_no_arena_is_named_for_what_it_is(name, cause):
    with pytest.raises(UserError, match=cause):
        find_arena(str(name), 0)


@pytest.mark.parametrize("name", ["Duck Pond.toml", "mill.xml", "mill.desktop"])
def test_opening_an_arena_says_how_to_play_it(folder, name):
    with pytest.raises(UserError, match=f"this is a Blast arena, .* cinderhex play blast --map .*{name}"):
        reader_for(folder / name)


def test_inspect_tells_files_with_one_suffix_apart(capsys, folder):
    status, lines = inspected(
        capsys, folder / "Duck Pond.toml", MAP, folder / "mill.xml", GAME, folder / "mill.desktop"
    )
    assert status == 0 and [line["kind"] for line in lines] == ["arena", "map", "arena", "record", "arena"]
    assert [(line["columns"], line["rows"], line["warnings"]) for line in lines[::2]] == [
        (11, 9, []),
        *[(5, 3, [])] * 2,
    ]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.toml", EXAMPLE.replace("grid", "gird"), "not one of format, name, theme, grid"),
        ("a.toml", EXAMPLE[:-9], "not TOML"),
        ("a.toml", MAP.read_text("utf-8").replace("title", "name"), "not one of format, title"),
        ("a.xml", grid(count=""), "rowCount"),
        ("theme.toml", "", "base is missing"),
    ],
    ids=lambda value: value[:20],
)
def test_a_broken_file_is_judged_as_what_it_was_meant_to_be(capsys, tmp_path, name, text, cause):
    (path := tmp_path / name).write_text(text, "utf-8")
    status, (line,) = inspected(capsys, path)
    assert status == 1 and cause in line["error"]


def test_inspect_warns_of_a_theme_that_is_not_installed(capsys, tmp_path):
    (path := tmp_path / "a.toml").write_text(EXAMPLE.replace("meadow", "medow"))
    assert inspected(capsys, path)[1][0]["warnings"] == ["the theme 'medow' is not installed"]


def test_convert_writes_the_same_arena_with_its_credit_and_says_what_was_dropped(capsys, folder, tmp_path):
    (folder / "mill.xml").write_text(grid([*ROWS, "++"]))
    assert main(["convert", str(folder / "mill.desktop"), str(out := tmp_path / "out.toml")]) == 0
    assert find_arena(str(out), 0) == find_arena("mill", 0)
    assert "# By Us\n" in out.read_text("utf-8") and "dropped: 2" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("source", "out", "cause"),
    [("mill.desktop", "mill.xml", "should end in .toml"), ("Duck Pond.toml", "Duck Pond.toml", "being converted")],
)
def test_convert_never_writes_over_what_it_read(capsys, folder, source, out, cause):
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert main(["convert", str(folder / source), str(folder / out)]) == 1
    assert cause in capsys.readouterr().err and {path: path.read_bytes() for path in folder.iterdir()} == before


@pytest.mark.parametrize(("flags", "name"), [([], b"?tang"), (["--json"], rb"\u00c9tang")])
def test_inspect_writes_a_name_that_the_terminal_has_no_letters_for(tmp_path, flags, name):
    (path := tmp_path / "a.toml").write_text(EXAMPLE.replace("Duck", "Étang"), "utf-8")
    with redirect_stdout(TextIOWrapper(BytesIO(), "ascii", write_through=True)) as out:
        assert main(["inspect", str(path), *flags]) == 0
    assert name in out.buffer.getvalue()
