"""Who steers with what."""

from collections.abc import Sequence

import esper

from components.blast.scene import Pilot
from components.input import Bindings
from components.keys import PADS, Control, Scheme
from components.language import N_
from components.settings import Keys, Settings
from game.controls import CHAT
from systems.scene.keys import keys_of, signals_of, working_keys
from systems.world import each, the

WAYS = {"up": 0, "left": 3, "down": 2, "right": 1}  # headings count clockwise from north
_TITLES = N_("Walk up"), N_("Walk left"), N_("Walk down"), N_("Walk right")
_PLAYERS = (
    (N_("Blast, player 1"), "W A S D", "SPACE"),
    (N_("Blast, player 2"), "UP LEFT DOWN RIGHT", "ENTER RCTRL RSHIFT"),
    (N_("Blast, player 3"), "I J K L", "U"),
    (N_("Blast, player 4"), "NUM_8 NUM_4 NUM_5 NUM_6", "NUM_0 NUM_ENTER"),
)
_NAMES = [f"blast_{number}" for number in range(1, len(_PLAYERS) + 1)]


def _scheme(name: str, title: str, walking: str, planting: str) -> Scheme:
    controls = {
        way: Control(words, (key, f"PAD_{way.upper()}"), group=N_("Walk"))
        for way, words, key in zip(WAYS, _TITLES, walking.split(), strict=True)
    }
    controls["bomb"] = Control(N_("Plant a bomb"), (*planting.split(), "PAD_A", "PAD_B", "PAD_X", "PAD_Y"))
    return Scheme(name, title, controls, (*_NAMES, CHAT.name))


SCHEMES = tuple(_scheme(name, *player) for name, player in zip(_NAMES, _PLAYERS, strict=True))
ONLINE_CONTROLS = ((N_("Walk into a bomb"), N_("Kick it, once you have the boot")),)
CONTROLS = (
    *ONLINE_CONTROLS,
    (N_("Hold the bomb key"), N_("Hurry the bots, once every player is out")),
    (N_("Alone"), N_("The second player's keys are yours too")),
    (N_("Gamepads"), N_("They go to the third and fourth players first")),
)


def pads_of(person: int, people: int) -> list[int]:
    """A keyboard has elbow room for two, so pads go to the others first."""
    return [pad for pad in PADS if (pad - 1 + 2 * (people > 2)) % people == person]


def schemes_of(person: int, people: int) -> Sequence[Scheme]:
    return SCHEMES[person : person + 1 + (people == 1)]


class PilotKeysSystem(esper.Processor):
    """Hands the people at this screen their keys, and new ones when they are rebound."""

    def __init__(self) -> None:
        self._chosen: Keys | None = None
        self.process()

    def process(self) -> None:
        if self._chosen != the(Settings).keys:
            self._chosen, pilots = the(Settings).keys, [pilot for _entity, pilot in each(Pilot)]
            for person, pilot in enumerate(pilots):
                pilot.headings = {key: WAYS[way] for way in WAYS for key in _signals(way, person, len(pilots))}
                pilot.triggers = frozenset(_signals("bomb", person, len(pilots)))
            the(Bindings).steering = frozenset(key for pilot in pilots for key in (*pilot.headings, *pilot.triggers))


def _signals(control: str, person: int, people: int) -> list[str]:
    own, *borrowed = schemes_of(person, people)
    spare = (key for scheme in borrowed for key in working_keys(scheme, control))
    taken = {key for name in own.controls for key in keys_of(own, name)}
    return signals_of(working_keys(own, control), pads_of(person, people)) + signals_of({*spare} - taken, ())
