"""The shape of the rule tables in `resources/rules/frontline`, where each figure is explained."""

from enum import IntEnum
from typing import Annotated, Literal

from msgspec import Meta, Struct

Count = Annotated[int, Meta(ge=0, le=10_000)]
Positive = Annotated[int, Meta(ge=1, le=10_000)]
Range = Annotated[int, Meta(ge=0, le=40)]
Pair = Count | Annotated[tuple[Count, ...], Meta(min_length=2, max_length=2)]  # both sides alike, or left and right
Scale = tuple[Count, ...]  # thresholds; each one reached adds 1
PartName = Literal["head", "centre", "left_torso", "right_torso", "left_arm", "right_arm", "left_leg", "right_leg"]
Roll2d6 = Annotated[tuple[PartName, ...], Meta(min_length=11, max_length=11)]
MOST_MOUNTS = 32


class Part(IntEnum):
    """A hit location. It indexes a mech's armour and structure."""

    HEAD = 0
    CENTRE = 1
    LEFT_TORSO = 2
    RIGHT_TORSO = 3
    LEFT_ARM = 4
    RIGHT_ARM = 5
    LEFT_LEG = 6
    RIGHT_LEG = 7


PARTS = {part.name.lower(): part for part in Part}


class Row(Struct, frozen=True, forbid_unknown_fields=True):
    """A misspelt key is an error, never ignored."""


class Terrain(Row, frozen=True):
    name: str
    colour: Annotated[str, Meta(pattern="^#[0-9A-Fa-f]{6}$")]
    ground: Annotated[tuple[str, ...], Meta(min_length=1)]
    deep_ground: tuple[str, ...] = ()
    props: tuple[str, ...] = ()
    road: str = "terrain/road"
    cost: Count = 0
    cover: Count = 0
    height: Range = 0
    strength: Count = 0
    leaves: str = ""
    wades: bool = False
    wet: bool = False


class Weapon(Row, frozen=True):
    name: str
    damage: Positive
    heat: Count
    ranges: tuple[Range, Range, Range]
    effect: Literal["beam", "shell", "burst", "missile", "rail", "kick"]
    minimum: Range = 0
    rack: Count = 0
    group: Positive = 1
    ammo: Count = 0
    aim: Annotated[int, Meta(ge=-6, le=6)] = 0
    falloff: Annotated[tuple[Positive, ...], Meta(max_length=2)] = ()
    homing: bool = False


class Mount(Row, frozen=True):
    weapon: str
    part: PartName
    rear: bool = False


class Points(Row, frozen=True):
    head: Count
    centre: Count
    side: Pair
    arm: Pair
    leg: Pair


def by_part(points: Points) -> tuple[int, ...]:
    """Indexed by `Part`."""
    pairs = ((pair, pair) if isinstance(pair, int) else pair for pair in (points.side, points.arm, points.leg))
    return points.head, points.centre, *(each for pair in pairs for each in pair)


class Design(Row, frozen=True):
    name: str
    role: str
    model: str
    tons: Positive
    walk: Range
    sinks: Count
    sensors: Range
    armour: Points
    rear: tuple[Count, Pair]
    structure: Points
    mounts: Annotated[tuple[Mount, ...], Meta(max_length=MOST_MOUNTS)] = ()
    jump: Range = 0
    rounds: Positive = 1
    mines: Count = 0
    finds: Range = 0
    decoy: bool = False
    value: Annotated[int, Meta(ge=0, le=10**7)] = 0
    ammo: dict[str, Count] = {}


class Blueprint(Row, frozen=True):
    name: str
    role: str
    model: str
    points: Positive
    sensors: Range
    cost: Count = 0
    rounds: Positive = 1
    frames: Annotated[int, Meta(ge=0, le=64)] = 0
    turns: bool = False
    flat: bool = False
    builds: Literal["", "mechs", "structures"] = ""
    income: Count = 0
    repairs: Count = 0
    weapons: tuple[str, ...] = ()


class Moving(Row, frozen=True):
    max_climb: Count
    wading: Annotated[tuple[Count, ...], Meta(min_length=1)]


class Aiming(Row, frozen=True):
    gunnery: int
    kicking: int
    kick_tons: Positive
    gait: tuple[int, int, int, int]
    range: tuple[int, int, int]
    target_moved: Scale
    target_jumped: int
    contact: int
    partial_cover: int
    immobile: int
    return_fire: int
    woods_block: Positive


class Heating(Row, frozen=True):
    gait: tuple[Count, Count, Count, Count]
    slows: Scale
    spoils_aim: Scale
    shutdown: Annotated[tuple[tuple[Count, Count], ...], Meta(min_length=1)]
    water: Annotated[tuple[Count, ...], Meta(min_length=1)]
    return_fire: Count


class Bases(Row, frozen=True):
    headquarters: str
    structures: tuple[str, ...]
    force: tuple[str, ...]
    credits: Count
    later_seat: Count
    relay_income: Count
    relay_sensors: Range
    score_to_win: Positive
    reach: Range
    queue: Positive
    most_mechs: Positive
    most_structures: Positive


class Locations(Row, frozen=True):
    front: Roll2d6
    left: Roll2d6
    right: Roll2d6


class Rules(Row, frozen=True):
    round_limit: Positive
    identify_range: Range
    ghost_rounds: Count
    force: Annotated[tuple[str, ...], Meta(min_length=1)]
    mine_damage: Annotated[tuple[Positive, ...], Meta(min_length=1, max_length=12)]
    bases: Bases
    moving: Moving
    aiming: Aiming
    heat: Heating
    locations: Locations
    missiles: dict[int, Annotated[tuple[Positive, ...], Meta(min_length=11, max_length=11)]]


class Tables(Row, frozen=True):
    rules: Rules
    terrain: dict[str, Terrain]
    weapons: dict[str, Weapon]
    mechs: dict[str, Design]
    structures: dict[str, Blueprint]


class UnitFile(Row, frozen=True):
    """One mech, with those of its weapons that the tables may lack."""

    mech: Design
    weapons: dict[str, Weapon] = {}
