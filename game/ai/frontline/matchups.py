"""Which design answers which, worked out from the tables."""

from math import exp, log

from components.frontline.mech import Gait, Stride
from components.frontline.tables import Tables
from game.ai.frontline.estimates import evasion, toughness
from game.ai.frontline.fighters import Appraiser

RANGES = range(1, 11)  # hexes at which mechs fight
CHOOSING = 0.04  # how far each MP of greater speed lets a mech choose the range
FLEETNESS = 0.1  # on a design's rating for each MP, since relays go to whoever gets there
SLOW_BUILD = 0.04  # off a design's rating for each round that it holds a bay


class Matchups:
    def __init__(self, tables: Tables, appraiser: Appraiser) -> None:
        self._tables, self._appraiser = tables, appraiser
        self._armed = [key for key, design in tables.mechs.items() if not design.decoy]
        self._edges: dict[tuple[str, str], float] = {}

    def rating(self, key: str, seen: dict[str, float], answers: float) -> float:
        """More for a design that does well for its price, above all against the designs seen."""
        if key not in self._armed:
            return 0.0
        shares = {rival: 0.3 + answers * seen.get(rival, 0) for rival in self._armed}
        edge = sum(share * self.edge(key, rival) for rival, share in shares.items()) / sum(shares.values())
        return 1 + edge + FLEETNESS * self._speed(key) - SLOW_BUILD * self._tables.mechs[key].rounds

    def edge(self, key: str, rival: str) -> float:
        """The logarithm of what an army of one design is worth against one of the other at the same price."""
        if (key, rival) not in self._edges:
            ours, theirs = self._damage(key, rival), self._damage(rival, key)
            faster = self._speed(key) - self._speed(rival)
            pulls = [CHOOSING * faster * (dealt - taken) for dealt, taken in zip(ours, theirs, strict=True)]
            most = max(pulls)  # taken off each, so that no figures in a mod can overflow
            chances = [exp(pull - most) for pull in pulls]
            self._edges[key, rival] = self._might(key, ours, chances) - self._might(rival, theirs, chances)
        return self._edges[key, rival]

    def _might(self, key: str, damage: list[float], chances: list[float]) -> float:
        """By Lanchester's square law."""
        dealt = sum(amount * chance for amount, chance in zip(damage, chances, strict=True)) / sum(chances)
        return log((1 + dealt) * toughness(self._appraiser.fresh[key].body)) / 2 - log(self._appraiser.prices[key])

    def _damage(self, key: str, target: str) -> list[float]:
        battery = self._appraiser.estimates.battery(self._appraiser.fresh[key])
        dodge = evasion(self._tables, Stride(Gait.WALK, hexes=self._speed(target) - 1))
        return [battery.sustained * battery.damage(hexes, 1 + dodge) for hexes in RANGES]

    def _speed(self, key: str) -> int:
        design = self._tables.mechs[key]
        return max(design.walk, design.jump)
