"""A scenario in play: first what a seat may know of it, then the rules world's own components."""

from dataclasses import dataclass, field
from typing import Literal

from msgspec import Struct

from components.frontline.board import Hex
from components.frontline.campaign import Sortie
from components.frontline.scenario import Objective, Scenario, Stance

State = Literal["hidden", "open", "done", "failed"]


class Mission(Struct, frozen=True):
    """What everyone knows of it from the start. Its words are untranslated."""

    title: str
    story: tuple[str, ...]  # paragraphs
    bases: tuple[bool, ...]  # by seat
    decides: bool  # it has primary objectives, so the score wins nothing
    sortie: Sortie | None = None  # in a campaign


class Goal(Struct, frozen=True):
    """An objective, and how it stands."""

    objective: Objective
    state: State
    count: int = 0
    needed: int = 0  # 0 where there is nothing to count up to, or that is a secret
    marks: tuple[Hex, ...] = ()  # in a view: the known units that it names


class Note(Struct, frozen=True):
    """A trigger's message."""

    seat: int
    round: int
    message: str


class Role(Struct, frozen=True):
    """A placed unit's part in the scenario."""

    tag: str = ""
    stance: Stance = "free"
    goal: Hex | None = None
    slot: int = 0  # which of the scenario's slots it fills, from 1


class Posting(Struct, frozen=True):
    """The role of one of the team's mechs."""

    handle: int
    role: Role


class Member(Struct, frozen=True):
    """A mech or a structure, by all that a condition can ask of it."""

    seat: int
    kind: str
    tag: str = ""


@dataclass(slots=True)
class Script:
    """The scenario at the chosen difficulty, and how far it has come."""

    scenario: Scenario
    goals: list[Goal]
    deployed: list[str] = field(default_factory=list)  # tags
    fallen: list[Member] = field(default_factory=list)
    built: list[Member] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)  # the latest few of each seat
    fired: dict[int, int] = field(default_factory=dict)  # the round, by trigger
    rounds_ended: int = 0
    ending: int | None = None  # the trigger that has ended the match
    stirred: bool = False  # a trigger fired in this beat, so the objectives need another
