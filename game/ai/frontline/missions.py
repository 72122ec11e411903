"""A scenario's duties: the orders that its script gives, then the side's objectives, and those of the enemy."""

from collections.abc import Iterator
from functools import partial
from itertools import cycle
from typing import NamedTuple

from components.frontline.board import Hex
from components.frontline.mission import Goal, Role
from components.frontline.view import View
from game.ai.frontline.memory import Duty, Task
from game.ai.frontline.picture import Picture
from game.ai.frontline.routes import Atlas
from systems.frontline.rules.hexes import distance, neighbour, within
from systems.frontline.rules.land import on_map
from systems.frontline.rules.missions import has_base

VANGUARD = 8  # hexes ahead of its ward that an escort makes for, since the ward moves too
LEASH = 3  # hexes from its post that a guard may go
CONVOY = 3  # hexes from the foremost of its escort within which a ward keeps
SPARE = 3  # free mechs that it takes to send one after something optional


class Call(NamedTuple):
    duty: Duty
    optional: bool


def role_in(view: View, handle: int) -> Role:
    return next((posting.role for posting in view.postings if posting.handle == handle), Role())


def open_goals(view: View) -> list[Goal]:
    return [goal for goal in view.goals if goal.state == "open"]


def mission_duties(picture: Picture, atlas: Atlas) -> dict[int, Duty]:
    """The free mechs are dealt out among the calls, nearest first. A side with a base keeps a third for that."""
    duties = {handle: duty for handle in picture.own if (duty := _ordered(picture, handle) or _named(picture, handle))}
    free = [handle for handle in picture.own if handle not in duties]
    mending = (handle for handle, duty in picture.memory.duties.items() if duty.task in (Task.REPAIR, Task.DEFEND))
    free, based = sorted({*free} - {*mending}), has_base(picture.briefing, picture.view.seat)
    calls = [call for goal in open_goals(picture.view) for call in _calls(picture, atlas, goal)]
    primary = [call.duty for call in calls if not call.optional]
    extras = [call.duty for call in calls if call.optional][: len(free) // SPARE]
    kept = len(free) // SPARE if based else 0

    def send(duty: Duty) -> None:
        handle = min(free, key=lambda handle: distance(picture.own[handle].hex, duty.goal))
        free.remove(handle)
        duties[handle] = duty

    for duty in extras:
        send(duty)
    for duty, _mech in zip(cycle(primary), range(len(free) - kept), strict=False):
        send(duty)
    return duties


def _ordered(picture: Picture, handle: int) -> Duty | None:
    role, here = role_in(picture.view, handle), picture.own[handle].hex
    match role.stance:
        case "guard":
            return Duty(Task.GUARD, role.goal or here)
        case "hold":
            return Duty(Task.HOLD, here)
        case "advance":
            return Duty(Task.TAKE, role.goal) if role.goal else Duty(Task.HUNT, here)
        case "passive":
            return Duty(Task.REACH, role.goal or here)
    return None


def _named(picture: Picture, handle: int) -> Duty | None:
    """A mech that an objective names goes where it must, or else keeps out of harm's way."""
    named = [goal.objective for goal in open_goals(picture.view) if picture.own[handle].hex in goal.marks]
    named = [objective for objective in named if picture.is_ours(objective.seat)]
    for objective in named:
        if objective.hex and objective.task in ("reach", "hold"):
            return Duty(Task.REACH, objective.hex)
    precious = any(each.task == "protect" and not (each.optional or each.count) for each in named)
    return Duty(Task.GUARD, picture.home) if precious and len(picture.own) > 1 else None


def _calls(picture: Picture, atlas: Atlas, goal: Goal) -> Iterator[Call]:
    objective, ours = goal.objective, picture.is_ours(goal.objective.seat)
    foes = {foe.hex for foe in (*picture.enemies, *picture.targets)}
    quarry, wards = [mark for mark in goal.marks if mark in foes], [mark for mark in goal.marks if mark not in foes]
    duties: list[Duty] = []
    if quarry:
        duties = [Duty(Task.STORM, min(quarry, key=lambda mark: distance(mark, picture.home)))]
    elif wards:
        posts = (_ahead(picture, atlas, ward) for ward in wards)
        duties = [Duty(Task.HOLD if post in wards else Task.TAKE, post) for post in posts]
    elif objective.task == "relays":
        relays = sorted(picture.view.relays, key=lambda relay: distance(relay.hex, picture.home))
        duties = [Duty(Task.TAKE, relay.hex) for relay in relays if not picture.is_ours(relay.seat)][:2]
    elif objective.hex and objective.task in ("reach", "hold"):
        duties = [Duty(Task.REACH if ours or objective.task == "hold" else Task.HOLD, objective.hex)]
    elif objective.hex and objective.task != "script" and not _has_looked(picture, objective.hex):
        duties = [Duty(Task.TAKE, objective.hex)]
    elif objective.task in (("destroy", "spot", "identify") if ours else ("survive", "protect")):
        duties = [Duty(Task.HUNT, picture.home)]
    elif objective.task == "survive":
        duties = [Duty(Task.HOLD, objective.hex or picture.home)]
    return (Call(duty, objective.optional) for duty in duties)


def _has_looked(picture: Picture, place: Hex) -> bool:
    return any(distance(me.hex, place) <= 2 for me in picture.own.values())


def _ahead(picture: Picture, atlas: Atlas, ward: Hex) -> Hex:
    """A little further on its way, if it is going anywhere."""
    for goal in open_goals(picture.view):
        if goal.objective.task == "reach" and goal.objective.hex and ward in goal.marks:
            field = atlas.field((goal.objective.hex,))
            for _step in range(VANGUARD):
                onward = neighbour(ward, field.headings(ward)[0]) if field.cost(ward) else ward
                ward = onward if on_map(picture.land, onward) else ward
    return ward


def may_stop(picture: Picture, handle: int, place: Hex) -> bool:
    """A guard keeps near its post. A mech that holds does not move, nor does a passive one with nowhere to go."""
    role, duty = role_in(picture.view, handle), picture.memory.duties.get(handle)
    if role.stance == "hold" or (role.stance == "passive" and not role.goal):
        return False
    if duty and duty.task is Task.GUARD:
        return distance(place, duty.goal) <= LEASH or distance(picture.own[handle].hex, duty.goal) > LEASH
    return not duty or duty.task is not Task.REACH or _is_escorted(picture, handle, place, duty.goal)


def _is_escorted(picture: Picture, handle: int, place: Hex, goal: Hex) -> bool:
    """A mech that must be brought somewhere keeps behind its escort, until that is nearly there."""
    reaches = (each for each in open_goals(picture.view) if each.objective.task == "reach")
    wards = {mark for each in reaches if picture.is_ours(each.objective.seat) for mark in each.marks}
    me = picture.own[handle]
    if me.hex not in wards or not (me.real and me.card):
        return True
    designs, friends = picture.tables.mechs, (*picture.own.values(), *picture.allies)
    fit = (mech.hex for mech in friends if mech.card and designs[mech.card.design].tons >= designs[me.card.design].tons)
    leader = min((friend for friend in fit if friend not in wards), key=partial(distance, goal), default=None)
    if leader is None or distance(leader, goal) <= CONVOY:
        return True
    follows = distance(place, leader) <= max(CONVOY, distance(me.hex, leader) - 1)
    return follows and distance(place, goal) >= distance(leader, goal)


def mission_prizes(picture: Picture, handle: int, goals: tuple[Hex, ...], worth: float) -> dict[Hex, float]:
    """For standing in an objective's area, and against standing where a sapper must, to open a mined way."""
    prizes: dict[Hex, float] = {}
    for objective in (goal.objective for goal in open_goals(picture.view)):
        if objective.hex and objective.hex in goals and objective.task in ("reach", "hold"):
            prizes |= dict.fromkeys(within(objective.hex, objective.radius), worth)
    sappers = [key for key, me in picture.own.items() if me.card and picture.tables.mechs[me.card.design].finds]
    for mine in picture.view.mines if sappers and handle not in sappers else ():
        if not picture.is_ours(mine.seat):
            prizes |= dict.fromkeys(within(mine.hex, 1), -worth)
    return prizes
