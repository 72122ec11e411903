"""Draw a board and put mechs on it, so that a system is tested in three lines.

    (walker,) = battle(plain(3, 3), mech(0, (1, 2)))
    esper.add_component(walker, Route([Step.FORWARD]))
    MovementSystem().process()

A picture has a line for each row and a word for each hex: a letter from `LETTERS`, then any elevation, as in `t2`.
Structures, mines and relays go in beside the mechs, and a headquarters among them makes the match a skirmish:

    start(plain(9, 9), structure(0, (0, 0)), structure(1, (8, 8)), mine(1, (2, 2)), relay((4, 4)), mech(0, (1, 1)))

The designs, structures and figures here are fixed, so that tuning the shipped ones breaks no test.
"""

from itertools import pairwise

import esper
from msgspec.structs import replace

from components.frontline.base import Base, Mine, Relay, Structure
from components.frontline.battle import Battle, Intel, Journal, Setup, Side, TurnOver
from components.frontline.board import Board
from components.frontline.commands import EndTurn, Step
from components.frontline.events import Surveyed
from components.frontline.tables import Aiming, Bases, Blueprint, Design, Heating, Mount, Moving, Points, Weapon
from components.frontline.view import Briefing
from game.match import Match
from resources.frontline import load_tables
from systems.frontline.mechs import spawn_mech, standing
from systems.frontline.rules.body import new_body, new_card, strike
from systems.frontline.rules.hexes import facing_towards
from systems.frontline.rules.land import survey
from systems.frontline.ruleset import FrontlineRules
from systems.world import each, the

NORTH, NORTH_EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, NORTH_WEST = range(6)
LETTERS = {
    ".": "clear",
    "r": "rough",
    "w": "water",
    "W": "water",
    "t": "light_woods",
    "T": "heavy_woods",
    "p": "pavement",
    "=": "bridge",
    "L": "light_building",
    "M": "medium_building",
    "H": "heavy_building",
    "X": "hardened_building",
}
DEPTHS = {"w": 1, "W": 2, "=": 1}

WEAPONS = {
    "laser": Weapon("Laser", 5, 3, (3, 6, 9), "beam"),
    "cannon": Weapon("Cannon", 10, 1, (4, 8, 12), "shell", minimum=2, ammo=2),
    "missiles": Weapon("Missiles", 1, 4, (4, 8, 12), "missile", rack=10, group=5, ammo=5),
    "wrecker": Weapon("Wrecker", 200, 0, (4, 8, 12), "shell"),
}
_ARMOUR, _STRUCTURE = Points(20, 20, 15, 10, 12), Points(3, 10, 8, 5, 6)


def _design(*mounts, walk=4, jump=0, sensors=6):
    fitted = tuple(Mount(*mount.split()) for mount in mounts)
    return Design("Mech", "", "trooper", 50, walk, 5, sensors, _ARMOUR, (4, 3), _STRUCTURE, fitted, jump)


DESIGNS = {
    "gunner": _design("laser centre"),
    "battery": _design("laser left_arm", "laser right_arm", "cannon centre", "missiles left_torso"),
    "jumper": _design("laser centre", walk=6, jump=4),
    "killer": _design("wrecker centre"),
    "dummy": _design(),
    "blind": _design(walk=8, jump=8, sensors=0),
    "sapper": replace(_design("laser centre"), mines=2, finds=2),
    "decoy": replace(_design(), decoy=True),
}
STRUCTURES = {
    "hq": Blueprint("Headquarters", "", "hq", 100, sensors=3, builds="structures", income=100),
    "bay": Blueprint("Mech bay", "", "bay", 50, sensors=2, cost=300, rounds=2, frames=4, builds="mechs"),
    "turret": Blueprint("Turret", "", "turret", 30, sensors=2, cost=200, rounds=2, turns=True, weapons=("laser",)),
    "repair_pad": Blueprint("Repair pad", "", "repair_pad", 20, sensors=1, cost=100, flat=True, repairs=10),
}
BASES = Bases(
    headquarters="hq",
    structures=("bay",),
    force=("gunner",),
    credits=1000,
    later_seat=0,
    relay_income=50,
    relay_sensors=2,
    score_to_win=3,
    reach=2,
    queue=3,
    most_mechs=6,
    most_structures=6,
)


def tables(gunnery=4, round_limit=30, **bases):
    """Any further keywords replace figures of `BASES`."""
    shipped = load_tables()
    aiming = Aiming(
        gunnery=gunnery,
        kicking=gunnery - 1,
        kick_tons=5,
        gait=(0, 1, 2, 3),
        range=(0, 2, 4),
        target_moved=(3, 5, 7, 10, 18, 25),
        target_jumped=1,
        contact=2,
        partial_cover=1,
        immobile=-4,
        return_fire=1,
        woods_block=3,
    )
    heat = Heating(
        gait=(0, 1, 2, 3),
        slows=(5, 10, 15, 20, 25),
        spoils_aim=(8, 13, 17, 24),
        shutdown=((14, 4), (18, 6), (22, 8), (26, 10), (30, 13)),
        water=(0, 3, 6),
        return_fire=7,
    )
    rules = replace(
        shipped.rules,
        round_limit=round_limit,
        identify_range=4,
        ghost_rounds=2,
        force=("gunner",),
        mine_damage=(12, 8, 4),
        bases=replace(BASES, **bases),
        moving=Moving(max_climb=2, wading=(0, 1, 3)),
        aiming=aiming,
        heat=heat,
    )
    return replace(shipped, rules=rules, weapons=WEAPONS, mechs=DESIGNS, structures=STRUCTURES)


TABLES = tables()
SURE = tables(gunnery=-20)  # every shot hits


def plain(columns, rows):
    return "\n".join([". " * columns] * rows)


def column(words):
    """A board one hex wide, from north to south."""
    return "\n".join(words.split())


def draw(picture, road=(), starts=((0, 0),) * 4):
    """`road` is a chain of neighbouring hexes."""
    rows = [line.split() for line in picture.strip().splitlines()]
    words, width = [word for row in rows for word in row], len(rows[0])
    assert len(words) == width * len(rows), "the picture is ragged"
    roads = bytearray(len(words))
    for pair in pairwise(road):
        for here, there in (pair, pair[::-1]):
            roads[here[1] * width + here[0]] |= 1 << facing_towards(here, there)
    legend = tuple(dict.fromkeys(LETTERS.values()))
    terrain = bytes(legend.index(LETTERS[word[0]]) for word in words)
    elevation = bytes(int(word[1:] or 0) % 256 for word in words)
    depth = bytes(DEPTHS.get(word[0], 0) for word in words)
    return Board(width, len(rows), legend, terrain, elevation, depth, bytes(roads), tuple(starts))


def land_of(picture, **features):
    return survey(draw(picture, **features), TABLES)


def card(design="gunner", facing=NORTH, **changes):
    return replace(new_card(TABLES, design, facing), **changes)


def without(*parts):
    """A body that has lost exactly these parts."""
    body = new_body(DESIGNS["gunner"])
    for part in parts:
        body = strike(body, part, body.armour[part] + body.structure[part])
    return body


def steps(letters):
    return tuple(Step(letter) for letter in letters)


def mech(seat, place, facing=NORTH, design="gunner", **changes):
    return seat, place, card(design, facing, **changes)


def structure(seat, place, kind="hq", points=None):
    return Structure(seat, place, kind, points or STRUCTURES[kind].points)


def mine(seat, place):
    return Mine(seat, place)


def relay(place, seat=None):
    return Relay(place, seat)


def _rules(picture, things, teams, fog, tables, seed):
    rules = FrontlineRules(Setup(Briefing(draw(picture), tables, teams, fog), ((),) * len(teams)), seed)
    entities = [spawn_mech(*thing) if isinstance(thing, tuple) else esper.create_entity(thing) for thing in things]
    headquarters = {thing.hex: thing for thing in things if isinstance(thing, Structure) and thing.kind == "hq"}
    board = replace(rules.briefing.board, relays=tuple(thing.hex for thing in things if isinstance(thing, Relay)))
    rules.briefing = the(Battle).briefing = replace(rules.briefing, board=board, bases=bool(headquarters))
    the(Battle).land.board = board
    for entity, side in each(Side):
        side.fielded = len(standing(side.seat))
        if headquarters:
            esper.add_component(entity, Base(side.seat, tables.rules.bases.credits))
    for _entity, intel in each(Intel):
        intel.structures.update(headquarters)
        intel.outbox += map(Surveyed, headquarters.values())
    return rules, entities


def battle(picture, *things, teams=(0, 1), fog=True, tables=TABLES, seed=0):
    """Fill the current world and return the things' entities. No system has run yet."""
    return _rules(picture, things, teams, fog, tables, seed)[1]


def start(picture, *things, teams=(0, 1), fog=True, tables=TABLES, seed=0):
    """A whole match. Each team's own mechs have the handles 1, 2 and so on, in the order given."""
    return Match(lambda _setup, seed: _rules(picture, things, teams, fog, tables, seed)[0], None, seed)


def ending_turn():
    """Make the current world as it is once the side to move has asked to end its turn."""
    esper.add_component(each(Battle)[0][0], TurnOver())
    the(Journal).public.clear()


def end_turns(match, count=1):
    for _turn in range(count):
        match.step(match.to_move[0], EndTurn())


def structure_seen(match, seat, place):
    return next((structure for structure in match.view(seat).structures if structure.hex == place), None)


def unit_at(match, seat, place):
    """What a seat sees on a hex, or None."""
    return next((unit for unit in match.view(seat).units if unit.hex == place), None)


def heard(match, seat, kind):
    """A seat's events of one kind from the latest step."""
    return [event for event in match.updates[seat].events if isinstance(event, kind)]
