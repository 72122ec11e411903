"""A seat's view as its bot reads it: who is where, how strong, and how the race for the score stands."""

from collections.abc import Iterable

from components.frontline.base import Relay, Structure
from components.frontline.board import Hex, Land
from components.frontline.view import Briefing, View
from game.ai.frontline.fighters import Appraiser, Fighter
from game.ai.frontline.memory import Memory
from systems.frontline.rules.bases import score_to_win, team_scores
from systems.frontline.rules.hexes import distance

CLOSE, FAR = 5, 11  # hexes within which a fighter counts in full, and at which it no longer does
IN_HAND = 2.5  # line mechs' worth of an enemy's credits that is taken to be unspent or in its queue
WEAR = 0.85  # share of their strength that mechs out of sight are taken to have
MIDDLE = 0.19  # share of the way between the sides, to each side of half way
HOPELESS = 0.2  # share of the winning score
FORESIGHT = 5  # rounds


class Picture:
    def __init__(self, briefing: Briefing, land: Land, view: View, memory: Memory, appraiser: Appraiser) -> None:
        self.briefing, self.tables, self.land, self.view = briefing, briefing.tables, land, view
        self.memory, self.appraiser = memory, appraiser
        self._starts = dict(enumerate(briefing.board.starts[: len(briefing.teams)]))
        self._starts.update((base.seat, base.hex) for ours in (True, False) for base in self.headquarters(ours))
        self.home = self._starts[view.seat]
        self.own: dict[int, Fighter] = {}  # by handle
        self.allies: list[Fighter] = []  # other seats' mechs, and the team's armed structures
        self.enemies: list[Fighter] = []  # mechs, those just lost from view among them
        self.targets: list[Fighter] = []  # the enemy's structures
        self.structures = [structure for structure in view.structures if structure.seat == view.seat]
        mechs = [unit.hex for unit in view.units if unit.seat == view.seat] or [self.home]
        for unit in view.units:
            watcher = unit.hex if unit.card else min(mechs, key=lambda place: distance(place, unit.hex))
            fighter = appraiser.unit(unit, memory, watcher)
            if unit.seat == view.seat:
                self.own[unit.handle] = fighter
            else:
                (self.allies if self.is_ours(unit.seat) else self.enemies).append(fighter)
        self.enemies += (appraiser.ghost(ghost, mechs[0]) for ghost in view.ghosts if ghost.round >= view.round - 1)
        for structure in view.structures:
            if not self.is_ours(structure.seat):
                self.targets.append(appraiser.structure(structure))
            elif self.tables.structures[structure.kind].weapons:
                self.allies.append(appraiser.structure(structure))

    def is_ours(self, seat: int | None) -> bool:
        return seat is not None and self.briefing.teams[seat] == self.briefing.teams[self.view.seat]

    def headquarters(self, ours: bool) -> list[Structure]:
        kind = self.tables.rules.bases.headquarters
        return [each for each in self.view.structures if each.kind == kind and self.is_ours(each.seat) == ours]

    def health(self) -> float:
        """The share of its headquarters' points that the seat has left."""
        own = (base for base in self.headquarters(ours=True) if base.seat == self.view.seat)
        return min((base.points / self.tables.structures[base.kind].points for base in own), default=1.0)

    def pads(self) -> list[Structure]:
        blueprints = self.tables.structures
        return [each for each in self.view.structures if blueprints[each.kind].repairs and self.is_ours(each.seat)]

    def threat(self, place: Hex) -> float:
        """The enemy's known strength around a hex."""
        return strength_near(self.enemies, place) + strength_near(self.targets, place)

    def enemy_start(self, place: Hex) -> Hex:
        """The nearest to a hex, of the enemies still in the fight."""
        starts = self._starts.items()
        hostile = [start for seat, start in starts if not self.is_ours(seat) and seat not in self.view.out]
        return min(hostile, key=lambda start: distance(start, place))

    def depth(self, place: Hex) -> float:
        """0 at home, and 1 at the enemy's start."""
        out = distance(self.home, place)
        return out / max(1, out + distance(place, self.enemy_start(place)))

    def is_contested(self, place: Hex) -> bool:
        """It lies between the sides, and not on either's own ground."""
        return abs(self.depth(place) - 0.5) < MIDDLE

    def relays_within(self, depth: float) -> list[Relay]:
        return [relay for relay in self.view.relays if self.depth(relay.hex) <= depth]

    def held(self) -> list[Relay]:
        return [relay for relay in self.view.relays if self.is_ours(relay.seat)]

    def army_of(self, seat: int) -> float:
        """An enemy's strength, seen or not: what it began with and has been paid, less what it has lost or built."""
        rules, prices = self.tables.rules.bases, self.appraiser.prices
        credits = rules.credits + sum(prices[design] for design in rules.force) + self.memory.earned.get(seat, 0)
        credits += sum(prices.get(kind, 0) for kind in rules.structures)
        credits -= sum(prices.get(wreck.design, 0) for wreck in self.view.wrecks if wreck.seat == seat)
        credits -= sum(prices.get(each.kind, 0) for each in self.view.structures if each.seat == seat)
        handles = {unit.handle for unit in self.view.units if unit.seat == seat}
        in_view = sum(enemy.strength for enemy in self.enemies if enemy.target in handles)
        return max(in_view, WEAR * (credits / self.appraiser.line_price - IN_HAND))

    def lead(self) -> int:
        """Its team's score less the best other team's, a few rounds on, if no relay changes hands."""
        soon = self._scores_in(FORESIGHT)
        return soon.pop(self.briefing.teams[self.view.seat]) - max(soon.values())

    def is_losing_within(self, rounds: int) -> bool:
        """Another team, far ahead, will have the winning score by then."""
        target = score_to_win(self.briefing)
        return target > 0 and self.lead() < -HOPELESS * target and max(self._scores_in(rounds).values()) >= target

    def _scores_in(self, rounds: int) -> dict[int, int]:
        view = self.view
        rates = [sum(relay.seat == seat for relay in view.relays) for seat in range(len(view.scores))]
        return team_scores(self.briefing, [now + rounds * rates[seat] for seat, now in enumerate(view.scores)])


def nearness(one: Hex, other: Hex) -> float:
    return max(0.0, min(1.0, (FAR - distance(one, other)) / (FAR - CLOSE)))


def strength_near(fighters: Iterable[Fighter], place: Hex) -> float:
    return sum(fighter.strength * nearness(fighter.hex, place) for fighter in fighters)
