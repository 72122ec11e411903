"""What the buttons of any screen in a room do."""

from functools import partial

import esper

from components.input import Action, Input
from components.language import _
from game.net.protocol import Admit, Request
from game.scene import ask
from game.visit import Visit
from systems.world import the


class RequestSystem(esper.Processor):
    """An action whose value is a request is sent to the server."""

    def __init__(self, visit: Visit) -> None:
        self._visit = visit

    def process(self) -> None:
        visit = self._visit
        for action in the(Input).actions:
            if isinstance(action.value, Request):
                visit.guest.send(action.value)
            elif action.name == "send away?":
                words = _("Send {name} away?").format(name=action.value.name)
                ask(words, _("Send away"), Action("send away", Admit(action.value.number, False)))
            elif action.name == "give up":
                visit.app.go(partial(_give_up, visit))


def _give_up(visit: Visit) -> None:
    visit.gives_up = True
    visit.app.open_title()
