"""A bot's opinion of each mech and structure: how hard it hits, and what damage to it is worth."""

from dataclasses import dataclass
from math import sqrt
from statistics import mode

from msgspec.structs import replace

from components.frontline.base import Structure
from components.frontline.board import Hex
from components.frontline.forecast import Pace
from components.frontline.mech import Heat
from components.frontline.tables import Tables
from components.frontline.view import Card, Ghost, Unit
from game.ai.frontline.contacts import guess, longest_moves
from game.ai.frontline.estimates import Battery, Estimates, elusiveness, toughness
from game.ai.frontline.levels import Tactics
from game.ai.frontline.memory import Memory
from systems.frontline.rules.bases import build_options, price
from systems.frontline.rules.body import legs_left, new_card
from systems.frontline.rules.heat import aim_penalty
from systems.frontline.rules.hexes import facing_towards
from systems.frontline.rules.moving import pace_of

HULL_SHARE = 0.3  # of a line mech's worth; the rest is its firepower
DECOY_WORTH = 0.25  # of a point of damage
MOST_WORTH = 4.0  # of a point of damage, however near its target is to falling
HEADQUARTERS = 1.5  # line mechs, to a mech that has not been sent to destroy it
GHOST = 0.6  # the chance that a lost contact is still about
SITTING = 0.6  # a structure is hit so much more often that its points go only this far


@dataclass(frozen=True, slots=True)
class Fighter:
    hex: Hex
    target: int | Hex | None  # None for one that is only remembered, and so cannot be attacked
    card: Card | None  # None for a structure, and a guess for a contact
    battery: Battery
    pace: Pace
    unsteadiness: int  # added to its rolls by heat
    elusiveness: int  # added to rolls against it
    toughness: float
    front: float  # what a point of damage is worth from the front or a side; 1 for a fresh line mech
    rear: float
    real: float  # the chance that it can fire
    strength: float  # in fresh line mechs


class Appraiser:
    def __init__(self, tables: Tables, tactics: Tactics) -> None:
        self._tables, self._tactics, self.estimates = tables, tactics, Estimates(tables)
        self.fresh = {key: new_card(tables, key) for key in tables.mechs}
        self.prices = {kind: price(tables, kind) for kind in build_options(tables)}
        self._line = mode(tables.rules.force)  # what a contact is taken to be, until there are clues
        self._moves, typical = longest_moves(tables), self.fresh[self._line]
        self._heft, self._toughness = 1 + self.estimates.battery(typical).heft, toughness(typical.body)
        self.line_price = self.prices[self._line]

    def is_runner(self, card: Card) -> bool:
        """It can take a relay, and gets there sooner than a line mech."""
        faster = self._moves[card.design] > self._moves[self._line]
        return faster and legs_left(card.body) == 2 and not self._tables.mechs[card.design].decoy

    def unit(self, unit: Unit, memory: Memory, home: Hex) -> Fighter:
        """A contact is taken to face `home`."""
        if unit.card:
            return self._mech(unit.hex, unit.handle, unit.card, elusiveness(self._tables, unit.card), 1.0)
        design, real = self._line, 1.0
        if self._tactics.reads_contacts:
            seen = memory.seen | {self._line: memory.seen.get(self._line, 0) + 1}
            design, real = guess(self._tables.mechs, self._moves, seen, memory.clues[unit.handle])
        card = replace(self.fresh[design], facing=facing_towards(unit.hex, home))
        return self._mech(unit.hex, unit.handle, card, elusiveness(self._tables, None), real)

    def ghost(self, ghost: Ghost, home: Hex) -> Fighter:
        card = replace(self.fresh[self._line], facing=facing_towards(ghost.hex, home))
        return self._mech(ghost.hex, None, card, 0, GHOST)

    def _mech(self, place: Hex, handle: int | None, card: Card, elusive: int, real: float) -> Fighter:
        """Damage counts for more on a mech that hits hard or is about to fall, which concentrates a side's fire."""
        tables, battery = self._tables, self.estimates.battery(card)
        running = self.estimates.battery(replace(card, heat=Heat())) if card.heat.shutdown else battery
        heft, front = (1 + running.heft) / self._heft, toughness(card.body)
        worth = self._worth(HULL_SHARE + (1 - HULL_SHARE) * heft, front)
        real *= not tables.mechs[card.design].decoy
        worth = real * worth + (1 - real) * DECOY_WORTH
        return Fighter(
            hex=place,
            target=handle,
            card=card,
            battery=battery,
            pace=pace_of(tables, card),
            unsteadiness=aim_penalty(tables, card.heat.level),
            elusiveness=elusive,
            toughness=front,
            front=worth,
            rear=worth * front / toughness(card.body, from_rear=True) if self._tactics.flanking else worth,
            real=real,
            strength=real * sqrt(heft * front / self._toughness),
        )

    def structure(self, structure: Structure) -> Fighter:
        blueprint, battery = self._tables.structures[structure.kind], self.estimates.emplacement(structure.kind)
        mechs = self._tactics.razing * blueprint.cost / self.line_price or HEADQUARTERS
        worth = self._worth(mechs, blueprint.points) * (blueprint.points / structure.points) ** self._tactics.focus
        points = min(structure.points * SITTING, self._toughness)
        return Fighter(
            hex=structure.hex,
            target=structure.hex,
            card=None,
            battery=battery,
            pace=Pace(0, 0, 0),
            unsteadiness=0,
            elusiveness=self._tables.rules.aiming.immobile,
            toughness=structure.points,
            front=min(worth, MOST_WORTH),
            rear=0.0,
            real=1.0,
            strength=sqrt(battery.heft / self._heft * points / self._toughness),
        )

    def _worth(self, mechs: float, points: float) -> float:
        """Of each point, if these destroy something that is worth so many line mechs."""
        worth = mechs * self._toughness / points
        return float(min(worth, MOST_WORTH) ** self._tactics.focus) if worth > 1 else worth
