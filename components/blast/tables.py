"""The shape of Blast's rule table. Times are ticks, and speeds are steps a tick."""

from typing import Annotated

from msgspec import Meta, Struct

from components.blast.things import Kind

TICK_RATE = 60  # a second
CELL = 255  # steps from one centre to the next; odd, so that no place is half way and no direction is favoured

Ticks = Annotated[int, Meta(ge=1, le=36_000)]
FewTicks = Annotated[int, Meta(ge=1, le=600)]  # the bots look this far ahead in every decision
Speed = Annotated[int, Meta(ge=1, le=40)]
Count = Annotated[int, Meta(ge=1, le=64)]
Percent = Annotated[int, Meta(ge=0, le=100)]


class Mechs(Struct, frozen=True, forbid_unknown_fields=True):
    speed: Speed
    speed_gain: Speed
    most_speed: Speed
    ice_bonus: Percent
    slide_from: Annotated[int, Meta(ge=1, le=CELL // 2)]  # steps off centre, from which a corner slides a mech round
    bombs: Count
    most_bombs: Count
    range: Count
    most_range: Count
    shield_grace: Ticks


class Bombs(Struct, frozen=True, forbid_unknown_fields=True):
    fuse: FewTicks
    chain: FewTicks
    flame: FewTicks
    slide: FewTicks  # for each cell
    mortar_hold: FewTicks
    flight: FewTicks
    landed_fuse: FewTicks


class Rounds(Struct, frozen=True, forbid_unknown_fields=True):
    countdown: Ticks
    sudden_death: Ticks  # into the fight, when the first wall lands
    collapse: Ticks  # for all the walls to fall, at most
    wall_gap: Ticks  # between two walls, at most
    wall_warning: Ticks
    last_stand: Ticks  # that the last side must outlive the others by
    interval: Ticks
    spare: Count  # rounds allowed for draws


class Crates(Struct, frozen=True, forbid_unknown_fields=True):
    chance: Percent  # that a cell left to chance has one
    holds: dict[Kind, Percent]


class Tables(Struct, frozen=True, forbid_unknown_fields=True):
    mechs: Mechs
    bombs: Bombs
    rounds: Rounds
    crates: Crates
