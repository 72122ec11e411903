import esper

from components.scene import Clock, Level, Position
from components.shapes import Body, Rotation, Solid, Space
from systems.scene.animation import AnimationSystem, ClockSystem
from systems.scene.debris import LANES, LASTS, MOST, shatter
from systems.scene.physics import PhysicsSystem
from systems.world import each, the
from tests.systems.scene.kit import at_time, stage

FEET, COLOURS = (300, 200), ("#AA0000", "#00AA00")


def shards_at(played):
    at_time(played, AnimationSystem(), PhysicsSystem())
    places = (esper.component_for_entity(entity, Position) for entity, _solid in each(Solid))
    return [(at.x, at.y) for at in places]


def test_shards_wait_for_their_time_then_fly_up_tumble_and_land_near_the_feet():
    stage()
    shatter(FEET, COLOURS, 5)
    start = shards_at(4)
    assert len(start) == 10 and {level.opacity for _entity, (level, _solid) in esper.get_components(Level, Solid)} == {
        0
    }
    assert {solid.colour for _entity, solid in each(Solid)} == set(COLOURS)
    assert all(after[1] < before[1] - 10 for before, after in zip(start, shards_at(5.15), strict=True))
    assert all(rotation.angle for _entity, rotation in each(Rotation))
    landed = shards_at(5 + LASTS - 0.01)
    assert all(LANES[0] - 12 < y - FEET[1] < LANES[-1] and abs(x - FEET[0]) < 150 for x, y in landed)


def test_shards_fade_and_leave_nothing_behind():
    stage()
    shatter(FEET, COLOURS, 0)
    shards_at(LASTS - 0.1)
    assert all(0 < level.opacity < 0.5 for _entity, level in each(Level))
    assert (shards_at(LASTS), each(Space), each(Body)) == ([], [], [])


def test_shards_hang_still_while_the_scene_is_paused():
    stage()
    shatter(FEET, COLOURS, 0)
    before = shards_at(0.2)
    the(Clock).paused, the(Clock).step = True, 0.1
    ClockSystem().process()
    assert shards_at(the(Clock).played) == before


def test_the_same_burst_flies_the_same_way_at_any_frame_rate():
    def flight(frames):
        esper.clear_database()
        stage()
        shatter(FEET, COLOURS, 0)
        return [shards_at(frame / frames) for frame in range(frames + 1)][-1]

    assert flight(7) == flight(60)


def test_many_bursts_at_once_are_thinned_out():
    stage()
    for crate in range(30):
        shatter((crate * 40, 0), COLOURS, 0)
    assert len(each(Space)) == 30 and len(each(Solid)) <= MOST
    for crate in range(30):
        shatter((crate * 40, 90), COLOURS, 0)
    assert len(each(Solid)) == MOST
