"""What a mech starts with, and what each pick-up adds."""

from msgspec.structs import replace

from components.blast.tables import Mechs
from components.blast.things import Gear, Kind


def first_gear(table: Mechs) -> Gear:
    return Gear(table.bombs, table.range, table.speed)


def improved(gear: Gear, kind: Kind, table: Mechs) -> Gear:
    match kind:
        case Kind.BOMB:
            return replace(gear, bombs=min(gear.bombs + 1, table.most_bombs))
        case Kind.RANGE:
            return replace(gear, range=min(gear.range + 1, table.most_range))
        case Kind.SPEED:
            return replace(gear, speed=min(gear.speed + table.speed_gain, table.most_speed))
        case Kind.KICK:
            return replace(gear, kick=True)
        case Kind.SHIELD:
            return replace(gear, shield=True)
