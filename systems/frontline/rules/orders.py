"""Which commands are legal. It is judged from the seat's view alone, so that a refusal gives nothing away."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from components.errors import Refusal
from components.frontline.base import Structure
from components.frontline.board import Hex, Land
from components.frontline.commands import KICK, Attack, Command, EndTurn, Jump, Order, Requisition, Step
from components.frontline.forecast import Aim, Pace, Pose
from components.frontline.view import Briefing, Card, Unit, View
from components.language import N_
from systems.commands import is_well_formed
from systems.frontline.rules.aiming import aim
from systems.frontline.rules.bases import check_requisition, legal_requisitions
from systems.frontline.rules.hexes import within
from systems.frontline.rules.land import depth_at, is_building
from systems.frontline.rules.moving import TAKEN, allowed, exits, pace_of, posed, try_jump, try_step, walls_of
from systems.frontline.rules.paths import landings
from systems.frontline.rules.sight import sight_range


@dataclass(frozen=True, slots=True)
class Situation:
    """One of a seat's own mechs, and what that seat knows around it."""

    land: Land
    unit: Unit
    card: Card
    pose: Pose
    pace: Pace
    friends: frozenset[Hex]
    enemies: dict[Hex, Unit]
    structures: dict[Hex, Structure]  # the enemy's
    blocked: frozenset[Hex]  # by enemies, their known mines, solid structures and relays
    mines: frozenset[Hex]  # anyone's
    built_on: frozenset[Hex]  # by anyone's structure, or a relay


def situation(briefing: Briefing, land: Land, view: View, handle: int) -> Situation:
    unit = next((unit for unit in view.units if unit.handle == handle), None)
    if unit is None or unit.seat != view.seat or unit.card is None:
        raise Refusal(N_("That is not one of your mechs."))
    team, card = briefing.teams[view.seat], unit.card
    friends = frozenset(other.hex for other in view.units if briefing.teams[other.seat] == team and other is not unit)
    enemies = {other.hex: other for other in view.units if briefing.teams[other.seat] != team}
    pose = Pose(unit.hex, card.facing, card.stride)
    structures = {structure.hex: structure for structure in view.structures if briefing.teams[structure.seat] != team}
    blocked = walls_of(land, view.structures).union(
        enemies, (mine.hex for mine in view.mines if briefing.teams[mine.seat] != team)
    )
    mines = frozenset(mine.hex for mine in view.mines)
    built_on = frozenset(land.board.relays).union(structure.hex for structure in view.structures)
    pace = pace_of(land.tables, card)
    return Situation(land, unit, card, pose, pace, friends, enemies, structures, blocked, mines, built_on)


def poses(at: Situation, steps: tuple[Step, ...] = (), jump: Jump | None = None) -> list[Pose]:
    """The mech's pose now, and after each part of a move."""
    if jump and steps:
        raise Refusal(N_("A jump must be the whole move."))
    trail = [at.pose]
    if jump:
        trail.append(allowed(try_jump(at.land, at.pace, at.pose, jump, at.friends | at.blocked)))
    for step in steps:
        trail.append(allowed(try_step(at.land, at.pace, trail[-1], step, at.blocked)))
    if trail[-1].hex in at.friends:
        raise Refusal(TAKEN)
    return trail


def aim_from(at: Situation, pose: Pose, place: Hex) -> Aim:
    enemy = at.enemies.get(place)
    structure = enemy is None and place in at.structures
    return aim(at.land, posed(at.card, pose), pose.hex, place, enemy.card if enemy else None, structure=structure)


def is_fixed_target(at: Situation, place: Hex) -> bool:
    """A building, or an enemy structure with no mech standing on it."""
    return is_building(at.land, place) or (
        place in at.structures and place not in at.enemies and place not in at.friends
    )


def why_not_sap(at: Situation, pose: Pose, place: Hex) -> str:
    """Why the mech cannot clear the mine known to be on a hex, or else lay one there; empty if it can."""
    if not at.land.tables.mechs[at.card.design].finds:
        return N_("Only a sapper can work on mines.")
    if not any(way and way.to == place for way in exits(at.land, pose.hex)):
        return N_("A sapper works on a hex that it could step onto.")
    if place in at.friends or place in at.enemies:
        return TAKEN
    if place in at.mines:
        return ""
    if place in at.built_on or depth_at(at.land, place):
        return N_("A mine cannot be laid there.")
    return "" if at.card.armament.mines else N_("It has no mines left.")


def check(briefing: Briefing, land: Land, view: View, command: Command) -> None:
    """Raise a `Refusal` unless the command is legal."""
    if view.outcome:
        raise Refusal(N_("The battle is over."))
    if view.seat not in view.to_move:
        raise Refusal(N_("It is not your turn."))
    if not is_well_formed(command, Command):
        raise Refusal(N_("That is not a command."))
    if isinstance(command, Order):
        _check_order(situation(briefing, land, view, command.mech), command)
    elif isinstance(command, Requisition):
        check_requisition(land, view, command)


def _check_order(at: Situation, order: Order) -> None:
    if not (order.steps or order.jump or order.attack or order.mine):
        raise Refusal(N_("The order is empty."))
    if at.card.heat.shutdown:
        raise Refusal(N_("This mech is shut down."))
    if at.card.armament.fired:
        raise Refusal(N_("This mech has already attacked."))
    end = poses(at, order.steps, order.jump)[-1]
    if order.mine and order.attack:
        raise Refusal(N_("A mech cannot attack and work on a mine in one turn."))
    if order.mine and (reason := why_not_sap(at, end, order.mine)):
        raise Refusal(reason)
    if order.attack is None:
        return
    mounts, shot = order.attack.mounts, aim_from(at, end, _target_hex(at, order.attack))
    weapons = set(range(len(shot.odds) - 1))
    if not mounts or len(set(mounts)) < len(mounts) or not (mounts == (KICK,) or weapons.issuperset(mounts)):
        raise Refusal(N_("Choose some weapons, or the kick alone."))
    for mount in mounts:
        if shot.odds[mount].obstacle:
            raise Refusal(shot.odds[mount].obstacle)


def _target_hex(at: Situation, attack: Attack) -> Hex:
    if isinstance(attack.target, int):
        for place, enemy in at.enemies.items():
            if enemy.handle == attack.target:
                return place
    elif is_fixed_target(at, attack.target):
        return attack.target
    raise Refusal(N_("There is nothing to attack there."))


def legal_commands(briefing: Briefing, land: Land, view: View) -> list[Command]:
    """Ending the turn, and each single step, jump, full volley, kick, mine and job. Longer orders chain these."""
    legal: list[Command] = [EndTurn(), *legal_requisitions(land, view)] if view.seat in view.to_move else []
    for unit in view.units:
        if legal and unit.seat == view.seat:
            at = situation(briefing, land, view, unit.handle)
            for order in _single_orders(at):
                with suppress(Refusal):
                    _check_order(at, order)
                    legal.append(order)
    return legal


def _single_orders(at: Situation) -> Iterator[Order]:
    mech, land = at.unit.handle, at.land
    if at.card.armament.fired:
        return
    yield from (Order(mech, (step,)) for step in Step)
    yield from (Order(mech, jump=Jump(to, pose.facing)) for to, pose in landings(land, at.pace, at.pose).items())
    if land.tables.mechs[at.card.design].finds:
        yield from (Order(mech, mine=way.to) for way in exits(land, at.unit.hex) if way)
    nearby = within(at.unit.hex, sight_range(land.tables, land.tables.mechs[at.card.design]))
    for place in (*at.enemies, *(place for place in nearby if is_fixed_target(at, place))):
        target = at.enemies[place].handle if place in at.enemies else place
        ready = tuple(odds.mount for odds in aim_from(at, at.pose, place).odds if not odds.obstacle)
        for mounts in (tuple(mount for mount in ready if mount != KICK), (KICK,) * (KICK in ready)):
            if mounts:
                yield Order(mech, attack=Attack(target, mounts))
