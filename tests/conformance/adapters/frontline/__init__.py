import esper

from components.frontline.battle import Battle
from components.frontline.commands import KICK, Attack, Build, Cancel, EndTurn, Jump, Order, Reorder, Resign
from components.match import Options
from systems.frontline.rules.aiming import return_fire, turret_aim
from systems.frontline.rules.bases import base_of, build_options, sites, why_not_build
from systems.frontline.rules.hexes import distance, within
from systems.frontline.rules.land import is_building, is_open, on_map, scarred, survey
from systems.frontline.rules.mines import blast_of
from systems.frontline.rules.moving import walls_of
from systems.frontline.rules.orders import aim_from, situation, why_not_sap
from systems.frontline.rules.paths import landings, reach
from systems.frontline.rules.sight import field_of_view
from tests.conformance.adapter import Adapter
from tests.conformance.adapters.frontline.invariants import check
from tests.conformance.adapters.frontline.leaks import LEAKS, PUBLIC_LEAKS
from tests.conformance.adapters.frontline.matches import HAPPENINGS, SEEDS, choose, start
from tests.conformance.adapters.frontline.secrets import forget, reshuffle
from tests.systems.frontline import kit

NOBODY = Attack(-1, (0,))


def state():
    def plain(part):
        return (part.round, part.seat, part.closed, part.outcome, part.scars, part.wrecks, sorted(part.land.fallen))

    return {
        entity: [(type(part).__name__, plain(part) if isinstance(part, Battle) else part) for part in parts]
        for entity in esper.get_entities()
        for parts in [esper.components_for_entity(entity)]
    }


def illegal(match, seat):
    view, teams, turn = match.view(seat), match.briefing.teams, kit.steps("L")
    land = scarred(survey(match.briefing.board, match.briefing.tables), view.scars)
    own = [unit for unit in view.units if unit.seat == seat]
    enemies = [unit.handle for unit in view.units if teams[unit.seat] != teams[seat]]
    handles = {*range(-1, 12), *(unit.handle for unit in view.units)}
    if seat not in view.to_move:
        yield from (EndTurn(), Resign())
    yield from _illegal_requisitions(land, view)
    hostile = {structure.hex for structure in view.structures if teams[structure.seat] != teams[seat]}
    yield from (Order(handle, turn) for handle in sorted(handles - {unit.handle for unit in own}))
    for unit in own[:2]:
        mech, nearby = unit.handle, list(within(unit.hex, 2))
        yield from (Order(mech), Order(mech, turn * 99), Order(mech, ("L",)), Order(float(mech), turn))
        yield from (Order(mech, jump=Jump(to, 0)) for to in [(-1, 0), (10**30, 0), unit.hex, "ab", None])
        yield from (Order(mech, jump=Jump(to, facing)) for to in nearby for facing in (-1, 6, 0.5))
        empty = (place for place in nearby if not (is_building(land, place) or place in hostile))
        targets = *sorted(handles - set(enemies)), *empty
        yield from (Order(mech, turn, attack=Attack(target, (0,))) for target in targets)
        for mounts in [(), (0, 0), (99,), (0, KICK), (0.0,), "0"]:
            yield from (Order(mech, turn, attack=Attack(enemy, mounts)) for enemy in enemies)
    for unit in own:
        at = situation(match.briefing, land, view, unit.handle)
        yield from _illegal_sapping(at)
        # These are refused for the attack only if the move is allowed, so their reasons map what is in the way.
        yield from (Order(unit.handle, kit.steps("F" * count), attack=NOBODY) for count in range(1, 9))
        yield from (Order(unit.handle, (), Jump(to, 0), NOBODY) for to in landings(land, at.pace, at.pose))


def _illegal_requisitions(land, view):
    tables, base, free = land.tables, base_of(view), sites(land, view)
    jobs, spot, design = len(base.queue) if base else 0, (*free, (0, 0))[0], next(iter(tables.mechs))
    yield from (Build(kind, site) for kind in ("hq", "walrus", "", None, 1) for site in (None, spot))
    yield Build(design, spot)
    known = (thing.hex for things in (view.structures, view.relays, view.units, view.mines) for thing in things)
    unfit = (place for place in within(spot, 2) if place not in free)
    yield from (Build("turret", site) for site in (None, (-1, 0), (10**30, 0), "ab", list(spot), *known, *unfit))
    for kind in build_options(tables):
        if why_not_build(tables, view, kind):
            yield Build(kind, spot if kind in tables.structures else None)
    for job in (-1, jobs, 10**30, 0.0, False, None):
        yield from (Cancel(job), Reorder(job, 0), Reorder(0, job))


def _illegal_sapping(at):
    mech, here = at.unit.handle, at.unit.hex
    is_sapper = at.land.tables.mechs[at.card.design].finds
    for place in within(here, 2 if is_sapper else 1):
        if not is_sapper or distance(here, place) != 1 or place in at.enemies or not is_open(at.land, place):
            yield Order(mech, mine=place)
        else:
            yield Order(mech, attack=NOBODY, mine=place)
    yield from (Order(mech, mine=place) for place in [(10**30, 0), "ab", 1, (0.0, 0.0)])


def previews(briefing, view):
    land, found = scarred(survey(briefing.board, briefing.tables), view.scars), []
    found += sites(land, view)
    found += (why_not_build(land.tables, view, kind) for kind in build_options(land.tables))
    found += (list(blast_of(land, mine.hex, walls_of(land, view.structures)).items()) for mine in view.mines)
    for unit in view.units:
        if unit.seat == view.seat:
            at = situation(briefing, land, view, unit.handle)
            found += reach(land, at.pace, at.pose, at.blocked).values()
            found += landings(land, at.pace, at.pose, at.blocked).values()
            found += (why_not_sap(at, at.pose, place) for place in within(unit.hex, 1))
            found += (turret_aim(land, foe.kind, foe.hex, unit.hex, at.card) for foe in at.structures.values())
            found += sorted(field_of_view(land, unit.hex, 4))
            found += (
                aim_from(at, at.pose, place) for place in (*at.enemies, *within(unit.hex, 1)) if on_map(land, place)
            )
            found += (
                return_fire(land, foe.card, foe.hex, unit.hex, at.card) for foe in at.enemies.values() if foe.card
            )
    return found


ADAPTER = Adapter(
    options=Options(map="small", seed=1),
    start=start,
    seeds=SEEDS,
    choose=choose,
    happenings=HAPPENINGS,
    step_limit=5000,
    check=check,
    state=state,
    illegal=illegal,
    previews=previews,
    reshuffle=reshuffle,
    forget=forget,
    leaks=LEAKS,
    public_leaks=PUBLIC_LEAKS,
)
