"""The pieces, the armies and the board. A square is `10 * row + column`, and seat 0 starts on rows 0 to 3."""

from enum import IntEnum

from components.language import N_

SIDE = 10
LAKES = frozenset(SIDE * row + column for row in (4, 5) for column in (2, 3, 6, 7))
HOMES = range(40), range(60, 100)  # by seat
FREE, LAKE = 2, 3  # in a list of each square's owner, where there is none


class Rank(IntEnum):
    """These ids are fixed. Among the mobile pieces, the lower id is the stronger."""

    MARSHAL = 0
    GENERAL = 1
    COLONEL = 2
    MAJOR = 3
    CAPTAIN = 4
    LIEUTENANT = 5
    SERGEANT = 6
    MINER = 7
    SCOUT = 8
    SPY = 9
    BOMB = 10
    FLAG = 11
    EMPTY = 12
    COVERED = 13


RANK_NAMES = (
    *(N_("Marshal"), N_("General"), N_("Colonel"), N_("Major"), N_("Captain"), N_("Lieutenant"), N_("Sergeant")),
    *(N_("Miner"), N_("Scout"), N_("Spy"), N_("Bomb"), N_("Flag"), N_("Empty"), N_("Covered")),
)
ARMIES = {  # how many of each, by rank
    "classic": (1, 1, 2, 3, 4, 4, 4, 5, 8, 1, 6, 1),
    "barrage": (1, 1, 0, 0, 0, 0, 0, 1, 2, 1, 1, 1),
    "duel": (1, 1, 0, 0, 0, 0, 0, 2, 2, 1, 2, 1),
}
