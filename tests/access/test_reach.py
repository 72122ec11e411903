"""On every screen of the layout test's tours, each control can be reached by keys, and shows the focus.

Each text field takes paste.
"""

import pytest

from components.input import Bindings, Signal
from systems.scene.focus import BUTTONS, PASTE
from tests.access.keyboard import ringed, tab_round
from tests.game.frontline.kit import live_spots
from tests.layout.tours import TOURS

RUB = Signal("edit", "MOTION_BACKSPACE")
IN_THE_MENU = "page", "admit", "refuse"  # which Esc opens
DRAGGED = "minimap", "scrollbar"  # the keys scroll the map and the lists themselves


class Reach:
    def __init__(self):
        self.own, self._seen = [], set()

    def look(self, player):
        player.frames()
        state, keys = player.app.input, player.the(Bindings).keys.values()
        names = frozenset(spot.action.name for spot in player.ask(live_spots) if spot.action)
        if names in self._seen or state.capturing:  # any key would be taken for an answer
            return
        self._seen.add(names)
        if not state.modal and BUTTONS not in keys:  # as in Blast, where every letter may be a player's
            keyed = [action.name for action in keys]
            assert names <= {*keyed, *IN_THE_MENU * ("escape" in keyed)}
            return
        was, reached = (state.x, state.y, state.inside, state.focus), []
        before = player.ask(live_spots)
        for action in tab_round(player):
            assert player.ask(ringed), f"{action} does not show the focus"
            reached.append(action)
        for spot in filter(before.__contains__, player.ask(live_spots)):
            assert not spot.action or spot.action in reached or spot.action.name in (*DRAGGED, PASTE), spot
        if state.typing:
            player.send(*2 * [RUB], Signal("paste", "77"))
            assert player.shows("77")
            player.send(*2 * [RUB])
        player.send(Signal("move", "", *was[:2]), *[Signal("leave")] * (not was[2]))
        state.focus = was[3]

    read_tips = look


@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
def test_every_control_takes_the_focus_and_shows_it(tour):
    tour(Reach())
