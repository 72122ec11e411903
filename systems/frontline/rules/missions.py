"""Whom a scenario's conditions are about, and which sides have a base."""

from components.frontline.mission import Member, Script
from components.frontline.scenario import MINE, Condition, Objective
from components.frontline.view import Briefing

HOSTILE = ("destroy", "spot", "identify")  # the tasks that are about the enemy's units


def has_base(briefing: Briefing, seat: int) -> bool:
    return briefing.mission.bases[seat] if briefing.mission else briefing.bases


def concerns(briefing: Briefing, condition: Condition, member: Member, hostile: bool) -> bool:
    """A tag picks units of any side. With no tag or kind it is the mechs, and for an objective not the decoys."""
    if condition.kind not in ("", member.kind):
        return False
    if condition.tag:
        return member.tag == condition.tag
    if hostile == (briefing.teams[member.seat] == briefing.teams[condition.seat]):
        return False
    design = briefing.tables.mechs.get(member.kind)
    return bool(condition.kind or (design and not (design.decoy and isinstance(condition, Objective))))


def reserves(script: Script) -> list[Member]:
    """The mechs and structures that have yet to come."""
    waiting = (unit for unit in script.scenario.units if unit.reserve and unit.tag not in script.deployed)
    return [Member(unit.seat, unit.kind, unit.tag) for unit in waiting if unit.kind != MINE]
