"""From the player's actions to a plan, and from a plan to commands."""

import esper
from msgspec.structs import replace

from components.errors import Refusal
from components.frontline.board import Hex
from components.frontline.commands import KICK, Attack, EndTurn, Order
from components.frontline.scene import Aids, Cursor, Ground, Knowledge, Plan, Playback, Preview
from components.input import Action, Input
from components.language import N_, _
from components.link import Link
from systems.frontline.rules.hexes import distance, facing_towards
from systems.frontline.rules.orders import Situation, is_fixed_target, poses, why_not_sap
from systems.scene.camera import look_at
from systems.scene.cues import cue
from systems.scene.frontline.banks import banks, obstacles, stepped_down
from systems.scene.frontline.layout import centre
from systems.scene.frontline.planning import (
    clicked,
    is_enemy,
    may_order,
    situation_of,
    target_hex,
    targeting,
    unit_at,
    with_steps,
)
from systems.scene.frontline.selection import show_mech
from systems.scene.notices import notify, refuse
from systems.world import swap, the

PLANNING = {"click", "step", "jump", "undo", "go", "fire", "weapon", "target", "mine"}  # need a mech and the turn


class OrderSystem(esper.Processor):
    def process(self) -> None:
        for action in the(Input).actions:
            before, sent = the(Plan), len(the(Link).commands)
            try:
                swap(_act(the(Knowledge), before, action))
            except Refusal as refusal:
                refuse(refusal)
            if len(the(Link).commands) > sent:
                cue("order")
            elif the(Plan) != before:
                cue("plan" if the(Plan).mech == before.mech else "select")


def may_end_turn(known: Knowledge) -> bool:
    """A server's bots do not wait for the screen, so a second press could end a turn that the player has not seen."""
    link, shown = the(Link), the(Playback).shown
    seen = not link.remote or (shown.round, shown.to_move) == (known.view.round, known.view.to_move)
    return may_order(known) and seen and EndTurn() not in link.unanswered


def _act(known: Knowledge, plan: Plan, action: Action) -> Plan:
    place = the(Cursor).hex
    unit = unit_at(known, place)
    match action.name:
        case "threats":
            the(Aids).threats ^= True
        case "centre":
            show_mech(known, plan.mech, always=True)
        case "look" if seen := target_hex(known, action.value):
            look_at(centre(the(Ground), seen), always=True)
        case "click" if unit and unit.seat == known.view.seat and unit.handle != plan.mech:
            return _select(plan, unit.handle)
        case "select" | "next":
            chosen = _select(plan, action.value if action.name == "select" else _next(known, plan))
            show_mech(known, chosen.mech)
            return chosen
        case "end_turn" if may_end_turn(known):
            _send(plan)
            the(Link).commands.append(EndTurn())
            return Plan(plan.mech)
        case "resign":
            return Plan(plan.mech)
        case name if name in PLANNING and plan.mech is not None and may_order(known):
            return _edit(known, situation_of(known, plan.mech), plan, action)
    return plan


def _edit(known: Knowledge, at: Situation, plan: Plan, action: Action) -> Plan:
    place = the(Cursor).hex
    if at.card.heat.shutdown:
        raise Refusal(N_("This mech is shut down."))
    if at.card.armament.fired:
        raise Refusal(N_("This mech has already attacked."))
    match action.name:
        case "click" if place:
            return _click(known, at, plan, place)
        case "step":
            return with_steps(at, plan, (action.value,))
        case "jump":
            return _choose_landing(at, plan)
        case "mine":
            if not at.land.tables.mechs[at.card.design].finds:
                raise Refusal(N_("Only a sapper can work on mines."))
            if not plan.sapping:
                notify(_("Choose a marked hex to lay a mine or clear one, or press Esc."))
            return replace(plan, sapping=not plan.sapping, jumping=False)
        case "undo":
            if plan.jumping or plan.sapping:
                return replace(plan, jumping=False, sapping=False)
            if not plan.before:
                return replace(plan, target=None)
            return replace(plan.before, target=plan.target, mounts=plan.mounts)
        case "weapon":
            return _toggle(at, plan, action.value)
        case "target":
            return _next_target(at, plan)
        case "go":
            _send(plan)
            return Plan(plan.mech, target=plan.target, mounts=plan.mounts)
        case "fire":
            shown = the(Preview).targeting
            return _fire(
                at, plan, target_hex(known, plan.target) or (shown.hex if shown and shown.attackable else None)
            )
    return plan


def _click(known: Knowledge, at: Situation, plan: Plan, place: Hex) -> Plan:
    unit, end = unit_at(known, place), poses(at, plan.steps, plan.jump)[-1]
    beside = distance(end.hex, place) == 1 and facing_towards(end.hex, place) != end.facing and not end.stride.halted
    if plan.sapping:
        if reason := why_not_sap(at, end, place):
            raise Refusal(reason)
        _send(plan, mine=place)
        return Plan(plan.mech)
    if unit and is_enemy(known, unit):
        target: int | Hex = unit.handle
    elif is_fixed_target(at, place) and (place in at.structures or not beside):
        target = place
    else:
        return clicked(at, plan, the(Preview).paths, place)
    if target_hex(known, plan.target) == place:
        return _fire(at, plan, place)
    return replace(plan, target=target, jumping=False)


def _next_target(at: Situation, plan: Plan) -> Plan:
    """Goes through the known enemies and their structures, nearest first."""
    here = poses(at, plan.steps, plan.jump)[-1].hex
    targets: dict[Hex, int | Hex] = {place: place for place in at.structures}
    targets |= {place: enemy.handle for place, enemy in at.enemies.items()}
    places = sorted(targets, key=lambda place: (distance(here, place), place))
    if not places:
        raise Refusal(N_("No enemy is known."))
    place = places[
        next((index + 1 for index, each in enumerate(places) if targets[each] == plan.target), 0) % len(places)
    ]
    look_at(centre(the(Ground), place), centre(the(Ground), here))
    return replace(plan, target=targets[place])


def _choose_landing(at: Situation, plan: Plan) -> Plan:
    if not at.pace.jump:
        raise Refusal(N_("This mech cannot jump."))
    if at.pose.stride.spent or at.pose.stride.halted:
        raise Refusal(N_("A jump must be the whole move."))
    return Plan(plan.mech, jumping=not plan.jumping, target=plan.target, mounts=plan.mounts)


def _toggle(at: Situation, plan: Plan, number: int) -> Plan:
    """A kick is made alone."""
    fitted, shown = range(len(at.card.armament.ammo)), the(Preview).targeting
    chosen = set(plan.mounts if plan.mounts is not None else shown.mounts if shown else fitted)
    if number == KICK:
        return replace(plan, mounts=None if plan.mounts == (KICK,) else (KICK,))
    rows = banks(at.land.tables.mechs[at.card.design])
    if number >= len(rows):
        return plan
    chosen = stepped_down(chosen - {KICK}, obstacles(at.land.tables, at.card, shown, rows[number]))
    return replace(plan, mounts=tuple(sorted(chosen)))


def _fire(at: Situation, plan: Plan, place: Hex | None) -> Plan:
    if place is None:
        raise Refusal(N_("Aim at an enemy or a building first."))
    shot = targeting(at, poses(at, plan.steps, plan.jump)[-1], place, plan.mounts)
    if not shot.mounts:
        raise Refusal(N_("No chosen weapon can hit it from here."))
    _send(plan, Attack(shot.enemy.handle if shot.enemy else place, shot.mounts))
    return Plan(plan.mech)


def _send(plan: Plan, attack: Attack | None = None, mine: Hex | None = None) -> None:
    if plan.mech is not None and (plan.steps or plan.jump or attack or mine):
        the(Link).commands.append(Order(plan.mech, plan.steps, plan.jump, attack, mine))


def _select(plan: Plan, handle: int | None) -> Plan:
    if handle == plan.mech:
        return plan
    _send(plan)
    return Plan(handle)


def _next(known: Knowledge, plan: Plan) -> int | None:
    others = [handle for handle in the(Preview).awaiting if handle != plan.mech]
    handles = others or [unit.handle for unit in known.view.units if unit.seat == known.view.seat]
    return min(handles, key=lambda handle: (handle <= (plan.mech or 0), handle), default=None)
