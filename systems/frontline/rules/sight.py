"""Line of sight. It is mutual: nothing that blocks depends on which end is looking."""

from components.frontline.board import Hex, Land, Sightline
from components.frontline.tables import Blueprint, Design, Tables
from systems.frontline.rules.hexes import Crossing, crossings, distance, within
from systems.frontline.rules.land import as_built, depth_at, floor_at, index_of, on_map

MECH_HEIGHT = 2  # levels
MEMO_LIMIT = 100_000  # lines remembered for one land


def sightline(land: Land, start: Hex, end: Hex) -> Sightline:
    """What lies between. Along hex edges, the side that is worse for the attacker counts."""
    line = land.sightlines.get((start, end))
    if line is None:
        line = _worse_side(land, start, end, _top(land, end))
        if len(land.sightlines) >= MEMO_LIMIT:
            land.sightlines.clear()
        land.sightlines[start, end] = line
    return line


def _worse_side(land: Land, start: Hex, end: Hex, end_top: int) -> Sightline:
    sides = crossings(start, end)
    line = _trace(land, start, end, end_top, sides[0])
    return line if len(sides) == 1 else max(line, _trace(land, start, end, end_top, sides[1]), key=_hindrance)


def _hindrance(line: Sightline) -> tuple[bool, int, bool]:
    return line.blocker is not None, line.woods + line.partial_cover, line.partial_cover


def _trace(land: Land, start: Hex, end: Hex, end_top: int, between: tuple[Crossing, ...]) -> Sightline:
    columns, rows, solid = land.board.columns, land.board.rows, land.solid
    start_top = _top(land, start)
    highest = max(start_top, end_top)
    woods, partial_cover = 0, depth_at(land, end) > 0
    for across, down, by_start, by_end in between:
        column, row = start[0] + across, start[1] + down
        if not (0 <= column < columns and 0 <= row < rows):
            continue
        index = row * columns + column
        counts_from = start_top if by_start else highest
        if by_end and end_top < counts_from:
            counts_from = end_top
        if solid[index] >= counts_from:
            return Sightline((column, row), woods)
        kind = land.kinds[land.terrain[index]]
        if kind.cover and solid[index] + kind.height >= counts_from:
            woods += kind.cover
            if woods >= land.tables.rules.aiming.woods_block:
                return Sightline((column, row), woods)
        if by_end and solid[index] == end_top - 1 and start_top <= end_top:
            partial_cover = True
    return Sightline(None, woods, partial_cover)


def _top(land: Land, place: Hex) -> int:
    """The top of a mech standing here, or of a building if that is higher."""
    index = index_of(land, place)
    return max(land.floor[index] + MECH_HEIGHT, land.solid[index])


def sight_range(tables: Tables, design: Design) -> int:
    """A mech sees as far as its sensors or its weapons reach."""
    weapons = [tables.weapons[mount.weapon].ranges[2] for mount in design.mounts]
    return max(design.sensors, tables.rules.identify_range, *weapons)


def structure_sight(tables: Tables, blueprint: Blueprint) -> int:
    return max(
        blueprint.sensors, tables.rules.identify_range, *(tables.weapons[key].ranges[2] for key in blueprint.weapons)
    )


def in_sight(land: Land, eye: Hex, reach: int, place: Hex) -> bool:
    return distance(eye, place) <= reach and sightline(land, eye, place).blocker is None


def roof_in_sight(land: Land, eye: Hex, reach: int, place: Hex) -> bool:
    """Whether a building would be in sight if it stood. Whoever could see its roof can see that it has gone."""
    roof = floor_at(land, place) + max(MECH_HEIGHT, as_built(land, place).height)
    return distance(eye, place) <= reach and _worse_side(land, eye, place, roof).blocker is None


def field_of_view(land: Land, eye: Hex, reach: int) -> frozenset[Hex]:
    return frozenset(place for place in within(eye, reach) if on_map(land, place) and in_sight(land, eye, reach, place))
