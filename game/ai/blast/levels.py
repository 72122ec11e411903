"""What sets the levels apart."""

from msgspec import Struct


class Level(Struct, frozen=True):
    dawdle: int = 0  # percent of its decisions


LEVELS = {"easy": Level(40), "normal": Level(15), "hard": Level()}
