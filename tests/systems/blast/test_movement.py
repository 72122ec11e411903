"""How it feels to walk."""

import pytest

from components.blast.tables import CELL
from components.blast.things import EAST, NORTH, SOUTH, WEST, Body
from systems.blast.movement import MovementSystem
from tests.systems.blast.kit import SPEED, WALK, at, bomb, fight, gear, of, stand, steer, steps_of


def walked(ticks=1, seat=0):
    for _tick in range(ticks):
        MovementSystem().process()
    return steps_of(of(seat, Body))


@pytest.mark.parametrize(("heading", "east", "south"), [(NORTH, 0, -1), (EAST, 1, 0), (SOUTH, 0, 1), (WEST, -1, 0)])
def test_a_mech_moves_and_faces_its_way_in_the_first_tick(heading, east, south):
    fight("... .0. ...", steer(0, heading))
    assert walked() == (CELL + east * SPEED, CELL + south * SPEED) and of(0, Body).facing == heading


def test_a_mech_stays_where_its_key_was_released():
    fight("0..", stand(0, 0, 0, east=40), steer(0, None, EAST))
    assert walked(5) == (40, 0)


def test_a_mech_is_in_the_nearest_cell():
    fight("0..", stand(0, 0, 0, east=CELL // 2 - 1), gear(0, speed=1), steer(0, EAST))
    assert [(walked()[0], of(0, Body).cell) for _tick in range(2)] == [(127, at(0, 0)), (128, at(1, 0))]


@pytest.mark.parametrize(("picture", "things"), [("0.#", ()), ("0.+", ()), ("0..", [bomb(2, 0)])])
def test_a_wall_a_crate_or_a_bomb_stops_a_mech_at_the_centre_of_the_cell_before_it(picture, things):
    fight(picture, *things, gear(0, speed=23), steer(0, EAST))
    assert walked(3 * WALK) == (CELL, 0)


def test_mechs_pass_through_one_another():
    fight("0.1", steer(0, EAST), steer(1, WEST))
    assert (walked(2 * WALK), walked(0, seat=1)) == ((2 * CELL, 0), (0, 0))


def test_ice_adds_half_to_the_speed():
    fight("0~~", stand(0, 1, 0), gear(0, speed=20), steer(0, EAST))
    assert walked() == (CELL + 30, 0)


@pytest.mark.parametrize("off", [-127, -20, -5, 0, 5, 20, 127])
def test_a_turn_costs_no_speed(off):
    fight(".0. #.#", stand(0, 1, 0, east=off), steer(0, SOUTH))
    assert walked(10) == (CELL, 10 * SPEED - abs(off))


def test_turning_back_is_immediate():
    fight("0..", stand(0, 1, 0, east=50), steer(0, WEST))
    assert walked() == (CELL + 50 - SPEED, 0)


@pytest.mark.parametrize("side", [-1, 1])
def test_a_corner_slides_a_mech_into_the_open_lane_at_full_speed(side):
    fight(".0. .#.", stand(0, 1, 0, east=24 * side), steer(0, SOUTH))
    assert walked(20) == (CELL + side * CELL, 20 * SPEED - (CELL - 24))


def test_a_mech_that_meets_a_wall_nearly_square_does_not_slide():
    fight(".0. .#.", stand(0, 1, 0, east=23), steer(0, SOUTH))
    assert walked(20) == (CELL + 23, 0)


@pytest.mark.parametrize(
    ("picture", "things"),
    [("0. #O", ()), ("0O #.", ()), ("0 #", ()), ("0. ##", ()), ("0. #+", ()), ("0. #.", [bomb(1, 1)])],
)
def test_a_corner_never_slides_a_mech_towards_a_hole_or_a_shut_lane(picture, things):
    fight(picture, *things, stand(0, 0, 0, east=100), steer(0, SOUTH))
    assert walked(20) == (100, 0)


def test_a_mech_steered_straight_at_a_hole_goes_in():
    fight("0O", steer(0, EAST))
    walked(8)
    assert of(0, Body).cell == at(1, 0)


def test_the_older_key_is_followed_until_the_newer_ones_way_opens():
    fight("0... ##.#", steer(0, SOUTH, EAST))
    assert (walked(WALK), of(0, Body).facing) == ((CELL, 0), EAST)
    assert (walked(2 * WALK), of(0, Body).facing) == ((2 * CELL, CELL), SOUTH)


@pytest.mark.parametrize("picture", ["0.# ###", "0.O ###"])
def test_the_older_key_leads_right_up_to_a_wall_and_never_into_a_hole(picture):
    fight(picture, steer(0, SOUTH, EAST))
    assert walked(3 * WALK) == (CELL, 0)


def test_an_older_key_in_the_opposite_direction_counts_for_nothing():
    fight(".0#", steer(0, EAST, WEST))
    assert walked() == (CELL, 0)


@pytest.mark.parametrize("off", [-127, 0, 127])
@pytest.mark.parametrize("heading", [NORTH, EAST, SOUTH, WEST])
def test_a_bomb_underfoot_never_freezes_its_owner(heading, off):
    game = fight("... .0. ...", bomb(1, 1), stand(0, 1, 1, east=off), steer(0, heading))
    walked(WALK)
    assert of(0, Body).cell == at(1, 1) + game.layout.steps[heading]


def test_a_mech_that_has_left_its_bomb_cannot_step_back_on():
    fight("0..", bomb(0, 0), stand(0, 1, 0, east=-127), steer(0, WEST))
    assert walked(5) == (CELL - 127, 0)
