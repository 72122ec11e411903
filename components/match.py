"""What passes between a match and its seats, whatever the mode."""

from typing import Annotated, Any, Protocol

from msgspec import Meta, Struct

from components.language import N_

REFEREE = -1  # the seat that sees everything, gives no orders, and keeps the clock
SIDE_NAMES = (N_("Blue"), N_("Orange"), N_("Violet"), N_("Yellow"))


class Recruit(Struct, frozen=True):
    """A unit that a player brings to a match. It holds the unit itself, so that no file is needed again."""

    name: str
    text: str  # in the mode's own format for units
    seat: int | None = None  # whose it is; None gives one to every side


class Options(Struct, frozen=True):
    """What a player chooses before a match."""

    seats: tuple[str, ...] = ("human", "normal")  # in order of play
    map: str = "quick"
    seed: int = 0
    fog: bool = True
    debug: bool = False  # allows the overlays that show secrets
    teams: tuple[int, ...] = ()  # by seat; none leaves each side on its own
    battle: bool = False  # fixed forces and no bases
    rules: tuple[tuple[str, str], ...] = ()  # the mode's own choices, each a name and a word
    units: tuple[Recruit, ...] = ()


class Tick(Struct, frozen=True, array_like=True, tag=True):
    """The referee's one command, in a real-time mode: let time pass."""

    count: Annotated[int, Meta(ge=1)] = 1


class Outcome(Struct, frozen=True):
    winners: tuple[int, ...]  # seats; none for a draw
    reason: str  # untranslated
    ran_out: bool = False  # the limit on rounds or time ended it


class View(Protocol):
    """All that one seat knows now. Each mode adds its own fields."""

    @property
    def seat(self) -> int: ...

    @property
    def round(self) -> int: ...

    @property
    def to_move(self) -> tuple[int, ...]: ...

    @property
    def outcome(self) -> Outcome | None: ...


class Update(Struct, frozen=True):
    """What one seat learns from one step: what happened, and how things stand afterwards."""

    events: tuple[Any, ...]
    view: Any
