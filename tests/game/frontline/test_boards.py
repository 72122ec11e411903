"""From a MegaMek board to a match."""

from contextlib import closing
from heapq import heappop, heappush
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from components.match import Options
from game.cli import main
from game.frontline.maps import read_any_map
from game.frontline.mode import FRONTLINE
from resources.frontline import load_tables
from systems.frontline.rules.hexes import within
from systems.frontline.rules.land import survey
from systems.frontline.rules.moving import exits
from systems.frontline.siting.walks import FAR, Walks
from tests.game.test_inspect import inspected
from tests.resources.board_kit import board_file, board_lines

TABLES = load_tables()
STACKS = "woods:1", "woods:2", "water:1", "water:4", "building:1", "road:1", "road:1:18;rough:1", "bridge:1;water:1"


def wild(folder, seed, columns, rows, clear=8, hills=1):
    dice = Random(seed)
    places = ((column, row) for column in range(columns) for row in range(rows))
    hexes = {place: (dice.randint(0, hills), dice.choice((*STACKS, *[""] * clear))) for place in places}
    return board_file(folder, board_lines(columns, rows, hexes))


def walked(board, start):
    """By the rules themselves, round the relays and the headquarters."""
    land, costs, queue = survey(board, TABLES), {}, [(0, start)]
    while queue:
        cost, place = heappop(queue)
        if place not in costs:
            costs[place] = cost
            for way in filter(None, exits(land, place)):
                if way.to not in board.relays + board.starts:
                    heappush(queue, (cost + way.cost, way.to))
    return costs


def unfairness(board):
    """MP between the best and the worst placed side, at the shared relay or the home relays where that is most."""
    fields, sides = [walked(board, start) for start in board.starts], len(board.starts)
    walks = np.array([[min(f.get(at, FAR) for at in within(relay, 1)) for relay in board.relays] for f in fields])
    assert walks.max() < FAR
    shared = len(board.relays) - sides * (len(board.relays) > sides)
    return max(np.ptp(each) for each in (*walks.T[:shared], np.diagonal(walks[:, shared:])) if len(each))


def test_the_costs_used_for_placing_are_those_of_the_rules(tmp_path):
    board = read_any_map(wild(tmp_path, 1, 15, 12, hills=3))[0].board
    walks, start = Walks(board, TABLES), board.starts[0]
    costs = walks.costs_from(np.array([walks.grid.cell(start)]))[0]
    found = {walks.grid.place(cell): cost for cell, cost in enumerate(costs.tolist()) if cost < FAR}
    assert found == walked(replace(board, starts=(), relays=()), start) and len(found) > 50


@pytest.mark.parametrize("sides", [2, 3, 4])
@pytest.mark.parametrize("size", [(16, 17), (60, 24)])
def test_every_side_walks_about_as_far_to_the_relays(tmp_path, sides, size):
    board = read_any_map(wild(tmp_path, sides, *size), sides)[0].board
    assert len(board.starts) == sides < len(board.relays) and unfairness(board) <= 2


@pytest.mark.parametrize("seed", range(24))
def test_any_ground_can_be_played_and_converted(tmp_path, seed):
    dice, sides = Random(seed), 2 + seed % 3
    columns, rows = (dice.choice((1, 5, 8, 9, 17, 50)) for _side in range(2))
    path = wild(tmp_path, seed, columns, rows, dice.choice((0, 8)), dice.choice((0, 4, 200)))
    with closing(FRONTLINE.start(Options(("easy",) * sides, str(path)))) as match:
        assert main(["convert", str(path), str(out := tmp_path / "out.toml"), "--sides", str(sides)]) == 0
        assert read_any_map(out)[0].board == match.briefing.board and unfairness(match.briefing.board) < 30


@pytest.mark.parametrize("terrains", ["water:3", "building:4"])
def test_ground_is_cleared_where_there_is_none_and_the_player_is_told(tmp_path, terrains):
    hexes = {(column, row): (0, terrains) for column in range(12) for row in range(12)}
    file, warnings = read_any_map(board_file(tmp_path, board_lines(12, 12, hexes)))
    assert "cleared and levelled" in warnings[-1] and len(set(file.board.terrain)) == 2


def test_inspect_gives_the_terrain_as_read_and_simulate_warns(tmp_path, capsys):
    path = board_file(tmp_path, name="no suffix")
    warning = "swamp becomes Rough (1 hex)"
    facts = {"file": str(path), "ok": True, "kind": "map", "title": "no suffix", "columns": 10, "rows": 8}
    assert inspected(capsys, path) == (0, [facts | {"terrain": {"clear": 79, "rough": 1}, "warnings": [warning]}])
    assert main(["simulate", "frontline", "--map", str(path), "--games", "1", "--battle", "--seats", "easy,easy"]) == 0
    assert capsys.readouterr().err == f"cinderhex: no suffix: {warning}\n"


def test_a_board_that_is_edited_is_read_again(tmp_path):
    before = read_any_map(board_file(tmp_path))[0].board
    assert read_any_map(board_file(tmp_path, board_lines(12, 9)))[0].board.columns == 12 != before.columns


def test_every_sample_is_fair_for_two(samples):
    paths = [path for path in (samples / "boards").glob("*.board") if 1000 < path.stat().st_size < 100_000]
    assert max(unfairness(read_any_map(path)[0].board) for path in paths) <= 3
