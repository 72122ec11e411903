"""Draw a board and put mechs on it, so that a system is tested in three lines.

    (walker,) = battle(plain(3, 3), mech(0, (1, 2)))
    esper.add_component(walker, Route([Step.FORWARD]))
    MovementSystem().process()

A picture has a line for each row and a word for each hex: a letter from `LETTERS`, then any elevation, as in `t2`.
The designs and skills here are fixed, so that tuning the shipped ones breaks no test.
"""

from itertools import pairwise

import esper
from msgspec.structs import replace

from components.frontline.battle import Setup, Side
from components.frontline.board import Board
from components.frontline.commands import Step
from components.frontline.tables import Design, Mount, Points, Weapon
from components.frontline.view import Briefing
from game.match import Match
from resources.frontline import load_tables
from systems.frontline.mechs import spawn_mech, standing
from systems.frontline.rules.body import new_body, new_card, strike
from systems.frontline.rules.hexes import facing_towards
from systems.frontline.rules.land import survey
from systems.frontline.ruleset import FrontlineRules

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
}


def tables(gunnery=4, round_limit=30):
    shipped = load_tables()
    aiming = replace(shipped.rules.aiming, gunnery=gunnery, kicking=gunnery - 1, kick_tons=5, contact=2, return_fire=1)
    rules = replace(
        shipped.rules,
        round_limit=round_limit,
        identify_range=4,
        ghost_rounds=2,
        force=("gunner",),
        aiming=aiming,
        heat=replace(shipped.rules.heat, return_fire=7),
    )
    return replace(shipped, rules=rules, weapons=WEAPONS, mechs=DESIGNS)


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


def _rules(picture, mechs, teams, fog, tables, seed):
    rules = FrontlineRules(Setup(Briefing(draw(picture), tables, teams, fog), ((),) * len(teams)), seed)
    entities = [spawn_mech(*each) for each in mechs]
    for _entity, side in esper.get_component(Side):
        side.fielded = len(standing(side.seat))
    return rules, entities


def battle(picture, *mechs, teams=(0, 1), fog=True, tables=TABLES, seed=0):
    """Fill the current world and return the mechs' entities. No system has run yet."""
    return _rules(picture, mechs, teams, fog, tables, seed)[1]


def start(picture, *mechs, teams=(0, 1), fog=True, tables=TABLES, seed=0):
    """A whole match. Each team's own mechs have the handles 1, 2 and so on, in the order given."""
    return Match(lambda _setup, seed: _rules(picture, mechs, teams, fog, tables, seed)[0], None, seed)


def unit_at(match, seat, place):
    """What a seat sees on a hex, or None."""
    return next((unit for unit in match.view(seat).units if unit.hex == place), None)


def heard(match, seat, kind):
    """A seat's events of one kind from the latest step."""
    return [event for event in match.updates[seat].events if isinstance(event, kind)]
