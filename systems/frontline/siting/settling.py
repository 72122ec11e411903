"""Makes a board playable: picks the battlefield, clears ground if it must, and tries line-ups of starts with relays."""

import numpy as np
from msgspec.structs import replace

from components.frontline.board import Board, Hex
from components.frontline.tables import Tables
from systems.frontline.mapgen.grid import Grid, Mask
from systems.frontline.rules.hexes import distance
from systems.frontline.siting.relays import beside, raise_relays, relay_sites
from systems.frontline.siting.starts import candidates, line_ups
from systems.frontline.siting.walks import Walks

FIELD, MARGIN = 40, 6  # hexes: the side of the square that holds all sites, and the ground round it that walks may use
LAND_A_SIDE = 14  # dry hexes, for a base and its mechs
NEAREST = 3  # hexes between two starts
TRIED = 12  # line-ups that are given relays


def settled(board: Board, tables: Tables, sides: int) -> tuple[Board, int]:
    """The board with starts and relays, and how many hexes had to be cleared. The same board gives the same sites."""
    left, top = _battlefield(Walks(board, tables), board)
    for radius in (*range(7), FIELD):
        cleared = _cleared(board, (left, top), radius) if radius else board
        if sites := _sites(cleared, tables, sides, left, top):
            before, after = (np.array([_grid(b, b.terrain), _grid(b, b.elevation)]) for b in (board, cleared))
            return replace(cleared, starts=sites[0], relays=sites[1]), int((before != after).any(0).sum())
    raise AssertionError("level, open ground of the smallest size has room for four sides")


def _grid(board: Board, layer: bytes) -> np.ndarray:
    return np.frombuffer(layer, np.uint8).reshape(board.rows, board.columns)


def _battlefield(walks: Walks, board: Board) -> Hex:
    """The corner of the square with the most connected, easy land, and among those the one nearest the middle."""
    worth = walks.mainland() * (2 + (walks.surcharge == 0))
    sums = np.pad(worth.reshape(board.rows, board.columns).cumsum(0).cumsum(1), ((1, 0), (1, 0)))
    high, wide = min(FIELD, board.rows), min(FIELD, board.columns)
    held = sums[high:, wide:] - sums[:-high, wide:] - sums[high:, :-wide] + sums[:-high, :-wide]
    tops, lefts = np.nonzero(held >= 0.7 * held.max())
    best = np.hypot(2 * tops + high - board.rows, 2 * lefts + wide - board.columns).argmin()
    return int(lefts[best]), int(tops[best])


def _sites(board: Board, tables: Tables, sides: int, left: int, top: int) -> list[tuple[Hex, ...]] | None:
    """The starts and the relays, or None where there is no room."""
    west, north = max(0, left - MARGIN) // 2 * 2, max(0, top - MARGIN)  # odd columns stay odd
    window = np.s_[north : top + FIELD + MARGIN, west : left + FIELD + MARGIN]
    layers = [_grid(board, layer)[window] for layer in (board.terrain, board.elevation, board.depth, board.roads)]
    rows, columns = layers[0].shape
    terrain, elevation, depth, roads = (layer.tobytes() for layer in layers)
    walks = Walks(Board(columns, rows, board.legend, terrain, elevation, depth, roads, ()), tables)
    inner = np.zeros((rows, columns), np.bool_)
    inner[top - north : top - north + FIELD, left - west : left - west + FIELD] = True
    land: Mask = walks.mainland() & inner.ravel()
    cells, sites = candidates(walks, land), relay_sites(walks, land)
    if land.sum() < LAND_A_SIDE * sides or len(cells) < sides:
        return None
    costs = walks.costs_from(cells)
    to_sites, tried = beside(walks, costs, sites), []
    for faults, chosen in line_ups(walks, land, cells, costs, sides)[:TRIED]:
        more, relays = raise_relays(walks, sites, cells[chosen], to_sites[chosen])
        starts = [walks.grid.place(cell) for cell in cells[chosen].tolist()]
        if relays and all(distance(one, other) >= NEAREST for one in starts for other in starts if one != other):
            tried.append((faults + more, starts, list(map(walks.grid.place, relays))))
    if not tried:
        return None
    return [tuple((column + west, row + north) for column, row in places) for places in min(tried)[1:]]


def _cleared(board: Board, corner: Hex, radius: int) -> Board:
    """With level, open ground in the middle of the battlefield."""
    grid = Grid(board.columns, board.rows)
    middle = corner[0] + min(FIELD, board.columns) // 2, corner[1] + min(FIELD, board.rows) // 2
    patch = grid.near([middle], radius)
    terrain, depth = (np.frombuffer(layer, np.uint8).copy() for layer in (board.terrain, board.depth))
    levels = np.frombuffer(board.elevation, np.int8).copy()
    terrain[patch], depth[patch], levels[patch] = board.legend.index("clear"), 0, int(np.median(levels[patch]))
    return replace(board, terrain=terrain.tobytes(), depth=depth.tobytes(), elevation=levels.tobytes())
