from collections.abc import Callable

import esper

from components.input import Action, Input
from components.language import _
from components.link import Link
from systems.scene.notices import notify
from systems.world import the


class ResignSystem(esper.Processor):
    """The rules take a resignation only in the seat's turn, so one that is given sooner waits for it."""

    def __init__(self, command: object, has_turn: Callable[[], bool]) -> None:
        self._command, self._has_turn = command, has_turn

    def process(self) -> None:
        link = the(Link)
        if Action("resign") in the(Input).actions and self._command not in link.unanswered:
            link.resigning = True
            if not self._has_turn():
                notify(_("You will resign as soon as it is your turn."))
        if link.resigning and self._has_turn() and not (link.commands or link.unanswered):
            link.commands.append(self._command)
            link.resigning = False
