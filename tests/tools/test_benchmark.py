from pkgutil import resolve_name

from game.frontline.maps import read_any_map
from tools.benchmark import inputs
from tools.benchmark.__main__ import PARTS
from tools.benchmark.bench import Bench


def test_every_part_can_be_loaded():
    assert all(callable(resolve_name(f"tools.benchmark.{path}")) for path, _words in PARTS.values())


def test_its_files_hold_what_they_are_said_to(tmp_path):
    bench = Bench(tmp_path, (1280, 720), 7, "", None, 1)
    assert len(read_any_map(inputs.crowded_map(bench, 48))[0].scenario.units) == 48
    for make in (inputs.map_file, inputs.board_file):
        board = read_any_map(make(bench, 30))[0].board
        assert (board.columns, board.rows) == (30, 30)
