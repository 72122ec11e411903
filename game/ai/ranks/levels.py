"""What sets the levels apart."""

from math import inf

from msgspec import Struct

WORK_PER_MS = 120  # positions that an ordinary core searches


class Level(Struct, frozen=True):
    wary: bool = False  # it sees when a piece stands, or would stand, beside a stronger enemy
    shrewd: bool = False  # it reads set-ups, keeps its own ranks secret, and fights for both flags
    drive: float = 0.25  # what a step toward a prize scores, as a share of the prize
    whims: float = 0  # the share of its moves that it spends on any quiet step
    work: int = 0  # positions that it searches for each move
    trusting: bool = True  # it counts on the enemy to keep the repetition rules
    seconds: float = inf  # after which the clock cuts a search short, and a seed no longer repeats


LEVELS = {
    "easy": Level(whims=0.4),
    "normal": Level(wary=True, whims=0.2),
    "hard": Level(wary=True, shrewd=True, drive=0.5, work=700),
}
