"""Short, crowded matches, how random play goes about them, and what it must come across."""

from random import Random

from msgspec.structs import replace

from components.frontline.commands import Build, Cancel, EndTurn, Order, Reorder, Step
from components.frontline.events import Blast, Captured, Delivered, Razed, Repaired, Retreated, Sapped, Volley, Wrecked
from components.frontline.scenario import Objective, Party, Placement, Scenario, Trigger
from components.frontline.tables import Part
from components.match import REFEREE, Options
from game.frontline.scenarios import scenario_setup
from game.match import Match
from resources.frontline import load_tables
from resources.frontline_maps import MapFile
from systems.frontline.rules.body import strike
from systems.frontline.rules.hexes import distance
from systems.frontline.rules.land import is_open
from systems.frontline.ruleset import FrontlineRules
from tests.systems.frontline import kit
from tests.systems.frontline.boards import scatter

SEEDS = range(7)  # 2 and 5 are battles, 6 is a scenario, and the rest are skirmishes
TEAMS = [(0, 1), (0, 1, 2), (0, 1, 0, 1), (0, 0, 1)]
DESIGNS = ["battery", "battery", "jumper", "killer", "killer", "decoy"]
COLUMNS, ROWS = 18, 12
DENTED = strike(kit.card().body, Part.CENTRE, 15)
WEIGHTS = {EndTurn: 1, Build: 1.5, Cancel: 0.4, Reorder: 0.4}
WEIGHTS |= {"forward": 9, "turn": 2, "jump": 2, "mine": 3, "shot": 6, "siege": 9, "demolition": 0.5}


def _tables():
    """The kit's, with sure aim and a stand-in for each shipped design, since some bots ask for those by name."""
    tables = kit.tables(gunnery=-2, round_limit=4, credits=50_000)  # so that tuning the prices changes no play
    return replace(tables, mechs=dict.fromkeys(load_tables().mechs, kit.DESIGNS["gunner"]) | kit.DESIGNS)


def start(seed):
    """Mechs scattered over broken ground. Each side has one without sensors, which can run into the unseen."""
    random, teams = Random(seed), TEAMS[seed % len(TEAMS)]
    picture = scatter(random, COLUMNS, ROWS)
    land = kit.land_of(picture)
    free = [(x, y) for x in range(COLUMNS) for y in range(ROWS) if is_open(land, (x, y))]
    random.shuffle(free)
    designs = ["blind"] * len(teams) + random.sample(DESIGNS, 5)
    things = [kit.mech(n % len(teams), free.pop(), random.randrange(6), design) for n, design in enumerate(designs)]
    if seed == 6:
        return _scenario(picture, teams, things, free, seed)
    if seed % 3 != 2:
        things += _bases(len(teams), free, random)
    return kit.start(picture, *things, teams=teams, tables=_tables(), seed=seed)


def _scenario(picture, teams, mechs, free, seed):
    """Every side has a tagged mech, a reserve, objectives of each degree of secrecy, and messages."""
    units = [
        Placement(kind=card.design, side=seat + 1, hex=place, tag=f"squad_{seat + 1}", stance="guard")
        for seat, place, card in mechs
    ]
    objectives, triggers = [], []
    for side in range(1, len(teams) + 1):
        aside = {"side": side, "text": f"For side {side}", "optional": True}
        units.append(Placement(kind="jumper", side=side, hex=free.pop(), tag=f"wave_{side}", reserve=True))
        objectives += (
            Objective(task="destroy", tag=f"squad_{side % len(teams) + 1}", count=99, **aside),
            Objective(task="reach", hex=free.pop(), radius=3, count=99, **aside),
            Objective(task="script", secret=True, **aside),
            Objective(task="survive", id=f"last_{side}", hidden=True, **aside),
        )
        triggers.append(Trigger(round=2, to=side, message="Help!", deploy=f"wave_{side}", reveal=f"last_{side}"))
    sides = tuple(Party(team=team + 1) for team in teams)
    scenario = Scenario("", 4, sides, tuple(units), tuple(objectives), tuple(triggers))
    file = MapFile("Scatter", "", kit.draw(picture, starts=[free.pop() for _team in teams]), scenario)
    return Match(FrontlineRules, scenario_setup(file, Options(("human",) * len(teams)), _tables()), seed)


def _bases(sides, free, random):
    def beside(place):
        return free.pop(min(range(len(free)), key=lambda index: distance(place, free[index])))

    for seat in range(sides):
        home = free.pop()
        yield kit.structure(seat, home, points=10)
        yield from (kit.structure(seat, beside(home), kind) for kind in ("bay", "turret"))
        yield kit.structure(seat, pad := beside(home), "repair_pad")
        yield kit.mech(seat, pad, random.randrange(6), "sapper", body=DENTED)
    yield from (kit.relay(free.pop()) for _relay in range(4))
    for _field in range(10):
        first = free.pop()
        yield from (kit.mine(random.randrange(sides), place) for place in (first, beside(first), beside(first)))


def choose(view, legal, random):
    """First a kind of command, since the sites and the landings far outnumber all the rest."""
    kinds = {}
    for command in legal:
        kinds.setdefault(_kind(view, command), []).append(command)
    (kind,) = random.choices(list(kinds), [WEIGHTS[kind] for kind in kinds])
    return random.choice(kinds[kind])


def _kind(view, command):
    if not isinstance(command, Order):
        return type(command)
    if command.steps:
        return "forward" if command.steps == (Step.FORWARD,) else "turn"
    if not command.attack:
        return "jump" if command.jump else "mine"
    if isinstance(command.attack.target, int):
        return "shot"
    return "siege" if any(each.hex == command.attack.target for each in view.structures) else "demolition"


def _event(kind, test=lambda _event: True):
    return lambda match: any(map(test, kit.heard(match, REFEREE, kind)))


HAPPENINGS = {
    "a battle ends": lambda match: match.outcome and not match.briefing.bases,
    "a skirmish ends": lambda match: match.outcome and match.briefing.bases,
    "a trigger fires": lambda match: match.view(REFEREE).notes,
    "a mech is destroyed": _event(Wrecked),
    "a mine is laid": _event(Sapped, lambda event: event.laid),
    "a mine is cleared": _event(Sapped, lambda event: not event.laid),
    "a mine goes off": _event(Blast),
    "a mine sets off another": _event(Blast, lambda event: event.link),
    "a turret fires": _event(Volley, lambda event: isinstance(event.attacker, tuple)),
    "a turret is answered": _event(Volley, lambda event: event.returning and isinstance(event.target, tuple)),
    "a mech is repaired": _event(Repaired),
    "a mech is built": _event(Delivered, lambda event: event.kind in kit.DESIGNS),
    "a structure is built": _event(Delivered, lambda event: event.kind in kit.STRUCTURES),
    "a relay is taken": _event(Captured, lambda event: event.relay.seat is not None),
    "a headquarters falls": _event(Razed, lambda event: event.structure.kind == "hq"),
    "a side retreats": _event(Retreated),
}
