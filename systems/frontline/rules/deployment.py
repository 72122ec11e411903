"""Where a side's mechs stand at the start."""

from collections.abc import Container

from components.errors import UserError
from components.frontline.board import Hex, Land
from components.language import _, ngettext
from systems.frontline.rules.hexes import distance, facing_towards, offset
from systems.frontline.rules.land import depth_at, is_open, on_map
from systems.frontline.rules.moving import exits

ELBOW_ROOM = 4  # hexes looked at for each mech
FURTHEST = 2000  # hexes searched, so that a start in a wide sea stalls nothing


def berths(
    land: Land, seat: int, count: int, taken: Container[Hex] = (), start: Hex | None = None
) -> list[tuple[Hex, int]]:
    """Dry hexes that can be walked to from the seat's start or another, nearest first, each facing the enemy.

    Where there is room no two touch, so that no mech hides another on the screen.
    """
    starts = land.board.starts
    if seat >= len(starts) or not on_map(land, starts[seat]):
        raise UserError(_("The map has no start {seat}.").format(seat=seat + 1))
    start, enemy = start or starts[seat], starts[seat ^ 1 if seat ^ 1 < len(starts) else 0]
    ahead = offset(start, enemy)

    def rank(place: Hex) -> tuple[int, int, int]:
        """The same for a side whose half of the map is this one turned about: abreast first, then left to right."""
        across, down = offset(start, place)
        return distance(start, place), abs(3 * across * ahead[0] + down * ahead[1]), ahead[0] * down - ahead[1] * across

    found: list[Hex] = []
    ring, seen = {start}, {start}
    while ring and len(found) < ELBOW_ROOM * count and len(seen) < FURTHEST:
        dry = (place for place in sorted(ring) if is_open(land, place) and not depth_at(land, place))
        found += sorted((place for place in dry if place not in taken), key=rank)
        ring = {way.to for place in ring for way in exits(land, place) if way} - seen
        seen |= ring
    if len(found) < count:
        raise UserError(
            ngettext(
                "The map has no room for {count} mech at start {seat}.",
                "The map has no room for {count} mechs at start {seat}.",
                count,
            ).format(count=count, seat=seat + 1)
        )
    apart: list[Hex] = []
    for place in found:
        if all(distance(place, other) > 1 for other in apart):
            apart.append(place)
    return [(place, facing_towards(start, enemy)) for place in (apart if len(apart) >= count else found)[:count]]
