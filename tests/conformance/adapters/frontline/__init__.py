from random import Random

import esper

from components.frontline.battle import Battle
from components.frontline.commands import KICK, Attack, EndTurn, Jump, Order, Resign
from components.match import Options
from systems.frontline.rules.aiming import return_fire
from systems.frontline.rules.hexes import within
from systems.frontline.rules.land import is_building, is_open, on_map, scarred, survey
from systems.frontline.rules.orders import aim_from, situation
from systems.frontline.rules.paths import landings, reach
from systems.frontline.rules.sight import field_of_view
from tests.conformance.adapter import Adapter
from tests.conformance.adapters.frontline.invariants import check
from tests.conformance.adapters.frontline.leaks import LEAKS
from tests.conformance.adapters.frontline.secrets import forget, reshuffle
from tests.systems.frontline import kit
from tests.systems.frontline.boards import scatter

TEAMS = [(0, 1), (0, 1, 2), (0, 1, 0, 1), (0, 0, 1)]
DESIGNS = ["battery", "battery", "jumper", "killer", "blind"]
COLUMNS, ROWS = 18, 12
NOBODY = Attack(-1, (0,))


def start(seed):
    """The kit's mechs with sure aim, scattered over broken ground, so that much happens in six rounds."""
    random, teams, tables = Random(seed), TEAMS[seed % len(TEAMS)], kit.tables(gunnery=-2, round_limit=6)
    picture = scatter(random, COLUMNS, ROWS)
    land = kit.land_of(picture)
    places = random.sample([(x, y) for x in range(COLUMNS) for y in range(ROWS) if is_open(land, (x, y))], 9)
    mechs = (
        kit.mech(number % len(teams), place, random.randrange(6), random.choice(DESIGNS))
        for number, place in enumerate(places)
    )
    return kit.start(picture, *mechs, teams=teams, tables=tables, seed=seed)


def state():
    def plain(part):
        return (part.round, part.seat, part.outcome, part.scars, part.wrecks, sorted(part.land.fallen))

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
    yield from (Order(handle, turn) for handle in sorted(handles - {unit.handle for unit in own}))
    for unit in own[:2]:
        mech, nearby = unit.handle, list(within(unit.hex, 2))
        yield from (Order(mech), Order(mech, turn * 99), Order(mech, ("L",)), Order(float(mech), turn))
        yield from (Order(mech, jump=Jump(to, 0)) for to in [(-1, 0), (10**30, 0), unit.hex, "ab", None])
        yield from (Order(mech, jump=Jump(to, facing)) for to in nearby for facing in (-1, 6, 0.5))
        targets = *sorted(handles - set(enemies)), *(place for place in nearby if not is_building(land, place))
        yield from (Order(mech, turn, attack=Attack(target, (0,))) for target in targets)
        for mounts in [(), (0, 0), (99,), (0, KICK), (0.0,), "0"]:
            yield from (Order(mech, turn, attack=Attack(enemy, mounts)) for enemy in enemies)
    for unit in own:
        at = situation(match.briefing, land, view, unit.handle)
        # These are refused for the attack only if the move is allowed, so their reasons map what is in the way.
        yield from (Order(unit.handle, kit.steps("F" * count), attack=NOBODY) for count in range(1, 9))
        yield from (Order(unit.handle, (), Jump(to, 0), NOBODY) for to in landings(land, at.pace, at.pose))


def previews(briefing, view):
    land, found = scarred(survey(briefing.board, briefing.tables), view.scars), []
    for unit in view.units:
        if unit.seat == view.seat:
            at = situation(briefing, land, view, unit.handle)
            found += reach(land, at.pace, at.pose, at.enemies).values()
            found += landings(land, at.pace, at.pose, at.enemies).values()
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
    step_limit=5000,
    check=check,
    state=state,
    illegal=illegal,
    previews=previews,
    reshuffle=reshuffle,
    forget=forget,
    leaks=LEAKS,
)
