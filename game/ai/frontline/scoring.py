"""What one mech's move is worth: roughly for every hex, and by the real rules for the best few."""

from random import Random
from typing import NamedTuple

from components.frontline.board import Hex
from components.frontline.forecast import Pose
from components.language import N_
from game.ai.frontline.candidates import turns
from game.ai.frontline.estimates import Estimates, evasion
from game.ai.frontline.fighters import Fighter
from game.ai.frontline.levels import Tactics
from game.ai.frontline.routes import DistanceField
from game.ai.frontline.volleys import Choice, best_attack, heat_cost
from systems.frontline.rules.heat import movement_heat
from systems.frontline.rules.hexes import bearing, distance
from systems.frontline.rules.land import terrain_at
from systems.frontline.rules.moving import exits
from systems.frontline.rules.orders import Situation, why_not_sap

FREE_HEAT = 4  # what a mech is expected to keep in order to fire
CIRCLE = 4  # MP, beyond the distance, to get behind a mech and face it


class Line(NamedTuple):
    """How a hex lies to one foe, whatever the mech's facing and gait."""

    foe: Fighter
    hexes: int
    angle: int  # from north, towards the foe
    out_modifier: int
    out_worth: float  # of a point of damage aimed at the foe; 0 without a shot
    in_modifier: int
    in_share: float  # of the foe's hits that get through, if it stays where it is
    answer_angle: int  # from the foe's facing


class Errand(NamedTuple):
    """What a mech's duty, and the ground about it, ask of its move."""

    field: DistanceField
    pull: float  # for each MP nearer the goal
    slack: int  # MP from the goal that are as good as being there
    stands_off: bool  # the goal is something to shoot, so with a shot it need come no nearer than its best range
    squad: list[Hex]  # friends with the same goal
    prizes: dict[Hex, float]  # for standing on a hex
    minework: dict[Hex, float]  # for laying or clearing a mine on one


class Spot(NamedTuple):
    lines: list[Line]
    cover: int
    remaining: int  # MP to the goal
    headings: list[int]  # facings that lead there
    whim: float
    mine: tuple[float, Hex | None]  # the best work for a sapper from here


class Judge:
    """Scores the moves of one mech in one situation."""

    def __init__(
        self,
        at: Situation,
        me: Fighter,
        foes: list[Fighter],
        errand: Errand,
        estimates: Estimates,
        tactics: Tactics,
        random: Random,
    ) -> None:
        self._at, self._me, self.errand, self._estimates = at, me, errand, estimates
        self._tactics, self._random, self._tables = tactics, random, at.land.tables
        span = max(at.pace.run, at.pace.jump)
        self.foes = [foe for foe in foes if distance(me.hex, foe.hex) <= span + max(me.battery.range, _menace(foe))]
        self._vanguard = min((errand.field.cost(friend) for friend in errand.squad if self.foes), default=0)
        self._start = errand.field.cost(me.hex)
        self._cooled = at.card.heat.level + at.card.heat.pending - self._tables.mechs[at.card.design].sinks
        self._spots: dict[Hex, Spot] = {}
        self._heat_costs: dict[int, float] = {}

    def natural_facing(self, place: Hex) -> int:
        """Towards the nearest foe, or else along the route."""
        spot = self._spot(place)
        if spot.lines:
            return (min(spot.lines, key=lambda line: line.hexes).angle + 30) // 60 % 6
        return spot.headings[0]

    def estimate(self, pose: Pose) -> float:
        spot, heat = self._spot(pose.hex), self._cooled + movement_heat(self._tables, pose.stride)
        if heat not in self._heat_costs:
            self._heat_costs[heat] = heat_cost(self._tables, self._tactics, max(0, heat))
        attack, danger = self._exchange(spot, pose, heat)
        position = sum(self._position(spot, pose, attack > 0))
        return max(attack, spot.mine[0]) - danger - self._heat_costs[heat] + position

    def work_out(self, pose: Pose) -> tuple[Choice, tuple[tuple[str, float], ...]]:
        """The best attack by the real rules, and the terms of the move's whole score, by name."""
        spot, choice = self._spot(pose.hex), best_attack(self._at, pose, self._me, self.foes, self._tactics)
        if spot.mine[1]:
            idle = best_attack(self._at, pose, self._me, [], self._tactics)
            choice = max(choice, idle._replace(gain=spot.mine[0], mine=spot.mine[1]), key=lambda each: each.score)
        _attack, danger = self._exchange(spot, pose, 0)
        approach, support, cover, ground, other = self._position(spot, pose, choice.attack is not None)
        return choice, (
            (N_("Attack"), choice.gain),
            (N_("Return fire"), -choice.answer),
            (N_("Danger"), -danger),
            (N_("Heat"), -choice.heat),
            (N_("Approach"), approach),
            (N_("Support"), support),
            (N_("Cover"), cover),
            (N_("Ground"), ground),
            (N_("Tie-break"), other),
        )

    def _spot(self, place: Hex) -> Spot:
        spot = self._spots.get(place)
        if spot is None:
            lines = [line for foe in self.foes if (line := self._line(place, foe))]
            cover, whim = terrain_at(self._at.land, place).cover, self._tactics.whim * self._random.random()
            field = self.errand.field
            spot = Spot(lines, cover, field.cost(place), field.headings(place), whim, self._mine(place))
            self._spots[place] = spot
        return spot

    def _mine(self, place: Hex) -> tuple[float, Hex | None]:
        at, work = self._at, self.errand.minework
        if not work:
            return 0.0, None
        pose = Pose(place, 0, at.pose.stride)
        ways = (way.to for way in exits(at.land, place) if way and way.to in work)
        return max(((work[to], to) for to in ways if not why_not_sap(at, pose, to)), default=(0.0, None))

    def _line(self, place: Hex, foe: Fighter) -> Line | None:
        hexes, land, reach = distance(place, foe.hex), self._at.land, self._me.battery.range
        if not hexes or hexes > max(reach, _menace(foe)):
            return None
        in_modifier, in_share = self._estimates.shelter(land, foe.hex, place)
        out_modifier, worth = 0, 0.0
        angle = bearing(place, foe.hex)
        answer_angle = (angle + 180 - 60 * foe.card.facing) % 360 if foe.card else 0
        if in_share and foe.target is not None and hexes <= reach:
            out_modifier, share = self._estimates.shelter(land, place, foe.hex)
            worth = share * (foe.rear if 150 < answer_angle < 210 else foe.front)
        return Line(foe, hexes, angle, out_modifier + foe.elusiveness, worth, in_modifier, in_share, answer_angle)

    def _exchange(self, spot: Spot, pose: Pose, heat: int) -> tuple[float, float]:
        """The best attack from a pose less its return fire, and the danger of standing there in the enemy's turn."""
        if not spot.lines:
            return 0.0, 0.0
        me, tactics, aiming = self._me, self._tactics, self._tables.rules.aiming
        steadiness, dodge = aiming.gait[pose.stride.gait] + me.unsteadiness, evasion(self._tables, pose.stride)
        sustained = min(1.0, max(0.2, (FREE_HEAT - heat) / (me.battery.heat or 1)))
        attack = danger = 0.0
        for foe, hexes, angle, out_modifier, out_worth, in_modifier, in_share, answer_angle in spot.lines:
            angle, guns, against = (angle - 60 * pose.facing) % 360, foe.battery, dodge + foe.unsteadiness
            if out_worth and (gain := me.battery.damage(hexes, steadiness + out_modifier, angle)):
                gain *= out_worth * sustained
                if foe.card and not foe.card.armament.answered:
                    roll = against + in_modifier + aiming.gait[foe.card.stride.gait] + aiming.return_fire
                    answer = foe.real * in_share * guns.damage(hexes, roll, answer_angle)
                    gain -= tactics.return_fire * me.front * answer
                attack = max(attack, gain)
            standing = in_share * guns.damage(hexes, against + in_modifier)
            closing = guns.damage(max(2, hexes - foe.pace.walk + 1), against + spot.cover + 1) if foe.pace.walk else 0.0
            # Getting behind the mech takes less of a foe that is already round to one side.
            aside = min(angle, 360 - angle)
            circles = max(foe.pace.run - CIRCLE, foe.pace.jump - 1) >= hexes * min(1.0, (180 - aside) / 90)
            behind = 1.0 if aside > 150 else max(tactics.circling * circles, (aside - 60) / 120)
            worth = me.front + behind * (me.rear - me.front)
            worth *= 1 + tactics.unanswered * max(behind, aside > 60)
            danger += foe.real * worth * max(standing, closing * (in_share or tactics.hidden))
        return attack, danger * tactics.caution

    def _position(self, spot: Spot, pose: Pose, attacking: bool) -> tuple[float, float, float, float, float]:
        """Approach, support, cover, what stands by the hex, and the tie-break."""
        tactics, errand = self._tactics, self.errand
        near_enough = self._me.battery.best_range if attacking and errand.stands_off else errand.slack
        remaining = max(spot.remaining, near_enough)
        if not attacking and spot.remaining > errand.slack:
            remaining += min([turns(pose.facing, heading) for heading in spot.headings])
        return (
            errand.pull * (self._start - remaining),
            -tactics.support * max(0, self._vanguard - spot.remaining - tactics.lead),
            tactics.cover * spot.cover,
            errand.prizes.get(pose.hex, 0.0),
            spot.whim - tactics.effort * pose.stride.spent,
        )


def _menace(foe: Fighter) -> int:
    """Hexes within which a foe could walk up and fire."""
    return foe.battery.range + foe.pace.walk
