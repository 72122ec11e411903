from random import Random

import esper
import pytest

from components.frontline.commands import EndTurn, Order
from components.frontline.scene import Ground, Knowledge, Playback
from components.link import Link
from components.match import REFEREE
from components.scene import Clock, Glide, Lifetime, Position
from systems.scene.animation import AnimationSystem, ClockSystem, GlideSystem
from systems.scene.frontline.layout import centre
from systems.scene.frontline.log import LogSystem
from systems.scene.frontline.playback import KnowledgeSystem, PlaybackSystem
from systems.scene.frontline.unit_events import STEP_TIME
from systems.scene.frontline.units import TurningSystem, UnitLookSystem, shown_by_handle
from systems.world import the
from tests.systems.frontline.boards import scatter
from tests.systems.frontline.kit import NORTH, SOUTH, mech, plain, steps
from tests.systems.scene.kit import at_time, field

SYSTEMS = ClockSystem, KnowledgeSystem, PlaybackSystem, LogSystem, GlideSystem, TurningSystem, UnitLookSystem


def walk():
    match = field(plain(1, 30), mech(0, (0, 29)), mech(1, (0, 0)))
    the(Link).updates.append(match.step(0, Order(1, steps("FFF")))[0])
    KnowledgeSystem().process()
    return match


def shown_at():
    return shown_by_handle()[1][1].unit.hex


def test_the_view_is_known_at_once_while_the_screen_shows_one_step_at_a_time():
    walk()
    assert the(Knowledge).view.units[0].hex == (0, 26)
    for step in range(3):
        at_time(step * STEP_TIME * 1.01, PlaybackSystem())
        assert (shown_at(), the(Link).caught_up) == ((0, 28 - step), False)
        assert the(Glide).end == centre(the(Ground), shown_at())
    at_time(4 * STEP_TIME, PlaybackSystem())
    assert the(Link).caught_up and the(Playback).shown == the(Knowledge).view


def test_time_spent_idle_does_not_skip_the_next_animation():
    walk()
    at_time(1000, PlaybackSystem())
    assert shown_at() == (0, 28)


def test_it_hurries_while_it_is_behind():
    match = walk()
    the(Link).updates.extend(match.step(seat, EndTurn())[0] for seat in (0, 1))
    at_time(0, KnowledgeSystem(), PlaybackSystem())
    assert the(Clock).hurry > 1
    at_time(99, PlaybackSystem())
    assert the(Clock).hurry == 1


def melee(random, seat):
    edge = plain(8, 1)
    designs = "battery", "jumper", "killer", "blind"
    mechs = [
        mech(side, (2 * index, row), facing, design)
        for side, row, facing in ((0, 8, NORTH), (1, 0, SOUTH))
        for index, design in enumerate(designs)
    ]
    return field(f"{edge}\n{scatter(random, 8, 7)}\n{edge}", *mechs, seat=seat, seed=random.randrange(99))


@pytest.mark.parametrize(("seed", "seat"), list(enumerate([0, 1, 0, 1, REFEREE])))
def test_after_any_run_of_events_the_screen_equals_the_view(seed, seat):
    random = Random(seed)
    match, systems = melee(random, seat), [system() for system in (*SYSTEMS, AnimationSystem)]
    link, ground = the(Link), the(Ground)
    for _run in range(15):
        for _command in range(random.randint(1, 8)):
            for mover in match.to_move:
                command = random.choice([*match.legal_commands(mover), *[EndTurn()] * 8])
                link.updates.append(match.step(mover, command)[seat])
        for _frame in range(2000):
            the(Clock).step = random.choice((0.02, 0.1, 1.6))
            for system in systems:
                system.process()
            if link.caught_up and not esper.get_component(Lifetime):
                break
        else:
            pytest.fail("it never caught up")
        view = match.view(seat)
        assert {handle: shown.unit for handle, (_entity, shown) in shown_by_handle().items()} == {
            unit.handle: unit for unit in view.units
        }
        assert (the(Playback).shown, ground.land.fallen) == (view, the(Knowledge).land.fallen)
        for entity, shown in shown_by_handle().values():
            at = esper.component_for_entity(entity, Position)
            assert (at.x, at.y) == pytest.approx(centre(ground, shown.unit.hex), abs=0.01)
