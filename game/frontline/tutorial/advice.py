"""The next click towards an objective. It follows no script, but starts from whatever the pupil has done."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from components.errors import Refusal
from components.frontline.board import Hex
from components.frontline.forecast import Pose
from components.frontline.scenario import COMPASS, Objective, Scenario
from components.frontline.scene import Knowledge, Plan
from components.input import Action
from components.language import N_
from game.frontline.tutorial.routes import FACINGS, Costs, Stand, cost_from, costs_to
from systems.frontline.rules.hexes import distance, facing_towards, within
from systems.frontline.rules.land import on_map
from systems.frontline.rules.orders import Situation, poses
from systems.frontline.rules.sight import in_sight
from systems.scene.frontline.planning import clicked, onward, situation_of, target_hex, targeting, unit_at

FAIR_CHANCE = 15  # in 36; with less, the coach moves closer first


class Advice(NamedTuple):
    words: str  # untranslated; {key} is the key that does the same
    by_keys: str = ""  # for someone with no mouse in hand; none for a button that has no key
    hex: Hex | None = None  # to click, or else
    action: Action | None = None  # a button's

    def at(self, place: Hex) -> Advice:
        return self._replace(hex=place)


END_TURN = Action("end_turn")
ANY_HEX = N_("Move the cursor to the marked hex ({arrows}) and press {key}.")
WAIT = Advice(N_("The other side is taking its turn."))
SPENT = Advice(
    N_("This mech has done all it can for now. Click End turn ({key})."),
    N_("This mech has done all it can for now. Press {key} to end the turn."),
    action=END_TURN,
)
SETTLE = Advice(
    N_("You are in place. Click End turn ({key})."),
    N_("You are in place. Press {key} to end the turn."),
    action=END_TURN,
)
UNDO = Advice(
    N_("That plan leads elsewhere. Click Undo ({key})."),
    N_("That plan leads elsewhere. Press {key} to undo it."),
    action=Action("undo"),
)
GO = Advice(
    N_("That is only a plan so far. Click Move ({key}) to carry it out."),
    N_("That is only a plan so far. Press {key} to carry it out."),
    action=Action("go"),
)
FIRE = Advice(N_("Click Fire ({key})."), N_("Press {key} to fire."), action=Action("fire"))
SELECT = Advice(N_("Click this mech to select it."), ANY_HEX)
AIM = Advice(N_("Click the enemy to aim at it."), N_("Move the cursor to the enemy ({arrows}) and press {key} to aim."))
TURN = Advice(N_("Click this neighbouring hex to turn towards it."), ANY_HEX)
PATH = Advice(N_("Click this hex to plan a path there."), ANY_HEX)


def advice_for(known: Knowledge, plan: Plan, objective: Objective, scenario: Scenario) -> Advice:
    """For any task that a mech does."""
    quarry = _quarry(known, objective, scenario)
    squad = [situation_of(known, unit.handle) for unit in known.view.units if unit.seat == known.view.seat]
    able = [at for at in squad if not at.land.tables.mechs[at.card.design].decoy]
    routes = [(at, costs_to(at, _goals(at, objective, quarry))) for at in able]
    if not routes:
        return SPENT  # a lost mech is replaced next round
    at, costs = min(routes, key=lambda route: (cost_from(route[1], route[0].pose), route[0].unit.handle != plan.mech))
    if at.card.armament.fired or at.card.heat.shutdown:
        return SPENT
    if at.unit.handle != plan.mech:
        return SELECT.at(at.unit.hex)
    if plan.jumping or plan.sapping:
        return UNDO
    end, fights = poses(at, plan.steps, plan.jump)[-1], objective.task in ("fire", "destroy")
    shot = targeting(at, end, quarry, plan.mounts) if fights and quarry in at.enemies else None
    chance = max((shot.aim.odds[mount].ways for mount in shot.mounts), default=0) if shot else 0
    if chance < FAIR_CHANCE and (move := _move(known, at, plan, costs, end)):
        return move
    if chance:
        return FIRE if target_hex(known, plan.target) == quarry else AIM.at(quarry)
    return SPENT if cost_from(costs, end) or fights else SETTLE


def _quarry(known: Knowledge, objective: Objective, scenario: Scenario) -> Hex:
    """The hex that the objective is about. An enemy that is out of sight is still where the lesson put it."""
    if objective.hex or objective.task == "relays":
        return objective.hex or known.land.board.relays[0]
    post = next(unit.hex for unit in scenario.units if unit.seat and unit.hex and objective.tag in ("", unit.tag))
    enemies = [unit.hex for unit in known.view.units if unit.seat != known.view.seat]
    return min(
        (place for place in enemies if distance(place, post) <= 2),
        key=lambda place: distance(place, post),
        default=post,
    )


def _goals(at: Situation, objective: Objective, quarry: Hex) -> Iterator[Stand]:
    if objective.task == "reach":
        facings = [COMPASS.index(objective.facing)] if objective.facing else FACINGS
        yield from ((place, facing) for place in within(quarry, objective.radius) for facing in facings)
        return
    reach = 1 if objective.task == "relays" else at.land.tables.rules.identify_range
    for place in within(quarry, reach):
        if place != quarry and on_map(at.land, place) and in_sight(at.land, place, reach, quarry):
            facings = FACINGS if objective.task in ("relays", "identify") else [facing_towards(place, quarry)]
            yield from ((place, facing) for facing in facings)


def _move(known: Knowledge, at: Situation, plan: Plan, costs: Costs, end: Pose) -> Advice | None:
    """Each click that it asks for brings the plan's end nearer the goal, so following it always gets there."""
    planned, left = bool(plan.steps or plan.jump), cost_from(costs, end)
    if planned and left >= cost_from(costs, at.pose):
        return UNDO
    best = min(
        _clicks(known, at, plan, end),
        key=lambda click: (cost_from(costs, click[1]), click[1].stride.spent),
        default=None,
    )
    if not best or cost_from(costs, best[1]) >= left:
        return GO if planned else None
    return (TURN if best[1].hex == end.hex else PATH).at(best[0])


def _clicks(known: Knowledge, at: Situation, plan: Plan, end: Pose) -> Iterator[tuple[Hex, Pose]]:
    """Each hex whose click would add to the plan, and where the plan would then end."""
    paths = onward(at, plan, end)
    for place in sorted({*paths, *within(end.hex, 1)}):
        if on_map(at.land, place) and place not in at.blocked and unit_at(known, place) in (None, at.unit):
            with suppress(Refusal):
                after = clicked(at, plan, paths, place)
                yield place, poses(at, after.steps, after.jump)[-1]
