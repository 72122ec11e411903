from math import cos, sin
from random import Random

import pytest
from pytest import approx

from game.sandbox.stage import CROWD
from game.shapes import at_time, box, circle, gravity, now, polygon, rgb, run, text

RED = rgb(1, 0, 0)
CUP = [(0.3, 0.5), (0.3, 0.1), (0.7, 0.1), (0.7, 0.5), (0.65, 0.5), (0.65, 0.15), (0.35, 0.15), (0.35, 0.5)]


def speed_of(shape):
    x, y = shape.position
    run(0.01)
    return (shape.position[0] - x) / 0.01, (shape.position[1] - y) / 0.01


def test_a_shape_is_where_it_was_made_until_something_moves_it():
    made = circle(0.1, 0.2, 0.05, RED), box(0.3, 0.4, 0.1, 0.2, RED), text(0.7, 0.8, "a", RED, 20, 1)
    wedge = polygon([(0, 0.7), (0.3, 0.7), (0, 1)], RED)
    run(1)
    assert [shape.position for shape in made] == [(0.1, 0.2), (0.3, 0.4), (0.7, 0.8)]
    assert wedge.position == approx((0.1, 0.8))


def test_nothing_damps_a_shape_and_run_carries_on_where_it_stopped():
    ball = circle(0, 0, 0.05, RED).velocity(0.1, 0.2)
    for seconds in (0, 0.001, 0.499, 4.5):
        run(seconds)
    assert (now(), ball.position) == (5, approx((0.5, 1)))


def test_gravity_and_acceleration_add_up_whatever_the_mass():
    ball = circle(0, 0, 0.05, RED).accel(2, 1).mass(7)
    gravity()
    run(1)
    assert ball.position == approx((1, (1 - 9.81) / 2), rel=0.005)


def test_only_level_0_is_simulated():
    behind, before = box(0, 0.4, 1, 0.1, RED, level=-1), circle(0.5, 0.2, 0.1, RED, level=1)
    ball = circle(0.5, 0.9, 0.05, RED)
    gravity(-2)
    run(1)
    assert (behind.position, before.position, ball.position) == ((0, 0.4), (0.5, 0.2), approx((0.5, -0.1), abs=0.01))


@pytest.mark.parametrize(
    ("of_ball", "of_wall", "kept"),
    [(None, None, 0.8), (1, None, 1), (None, 0.3, 0.3), (0, None, 0), (0.5, 0.5, 0.5), (1, 0.4, 0.4), (0.4, 1, 0.4)],
)
def test_a_bounce_keeps_the_share_of_speed_that_was_set(of_ball, of_wall, kept):
    wall, ball = box(0.6, -5, 0.1, 10, RED).fix(), circle(0.5, 0.5, 0.05, RED).velocity(1, 0.5)
    for shape, bounce in ((ball, of_ball), (wall, of_wall)):
        if bounce is not None:
            shape.bounce(bounce)
    run(1)
    assert speed_of(ball) == approx((-kept, 0.5), abs=0.001) and wall.position == (0.6, -5)


def test_the_default_mass_is_1_at_any_size():
    heavy, large = circle(0.2, 0.5, 0.02, RED).mass(3).velocity(1, 0).bounce(0), box(0.4, 0.4, 0.2, 0.2, RED)
    run(1)
    assert speed_of(heavy)[0] == approx(0.75, abs=0.001) == speed_of(large)[0]


@pytest.mark.parametrize("radius", [0.0001, 0.004, 0.01, 0.05])
def test_a_ball_at_50_units_a_second_stays_inside_walls_a_hundredth_thick(radius):
    for wall in ((0, 0, 1, 0.01), (0, 0.99, 1, 0.01), (0, 0, 0.01, 1), (0.99, 0, 0.01, 1)):
        box(*wall, RED).fix()
    dice = Random(1)
    for _shot in range(6):
        angle, hits = dice.uniform(0, 6.3), []
        ball = circle(dice.uniform(0.2, 0.8), 0.5, radius, RED).bounce(1).on_collision(hits.append)
        ball.velocity(50 * cos(angle), 50 * sin(angle))
        run(0.15)
        assert len(hits) >= 7 and all(0 < place < 1 for place in ball.position)
        ball.rm()


@pytest.mark.parametrize("radius", [1e-6, 0.0001, 0.001])
def test_a_speck_bounces_straight_back_from_a_thin_concave_wall(radius):
    polygon([(0.7, -2), (0.71, -2), (0.71, 3), (-1, 3), (-1, 2.99), (0.7, 2.99)], RED).fix()
    dice = Random(2)
    for _shot in range(20):
        speed = dice.uniform(5, 50)
        ball = circle(dice.uniform(0.6, 0.69), 0.5, radius, RED).velocity(speed, 0)
        run(0.12 / speed)
        assert ball.position[0] < 0.7 and speed_of(ball) == approx((-0.8 * speed, 0), abs=0.01)
        ball.rm()


@pytest.mark.parametrize(("mass", "speed"), [(100, 10), (100, 25), (1e6, 50)])
def test_a_heavy_ball_does_not_drive_a_light_one_through_a_wall(mass, speed):
    box(0.7, 0, 0.01, 1, RED).fix()
    for shot in range(10):
        light = circle(0.6, 0.5, 0.01, RED)
        heavy = circle(0.5 + shot * 0.0013, 0.5, 0.02, RED).mass(mass).velocity(speed, 0)
        run(0.4 / speed)
        for ball in (light, heavy):
            assert ball.position[0] < 0.7
            ball.rm()


def test_a_ball_that_comes_from_far_away_does_not_pass_through_and_one_made_inside_a_wall_gets_out():
    box(0, 0, 1, 0.1, RED).fix()
    far, inside = circle(0.2, 0.5, 0.01, RED).velocity(0, 200), circle(0.8, 0.09, 0.02, RED)
    at_time(0.1, lambda: far.velocity(0, -2000))
    run(1)
    assert far.position[1] > 0.1 and inside.position[1] == approx(0.12, abs=0.001)


def test_a_wall_that_has_been_removed_stops_nothing():
    wall, ball = box(0.7, 0, 0.01, 1, RED).fix(), circle(0.5, 0.5, 0.001, RED).velocity(1, 0)
    at_time(0.1, wall.rm)
    run(0.4)
    assert ball.position == approx((0.9, 0.5))


def test_a_ball_that_is_knocked_to_speed_stays_on_its_side_of_a_far_wall():
    box(30, 0, 0.01, 1, RED).fix()
    pea = circle(29.9, 0.5, 0.002, RED).bounce(1)
    hammer = circle(29.5, 0.5, 0.1, RED).mass(1000).velocity(25, 0)
    hammer.on_collision(hammer.rm)
    run(0.05)
    assert speed_of(pea)[0] == approx(-50, abs=0.1)


def test_what_has_fallen_far_away_does_not_shorten_the_steps(stage):
    circle(0.5, 0.5, 0.001, RED)
    gravity()
    run(20)
    assert stage.space.space.current_time_step == approx(stage.space.tick)


@pytest.mark.parametrize("points", [CUP, CUP[::-1], [*CUP, CUP[0]]], ids=["one way", "the other", "closed"])
def test_a_ball_comes_to_rest_inside_a_concave_polygon(points):
    polygon(points, RED).fix()
    ball = circle(0.5, 0.8, 0.05, RED)
    gravity()
    run(5)
    assert ball.position == approx((0.5, 0.2), abs=0.002)


def test_a_crowd_settles_inside_its_box():
    for wall in ((0, 0, 1, 0.01), (0, 0, 0.01, 3), (0.99, 0, 0.01, 3)):
        box(*wall, RED).fix()
    dice = Random(1)
    cells = (divmod(index, 20) for index in range(CROWD + 20))
    balls = [circle(0.05 + column / 22 + dice.random() / 200, 0.1 + row / 20, 0.02, RED) for row, column in cells]
    gravity()
    run(3)
    assert all(0.02 < x < 0.98 and 0.02 < y < 0.6 for x, y in (ball.position for ball in balls))


def test_a_moving_shape_can_be_fixed_later():
    ball = circle(0, 0, 0.05, RED).velocity(1, 0).accel(0, 2)
    at_time(0.5, ball.fix)
    run(2)
    assert ball.position == approx((0.5, 0.25), abs=0.005)
