"""Quick stand-ins for the aiming and damage rules, for sifting hundreds of moves. Tests hold them to the real ones."""

from bisect import bisect_left, bisect_right

from components.frontline.board import Hex, Land
from components.frontline.commands import KICK
from components.frontline.mech import Body, Gait, Stride
from components.frontline.tables import PARTS, Part, Tables
from components.frontline.view import Card
from systems.dice import ways_to_reach
from systems.frontline.rules.aiming import bears, kick_of, locations, mean_damage, unusable
from systems.frontline.rules.body import LEGS, TORSOS, legs_left
from systems.frontline.rules.land import terrain_at
from systems.frontline.rules.sight import sightline

# Damage that a mech takes before it falls, for each point on its centre torso and on its other torsos and limbs.
CENTRE_SHARE, OUTER_SHARE = 2.9, 0.13


class Battery:
    """The weapons that a mech can still use."""

    def __init__(self, tables: Tables, card: Card, usable: tuple[int, ...]) -> None:
        mounts = tables.mechs[card.design].mounts
        fitted = [(tables.weapons[mounts[mount].weapon], mounts[mount].part) for mount in usable if mount != KICK]
        self._aiming = tables.rules.aiming
        self._guns = [(weapon, PARTS[part], mean_damage(tables, weapon)) for weapon, part in fitted]
        self._kick = kick_of(tables, card).damage if KICK in usable else 0
        self._memo: dict[tuple[int, int, int], float] = {}
        self.heat = sum(weapon.heat for weapon, _part in fitted)
        self.range = max((weapon.ranges[2] for weapon, _part in fitted), default=1)
        self.punch = max(self.damage(hexes, 3) for hexes in range(1, self.range + 1))  # of a typical volley
        self.best_range = max(  # the furthest at which it does nearly its best
            hexes for hexes in range(1, self.range + 1) if self.damage(hexes, 3) >= 0.8 * self.punch
        )

    def damage(self, hexes: int, modifier: int, angle: int = 0) -> float:
        """Expected of every weapon that bears, or of a kick if that is better. The angle is from the mech's facing."""
        if hexes > self.range:
            return 0.0
        found = self._memo.get((hexes, modifier, angle))
        if found is None:
            found = self._memo[hexes, modifier, angle] = self._work_out(hexes, modifier, angle)
        return found

    def _work_out(self, hexes: int, modifier: int, angle: int) -> float:
        aiming, volley = self._aiming, 0.0
        for weapon, part, damage in self._guns:
            if hexes <= weapon.ranges[2] and bears(part, angle):
                own = aiming.range[bisect_left(weapon.ranges, hexes)] + max(0, weapon.minimum - hexes + 1)
                volley += damage * ways_to_reach(aiming.gunnery + own + modifier)
        kick = self._kick * ways_to_reach(aiming.kicking + modifier) if hexes == 1 and bears(Part.CENTRE, angle) else 0
        return max(volley, kick) / 36


class Estimates:
    """Keeps a battery for each design and set of working weapons, of which there are only so many."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._batteries: dict[tuple[str, tuple[int, ...]], Battery] = {}
        self._above_legs = sum(part not in LEGS for part in locations(tables, "front", 0)) / 36

    def battery(self, card: Card) -> Battery:
        mounts = (*range(len(self._tables.mechs[card.design].mounts)), KICK)
        key = card.design, tuple(mount for mount in mounts if not unusable(self._tables, card, mount))
        if key not in self._batteries:
            self._batteries[key] = Battery(self._tables, card, key[1])
        return self._batteries[key]

    def shelter(self, land: Land, start: Hex, end: Hex) -> tuple[int, float]:
        """What the ground adds to the roll for a shot, and the share of hits that it lets through."""
        line, cover = sightline(land, start, end), terrain_at(land, end).cover
        if line.blocker:
            return cover, 0.0
        if line.partial_cover:
            return cover + line.woods + self._tables.rules.aiming.partial_cover, self._above_legs
        return cover + line.woods, 1.0


def evasion(tables: Tables, stride: Stride) -> int:
    """What a mech's move adds to the roll needed to hit it."""
    aiming = tables.rules.aiming
    return bisect_right(aiming.target_moved, stride.hexes) + aiming.target_jumped * (stride.gait is Gait.JUMP)


def elusiveness(tables: Tables, card: Card | None) -> int:
    """What a target itself adds to the roll. Without a card it is a contact."""
    if card is None:
        return tables.rules.aiming.contact
    return (
        tables.rules.aiming.immobile if card.heat.shutdown or not legs_left(card.body) else evasion(tables, card.stride)
    )


def toughness(body: Body, from_rear: bool = False) -> float:
    """About how much more damage destroys a mech."""
    points = [
        body.structure[part] + (body.rear if from_rear and part in TORSOS else body.armour)[part] for part in Part
    ]
    return CENTRE_SHARE * points[Part.CENTRE] + OUTER_SHARE * sum(points[Part.LEFT_TORSO :])
