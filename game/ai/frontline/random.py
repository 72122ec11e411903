from random import Random

import msgspec
from msgspec import Struct

from components.frontline.commands import Command
from components.frontline.view import Briefing, View
from game.ai.frontline.memory import recalled
from systems.frontline.rules.land import scarred, survey
from systems.frontline.rules.orders import legal_commands


class Draws(Struct, forbid_unknown_fields=True):
    made: int = 0


class RandomBot:
    """Gives any legal command."""

    def __init__(self, briefing: Briefing, seat: int, seed: int) -> None:
        self._briefing, self._land = briefing, survey(briefing.board, briefing.tables)
        self._seed, self._draws = f"{seed} {seat}", Draws()

    def decide(self, view: View) -> Command:
        self._land = scarred(self._land, view.scars)
        self._draws.made += 1
        return Random(f"{self._seed} {self._draws.made}").choice(legal_commands(self._briefing, self._land, view))

    def explain(self) -> None:
        return None

    def remember(self) -> bytes:
        return msgspec.json.encode(self._draws)

    def recall(self, memory: bytes) -> None:
        self._draws = recalled(memory, Draws())
