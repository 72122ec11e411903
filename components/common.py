"""Components that any mode may use, in either world."""

from dataclasses import dataclass


@dataclass(slots=True)
class Facing:
    direction: int  # clockwise from north


@dataclass(slots=True)
class Owner:
    seat: int


@dataclass(slots=True)
class Dice:
    """The whole state of the rules' random numbers, so that reloading never changes a roll."""

    seed: int
    rolled: int = 0
