"""How far a mine's blast carries."""

from collections.abc import Container

from components.frontline.board import Hex, Land
from systems.frontline.rules.hexes import neighbour
from systems.frontline.rules.land import depth_at, floor_at, is_building, on_map


def blast_of(land: Land, mine: Hex, walls: Container[Hex] = ()) -> dict[Hex, int]:
    """The damage on each hex. Each of six lines stops short of any change of level, and on a building or a wall."""
    damage = land.tables.rules.mine_damage
    hexes = {mine: damage[0]}
    for facing in range(6):
        place = mine
        for points in damage[1:]:
            place = neighbour(place, facing)
            if not on_map(land, place) or floor_at(land, place) + depth_at(land, place) != floor_at(land, mine):
                break
            hexes[place] = points
            if is_building(land, place) or place in walls:
                break
    return hexes
