from collections.abc import Callable

import esper

from components.input import Action, Input
from components.language import _
from components.link import Link
from systems.scene.notices import notify
from systems.world import the


class ResignSystem(esper.Processor):
    """Online a player may resign out of turn, and the server keeps that until the turn comes."""

    def __init__(self, command: object, has_turn: Callable[[], bool]) -> None:
        self._command, self._has_turn = command, has_turn

    def process(self) -> None:
        link = the(Link)
        if Action("resign") in the(Input).actions and self._command not in link.unanswered:
            link.commands.append(self._command)
            if not self._has_turn():
                notify(_("You will resign as soon as it is your turn."))
