import esper

from components.blast.events import Exploded, Planted
from components.blast.things import EAST, WEST, Bomb, Planting
from systems.blast.planting import PlantingSystem
from tests.systems.blast.kit import (
    FUSE,
    WALK,
    at,
    bomb,
    bombs_in,
    every,
    fight,
    gear,
    mech_of,
    press,
    stand,
    start,
    timeline,
    wait,
    where,
)


def plant(*seats):
    for seat in seats:
        esper.add_component(mech_of(seat), Planting())
    PlantingSystem().process()
    assert not every(Planting)
    return every(Bomb)


def test_a_bomb_goes_on_the_nearest_cell_with_its_owners_range():
    game = fight("0.1", stand(1, 1, 0, east=127), gear(1, range=4), tick=7)
    assert plant(1) == [Bomb(1, 1, at(1, 0), 4, 7 + FUSE)] and game.events == [Planted(at(1, 0), 1)]


def test_a_mech_has_only_so_many_bombs_out():
    fight("0..1", bomb(1, 0, seat=0), bomb(2, 0, seat=1), gear(1, bombs=2))
    assert [each.seat for each in plant(0, 1)] == [0, 1, 1]


def test_a_cell_takes_only_one_bomb():
    game = fight("0.1", bomb(0, 0, seat=1))
    assert len(plant(0)) == 1 and not game.events


def test_of_two_mechs_that_plant_on_one_cell_neither_does():
    fight("0.1", stand(1, 0, 0))
    assert plant(0, 1) == []


def test_a_mech_with_no_bomb_left_is_in_nobodys_way():
    fight("0.1", stand(1, 0, 0), bomb(2, 0, seat=0))
    assert [each.seat for each in plant(0, 1)] == [0, 1]


def test_a_tap_shorter_than_a_tick_plants_one_bomb():
    match = start("0....1", gear(0, bombs=2))
    press(match, 0, EAST, plant=True)
    press(match, 0, EAST)
    wait(match, 3 * WALK)
    assert bombs_in(match) == [(0, 0)]


def test_a_bomb_goes_off_after_its_fuse_and_is_back_in_stock():
    match = start("0...#1")
    press(match, 0, EAST, plant=True)
    assert timeline(match, FUSE + 1, Exploded) == [1 + FUSE]
    press(match, 0, plant=True)
    wait(match)
    assert bombs_in(match) == [(3, 0)]


def test_one_mech_steps_off_a_fresh_bomb_as_another_is_stopped_from_stepping_on():
    for planter, other in ((0, 1), (1, 0)):
        match = start("0.1", stand(planter, 1, 0, east=-127), stand(other, 2, 0, east=-127))
        press(match, planter, WEST, plant=True)
        press(match, other, WEST)
        wait(match)
        assert (where(match, planter), bombs_in(match), where(match, other)) == ((0, 0), [(1, 0)], (2, 0))


def test_a_mech_that_shares_the_cell_walks_off_anothers_bomb():
    match = start("0.1", stand(0, 1, 0), stand(1, 1, 0))
    press(match, 0, plant=True)
    press(match, 1, EAST)
    wait(match, WALK)
    assert (bombs_in(match), where(match, 1)) == ([(1, 0)], (2, 0))
