from random import Random

import pytest
from msgspec.structs import replace

from components.errors import UserError
from components.frontline.scenario import Objective, Party, Placement, Scenario, Trigger
from resources import frontline_maps, map_writer
from resources.frontline import load_tables
from resources.frontline_maps import MapFile, read_map_file, shipped_maps, shipped_scenarios
from resources.map_writer import map_text
from systems.frontline.mapgen.generator import generate

SHIPPED = shipped_maps() | shipped_scenarios()


@pytest.fixture
def again(tmp_path):
    def write_and_read(file):
        (tmp_path / "map.toml").write_text(map_text(file), "utf-8")
        return read_map_file(tmp_path / "map.toml")

    return write_and_read


@pytest.mark.parametrize("name", SHIPPED)
def test_shipped_files_read_back_equal(again, name):
    file = read_map_file(SHIPPED[name])
    assert again(file) == file


@pytest.mark.parametrize("seed", range(12))
def test_any_map_with_any_words_reads_back_equal(again, seed):
    random = Random(seed)

    def words():
        return "".join(random.choices("ab\"'\\#=[]{}é漢😀", k=random.randint(1, 40)))

    board = generate(random.randint(16, 30), random.randint(14, 24), seed, 2)
    legend = tuple(load_tables().terrain)
    board = replace(board, legend=legend, terrain=bytes(legend.index(board.legend[kind]) for kind in board.terrain))
    board = replace(board, elevation=bytes(random.randint(-9, 9) % 256 for _cell in board.terrain))
    scenario = Scenario(
        f"{words()}\n\n{words()}",
        random.randrange(50),
        (Party(player="human"), Party(team=3, stays=True)),
        (Placement(kind="scout", tag="eye", facing="se"), Placement(kind="mine", side=2, hex=board.starts[1])),
        (Objective(task="reach", text=words(), hex=(0, 0), tag="eye", only=("easy", "hard")),),
        (Trigger(round=2, message=words()),),
    )
    file = MapFile(words(), words(), board, random.choice((None, Scenario(), scenario, scenario)))
    assert again(file) == file


def test_every_terrain_of_a_mod_gets_a_symbol_of_its_own(again, monkeypatch):
    tables = load_tables()
    terrain = tables.terrain | {f"tar_{number}": tables.terrain["clear"] for number in range(200)}
    for module in (frontline_maps, map_writer):
        monkeypatch.setattr(module, "load_tables", lambda: replace(tables, terrain=terrain))
    cells = bytes(len(tables.terrain) + cell % 200 for cell in range(18 * 14))
    board = replace(generate(18, 14, 1, 2), legend=tuple(terrain), terrain=cells, depth=bytes(len(cells)))
    assert again(MapFile("Tar", "", board)).board == board


def test_a_level_with_no_digit_is_refused():
    board = generate(18, 14, 1, 2)
    with pytest.raises(UserError, match="-9 to 9"):
        map_text(MapFile("Peak", "", replace(board, elevation=b"\x0c" + board.elevation[1:])))
