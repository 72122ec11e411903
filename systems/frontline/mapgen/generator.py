"""From a size and a seed to a board, one layer after another."""

from components.frontline.board import Board
from systems.frontline.mapgen.cover import plant_woods, scatter_rocks
from systems.frontline.mapgen.draft import Draft
from systems.frontline.mapgen.hills import ease_cliffs, raise_hills
from systems.frontline.mapgen.relays import raise_relays
from systems.frontline.mapgen.roads import build_roads
from systems.frontline.mapgen.towns import settle
from systems.frontline.mapgen.water import flood


def most_sides(columns: int, rows: int) -> int:
    return 2


def generate(columns: int, rows: int, seed: int, sides: int = 2) -> Board:
    """A map that is the same from both starts, and where a mech can walk to every hex that it can stand on."""
    draft = Draft(columns, rows, seed)
    flood(draft)
    raise_hills(draft)
    lane_ends = build_roads(draft)
    ease_cliffs(draft)
    settle(draft, lane_ends)
    plant_woods(draft)
    scatter_rocks(draft)
    raise_relays(draft)
    return draft.board()
