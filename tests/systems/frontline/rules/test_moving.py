import pytest

from components.frontline.commands import Jump
from components.frontline.forecast import Pace, Pose
from components.frontline.mech import Gait, Heat, Stride
from components.frontline.tables import Part
from systems.frontline.rules.moving import MUST_WALK, NO_MP, NO_WAY, TAKEN, exits, pace_of, try_jump, try_step
from tests.systems.frontline.kit import NORTH, SOUTH, TABLES, card, column, land_of, steps, without

PACE = Pace(4, 6, 3)
TOP = Pose((0, 0), SOUTH, Stride())


def walk(words, letters, pace=PACE, pose=TOP, enemies=()):
    """The stride at the end, or the first refusal."""
    land = land_of(column(words))
    for step in steps(letters):
        pose = try_step(land, pace, pose, step, enemies)
        if isinstance(pose, str):
            return pose
    return pose.stride


def jump(words, pace=PACE, pose=TOP, occupied=()):
    return try_jump(land_of(column(words)), pace, pose, Jump((0, len(words.split()) - 1), NORTH), occupied)


@pytest.mark.parametrize(
    ("word", "cost"),
    {".": 1, "p": 1, "=": 1, "r": 2, "t": 2, "T": 3, ".1": 2, ".-2": 3, "T2": 5, "w": 3, "W": 6}.items(),
)
def test_terrain_levels_and_wading_cost_movement_points(word, cost):
    assert walk(f". {word}", "F").spent == cost


@pytest.mark.parametrize("words", [". L", ". M", ". H", ". X", ". .3", ". .-3", ".1 W", "."])
def test_buildings_cliffs_and_the_border_stop_a_mech(words):
    assert walk(words, "F") == NO_WAY


def test_a_road_waives_the_terrain_but_not_the_climb_and_only_along_itself():
    land = land_of(column(". T1 T1"), road=[(0, 0), (0, 1)])
    assert exits(land, (0, 0))[SOUTH].cost == 2
    assert exits(land, (0, 2))[NORTH].cost == 3


def test_each_turn_costs_one_point():
    assert walk(".", "LLR") == Stride(Gait.WALK, spent=3)


def test_a_mech_walks_then_runs_then_stops():
    road = ". " * 8
    assert [walk(road, "F" * count).gait for count in (4, 5, 6)] == [Gait.WALK, Gait.RUN, Gait.RUN]
    assert walk(road, "F" * 7) == NO_MP


@pytest.mark.parametrize("letters", ["FBFFF", "FFFFB"])
def test_a_move_with_a_backward_step_cannot_be_a_run(letters):
    assert walk(". " * 8, letters) == MUST_WALK


def test_a_backward_step_cannot_change_level():
    assert "slope" in walk(". .1", "FB")


def test_hexes_moved_count_from_the_last_change_between_forward_and_backward():
    assert [walk(". " * 8, letters).hexes for letters in ("FFF", "FFFB", "FFBB", "FBFF")] == [3, 1, 2, 2]


def test_a_mech_cannot_run_into_water_except_on_its_first_step():
    assert walk(". . . w", "FFF") == MUST_WALK
    assert walk(". w .", "FF").gait is Gait.RUN


def test_one_hex_forward_is_always_allowed_as_a_run():
    slow = Pace(1, 2, 0)
    assert walk(". T2", "F", slow) == Stride(Gait.RUN, 2, 1, halted=True)
    assert walk(". . T2", "FF", slow) == NO_MP
    assert walk(". .", "F", Pace(0, 0, 0)) == NO_MP


def test_a_known_enemy_cannot_be_walked_through():
    assert walk(". .", "F", enemies={(0, 1)}) == TAKEN


@pytest.mark.parametrize(
    ("changes", "pace"),
    [
        ({}, Pace(6, 9, 4)),
        ({"heat": Heat(4, pending=20)}, Pace(6, 9, 4)),
        ({"heat": Heat(5)}, Pace(5, 8, 4)),
        ({"heat": Heat(25)}, Pace(1, 2, 4)),
        ({"heat": Heat(shutdown=True)}, Pace(0, 0, 0)),
        ({"body": without(Part.LEFT_LEG)}, Pace(1, 1, 0)),
        ({"body": without(Part.LEFT_LEG, Part.RIGHT_LEG)}, Pace(0, 0, 0)),
    ],
)
def test_heat_and_lost_legs_slow_a_mech(changes, pace):
    assert pace_of(TABLES, card("jumper", **changes)) == pace


def test_a_jump_costs_a_point_a_hex_and_ends_the_move_in_any_facing():
    assert jump(". M W T3") == Pose((0, 3), NORTH, Stride(Gait.JUMP, 3, 3, halted=True))


@pytest.mark.parametrize(
    ("words", "reason"),
    [(". . . . .", "too far"), (". H .", "too high"), (". .4", "too high"), (". L", "land"), (".", "land")],
)
def test_where_a_jump_cannot_go(words, reason):
    assert reason in jump(words)


def test_a_jump_needs_jets_a_free_hex_and_the_whole_move():
    assert "cannot jump" in jump(". .", pace=Pace(4, 6, 0))
    assert jump(". .", occupied={(0, 1)}) == TAKEN
    assert "whole move" in jump(". .", pose=Pose((0, 0), SOUTH, Stride(Gait.WALK, 1)))


def test_a_jump_along_hex_edges_takes_whichever_side_is_clear():
    start, leap = Pose((0, 1), NORTH, Stride()), Jump((2, 1), NORTH)
    assert try_jump(land_of(". H .\n. . ."), PACE, start, leap).hex == (2, 1)
    assert "too high" in try_jump(land_of(". H .\n. H ."), PACE, start, leap)
