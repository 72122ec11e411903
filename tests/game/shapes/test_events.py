import pytest
from pytest import approx

from game.shapes import ShapeError, at_time, box, circle, now, polygon, rgb, run

RED = rgb(1, 0, 0)


def wall_and_ball():
    return box(0.6, 0, 0.1, 1, RED).fix(), circle(0.45, 0.5, 0.05, RED).velocity(1, 0)


def test_each_shape_hears_of_a_collision_once_in_the_form_that_its_function_takes():
    (wall, ball), heard = wall_and_ball(), []
    wall.on_collision(heard.append).on_collision(lambda: heard.append(now()))
    ball.on_collision(lambda shape, other: heard.append((shape, other)))
    run(1)
    assert len(heard) == 3 and ball in heard and (ball, wall) in heard and approx(0.1, abs=0.005) in heard


def test_meeting_two_parts_of_a_concave_polygon_at_once_is_one_collision():
    notch, heard = polygon([(0, 0), (1, 0), (1, 0.5), (0.5, 0.1), (0, 0.5)], RED).fix(), []
    circle(0.5, 0.5, 0.1, RED).velocity(0, -1).on_collision(heard.append)
    run(1)
    assert heard == [notch]


def test_a_callback_may_remove_and_make_shapes_and_the_bounce_still_happens():
    (_wall, ball), made = wall_and_ball(), []
    ball.on_collision(lambda other: (other.rm(), made.append(circle(0.9, 0.9, 0.01, RED).velocity(0, 1))))
    run(0.5)
    assert ball.position[0] == approx(0.55 - 0.8 * 0.4, abs=0.01) and made[0].position[1] == approx(1.3, abs=0.01)


def test_of_two_balls_that_hit_a_brick_at_once_only_the_first_is_told_if_it_removes_it():
    box(0.6, 0, 0.1, 1, RED).fix()
    removed = []
    for y in (0.2, 0.8):
        circle(0.45, y, 0.05, RED).velocity(1, 0).on_collision(lambda brick: removed.append(brick.rm()))
    run(1)
    assert len(removed) == 1


@pytest.mark.parametrize("removers", [(0,), (1,), (0, 1)])
@pytest.mark.parametrize("removed", [0, 1])
def test_both_shapes_are_told_and_usable_whichever_removes_whichever(removers, removed):
    pair, heard = wall_and_ball(), []
    for index, shape in enumerate(pair):
        if index in removers:
            shape.on_collision(lambda: pair[removed].rm())
        shape.on_collision(lambda shape, other: heard.append((shape.position, other.position)))
    run(1)
    assert len(heard) == 2 and heard[0] == heard[1][::-1] and pair[1 - removed].position
    with pytest.raises(ShapeError, match="has been removed"):
        pair[removed].rm()


def test_a_shape_is_removed_even_if_a_listener_then_fails():
    _wall, ball = wall_and_ball()
    ball.on_collision(lambda: (ball.rm(), 1 / 0))
    with pytest.raises(ZeroDivisionError):
        run(1)
    assert repr(ball) == "<removed circle shape>"


def test_an_error_in_a_callback_comes_out_of_run():
    _wall, ball = wall_and_ball()
    ball.on_collision(lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        run(1)
    run(1)
    assert now() == approx(1.1, abs=0.005)


def test_timers_go_off_once_in_order_at_their_exact_times_across_runs():
    heard = []
    for name, time in (("late", 1.5), ("odd", 0.1234), ("first", 0), ("end", 1), ("also", 1)):
        at_time(time, lambda name=name: heard.append((name, now())))
    run(1)
    assert heard == [("first", 0), ("odd", 0.1234), ("end", 1), ("also", 1)]
    run(1)
    assert heard[4:] == [("late", 1.5)]


def test_a_timer_that_keeps_setting_itself_in_the_past_does_not_stop_time():
    def again():
        times.append(now())
        at_time(0, again)

    times = []
    again()
    run(0.1)
    assert now() == 0.1 and 20 < len(times) < 30


@pytest.mark.parametrize(("timer", "end"), [(1, 10), (25, 25)])
def test_a_run_with_no_length_and_no_window_ends(timer, end):
    heard = []
    at_time(timer, lambda: heard.append(now()))
    run()
    assert (heard, now()) == ([timer], end)
