from random import Random

from components.frontline.commands import Command
from components.frontline.view import Briefing, View
from systems.frontline.rules.land import scarred, survey
from systems.frontline.rules.orders import legal_commands


class RandomBot:
    """Gives any legal command."""

    def __init__(self, briefing: Briefing, seat: int, seed: int) -> None:
        self._briefing, self._land = briefing, survey(briefing.board, briefing.tables)
        self._random = Random(f"{seed} {seat}")

    def decide(self, view: View) -> Command:
        self._land = scarred(self._land, view.scars)
        return self._random.choice(legal_commands(self._briefing, self._land, view))

    def explain(self) -> None:
        return None
