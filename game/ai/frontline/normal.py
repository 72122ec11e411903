"""The bot: it takes its mechs from the front rank back, and gives each the best move and attack that it finds."""

from random import Random

from msgspec.structs import replace

from components.frontline.commands import Command, EndTurn, Order
from components.frontline.forecast import Path, Scoring
from components.frontline.mech import Stride
from components.frontline.view import Briefing, Unit, View
from game.ai.frontline.candidates import order_for
from game.ai.frontline.fighters import Appraiser, Fighter
from game.ai.frontline.memory import Memory
from game.ai.frontline.routes import DistanceField, Entries
from game.ai.frontline.scoring import Judge
from game.ai.frontline.search import best_move
from game.ai.frontline.volleys import best_attack
from game.ai.frontline.weights import NORMAL, Weights
from systems.frontline.rules.hexes import distance
from systems.frontline.rules.land import scarred, survey
from systems.frontline.rules.orders import Situation, situation


class NormalBot:
    def __init__(self, briefing: Briefing, seat: int, seed: int, weights: Weights = NORMAL) -> None:
        self._briefing, self._seat, self._seed, self._weights = briefing, seat, seed, weights
        self._land = survey(briefing.board, briefing.tables)
        self._memory, self._appraiser = Memory(briefing, seat), Appraiser(briefing.tables)
        self._field = DistanceField(Entries(self._land), self._memory.goals)
        self._routing = 0  # work left for the distance field in this decision
        self._round = 0
        self._placed: set[int] = set()  # mechs whose move for this round is settled, even if it was to stand
        self._scoring: Scoring | None = None

    def decide(self, view: View) -> Command:
        teams = self._briefing.teams
        own = [unit for unit in view.units if unit.seat == self._seat]
        enemies = [unit for unit in view.units if teams[unit.seat] != teams[self._seat]]
        self._scoring = None
        if own:
            self._observe(view, own, enemies)
        for unit in sorted(own, key=self._precedence):
            at = situation(self._briefing, self._land, view, unit.handle)
            if not (at.card.armament.fired or at.card.heat.shutdown) and (order := self._order(view, at, enemies)):
                if order.attack:
                    self._memory.note_shot(view.round)
                return order
        self._scoring = None
        return EndTurn()

    def explain(self) -> Scoring | None:
        return self._scoring

    def _observe(self, view: View, own: list[Unit], enemies: list[Unit]) -> None:
        if view.round != self._round:
            self._round, self._placed = view.round, set()
            self._land.sightlines.clear()  # the mechs have moved, so few would be asked for again
        self._memory.observe(view, own, enemies)
        self._land, self._routing = scarred(self._land, view.scars), self._weights.routing
        if self._land is not self._field.entries.land:
            self._field = DistanceField(Entries(self._land), self._memory.goals)
        elif self._memory.goals != self._field.goals:
            self._field = DistanceField(self._field.entries, self._memory.goals)

    def _precedence(self, unit: Unit) -> tuple[bool, int]:
        """First any that have moved and may now have a shot; then those in front, which makes room for the rest."""
        return unit.handle not in self._placed, min(distance(unit.hex, goal) for goal in self._memory.goals)

    def _order(self, view: View, at: Situation, enemies: list[Unit]) -> Order | None:
        weights = self._weights_now(view)
        me = self._appraiser.fighter(at.unit.hex, at.unit)
        foes = self._appraiser.foes(view, enemies, me.hex, weights.foes)
        if at.unit.handle in self._placed or at.pose.stride != Stride():
            return order_for(at, Path(at.pose, ()), best_attack(at, at.pose, me, foes, weights).attack)
        self._placed.add(at.unit.handle)
        return self._move(at, me, foes, weights)

    def _weights_now(self, view: View) -> Weights:
        """The longer a fight or a stand-off lasts, the less the bot minds danger."""
        weights = self._weights
        wary = max(0.0, 1 - self._memory.quiet_rounds(view.round) / weights.patience)
        wary *= weights.hardening ** self._memory.rounds_in_contact(view.round)
        return replace(
            weights,
            caution=weights.caution * wary,
            return_fire=weights.return_fire * wary,
            support=weights.support * wary,
        )

    def _move(self, at: Situation, me: Fighter, foes: list[Fighter], weights: Weights) -> Order | None:
        field = self._field
        self._routing = field.spread_past(me.hex, at.pace.run + 2, self._routing)
        random = Random(f"{self._seed} {self._round} {at.unit.handle}")
        judge = Judge(at, me, foes, field, self._appraiser.estimates, weights, random)

        path, choice, self._scoring = best_move(at, judge, weights)

        # A contact that the move will identify is better shot at in a second order, at its true odds.
        target, close = choice.target, at.land.tables.rules.identify_range
        reveals = target and target.unit and not target.unit.card and distance(path.end.hex, target.hex) <= close
        return (reveals and order_for(at, path, None)) or order_for(at, path, choice.attack)
