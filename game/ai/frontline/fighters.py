"""A bot's opinion of each mech in the fight: how hard it hits, and what damage to it is worth."""

from dataclasses import dataclass
from statistics import mode

from msgspec.structs import replace

from components.frontline.board import Hex
from components.frontline.forecast import Pace
from components.frontline.mech import Heat
from components.frontline.tables import Tables
from components.frontline.view import Card, Unit, View
from game.ai.frontline.estimates import Battery, Estimates, elusiveness, toughness
from systems.frontline.rules.body import new_card
from systems.frontline.rules.heat import aim_penalty
from systems.frontline.rules.hexes import distance, facing_towards
from systems.frontline.rules.moving import pace_of

HULL_SHARE = 0.3  # of a line mech's worth; the rest is its firepower
MOST_WORTH = 4.0  # of a point of damage, however near a mech is to falling


@dataclass(frozen=True, slots=True)
class Fighter:
    hex: Hex
    unit: Unit | None  # None for one that is only remembered, and so cannot be attacked
    card: Card  # a guess, unless the unit has one
    battery: Battery
    pace: Pace
    unsteadiness: int  # added to its rolls by heat
    elusiveness: int  # added to rolls against it
    toughness: float
    front: float  # what a point of damage is worth from the front or a side; 1 for a fresh line mech
    rear: float


class Appraiser:
    def __init__(self, tables: Tables) -> None:
        self._tables, self.estimates = tables, Estimates(tables)
        self._typical = new_card(tables, mode(tables.rules.force))  # what any contact is taken to be
        self._punch, self._toughness = self.estimates.battery(self._typical).punch, toughness(self._typical.body)

    def fighter(self, place: Hex, unit: Unit | None, facing: int = 0) -> Fighter:
        """Damage counts for more on a mech that hits hard or is about to fall, which concentrates a side's fire."""
        tables, known = self._tables, unit.card if unit else None
        card = known or replace(self._typical, facing=facing)
        running = self.estimates.battery(replace(card, heat=Heat()))
        worth = self._toughness * (HULL_SHARE + (1 - HULL_SHARE) * (1 + running.punch) / (1 + self._punch))
        front, rear = toughness(card.body), toughness(card.body, from_rear=True)
        return Fighter(
            hex=place,
            unit=unit,
            card=card,
            battery=self.estimates.battery(card),
            pace=pace_of(tables, card),
            unsteadiness=aim_penalty(tables, card.heat.level),
            elusiveness=elusiveness(tables, known),
            toughness=front,
            front=min(worth / front, MOST_WORTH),
            rear=min(worth / rear, MOST_WORTH * front / rear),
        )

    def foes(self, view: View, enemies: list[Unit], own: Hex, most: int) -> list[Fighter]:
        """The enemies nearest to a hex, with those just lost from view. Unknown ones are taken to face it."""
        places: list[tuple[Hex, Unit | None]] = [(enemy.hex, enemy) for enemy in enemies]
        places += ((ghost.hex, None) for ghost in view.ghosts if ghost.round == view.round)
        places.sort(key=lambda pair: (pair[1] is None, distance(own, pair[0])))
        return [self.fighter(place, unit, facing_towards(place, own)) for place, unit in places[:most]]
