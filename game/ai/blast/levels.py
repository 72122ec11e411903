"""What sets the levels apart."""

from msgspec import Struct


class Level(Struct, frozen=True):
    notice: tuple[int, int]  # the fewest and most ticks before it sees what another's bomb will burn
    dawdle: int  # percent of the time in which it stands about, when it is safe to
    bombs: int  # that it has out at once, at most
    greed: float  # what a pick-up is worth, in crates
    malice: float  # what a shot at an enemy is worth, in crates
    kicks: bool = False  # it kicks its way out of a trap
    cunning: bool = False  # it sets traps, and sees those that an enemy could set


LEVELS = {
    "easy": Level(notice=(30, 170), dawdle=35, bombs=1, greed=1.5, malice=0.7),
    "normal": Level(notice=(12, 100), dawdle=10, bombs=3, greed=4, malice=1.5, kicks=True),
    "hard": Level(notice=(0, 0), dawdle=0, bombs=8, greed=6, malice=2, kicks=True, cunning=True),
}
