"""Start a scenario on a plain board from a few entries. Each side has a mech far from the other's, unless given one."""

from msgspec.structs import replace

from components.frontline.commands import Attack, EndTurn, Order
from components.frontline.scenario import Objective, Placement, Scenario, Trigger
from components.match import Options
from game.frontline.scenarios import scenario_setup
from game.match import Match
from resources.frontline_maps import MapFile
from systems.frontline.ruleset import FrontlineRules
from tests.systems.frontline import kit

STARTS = (2, 10), (21, 10)


def unit(side, place, kind="gunner", facing="n", **keys):
    return Placement(side=side, hex=place, kind=kind, facing=facing, **keys)


def objective(task, **keys):
    return Objective(task=task, text=task.title(), **keys)


def play(*entries, rounds=0, sides=(), tables=kit.SURE, relays=(), roster=(), **options):
    units, objectives, triggers = ([e for e in entries if isinstance(e, k)] for k in (Placement, Objective, Trigger))
    placed = {each.side for each in units if not each.reserve}
    units += (unit(side, STARTS[side - 1]) for side in (1, 2) if side not in placed)
    scenario = Scenario("", rounds, sides, tuple(units), tuple(objectives), tuple(triggers))
    board = replace(kit.draw(kit.plain(24, 14), starts=STARTS), relays=relays)
    return Match(
        FrontlineRules, scenario_setup(MapFile("Test", "", board, scenario), Options(**options), tables, roster), 1
    )


def pass_rounds(match, count=1):
    for _turn in range(2 * count):
        if not match.outcome:
            match.step(match.to_move[0], EndTurn())


def shoot(match, target, mech=1):
    """At the mech or structure on a hex."""
    handles = {each.hex: each.handle for each in match.view(0).units}
    match.step(0, Order(mech, attack=Attack(handles.get(target, target), (0,))))


def states(match, seat=0):
    return [goal.state for goal in match.view(seat).goals]
