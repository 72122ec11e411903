import esper

from components.frontline.battle import Firing, Journal, Leap, Route
from components.frontline.commands import Attack, Jump, Order
from components.frontline.events import Blocked, Volley
from components.frontline.forecast import Pose
from components.frontline.mech import Gait, Stride
from systems.frontline.mechs import hex_of, pose_of
from systems.frontline.movement import MovementSystem
from systems.world import the
from tests.systems.frontline.kit import NORTH, SOUTH, battle, column, heard, mech, plain, start, steps, unit_at


def move(entity, *components, beats=1):
    for component in components:
        esper.add_component(entity, component)
    for _ in range(beats):
        MovementSystem().process()


def route(letters):
    return Route(list(steps(letters)))


def test_a_mech_moves_one_hex_a_beat_and_pays_for_it():
    (walker,) = battle(column(". t ."), mech(0, (0, 0), SOUTH))
    move(walker, route("FF"))
    assert pose_of(walker) == Pose((0, 1), SOUTH, Stride(Gait.WALK, spent=2, hexes=1))
    move(walker)
    assert hex_of(walker) == (0, 2) and not esper.has_component(walker, Route)


def test_backing_up_keeps_the_facing():
    (walker,) = battle(plain(1, 2), mech(0, (0, 0), NORTH))
    move(walker, route("B"))
    assert (hex_of(walker), pose_of(walker).facing) == ((0, 1), NORTH)


def test_a_step_waits_for_the_turn_before_it():
    (walker,) = battle(plain(3, 3), mech(0, (1, 1)))
    move(walker, route("LF"))
    assert pose_of(walker) == Pose((1, 1), NORTH, Stride())


def test_a_mech_passes_through_a_team_mate():
    walker, _ally = battle(plain(1, 3), mech(0, (0, 0), SOUTH), mech(2, (0, 1)), teams=(0, 1, 0))
    move(walker, route("FF"), beats=2)
    assert hex_of(walker) == (0, 2)


def test_walking_into_an_enemy_ends_the_move_and_cancels_the_shot():
    walker, enemy = battle(plain(1, 4), mech(0, (0, 0), SOUTH), mech(1, (0, 2)))
    move(walker, route("FFF"), Firing(enemy, (0,)), beats=2)
    assert pose_of(walker) == Pose((0, 1), SOUTH, Stride(Gait.WALK, 1, 1, halted=True))
    assert not esper.has_component(walker, Firing) and not esper.has_component(walker, Route)
    assert the(Journal).blocked == [walker]


def test_a_blocked_mech_stops_short_of_a_friend():
    walker, *_others = battle(plain(1, 5), mech(0, (0, 0), SOUTH), mech(0, (0, 2)), mech(1, (0, 3)))
    move(walker, route("FFFF"), beats=4)
    assert hex_of(walker) == (0, 1)


def test_a_jump_takes_one_beat_and_clears_enemies():
    jumper, _enemy = battle(column(". . L ."), mech(0, (0, 0), SOUTH, "jumper"), mech(1, (0, 1)))
    move(jumper, Leap(Jump((0, 3), NORTH)))
    assert pose_of(jumper) == Pose((0, 3), NORTH, Stride(Gait.JUMP, 3, 3, halted=True))
    assert not esper.has_component(jumper, Leap)


def test_a_jump_onto_an_enemy_comes_down_on_the_last_free_hex():
    jumper, enemy = battle(column(". . L ."), mech(0, (0, 0), SOUTH, "jumper"), mech(1, (0, 3)))
    move(jumper, Leap(Jump((0, 3), SOUTH)), Firing(enemy, (0,)))
    assert hex_of(jumper) == (0, 1) and not esper.has_component(jumper, Firing)


def test_a_jump_onto_an_enemy_with_nowhere_else_to_land_stays_put():
    jumper, _enemy = battle(column(". L ."), mech(0, (0, 0), SOUTH, "jumper"), mech(1, (0, 2)))
    move(jumper, Leap(Jump((0, 2), SOUTH)))
    assert pose_of(jumper) == Pose((0, 0), SOUTH, Stride(halted=True))


def test_an_order_through_an_unseen_enemy_is_accepted_and_only_its_side_hears_of_the_collision():
    match = start(column(". " * 8 + "L"), mech(0, (0, 0), SOUTH, "blind"), mech(1, (0, 6)))
    match.step(0, Order(1, steps("F" * 7), attack=Attack((0, 8), (-1,))))
    assert unit_at(match, 0, (0, 5)).handle == 1
    assert (heard(match, 0, Blocked), heard(match, 1, Blocked), heard(match, 0, Volley)) == ([Blocked(1)], [], [])
