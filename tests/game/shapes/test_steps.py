"""What happens depends on the shapes alone: not on timers, on how `run` is split, on frames or on far-off bodies."""

from itertools import count
from random import Random

import esper
import pytest
from pytest import approx

from components.scene import Clock, Position
from components.shapes import Body
from game.sandbox.stage import Stage, play_at_once, to_units
from game.shapes import at_time, box, circle, gravity, now, rgb, run
from systems.scene.physics import PhysicsSystem

RED = rgb(1, 0, 0)


def repeat(period, function=lambda: None):
    def again():
        function()
        at_time(now() + period, again)

    again()


def floor():
    box(0, 0, 1, 0.05, RED).fix()
    gravity()


def heights(ball, seconds):
    return [run(0.01) or ball.position[1] for _sample in range(round(seconds * 100))]


def in_frames(rate):
    clock = Clock()
    esper.create_entity(clock)
    for frame in range(1, rate + 1):
        clock.played = frame / rate
        PhysicsSystem().process()


WAYS = {
    **{f"a timer every {gap}": lambda gap=gap: (repeat(gap), run(1)) for gap in (0, 0.001, 0.01, 0.02, 0.03)},
    **{f"{runs} runs": lambda runs=runs: [run(1 / runs) for _run in range(runs)] for runs in (7, 100, 1000)},
    **{f"{rate} frames": lambda rate=rate: in_frames(rate) for rate in (13, 60, 144)},
}


@pytest.mark.parametrize("way", WAYS)
def test_a_busy_second_ends_exactly_as_in_one_plain_run(way):
    def outcome(play):
        esper.clear_database()
        Stage(play_at_once)
        floor()
        dice, hits = Random(1), []
        for x in (0, 0.99):
            box(x, 0, 0.01, 3, RED).fix()
        balls = [circle(0.1 + index / 10, dice.uniform(0.1, 0.8), 0.03, RED).bounce(1) for index in range(8)]
        balls[0].on_collision(lambda: hits.append(now()))
        at_time(0.3333, lambda: balls[0].velocity(20, 3))
        play()
        return now(), hits, [ball.position for ball in balls]

    plain = outcome(lambda: run(1))
    end, hits, places = outcome(WAYS[way])
    assert (end, hits) == plain[:2] and len(hits) > 3
    assert places == [approx(place, abs=1e-9) for place in plain[2]]


def test_a_ball_with_bounce_1_keeps_its_height_while_a_timer_repeats():
    floor()
    ball = circle(0.5, 0.8, 0.05, RED).bounce(1)
    repeat(0.01)
    run(5)
    assert max(heights(ball, 1)) == approx(0.8, abs=0.005)


def test_bullets_that_come_and_go_elsewhere_leave_bouncing_and_resting_balls_alone():
    def shoot():
        bullet = circle(0.5, 1.6, 0.003, RED).velocity(dice.uniform(1, 30), 0)
        at_time(now() + 0.02, bullet.rm)

    floor()
    dice = Random(1)
    bouncing, resting = circle(0.2, 0.8, 0.01, RED).bounce(1), circle(0.5, 0.1, 0.05, RED).bounce(1)
    *_below, top = (circle(0.8, 0.1 + row / 10, 0.05, RED) for row in range(4))
    repeat(0.17, shoot)
    run(2)
    assert heights(resting, 0.5) == approx([0.1] * 50, abs=0.001)
    assert heights(top, 0.5) == approx([0.4] * 50, abs=0.002)
    assert max(heights(bouncing, 0.8)) == approx(0.8, abs=0.005)


@pytest.mark.parametrize("speed", [0.1, 50])
def test_a_ball_thrown_inside_a_step_starts_there_and_then_and_meets_nothing_behind_it(speed):
    hits = []
    box(0.4, 0, 0.01, 1, RED).fix().on_collision(hits.append)
    circle(0.9, 0.9, 0.01, RED)
    run(0.0123)
    ball = circle(0.43, 0.5, 0.01, RED).velocity(speed, 0)
    assert ball.position == approx((0.43, 0.5))
    run(0.01)
    assert (ball.position, hits) == (approx((0.43 + speed / 100, 0.5)), [])


def test_a_ball_is_drawn_where_the_script_finds_it():
    ball, turns = circle(0.5, 0.5, 0.01, RED), count()
    repeat(0.0111, lambda: ball.velocity(next(turns) % 2 / 2, 0.1))
    in_frames(1)
    [(_entity, (at, _body))] = esper.get_components(Position, Body)
    assert to_units(at.x, at.y) == approx(ball.position) and ball.position == approx((0.74975, 0.6))
