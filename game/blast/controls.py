"""Who steers with what."""

from collections.abc import Sequence
from typing import NamedTuple

from components.blast.scene import Pilot
from components.blast.things import HEADINGS
from components.input import Action
from components.language import N_
from game.ui.status import PAUSE


class KeySet(NamedTuple):
    headings: Sequence[str]  # four keys clockwise from north, and then perhaps four more
    triggers: Sequence[str]
    hint: str


KEY_SETS = (
    KeySet(("W", "D", "S", "A"), ("SPACE",), N_("WASD, Space")),
    KeySet(("UP", "RIGHT", "DOWN", "LEFT"), ("ENTER", "RCTRL", "RSHIFT"), N_("Arrows, Enter")),
    KeySet(("I", "L", "K", "J"), ("U",), N_("IJKL, U")),
    KeySet(
        ("NUM_8", "NUM_6", "NUM_5", "NUM_4", "NUM_UP", "NUM_RIGHT", "NUM_BEGIN", "NUM_LEFT"),  # with Num Lock or not
        ("NUM_0", "NUM_INSERT", "NUM_ENTER"),
        N_("Keypad 8456, 0"),
    ),
)
PADS = range(1, 5)
KEYS = {"ESCAPE": Action("escape"), "F1": Action("page", "controls"), **{f"PAD{pad}_START": PAUSE for pad in PADS}}
KICKING = N_("Walk into a bomb"), N_("Kick it, once you have the boot")
MENUS = N_("Esc, F1, F3"), N_("Menu, this page, debug overlays")
CONTROLS = (
    (N_("WASD, Space"), N_("The first player walks, and plants a bomb")),
    (N_("Arrows, Enter"), N_("The second player, or the first when alone")),
    (N_("IJKL, U"), N_("The third player")),
    (N_("Keypad 8456, 0"), N_("The fourth player")),
    (N_("Stick or pad, A"), N_("Gamepads go to the third and fourth players first")),
    KICKING,
    (N_("Hold the bomb key"), N_("Hurry the bots, once every player is out")),
    MENUS,
)
ONLINE_CONTROLS = (
    (N_("WASD, arrows, stick"), N_("Walk")),
    (N_("Space, Enter, A"), N_("Plant a bomb")),
    KICKING,
    MENUS,
)


def pads_of(person: int, people: int) -> list[int]:
    """A keyboard has elbow room for two, so pads go to the others first."""
    return [pad for pad in PADS if (pad - 1 + 2 * (people > 2)) % people == person]


def pilots(seats: Sequence[int]) -> list[Pilot]:
    """For the people in these seats."""
    found = []
    for person, seat in enumerate(seats):
        sets = [*KEY_SETS[person : person + 1 + (len(seats) == 1)], *map(_pad, pads_of(person, len(seats)))]
        headings = {key: index % len(HEADINGS) for keys in sets for index, key in enumerate(keys.headings)}
        found.append(Pilot(seat, headings, frozenset(key for keys in sets for key in keys.triggers)))
    return found


def _pad(number: int) -> KeySet:
    ways, buttons = ("UP", "RIGHT", "DOWN", "LEFT"), "ABXY"
    return KeySet([f"PAD{number}_{way}" for way in ways], [f"PAD{number}_{button}" for button in buttons], "")
