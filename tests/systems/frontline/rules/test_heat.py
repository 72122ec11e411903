from components.frontline.commands import KICK
from components.frontline.mech import Gait, Heat, Stride
from systems.frontline.rules.heat import movement_heat, roll_to_keep_running, settled_heat, slowing
from tests.systems.frontline.kit import TABLES, card, column, land_of

LAND = land_of(column(". w W ="))


def test_moving_makes_heat_by_gait_and_a_long_jump_makes_one_a_hex():
    assert [movement_heat(TABLES, Stride(gait, hexes=2)) for gait in Gait] == [0, 1, 2, 3]
    assert [movement_heat(TABLES, Stride(gait, hexes=5)) for gait in (Gait.RUN, Gait.JUMP)] == [2, 5]


def test_settling_adds_moving_and_firing_and_takes_off_the_sinks():
    hot = card("battery", heat=Heat(10, pending=3), stride=Stride(Gait.RUN))
    assert [settled_heat(LAND, hot, (0, 0), mounts) for mounts in ((), (KICK,), (0, 3))] == [10, 10, 17]
    assert settled_heat(LAND, card(), (0, 0)) == 0


def test_water_cools_but_a_bridge_does_not():
    assert [settled_heat(LAND, card(heat=Heat(20)), (0, row)) for row in range(4)] == [15, 12, 9, 15]


def test_every_five_points_of_heat_cost_a_movement_point():
    assert [slowing(TABLES, heat) for heat in range(30)] == [heat // 5 for heat in range(30)]


def test_shutdown_grows_likelier_until_it_is_certain():
    needed = {13: 0, 14: 4, 17: 4, 18: 6, 22: 8, 26: 10, 29: 10, 30: 13}
    assert {heat: roll_to_keep_running(TABLES, heat) for heat in needed} == needed
