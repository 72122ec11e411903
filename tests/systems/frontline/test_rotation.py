import esper
import pytest

from components.frontline.battle import Route
from components.frontline.forecast import Pose
from components.frontline.mech import Gait, Stride
from systems.frontline.mechs import pose_of
from systems.frontline.rotation import RotationSystem
from tests.systems.frontline.kit import NORTH, NORTH_EAST, NORTH_WEST, battle, mech, plain, steps


@pytest.mark.parametrize(("letters", "facing"), [("LL", NORTH_WEST), ("RF", NORTH_EAST)])
def test_a_mech_turns_one_hexside_a_beat_for_one_point(letters, facing):
    (turner,) = battle(plain(3, 3), mech(0, (1, 1)))
    esper.add_component(turner, route := Route(list(steps(letters))))
    RotationSystem().process()
    assert pose_of(turner) == Pose((1, 1), facing, Stride(Gait.WALK, spent=1))
    assert route.steps == list(steps(letters[1:]))


def test_a_turn_waits_for_the_step_before_it():
    (walker,) = battle(plain(3, 3), mech(0, (1, 1)))
    esper.add_component(walker, Route(list(steps("FL"))))
    RotationSystem().process()
    assert pose_of(walker) == Pose((1, 1), NORTH, Stride())
