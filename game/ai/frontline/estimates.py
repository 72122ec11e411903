"""Quick stand-ins for the aiming and damage rules, for sifting hundreds of moves. Tests hold them to the real ones."""

from bisect import bisect_left, bisect_right

from msgspec.structs import replace

from components.frontline.board import Hex, Land
from components.frontline.commands import KICK
from components.frontline.mech import Body, Gait, Stride
from components.frontline.tables import PARTS, Part, Tables, Weapon
from components.frontline.view import Card
from systems.dice import ways_to_reach
from systems.frontline.rules.aiming import at_range, bears, kick_of, locations, mean_damage, unusable
from systems.frontline.rules.body import LEGS, TORSOS, legs_left, new_card
from systems.frontline.rules.land import terrain_at
from systems.frontline.rules.sight import sightline

# Damage that a mech takes before it falls, for each point on its centre torso and on its other torsos and limbs.
CENTRE_SHARE, OUTER_SHARE = 1.9, 0.30


class Battery:
    """The weapons that a mech or a structure can still use."""

    def __init__(self, tables: Tables, guns: list[tuple[Weapon, Part, bool]], kick: int, sinks: int) -> None:
        self._tables, self._guns, self._kick = tables, guns, kick
        self._memo: dict[tuple[int, int, int], float] = {}
        self.heat = sum(weapon.heat for weapon, _part, rear in guns if not rear)
        self.sustained = min(1.0, (sinks + 1) / (self.heat or 1))  # share of its fire that it can keep up
        self.range = max([1, *(weapon.ranges[2] for weapon, _part, _rear in guns)])
        typical = [self.damage(hexes, 3) for hexes in range(1, self.range + 1)]
        self.heft = self.sustained * sum(typical[:10]) / 10  # of a typical volley, at any likely range
        self.best_range = max(hexes for hexes, damage in enumerate(typical, 1) if damage >= 0.8 * max(typical))

    def damage(self, hexes: int, modifier: int, angle: int = 0) -> float:
        """Expected of every weapon that bears, or of a kick if that is better. The angle is from the mech's facing."""
        if hexes > self.range:
            return 0.0
        found = self._memo.get((hexes, modifier, angle))
        if found is None:
            found = self._memo[hexes, modifier, angle] = self._work_out(hexes, modifier, angle)
        return found

    def _work_out(self, hexes: int, modifier: int, angle: int) -> float:
        aiming, volley = self._tables.rules.aiming, 0.0
        for weapon, part, rear in self._guns:
            if hexes <= weapon.ranges[2] and bears(part, angle, rear):
                own = aiming.range[bisect_left(weapon.ranges, hexes)] + max(0, weapon.minimum - hexes + 1)
                damage = mean_damage(self._tables, at_range(weapon, hexes))
                volley += damage * ways_to_reach(aiming.gunnery + own + weapon.aim + modifier)
        kick = self._kick * ways_to_reach(aiming.kicking + modifier) if hexes == 1 and bears(Part.CENTRE, angle) else 0
        return max(volley, kick) / 36


class Estimates:
    """Keeps a battery for each design and set of working weapons, of which there are only so many."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._batteries: dict[tuple[str, tuple[int, ...]], Battery] = {}
        self._above_legs = sum(part not in LEGS for part in locations(tables, "front", 0)) / 36

    def battery(self, card: Card) -> Battery:
        tables, design = self._tables, self._tables.mechs[card.design]
        usable = tuple([mount for mount in range(KICK, len(design.mounts)) if not unusable(tables, card, mount)])
        if (card.design, usable) not in self._batteries:
            mounts = [design.mounts[mount] for mount in usable if mount != KICK]
            guns = [(tables.weapons[mount.weapon], PARTS[mount.part], mount.rear) for mount in mounts]
            kick = kick_of(tables, card).damage if KICK in usable else 0
            self._batteries[card.design, usable] = Battery(tables, guns, kick, design.sinks)
        return self._batteries[card.design, usable]

    def rearmed(self, card: Card) -> Battery:
        return self.battery(replace(card, armament=new_card(self._tables, card.design).armament))

    def emplacement(self, kind: str) -> Battery:
        """A structure's weapons make no heat."""
        if (kind, ()) not in self._batteries:
            guns = [(self._tables.weapons[key], Part.CENTRE, False) for key in self._tables.structures[kind].weapons]
            self._batteries[kind, ()] = Battery(self._tables, guns, 0, sum(weapon.heat for weapon, *_fit in guns))
        return self._batteries[kind, ()]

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
