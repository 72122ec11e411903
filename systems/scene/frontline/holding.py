"""Lets a player go on while an order is on its way to a server."""

from collections import deque
from typing import NamedTuple

import esper

from components.errors import Refusal
from components.frontline.board import Hex
from components.frontline.commands import Requisition
from components.frontline.scene import Cursor, Knowledge
from components.input import Action, Input
from components.language import N_
from components.link import Link
from components.scene import Clock
from systems.scene.frontline.orders import PLANNING
from systems.scene.notices import refuse
from systems.world import the

BY_PLACE = {"cancel", "hasten"}  # they name a job by its place in the queue
ORDERING = PLANNING | BY_PLACE | {"select", "next", "build", "end_turn"}
PATIENCE = 2  # seconds, after which an action would come as a surprise
UNANSWERED = N_("The server has not answered your last order yet.")


class Held(NamedTuple):
    action: Action
    hex: Hex | None  # under the pointer
    turn: object
    since: float


class HoldSystem(esper.Processor):
    """Keeps actions back until the answer has come, so that each is judged on the view that it would meet locally."""

    def __init__(self) -> None:
        self._held: deque[Held] = deque()
        self._previewed: Held | None = None

    def process(self) -> None:
        link, actions, view, now = the(Link), the(Input).actions, the(Knowledge).view, the(Clock).now
        held, turn = self._held, (view.round, view.to_move)
        if held and held[0].turn != turn:
            held.clear()
        for action in [action for action in actions if action.name in ORDERING and (held or link.unanswered)]:
            actions.remove(action)
            if action.name in BY_PLACE and any(isinstance(sent, Requisition) for sent in link.unanswered):
                refuse(Refusal(UNANSWERED))
            else:
                held.append(Held(action, the(Cursor).hex, turn, now))
        if held and now - held[0].since > PATIENCE:
            held.clear()
            refuse(Refusal(UNANSWERED))
        if held:
            the(Cursor).hex = held[0].hex
            if self._previewed is not held[0]:  # what an action does may depend on what the pointer shows
                self._previewed = held[0]
            elif not link.unanswered:
                actions.insert(0, held.popleft().action)
