"""What the pure rules say would happen. The processors, the previews and the bots all work from these."""

from msgspec import Struct

from components.frontline.board import Hex, Sightline
from components.frontline.commands import Step
from components.frontline.mech import Stride
from components.frontline.tables import Weapon

Modifier = tuple[str, int]  # untranslated name, and what it adds to the roll needed


class Pace(Struct, frozen=True):
    """The MP that a mech has in each gait, after heat and damage."""

    walk: int
    run: int
    jump: int


class Pose(Struct, frozen=True):
    """Where a mech is, part of the way through its move."""

    hex: Hex
    facing: int
    stride: Stride


class Path(Struct, frozen=True):
    end: Pose
    steps: tuple[Step, ...]


class Odds(Struct, frozen=True):
    """One weapon's chance against one target."""

    mount: int
    weapon: Weapon
    obstacle: str = ""  # untranslated reason why it cannot fire
    modifiers: tuple[Modifier, ...] = ()  # its own; the rest are shared by the volley
    needed: int = 13  # on 2d6
    ways: int = 0  # in 36


class Aim(Struct, frozen=True):
    """Everything about attacking one target from one pose."""

    distance: int
    sightline: Sightline
    side: str  # front, left, right or rear; empty for a contact or a building
    modifiers: tuple[Modifier, ...]
    odds: tuple[Odds, ...]  # by mount, and then the kick, so that KICK indexes it too


class Scoring(Struct, frozen=True):
    """How a bot weighed the hexes that one mech could reach."""

    scores: tuple[tuple[Hex, float], ...]  # the best of each hex; higher is better
    chosen: Hex
    terms: tuple[tuple[str, float], ...]  # untranslated names of what made up the chosen score
