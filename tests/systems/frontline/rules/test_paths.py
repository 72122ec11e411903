from hypothesis import assume, given
from hypothesis import strategies as st

from components.frontline.commands import Step
from components.frontline.forecast import Pace, Pose
from components.frontline.mech import Stride
from systems.frontline.rules.land import is_open
from systems.frontline.rules.moving import try_step
from systems.frontline.rules.paths import FORWARDS, cheapest, landings, reach
from tests.systems.frontline.boards import pictures
from tests.systems.frontline.kit import NORTH, SOUTH, column, land_of, plain, steps

HEXES = st.tuples(st.integers(0, 4), st.integers(0, 4))
TOP = Pose((0, 0), SOUTH, Stride())


def exhaustive_costs(land, pace, start, enemies, moves):
    """Tries every step from every pose that can be had, however dear."""
    seen, unexplored = {start}, [start]
    while unexplored:
        pose = unexplored.pop()
        fresh = {after for step in moves if isinstance(after := try_step(land, pace, pose, step, enemies), Pose)} - seen
        seen |= fresh
        unexplored += fresh
    return {(pose.hex, pose.facing): pose.stride.spent for pose in sorted(seen, key=lambda pose: -pose.stride.spent)}


@given(pictures(5, 5), HEXES, st.integers(0, 5), st.integers(1, 6), st.sets(HEXES, max_size=2), st.booleans())
def test_paths_cost_the_same_as_an_exhaustive_search_and_stay_on_the_map(picture, place, facing, walk, enemies, back):
    land, pace, start = land_of(picture), Pace(walk, (3 * walk + 1) // 2, 0), Pose(place, facing, Stride())
    assume(is_open(land, place))
    moves = tuple(Step) if back else FORWARDS
    paths = reach(land, pace, start, enemies, moves)
    assert {key: path.end.stride.spent for key, path in paths.items()} == exhaustive_costs(
        land, pace, start, enemies, moves
    )
    for path in paths.values():
        pose = start
        for step in path.steps:
            pose = try_step(land, pace, pose, step, enemies)
            assert pose.hex[0] in range(5) and pose.hex[1] in range(5)
        assert pose == path.end


def test_a_path_passes_through_a_friend_but_does_not_end_there():
    paths = cheapest(reach(land_of(column(". . .")), Pace(4, 6, 0), TOP), friends={(0, 1)})
    assert {place: path.steps for place, path in paths.items()} == {(0, 0): (), (0, 2): steps("FF")}


def test_reach_goes_on_from_the_points_already_spent():
    start = Pose((0, 0), SOUTH, Stride(spent=4))
    assert list(cheapest(reach(land_of(plain(1, 9)), Pace(4, 6, 0), start))) == [(0, 0), (0, 1), (0, 2)]


def test_landings_are_the_free_hexes_in_jumping_range_facing_along_the_jump():
    start = Pose((0, 3), SOUTH, Stride())
    found = landings(land_of(column(". . L . . . .")), Pace(4, 6, 2), start, occupied={(0, 4)})
    assert {place: pose.facing for place, pose in found.items()} == {(0, 1): NORTH, (0, 5): SOUTH}
