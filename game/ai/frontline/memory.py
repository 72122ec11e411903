"""All that a bot carries from one command to the next. Anything else that it holds is a cache, and sways no choice."""

from enum import Enum

import msgspec
from msgspec import Struct

from components.frontline.board import Hex
from components.frontline.view import Ghost


class Task(Enum):
    HUNT = "hunt"
    SCOUT = "scout"
    TAKE = "take"  # a relay
    HOLD = "hold"
    DEFEND = "defend"  # the headquarters
    STORM = "storm"  # the enemy's
    REPAIR = "repair"
    REACH = "reach"  # a scenario's area
    GUARD = "guard"  # a scenario's post, which it does not leave to give chase


class Duty(Struct, frozen=True, array_like=True):
    task: Task
    goal: Hex


class Clues(Struct, frozen=True, array_like=True):
    """What one enemy unit has given away since contact was made."""

    hex: Hex  # as the bot's turn began
    longest_move: int = 0  # hexes in one turn
    held_fire: int = 0  # turns in which it had a fair shot, and did not take it
    counted: bool = False  # among the designs seen


class Trail(Struct):
    """The search for an enemy that has no base."""

    goals: tuple[Hex, ...] = ()
    scent: Hex | None = None  # where the enemy was last known to be
    deadline: int | None = None  # the round in which the goals are given up
    searched: dict[int, int] = {}  # the round in which each sector was last searched
    ghosts: tuple[Ghost, ...] = ()  # already followed


class Memory(Struct, forbid_unknown_fields=True):
    round: int = 0
    placed: list[int] = []  # mechs whose move for this round is settled, even if it was to stand
    duties: dict[int, Duty] = {}  # by handle
    clues: dict[int, Clues] = {}  # by handle
    seen: dict[str, float] = {}  # enemy designs identified; old sightings fade
    earned: dict[int, int] = {}  # credits paid to each enemy seat, reckoned from the relays that it has held
    headquarters: int = 0  # its points when the last turn began
    idle: int = 0  # turns that have begun with a bay idle, since it last bought a mech
    met: int | None = None  # the round of first contact
    last_shot: int | None = None  # round
    trail: Trail = msgspec.field(default_factory=Trail)


def recalled[T](memory: bytes, fresh: T) -> T:
    """What the bytes hold, or `fresh` if they are not of its shape, as when another release wrote them."""
    try:
        return msgspec.json.decode(memory, type=type(fresh))
    except msgspec.DecodeError, UnicodeDecodeError:
        return fresh
