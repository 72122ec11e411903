"""Draw an arena with its mechs, so that a system is tested in three lines.

    fight("0..", steer(0, EAST))
    MovementSystem().process()
    assert steps_of(of(0, Body)) == (SPEED, 0)

A picture has a word for each row, in the letters of `components.blast.arena`. A digit is that seat's mech, on floor.
Bombs, flames and pick-ups go in beside it, by column and row:

    match = start("0.+ ..1", bomb(1, 0, due=10), pickup(0, 1))

The figures here are fixed, so that tuning the shipped ones breaks no test.
"""

from functools import partial

import esper
from msgspec.structs import replace

from components.blast.arena import FLOOR, Arena
from components.blast.commands import Controls
from components.blast.game import Game
from components.blast.tables import CELL, TICK_RATE, Bombs, Crates, Mechs, Rounds, Tables
from components.blast.things import Bomb, Flame, Gear, Kind, PickUp
from components.blast.view import Briefing, Phase
from components.common import Owner
from components.match import REFEREE, Tick
from game.match import Match
from systems.blast.rules.layout import body_at
from systems.blast.ruleset import BlastRules
from systems.blast.things import place
from systems.world import each, the

SPEED, WALK = 17, 15  # steps a tick, and ticks a cell
FUSE, CHAIN, FLAME, SLIDE, HOLD, FLIGHT, LANDED = 150, 5, 30, 7, 90, 45, 60
GRACE, LAST_STAND, COUNTDOWN, INTERVAL = 90, 30, 12, 18
_TABLES = Tables(
    Mechs(SPEED, 2, 25, ice_bonus=50, slide_from=24, bombs=1, most_bombs=8, range=2, most_range=8, shield_grace=GRACE),
    Bombs(FUSE, CHAIN, FLAME, SLIDE, HOLD, FLIGHT, LANDED),
    Rounds(COUNTDOWN, 5400, 1800, wall_gap=18, wall_warning=72, last_stand=LAST_STAND, interval=INTERVAL, spare=1),
    Crates(chance=50, holds={}),
)


def tables(**figures):
    """Each keyword replaces the figure of that name."""
    parts = {name: getattr(_TABLES, name) for name in _TABLES.__struct_fields__}
    for figure, value in figures.items():
        (name,) = (name for name, part in parts.items() if figure in part.__struct_fields__)
        parts[name] = replace(parts[name], **{figure: value})
    return Tables(**parts)


def briefing_of(picture, teams=None, wins=3, **figures):
    """The spawns are in seat order."""
    rows = picture.split()
    assert len(set(map(len, rows))) == 1, "the picture is ragged"
    marks = sorted((mark, (x, y)) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark.isdigit())
    cells = "".join(FLOOR if mark.isdigit() else mark for mark in "".join(rows))
    arena = Arena("Test", "foundry", len(rows[0]), len(rows), cells, tuple(spawn for _mark, spawn in marks))
    return Briefing(arena, tables(**figures), teams or tuple(range(len(marks))), wins)


def at(column, row):
    """A cell of the current world's arena."""
    return (row + 1) * the(Game).layout.width + column + 1


def bomb(column, row, *motion, seat=0, reach=2, due=FUSE):
    def make():
        the(Game).planted += 1
        return esper.create_entity(Bomb(the(Game).planted, seat, at(column, row), reach, due), *motion)

    return make


def flame(column, row, until=FLAME, seats=1):
    return lambda: place(the(Game), Flame(at(column, row), until, 0, seats))


def pickup(column, row, kind=Kind.RANGE):
    return lambda: place(the(Game), PickUp(at(column, row), kind))


def gear(seat, **changes):
    def make():
        esper.add_component(mech_of(seat), replace(of(seat, Gear), **changes))

    return make


def stand(seat, column, row, east=0, south=0):
    """A mech put on any ground, and that many steps off centre."""

    def make():
        body = body_at(the(Game).layout, at(column, row))
        esper.add_component(mech_of(seat), replace(body, x=body.x + east, y=body.y + south))

    return make


def steer(seat, heading, otherwise=None):
    return lambda: esper.add_component(mech_of(seat), Controls(heading, otherwise))


def _rules(briefing, things, seed):
    rules = BlastRules(briefing, seed)
    the(Game).phase = Phase.FIGHT
    spawns = briefing.arena.spawns[: len(briefing.teams)]
    for make in (*(stand(seat, *spawn) for seat, spawn in enumerate(spawns)), *things):
        make()
    return rules


def fight(picture, *things, tick=0, seed=0, **settings):
    """Fill the current world, at that tick of the first fight, and return its `Game`."""
    _rules(briefing_of(picture, **settings), things, seed)
    the(Game).tick = tick
    return the(Game)


def start(picture, *things, seed=0, **settings):
    """A whole match, as its first fight begins."""
    return Match(partial(_rules, briefing_of(picture, **settings)), things, seed)


def mech_of(seat):
    return each(Owner)[seat][0]


def of(seat, kind):
    """A component of that seat's mech in the current world, or None."""
    return esper.try_component(mech_of(seat), kind)


def every(kind):
    return [component for _entity, component in each(kind)]


def spot(match, cell):
    """A cell's column and row."""
    row, column = divmod(cell, match.briefing.arena.columns + 2)
    return column - 1, row - 1


def where(match, seat):
    """A mech's column and row, or None for a wreck."""
    body = match.view(REFEREE).bodies[seat]
    return body and spot(match, body.cell)


def bombs_in(match):
    return [spot(match, each.cell) for each, _motion in match.view(REFEREE).bombs]


def steps_of(body):
    """East and south of the first cell's centre."""
    return body.x - CELL, body.y - CELL


def press(match, seat, heading=None, otherwise=None, plant=False):
    match.step(seat, Controls(heading, otherwise, plant))


def wait(match, ticks=1):
    """Returns the events."""
    events = []
    for left in range(ticks, 0, -TICK_RATE):
        events += match.step(REFEREE, Tick(min(left, TICK_RATE)))[REFEREE].events
    return events


def timeline(match, ticks, kind):
    """Waits, and returns the tick of each event of that kind."""
    return [match.view(REFEREE).tick for _tick in range(ticks) for event in wait(match) if isinstance(event, kind)]


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]
