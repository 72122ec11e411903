"""From a size and a seed to a board, one layer after another."""

from components.frontline.board import Board
from systems.frontline.mapgen.cover import plant_woods, scatter_rocks
from systems.frontline.mapgen.draft import Draft
from systems.frontline.mapgen.hills import ease_cliffs, raise_hills
from systems.frontline.mapgen.outposts import reserve_relays
from systems.frontline.mapgen.relays import raise_relays
from systems.frontline.mapgen.roads import build_roads
from systems.frontline.mapgen.seating import ROOM_FOR_FOUR
from systems.frontline.mapgen.towns import settle
from systems.frontline.mapgen.water import flood

FEWEST_RELAYS = 3


def most_sides(columns: int, rows: int) -> int:
    return 4 if columns >= ROOM_FOR_FOUR[0] and rows >= ROOM_FOR_FOUR[1] else 2


def generate(columns: int, rows: int, seed: int, sides: int = 2) -> Board:
    """A map that is the same from every start, and where a mech can walk to every hex that it can stand on."""
    draft = Draft(columns, rows, seed, sides)
    flood(draft)
    if sides > 2:
        reserve_relays(draft)
    raise_hills(draft)
    lane_ends = build_roads(draft)
    ease_cliffs(draft)
    settle(draft, lane_ends)
    plant_woods(draft)
    scatter_rocks(draft)
    if sides == 2:
        raise_relays(draft)
    if len(draft.relays) < FEWEST_RELAYS:  # a tiny map, all river and town
        return generate(columns, rows, draft.dice.roll(0, 2**62), sides)
    return draft.board()
