"""Pure helpers for laying out a plan. They work from the seat's own knowledge."""

from msgspec.structs import replace

from components.errors import Refusal
from components.frontline.base import Mine, Structure
from components.frontline.board import Hex
from components.frontline.commands import KICK, Jump, Step
from components.frontline.forecast import Aim, Path, Pose
from components.frontline.mech import Gait
from components.frontline.scene import Knowledge, Plan, Targeting
from components.frontline.view import Card, Unit
from components.language import N_
from components.match import REFEREE
from systems.frontline.rules.aiming import expected_damage, return_fire
from systems.frontline.rules.heat import roll_to_keep_running, settled_heat
from systems.frontline.rules.hexes import distance, facing_towards
from systems.frontline.rules.land import is_building
from systems.frontline.rules.moving import TURNS, posed
from systems.frontline.rules.orders import Situation, aim_from, is_fixed_target, poses, situation
from systems.frontline.rules.paths import cheapest, landings, reach


def situation_of(known: Knowledge, handle: int) -> Situation:
    return situation(known.briefing, known.land, known.view, handle)


def may_order(known: Knowledge) -> bool:
    return known.playing and known.view.seat in known.view.to_move


def is_kept_in_the_dark(known: Knowledge) -> bool:
    """A spectator has the referee's seat, but in fog only what every side knows."""
    view = known.view
    return view.seat == REFEREE and known.briefing.fog and not (view.units or view.bases or view.outcome)


def is_enemy(known: Knowledge, unit: Unit | Structure | Mine) -> bool:
    """To the referee, everyone is."""
    teams, seat = known.briefing.teams, known.view.seat
    return seat == REFEREE or teams[unit.seat] != teams[seat]


def unit_at(known: Knowledge, place: Hex | None) -> Unit | None:
    return next((unit for unit in known.view.units if unit.hex == place), None)


def target_hex(known: Knowledge, target: int | Hex | None) -> Hex | None:
    """Where a target is, if it is still there."""
    if isinstance(target, int):
        return next((unit.hex for unit in known.view.units if unit.handle == target), None)
    walls = (structure.hex for structure in known.view.structures if is_enemy(known, structure))
    return target if target and (is_building(known.land, target) or target in walls) else None


def awaiting(known: Knowledge) -> tuple[int, ...]:
    """Mechs that can still shoot at something, or have done nothing yet."""
    handles = []
    for unit in known.view.units if may_order(known) else ():
        if unit.seat == known.view.seat and unit.card and not (unit.card.armament.fired or unit.card.heat.shutdown):
            at = situation_of(known, unit.handle)
            can_shoot = any(
                odds.ways for place in (*at.enemies, *at.structures) for odds in aim_from(at, at.pose, place).odds
            )
            if can_shoot or (unit.card.stride.gait is Gait.STILL and at.pace.run):
                handles.append(unit.handle)
    return tuple(handles)


def onward(at: Situation, plan: Plan, end: Pose) -> dict[Hex, Path]:
    """Where the plan can go from its end."""
    if plan.jumping:
        spots = landings(at.land, at.pace, at.pose, at.friends | at.blocked)
        return {place: Path(pose, ()) for place, pose in spots.items()}
    return {} if end.stride.halted or plan.sapping else cheapest(reach(at.land, at.pace, end, at.blocked), at.friends)


def with_steps(at: Situation, plan: Plan, steps: tuple[Step, ...]) -> Plan:
    """Raises `Refusal` if they are not allowed. After a jump, turning is free."""
    if plan.jump and all(step in TURNS for step in steps):
        facing = (plan.jump.facing + sum(TURNS[step] for step in steps)) % 6
        return replace(plan, jump=Jump(plan.jump.to, facing), before=plan)
    poses(at, plan.steps + steps, plan.jump)
    return replace(plan, steps=plan.steps + steps, jumping=False, sapping=False, before=plan)


def clicked(at: Situation, plan: Plan, paths: dict[Hex, Path], place: Hex) -> Plan:
    """The plan after a click on a free hex: land there, turn to it, step onto it, or follow the cheapest path."""
    end = poses(at, plan.steps, plan.jump)[-1]
    if plan.jumping:
        jump = Jump(place, facing_towards(at.pose.hex, place))
        poses(at, jump=jump)
        return replace(plan, jump=jump, jumping=False, before=plan)
    if place == end.hex:
        return plan
    if plan.jump or distance(end.hex, place) == 1:
        turn = (facing_towards(end.hex, place) - end.facing) % 6
        steps = (Step.RIGHT,) * turn if turn <= 3 else (Step.LEFT,) * (6 - turn)
        return with_steps(at, plan, steps or (Step.FORWARD,))
    if place not in paths:
        raise Refusal(N_("This mech has finished moving.") if end.stride.halted else N_("That hex is out of reach."))
    return with_steps(at, plan, paths[place].steps)


def targeting(at: Situation, end: Pose, place: Hex, chosen: tuple[int, ...] | None) -> Targeting:
    tables, card, enemy, shot = at.land.tables, posed(at.card, end), at.enemies.get(place), aim_from(at, end, place)
    if chosen is None:
        chosen = _safe_volley(at, card, end.hex, shot)
    mounts = tuple(mount for mount in chosen if not shot.odds[mount].obstacle)
    answer = None if enemy else 0.0
    if enemy and enemy.card:
        reply, weapons = return_fire(at.land, enemy.card, place, end.hex, card)
        answer = sum(expected_damage(tables, reply, mount) for mount in weapons)
    damage = sum(expected_damage(tables, shot, mount) for mount in mounts)
    return Targeting(place, enemy, bool(enemy) or is_fixed_target(at, place), shot, mounts, damage, answer)


def _safe_volley(at: Situation, card: Card, place: Hex, shot: Aim) -> tuple[int, ...]:
    """The best weapons that risk no shutdown, or the kick if no weapon will do."""
    tables = at.land.tables
    chosen: list[int] = []
    for odds in sorted(shot.odds[:KICK], key=lambda odds: -expected_damage(tables, shot, odds.mount)):
        if odds.ways and not roll_to_keep_running(tables, settled_heat(at.land, card, place, [*chosen, odds.mount])):
            chosen.append(odds.mount)
    return tuple(sorted(chosen)) or (KICK,)
