"""What each step, turn and jump costs, and when it is not allowed."""

from collections.abc import Container, Iterable

from msgspec.structs import replace

from components.errors import Refusal
from components.frontline.base import Structure
from components.frontline.board import Exit, Hex, Land
from components.frontline.commands import Jump, Step
from components.frontline.forecast import Pace, Pose
from components.frontline.mech import Gait, Stride
from components.frontline.tables import Tables
from components.frontline.view import Card
from components.language import N_
from systems.frontline.rules.body import legs_left
from systems.frontline.rules.heat import slowing
from systems.frontline.rules.hexes import crossings, distance, neighbour
from systems.frontline.rules.land import depth_at, floor_at, index_of, is_open, on_map, terrain_at

TURNS = {Step.LEFT: -1, Step.RIGHT: 1}
NO_MP = N_("Not enough movement points.")
MUST_WALK = N_("A mech that backs up or wades cannot run.")
NO_WAY = N_("The way is blocked or too steep.")
TAKEN = N_("Something is in the way.")


def pace_of(tables: Tables, card: Card) -> Pace:
    """Heat slows a mech, a lost leg leaves it one MP, and with no legs or no power it stays where it is."""
    design, legs = tables.mechs[card.design], legs_left(card.body)
    if card.heat.shutdown or not legs:
        return Pace(0, 0, 0)
    walk = max(0, (design.walk if legs == 2 else 1) - slowing(tables, card.heat.level))
    return Pace(walk, (3 * walk + 1) // 2, design.jump) if legs == 2 else Pace(walk, walk, 0)


def walls_of(land: Land, structures: Iterable[Structure]) -> frozenset[Hex]:
    """Hexes that relays and solid structures fill. They stop mechs and blasts, but not sight."""
    solid = (structure.hex for structure in structures if not land.tables.structures[structure.kind].flat)
    return frozenset(land.board.relays).union(solid)


def exits(land: Land, place: Hex) -> tuple[Exit | None, ...]:
    """The way into each of the six neighbours, or None where the terrain forbids it."""
    found = land.exits.get(place)
    if found is None:
        found = land.exits[place] = tuple(_exit(land, place, direction) for direction in range(6))
    return found


def _exit(land: Land, place: Hex, direction: int) -> Exit | None:
    to, moving = neighbour(place, direction), land.tables.rules.moving
    if not is_open(land, to):
        return None
    climb = abs(floor_at(land, to) - floor_at(land, place))
    if climb > moving.max_climb:
        return None
    depth, roads = depth_at(land, to), land.board.roads
    by_road = roads[index_of(land, place)] >> direction & roads[index_of(land, to)] >> (direction + 3) % 6 & 1
    surcharge = 0 if by_road else terrain_at(land, to).cost
    return Exit(to, 1 + climb + surcharge + moving.wading[min(depth, len(moving.wading) - 1)], not climb, depth > 0)


def try_step(land: Land, pace: Pace, pose: Pose, step: Step, blocked: Container[Hex] = ()) -> Pose | str:
    """The pose after one step or turn, or the reason why not. Searches call this too often to raise."""
    stride, place, facing = pose.stride, pose.hex, pose.facing
    if stride.halted:
        return N_("This mech has finished moving.")
    hexes, reversing, must_walk, spent = stride.hexes, stride.reversing, stride.must_walk, stride.spent
    if step is Step.FORWARD or step is Step.BACK:
        back = step is Step.BACK
        way = exits(land, place)[(facing + 3) % 6 if back else facing]
        if way is None:
            return NO_WAY
        if way.to in blocked:
            return TAKEN
        if back and not way.level:
            return N_("A mech cannot back up or down a slope.")
        if not (back or spent) and way.cost > pace.run > 0:  # one hex forward is always allowed, as a run
            return Pose(way.to, facing, Stride(Gait.RUN, pace.run, 1, halted=True))
        must_walk = must_walk or back or (way.wades and spent > 0)
        place, spent, hexes, reversing = way.to, spent + way.cost, hexes + 1 if back == reversing else 1, back
    else:
        facing, spent = (facing + TURNS[step]) % 6, spent + 1
    if spent > pace.run:
        return NO_MP
    if spent > pace.walk and must_walk:
        return MUST_WALK
    return Pose(place, facing, Stride(Gait.RUN if spent > pace.walk else Gait.WALK, spent, hexes, reversing, must_walk))


def try_jump(land: Land, pace: Pace, pose: Pose, jump: Jump, occupied: Container[Hex] = ()) -> Pose | str:
    """A jump is the whole move. It costs 1 MP a hex, and clears heights up to the mech's jump."""
    if not pace.jump:
        return N_("This mech cannot jump.")
    if pose.stride != Stride():
        return N_("A jump must be the whole move.")
    length = distance(pose.hex, jump.to)
    if length > pace.jump:
        return N_("That is too far to jump.")
    if not (length and is_open(land, jump.to) and 0 <= jump.facing < 6):
        return N_("A mech cannot land there.")
    if jump.to in occupied:
        return TAKEN
    ceiling = floor_at(land, pose.hex) + pace.jump
    if not any(
        all(land.solid[index_of(land, place)] <= ceiling for place in flight)
        for flight in flights(land, pose.hex, jump.to)
    ):
        return N_("Something too high is in the way.")
    return Pose(jump.to, jump.facing, Stride(Gait.JUMP, length, length, halted=True))


def flights(land: Land, start: Hex, end: Hex) -> list[list[Hex]]:
    """The hexes under a jump, with its end. Along hex edges there are two ways to go."""
    sides = ([(start[0] + over.columns, start[1] + over.rows) for over in side] for side in crossings(start, end))
    return [[place for place in (*side, end) if on_map(land, place)] for side in sides]


def allowed(result: Pose | str) -> Pose:
    if isinstance(result, str):
        raise Refusal(result)
    return result


def posed(card: Card, pose: Pose) -> Card:
    return replace(card, facing=pose.facing, stride=pose.stride)
