"""The kinds of country that a seed may give."""

from typing import NamedTuple


class Character(NamedTuple):
    """Shares are percentages of the ground that is still free when the layer is laid."""

    central_river: int  # chance in a hundred; otherwise rivers run along the flanks
    river_width: int  # sixteenths of a hex, from the middle to the bank
    lakes: int
    hills: tuple[int, int, int]  # at or above levels 1, 2 and 3
    woods: int
    rough: int
    towns: int  # on each side of the battlefield
    plots: int  # in each town


VALLEY = Character(100, 17, lakes=0, hills=(48, 15, 3), woods=30, rough=7, towns=1, plots=7)
HIGHLANDS = Character(45, 0, lakes=0, hills=(68, 34, 10), woods=22, rough=15, towns=1, plots=6)
FOREST = Character(60, 6, lakes=2, hills=(38, 10, 2), woods=46, rough=6, towns=1, plots=6)
TOWN = Character(50, 6, lakes=0, hills=(34, 10, 2), woods=22, rough=6, towns=2, plots=10)
LAKES = Character(60, 0, lakes=14, hills=(44, 12, 2), woods=28, rough=6, towns=1, plots=7)
CHARACTERS = (VALLEY, HIGHLANDS, FOREST, TOWN, LAKES)
