"""A scenario as its file gives it. `docs/scenarios.md` explains each field. Sides count from 1, and seats from 0."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from components.frontline.board import Hex

Difficulty = Literal["easy", "normal", "hard"]
Stance = Literal["free", "guard", "hold", "advance", "passive"]
Compass = Literal["n", "ne", "se", "s", "sw", "nw"]
Deed = Literal["destroy", "reach", "relays", "spot", "identify", "fire", "hit", "heat", "build"]
Task = Literal[Deed, "hold", "survive", "protect", "script"]
When = Literal["round", "done", "failed", Deed]

SideNumber = Annotated[int, Meta(ge=1, le=4)]
Number = Annotated[int, Meta(ge=0, le=10_000)]
Credits = Annotated[int, Meta(ge=0, le=1_000_000)]
Radius = Annotated[int, Meta(ge=0, le=12)]
Name = Annotated[str, Meta(max_length=80)]
Line = Annotated[str, Meta(max_length=100)]
Message = Annotated[str, Meta(max_length=300)]
Story = Annotated[str, Meta(max_length=900)]

DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
COMPASS: tuple[Compass, ...] = get_args(Compass)  # by facing
MINE = "mine"  # a placement's kind, besides the keys of the mech and structure tables
MOST_UNITS, MOST_OBJECTIVES, MOST_TRIGGERS = 400, 24, 100
MOST_ON_FIELD = 24  # mechs of one side, and likewise its structures


class Party(Struct, frozen=True, omit_defaults=True):
    """One of the `[[sides]]`."""

    team: SideNumber | None = None  # None is the side's own number
    player: Literal["", "human", "easy", "normal", "hard"] = ""
    base: bool = False
    credits: Credits | None = None
    stays: bool = False  # in the match, whatever it loses


class Entry(Struct, frozen=True, kw_only=True, omit_defaults=True):
    side: SideNumber = 1
    kind: Name = ""
    tag: Name = ""
    hex: Hex | None = None
    facing: Compass | None = None
    only: tuple[Difficulty, ...] = ()  # none means all

    @property
    def seat(self) -> int:
        return self.side - 1


class Placement(Entry, frozen=True, kw_only=True):
    """One of the `[[units]]`: a mech, a structure or a mine."""

    stance: Stance = "free"
    goal: Hex | None = None
    reserve: bool = False  # it waits for a trigger to deploy its tag
    slot: bool = False  # a campaign's next surviving mech takes its place
    known: bool = False  # a structure or mine that every side knows of from the start


class Condition(Entry, frozen=True, kw_only=True):
    """Whom a deed is asked of, and where. `kind` and `tag` narrow down the units that count."""

    radius: Radius = 0
    count: Number = 0  # 0 is the deed's own default


class Objective(Condition, frozen=True, kw_only=True):
    task: Task
    text: Line
    id: Name = ""
    by: Number = 0  # it fails once this round has ended
    optional: bool = False
    hidden: bool = False  # until a trigger reveals it
    secret: bool = False  # from the other teams
    failure: Line = ""  # for the result screen


class Trigger(Condition, frozen=True, kw_only=True):
    when: When = "round"
    round: Number = 0  # not before this one
    objective: Name = ""  # that is to be done or failed
    during: Name = ""  # only while this objective is open
    repeats: bool = False

    message: Message = ""
    deploy: Name = ""  # a tag, as are `repair` and `order`
    repair: Name = ""
    order: Name = ""
    stance: Stance = "free"
    goal: Hex | None = None
    credits: Credits = 0
    reveal: Name = ""  # an objective, as are `complete` and `fail`
    complete: Name = ""
    fail: Name = ""
    ends: Literal["", "win", "lose"] = ""
    to: SideNumber | None = None  # the side that is told, is paid, wins or loses; None is side 1

    @property
    def addressee(self) -> int:
        """That side's seat."""
        return (self.to or 1) - 1


class Scenario(Struct, frozen=True, omit_defaults=True):
    briefing: Story = ""
    rounds: Number = 0  # 0 is the usual limit
    sides: Annotated[tuple[Party, ...], Meta(max_length=4)] = ()  # none gives a plain side for each start
    units: Annotated[tuple[Placement, ...], Meta(max_length=MOST_UNITS)] = ()
    objectives: Annotated[tuple[Objective, ...], Meta(max_length=MOST_OBJECTIVES)] = ()
    triggers: Annotated[tuple[Trigger, ...], Meta(max_length=MOST_TRIGGERS)] = ()
