import esper
import pytest

from components.scene import Animation, Clock, Glide, Layer, Level, Lifetime, Position, Sprite
from components.settings import Settings
from systems.scene.animation import AMBIENT_RATE, AnimationSystem, ClockSystem, GlideSystem
from systems.world import the
from tests.systems.scene.kit import at_time, stage

FRAMES = tuple(Sprite((Layer(name),)) for name in "abcd")


@pytest.mark.parametrize(("paused", "played"), [(False, 3), (True, 0)])
def test_played_time_follows_the_speed_setting_the_hurry_and_the_pause(paused, played):
    stage(Clock(step=0.5, hurry=3, paused=paused), Settings(animation_speed=2))
    ClockSystem().process()
    assert (the(Clock).now, the(Clock).played) == (0.5, played)


@pytest.mark.parametrize(("played", "x", "y"), [(0, 0, 100), (1.5, 10, 100), (2, 20, 100), (9, 40, 100)])
def test_a_glide_waits_then_carries_an_entity_and_never_overshoots(played, x, y):
    stage()
    entity = esper.create_entity(Position(-1, -1), Glide((0, 100), (40, 100), begins=1, lasts=2))
    at_time(played, GlideSystem())
    assert the(Position) == Position(x, y)
    assert esper.has_component(entity, Glide) == (played < 3)


@pytest.mark.parametrize(("played", "y"), [(0, 100), (1, 70), (2, 100)])
def test_an_arc_is_highest_half_way(played, y):
    stage()
    esper.create_entity(Position(0, 0), Glide((0, 100), (40, 100), begins=0, lasts=2, arc=30))
    at_time(played, GlideSystem())
    assert the(Position).y == y


def test_an_effect_is_hidden_then_shown_then_deleted():
    stage()
    entity = esper.create_entity(Level(0), Lifetime(begins=1, lasts=2))
    at_time(0.9, AnimationSystem())
    assert the(Level).opacity == 0
    at_time(2.9, AnimationSystem())
    assert the(Level).opacity == 1
    at_time(3, AnimationSystem())
    assert not esper.entity_exists(entity)


def test_an_effect_may_fade_towards_its_end():
    stage()
    esper.create_entity(Level(0), Lifetime(0, 1, fades=True))
    at_time(0.9, AnimationSystem())
    assert 0 < the(Level).opacity < 0.5


@pytest.mark.parametrize(("played", "frame"), [(0, 0), (1.6, 1), (2.99, 3)])
def test_an_animation_plays_once_over_its_lifetime(played, frame):
    stage()
    esper.create_entity(Level(0), Lifetime(1, 2), Animation(FRAMES))
    at_time(played, AnimationSystem())
    assert the(Sprite) == FRAMES[frame]


@pytest.mark.parametrize(("ticks", "frame"), [(0.5, 1), (0.9, 1), (1.5, 2), (3.5, 0)])
def test_without_a_lifetime_it_loops_at_the_ambient_rate(ticks, frame):
    stage(Clock(now=ticks / AMBIENT_RATE))
    esper.create_entity(Animation(FRAMES, phase=1))
    AnimationSystem().process()
    assert the(Sprite) == FRAMES[frame]
