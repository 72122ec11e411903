"""All that a seat may know. A field that is not listed here cannot leave the rules world."""

from msgspec import Struct

from components.frontline.base import Base, Mine, Relay, Structure
from components.frontline.board import Board, Hex
from components.frontline.mech import Armament, Body, Heat, Stride
from components.frontline.mission import Goal, Mission, Note, Posting
from components.frontline.tables import Tables
from components.match import Outcome


class Briefing(Struct, frozen=True):
    """What everyone knows from the start. It is sent once, so that views stay small."""

    board: Board
    tables: Tables
    teams: tuple[int, ...]  # by seat
    fog: bool = True
    bases: bool = False  # a skirmish, and not a battle
    mission: Mission | None = None  # of a scenario, in which only some sides may have a base
    fielded: tuple[int, ...] = ()  # mechs by seat, in a battle where that is not the usual force


class Card(Struct, frozen=True):
    """A mech, as known to its own team or to whoever has identified it."""

    design: str
    facing: int
    body: Body
    heat: Heat
    stride: Stride
    armament: Armament


class Unit(Struct, frozen=True):
    handle: int
    seat: int
    hex: Hex
    card: Card | None  # None for a covered contact


class Ghost(Struct, frozen=True):
    """Where a lost contact was last seen."""

    seat: int
    hex: Hex
    round: int


class Wreck(Struct, frozen=True):
    seat: int
    hex: Hex
    design: str  # or the kind of structure


class Scar(Struct, frozen=True):
    """Damage to a building, as last seen."""

    hex: Hex
    damage: int


class Tally(Struct, frozen=True):
    """One side's figures, made public when the match ends."""

    fielded: int
    surviving: int
    value: int
    shots: int
    hits: int
    damage: int
    scores: tuple[int, ...] = ()  # at the start, and after each round
    values: tuple[int, ...] = ()


class View(Struct, frozen=True):
    seat: int
    round: int
    to_move: tuple[int, ...]
    outcome: Outcome | None
    units: tuple[Unit, ...]  # by handle
    ghosts: tuple[Ghost, ...] = ()
    wrecks: tuple[Wreck, ...] = ()
    scars: tuple[Scar, ...] = ()
    tallies: tuple[Tally, ...] = ()  # by seat
    structures: tuple[Structure, ...] = ()  # by hex; the enemy's as last seen
    mines: tuple[Mine, ...] = ()  # by hex
    relays: tuple[Relay, ...] = ()
    scores: tuple[int, ...] = ()  # by seat
    bases: tuple[Base, ...] = ()  # of the team
    out: tuple[int, ...] = ()  # seats that have left a battle that goes on
    goals: tuple[Goal, ...] = ()  # this and the rest are a scenario's
    notes: tuple[Note, ...] = ()  # the team's latest, oldest first
    postings: tuple[Posting, ...] = ()
