"""Blast over a line of 100 ms there and back, give or take 30."""

from itertools import pairwise
from math import ceil, dist
from random import Random

import pytest

from components.blast.commands import Controls
from components.blast.scene import Stage
from components.blast.tables import CELL
from components.blast.things import EAST, WEST, Kind
from components.input import Signal
from components.link import Foresight
from components.match import REFEREE
from components.scene import Clock, Menu, Tier
from components.sound import Cues
from game.blast.mode import BLAST
from game.match import Match
from game.remote_ticking import HORIZON
from systems.blast.ruleset import BlastRules
from systems.scene.blast.places import feet
from systems.world import the
from tests.game.blast.couch import TICK, Gamer, drawn
from tests.game.wire import Wire
from tests.systems.blast.kit import SPEED, briefing_of, pickup, start, where

YARD = """
###############
#0............#
#.#.#.#.#.#.#.#
#..~~~........#
#.#.#.#.#.#.#.#
#............1#
###############
"""
LEAP = 2.5 * SPEED  # steps, a sixth of a cell: the most that a mech is drawn to move in a frame


def lane(row):
    return f"{'#' * len(row)} {row} {'#' * len(row)}"


def drawn_at(seat):
    """In steps."""
    stage = the(Stage)
    return tuple(pixels * CELL / size for pixels, size in zip(feet(stage, seat), stage.theme.tile, strict=True))


@pytest.fixture
def online(monkeypatch):
    def sit(match=None, frame=TICK, settle=2.5, **line):
        gamer = Wire(monkeypatch, BLAST, match or start(YARD), **line).seat_player(Gamer(), frame)
        gamer.frames(round(settle / frame))
        return gamer

    return sit


def trail(gamer, frames, seat=0):
    places = [gamer.ask(drawn_at, seat)]
    for _frame in range(frames):
        gamer.frames()
        places.append(gamer.ask(drawn_at, seat))
    return places


def strides(places):
    return [dist(*pair) for pair in pairwise(places)]


def truth(gamer, seat=0):
    body = gamer.wire.match.view(REFEREE).bodies[seat]
    return pytest.approx((body.x, body.y))


@pytest.mark.parametrize("frame", [TICK, 1 / 144, 1 / 30])
def test_the_mech_moves_in_the_frame_of_its_key(online, frame):
    gamer = online(frame=frame)
    for key, axis, way in (("D", 0, 1), ("A", 0, -1), ("S", 1, 1), ("W", 1, -1)):
        before = gamer.ask(drawn_at, 0)
        gamer.keys(f"+{key}")
        assert (gamer.ask(drawn_at, 0)[axis] - before[axis]) * way > 0
        gamer.frames(round((0.2 if way > 0 else 0.3) / frame))
        gamer.keys(f"-{key}")
        gamer.frames(7)


@pytest.mark.parametrize(("seed", "frame"), [(0, TICK), (1, TICK), (2, 1 / 144), (3, 1 / 30)])
def test_with_no_surprises_the_mech_is_drawn_on_the_servers_own_path(online, seed, frame):
    match = start(YARD, pickup(2, 1, Kind.SPEED), pickup(1, 2, Kind.SPEED), fuse=600, bombs=3)
    gamer, random, seen = online(match, frame, seed=seed), Random(seed), []
    for _frame in range(round(6 / frame)):
        key = random.choice([*"DDDSSWA", "SPACE"])
        change = "+-"[key in gamer.app.input.held] + key
        gamer.keys(*[change] * (random.random() < 8 * frame))
        seen.append((gamer.the(Foresight).now, gamer.ask(drawn_at, 0)))
    gamer.frames(round(0.5 / frame))
    for now, place in seen:
        start_, end = (gamer.wire.truths[ceil(now) - back].bodies[0] for back in (1, 0))
        short = ceil(now) - now
        assert place == pytest.approx((end.x + (start_.x - end.x) * short, end.y + (start_.y - end.y) * short))
    assert sum(strides([place for _now, place in seen])) > 5 * CELL and gamer.view.bombs


def test_the_lead_is_little_more_than_the_line_needs_and_follows_it_smoothly(online):
    gamer = online()
    assert 6 < gamer.the(Foresight).now - gamer.the(Foresight).view.tick < 12
    gamer.wire.trip, ticks = 0.25, []
    for _frame in range(300):
        gamer.frames()
        ticks.append(gamer.the(Foresight).now)
    assert all(0.69 < after - before < 1.31 for before, after in pairwise(ticks))
    assert 15 < gamer.the(Foresight).now - gamer.the(Foresight).view.tick < 22


def test_a_mech_that_walked_into_a_bomb_it_had_not_seen_is_eased_back(online):
    gamer = online(start(lane("0...1............"), fuse=600))
    gamer.keys("+D")
    while gamer.wire.match.view(0).bodies[0].x < 4.4 * CELL:
        gamer.frames()
    gamer.wire.other(1, Controls(plant=True))
    places = trail(gamer, 45)
    assert max(places)[0] > places[-1][0] + CELL / 3
    assert max(strides(places)) < LEAP and places[-1] == truth(gamer)


def test_a_late_order_is_eased_in_and_the_next_is_sent_sooner(online):
    gamer = online()
    lead = gamer.the(Foresight).now - gamer.wire.match.view(0).tick
    gamer.keys("+D")
    gamer.frames(20)
    gamer.keys("-D")
    gamer.wire.up[-1] = gamer.wire.now + 0.25, gamer.wire.up[-1][1]
    places = trail(gamer, 90)
    assert places[-1][0] > places[1][0] + CELL / 3
    assert max(strides(places)) < LEAP and places[-1] == truth(gamer)
    assert gamer.the(Foresight).now - gamer.wire.match.view(0).tick > lead + 2


def test_the_players_bomb_shows_at_once_and_bars_the_way_and_is_heard_once(online):
    gamer = online(start(lane("0...1............")))
    gamer.the(Cues).waiting.clear()
    gamer.keys("+SPACE", "+D")
    for frame in range(40):
        assert len(gamer.ask(drawn, "bomb_", Tier.UNITS)) == 1
        gamer.keys(*["-D", "+A"] * (frame == 12))
    assert gamer.ask(drawn_at, 0) == truth(gamer) and where(gamer.wire.match, 0) == (1, 1)
    assert [cue.name for cue in gamer.the(Cues).waiting] == ["plant"]


def test_flames_are_drawn_only_once_the_server_has_told_of_them(online):
    gamer, burnt = online(start(lane("0...1............"), fuse=20)), False
    gamer.keys("+SPACE")
    for _frame in range(40):
        gamer.frames()
        flames = gamer.ask(drawn, "flame")
        assert flames == sorted(flame.cell for flame in gamer.wire.truths[gamer.view.tick].flames)
        burnt |= bool(flames)
    assert burnt


def test_the_others_glide(online):
    gamer = online()
    gamer.wire.other(1, Controls(WEST))
    gamer.frames(12)
    assert strides(trail(gamer, 150, seat=1)) == pytest.approx([SPEED] * 150, rel=0.05)


def test_a_key_that_is_held_through_the_countdown_acts_as_the_fight_begins(online):
    gamer = online(Match(BlastRules, briefing_of(lane("....0....1...."), countdown=120), 0), settle=0)
    gamer.keys("+D")
    places = trail(gamer, 150)
    assert max(strides(places)) < 1.2 * SPEED and places[-1][0] > places[100][0] == places[0][0]


def test_a_mech_is_not_drawn_to_walk_on_beyond_a_hole(online):
    gamer = online(start(lane("0.O....1")))
    gamer.keys("+D")
    while gamer.view.bodies[0]:
        assert gamer.ask(drawn_at, 0)[0] < 3 * CELL
        gamer.frames()


@pytest.mark.parametrize(("signal", "pages"), [(Signal("press", "ESCAPE"), ["pause"]), (Signal("blur"), [])])
def test_a_menu_or_losing_the_focus_lets_go_of_the_keys_and_the_match_goes_on(online, signal, pages):
    gamer = online()
    gamer.keys("+D")
    gamer.send(signal)
    tick = gamer.view.tick
    gamer.frames(30)
    assert gamer.the(Menu).pages == pages and gamer.view.tick > tick + 25
    assert gamer.wire.orders[-2:] == [Controls(EAST), Controls()]


def test_nobody_hurries_a_server(online):
    gamer = online(start(lane("0.#1#2"), fuse=10))
    gamer.keys("+SPACE")
    gamer.frames(40)
    assert not gamer.view.bodies[0] and gamer.the(Clock).hurry == 1 and not gamer.shows("hurry")


@pytest.mark.parametrize("frames_away", [0, 30])
def test_a_held_key_is_sent_again_after_a_break(online, frames_away):
    gamer = online()
    gamer.keys("+D")
    gamer.frames(10)
    gamer.wire.cut()
    gamer.frames(frames_away)
    gamer.wire.connect()
    stopped = gamer.wire.match.view(0).bodies[0].x
    gamer.frames(40)
    assert gamer.wire.match.view(0).bodies[0].x > stopped + CELL


def test_a_mech_does_not_run_on_while_the_server_is_silent(online):
    gamer = online()
    gamer.keys("+D")
    gamer.wire.trip = 100
    places = trail(gamer, 90)
    assert places[-1] == places[-20] and dist(places[0], places[-1]) <= HORIZON * SPEED


def test_a_spectator_follows_a_match_to_its_result(online):
    gamer = online(start(lane("0.O....1"), wins=1), seat=REFEREE, settle=0)
    gamer.wire.other(0, Controls(EAST))
    gamer.keys("+D")
    gamer.frames(110)
    assert gamer.view.outcome.winners == (1,) and gamer.the(Menu).pages == ["result"] and not gamer.wire.orders
