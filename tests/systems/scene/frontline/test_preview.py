import pytest

from components.frontline.commands import Attack, EndTurn, Order
from components.frontline.mech import Heat
from components.frontline.scene import Cursor, Knowledge, Plan, Preview
from systems.frontline.rules.heat import roll_to_keep_running, settled_heat
from systems.frontline.rules.hexes import distance
from systems.scene.frontline.preview import PreviewSystem
from systems.world import swap, the
from tests.systems.frontline.kit import NORTH, SOUTH, TABLES, column, mech, plain, steps, unit_at
from tests.systems.scene.kit import field

HOME, ENEMY, FAR = (4, 8), (4, 4), (6, 6)


def begin(design="gunner", enemy=ENEMY, facing=SOUTH, **changes):
    return field(plain(12, 12), mech(0, HOME, NORTH, design, **changes), mech(1, enemy, facing))


def preview(plan=None, pointer=None, ranging=False):
    swap(plan or Plan(1))
    swap(Cursor(pointer, ranging))
    PreviewSystem().process()
    return the(Preview)


def test_with_no_mech_selected_it_only_says_who_awaits_orders():
    begin()
    shown = preview(Plan(), ENEMY)
    assert (shown.awaiting, shown.unit, shown.paths, shown.targeting) == ((1,), None, {}, None)


def test_hovering_shows_the_path_that_the_rules_then_follow():
    match = begin()
    shown = preview(pointer=FAR)
    match.step(0, Order(1, shown.paths[FAR].steps))
    card, first, last = unit_at(match, 0, FAR).card, shown.hover[0], shown.hover[-1]
    assert (first.hex, last.hex, last.facing, last.stride) == (HOME, FAR, card.facing, card.stride)


def test_hovering_out_of_reach_shows_no_path():
    begin()
    assert preview(pointer=(11, 0)).hover == ()


def test_everything_is_taken_from_the_plans_end():
    begin()
    before, after = preview(pointer=ENEMY), preview(Plan(1, steps("FF")), ENEMY)
    assert [pose.hex for pose in after.trail] == [HOME, (4, 7), (4, 6)]
    assert after.card.stride.spent == 2 and after.unit.hex == HOME
    assert after.targeting.aim.distance == before.targeting.aim.distance - 2
    assert len(after.paths) < len(before.paths)


def test_choosing_a_landing_shows_the_jumps_reach():
    begin("jumper")
    paths = preview(Plan(1, jumping=True)).paths
    assert max(distance(HOME, place) for place in paths) == TABLES.mechs["jumper"].jump and ENEMY not in paths


def test_expected_damage_is_the_chance_times_the_damage():
    begin()
    shot = preview(pointer=ENEMY).targeting
    odds = shot.aim.odds[0]
    assert shot.mounts == (0,) and shot.damage == pytest.approx(odds.ways / 36 * odds.weapon.damage) != 0


def test_the_chosen_target_stays_while_the_pointer_tries_other_places():
    match = begin()
    plan = Plan(1, target=unit_at(match, 0, ENEMY).handle)
    closer = preview(plan, (4, 7))
    assert closer.targeting.hex == ENEMY
    assert closer.hover_ways == preview(Plan(1, steps("F")), ENEMY).targeting.aim.odds[0].ways
    assert preview(plan, (4, 9)).hover_ways == 0


def test_it_warns_of_return_fire_from_the_front():
    begin()
    assert preview(pointer=ENEMY).targeting.answer > 0


def test_a_shot_from_behind_is_free():
    begin(facing=NORTH)
    assert preview(pointer=ENEMY).targeting.answer == 0


def test_a_contacts_answer_cannot_be_known():
    begin(enemy=(4, 2))
    shot = preview(pointer=(4, 2)).targeting
    assert (shot.enemy.card, shot.answer) == (None, None)


def test_a_right_drag_measures_to_anywhere_and_names_what_blocks():
    field(column(". . H . . ."), mech(0, (0, 5)), mech(1, (0, 0)))
    assert preview(pointer=(0, 1)).targeting is None
    shot = preview(pointer=(0, 1), ranging=True).targeting
    assert (shot.aim.distance, shot.aim.sightline.blocker, shot.attackable) == (4, (0, 2), False)


def test_the_weapons_offered_at_first_risk_no_shutdown():
    begin("battery", heat=Heat(TABLES.rules.heat.shutdown[0][0] - 1))
    shown = preview(pointer=ENEMY)
    assert 0 < len(shown.targeting.mounts) < 4
    assert not roll_to_keep_running(TABLES, settled_heat(the(Knowledge).land, shown.card, HOME, shown.targeting.mounts))


@pytest.mark.parametrize("command", [EndTurn(), Order(1, attack=Attack(2, (0,)))])
def test_there_is_nothing_to_plan_after_attacking_or_out_of_turn(command):
    match = begin()
    match.step(0, command)
    the(Knowledge).view = match.view(0)
    shown = preview(pointer=(4, 7))
    assert (shown.paths, shown.hover, shown.awaiting) == ({}, (), ())


@pytest.mark.parametrize(("stale", "left"), [(Plan(1, steps("FFFF")), Plan(1)), (Plan(99), Plan())])
def test_a_plan_that_can_no_longer_be_carried_out_is_dropped(stale, left):
    begin()
    preview(stale)
    assert the(Plan) == left
