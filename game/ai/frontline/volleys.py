"""Choosing a target and weapons from one pose, by the real rules."""

from typing import NamedTuple

from components.frontline.board import Hex
from components.frontline.commands import KICK, Attack
from components.frontline.forecast import Aim, Pose
from components.frontline.tables import Tables
from components.frontline.view import Card
from game.ai.frontline.fighters import Fighter
from game.ai.frontline.levels import Tactics
from systems.dice import ways_to_reach
from systems.frontline.rules.aiming import expected_damage, return_fire
from systems.frontline.rules.heat import aim_penalty, roll_to_keep_running, settled_heat, slowing
from systems.frontline.rules.hexes import distance
from systems.frontline.rules.moving import posed
from systems.frontline.rules.orders import Situation, aim_from
from systems.frontline.rules.sight import sightline

KICK_WORTH = 0.8  # a kick strikes only legs, which cripples but seldom kills


class Choice(NamedTuple):
    """An attack or none, with what it gains and costs."""

    attack: Attack | None
    target: Fighter | None
    gain: float
    answer: float  # the cost of return fire
    heat: float  # the cost of the heat that the mech ends with
    mine: Hex | None = None  # to lay or clear, in place of an attack

    @property
    def score(self) -> float:
        return self.gain - self.answer - self.heat


def heat_cost(tables: Tables, tactics: Tactics, heat: int) -> float:
    stall = 1 - ways_to_reach(roll_to_keep_running(tables, heat)) / 36
    harm = tactics.slowed * slowing(tables, heat) + tactics.aim_spoiled * aim_penalty(tables, heat)
    return tactics.warmth * heat + harm + tactics.shutdown * stall


def best_attack(at: Situation, pose: Pose, me: Fighter, foes: list[Fighter], tactics: Tactics) -> Choice:
    land, card = at.land, posed(at.card, pose)
    best = Choice(None, None, 0.0, 0.0, heat_cost(land.tables, tactics, settled_heat(land, card, pose.hex)))
    for foe in foes:
        if (
            foe.target is None
            or distance(pose.hex, foe.hex) > me.battery.range
            or sightline(land, pose.hex, foe.hex).blocker
        ):
            continue
        shot = aim_from(at, pose, foe.hex)
        worth = foe.rear if shot.side == "rear" else foe.front
        volleys = _volleys(land.tables, card, shot, tactics.ammunition / worth)
        answer = tactics.return_fire * _answer(at, pose, me, foe) if volleys else 0.0
        for damage, mounts in volleys:
            heat = heat_cost(land.tables, tactics, settled_heat(land, card, pose.hex, mounts))
            survives = max(0.0, 1 - (damage / foe.toughness) ** 2)
            choice = Choice(Attack(foe.target, mounts), foe, damage * worth, answer * survives, heat)
            if choice.score > best.score:
                best = choice
    return best


def _volleys(tables: Tables, card: Card, shot: Aim, last_round: float) -> list[tuple[float, tuple[int, ...]]]:
    """The most damaging set of weapons for each amount of heat, and the kick."""
    by_heat: dict[int, tuple[float, tuple[int, ...]]] = {0: (0.0, ())}
    for odds in shot.odds[:KICK]:
        if odds.obstacle:
            continue
        damage = expected_damage(tables, shot, odds.mount)
        if odds.weapon.ammo:
            damage -= last_round / (1 + card.armament.ammo[odds.mount])
        for heat, (before, mounts) in list(by_heat.items()):
            if damage > 0 and before + damage > by_heat.get(heat + odds.weapon.heat, (0.0,))[0]:
                by_heat[heat + odds.weapon.heat] = before + damage, (*mounts, odds.mount)
    volleys = [volley for volley in by_heat.values() if volley[1]]
    if not shot.odds[KICK].obstacle:
        volleys.append((KICK_WORTH * expected_damage(tables, shot, KICK), (KICK,)))
    return volleys


def _answer(at: Situation, pose: Pose, me: Fighter, foe: Fighter) -> float:
    """The worth of the damage that the foe's return fire would do."""
    if foe.card is None:
        return 0.0
    shot, mounts = return_fire(at.land, foe.card, foe.hex, pose.hex, posed(at.card, pose))
    damage = sum(expected_damage(at.land.tables, shot, mount) for mount in mounts)
    return foe.real * damage * (me.rear if shot.side == "rear" else me.front)
