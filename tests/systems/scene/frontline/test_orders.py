"""Every clicking rule of a turn. The orders system reads the preview, so the two run together as in a frame."""

import pytest

from components.frontline.commands import KICK, Attack, EndTurn, Jump, Order, Resign, Step
from components.frontline.mech import Armament, Heat
from components.frontline.scene import Cursor, Knowledge, Plan, Preview
from components.link import Link, Notice
from systems.frontline.rules.hexes import neighbour
from systems.scene.frontline.orders import OrderSystem
from systems.scene.frontline.preview import PreviewSystem
from systems.scene.resigning import ResignSystem
from systems.world import swap, the
from tests.systems.frontline.kit import NORTH, SOUTH, SOUTH_EAST, mech, plain, steps, unit_at
from tests.systems.scene.kit import act, field

HOME, AHEAD, FAR, FRIEND, ENEMY, BUILDING = (4, 8), (4, 7), (6, 6), (1, 9), (4, 4), (2, 5)
ME, MATE = 1, 2


def town(*buildings):
    return "\n".join(" ".join("L" if (x, y) in buildings else "." for x in range(12)) for y in range(12))


def begin(design="jumper", enemy=ENEMY, picture=None, seat=0, playing=True, **changes):
    mechs = mech(0, HOME, NORTH, design, **changes), mech(0, FRIEND), mech(1, enemy, SOUTH)
    match = field(picture or town(BUILDING), *mechs, seat=seat, playing=playing)
    swap(Plan(ME))
    return match


def do(name, value=None):
    PreviewSystem().process()
    act(OrderSystem(), name, value)
    PreviewSystem().process()


def click(*places):
    for place in places:
        the(Cursor).hex = place
        do("click")
    the(Cursor).hex = None


def end():
    return the(Preview).trail[-1]


def sent():
    return the(Link).commands


def assert_refused(name, value=None):
    before = the(Plan)
    click(value) if name == "click" else do(name, value)
    assert the(Notice).words and the(Plan) == before and sent() == []


@pytest.mark.parametrize(("facing", "letters"), list(enumerate(["F", "R", "RR", "RRR", "LL", "L"])))
def test_a_click_on_a_neighbour_turns_the_short_way_or_steps_if_it_is_ahead(facing, letters):
    begin()
    click(neighbour(HOME, facing))
    assert the(Plan).steps == steps(letters)


def test_a_double_click_turns_and_then_steps():
    begin()
    click(place := neighbour(HOME, SOUTH_EAST), place)
    assert (the(Plan).steps, end().hex) == (steps("RRF"), place)


def test_a_click_further_away_follows_the_cheapest_path():
    begin()
    PreviewSystem().process()
    path = the(Preview).paths[FAR]
    click(FAR)
    assert (the(Plan).steps, end()) == (path.steps, path.end)


def test_each_click_goes_on_from_the_plans_end():
    begin()
    click(AHEAD, neighbour(AHEAD, NORTH))
    assert the(Plan).steps == steps("FF")


@pytest.mark.parametrize("place", [HOME, None])
def test_a_click_on_the_mech_itself_or_off_the_map_does_nothing(place):
    begin()
    click(place)
    assert (the(Plan), the(Notice).words) == (Plan(ME), "")


def test_a_hex_out_of_reach_is_refused_with_a_reason():
    begin("gunner")
    assert_refused("click", (11, 0))


def test_a_step_up_a_cliff_is_refused():
    begin(picture=plain(12, 8).replace(".", ".9") + "\n" + plain(12, 4))
    assert_refused("click", AHEAD)


def test_backing_up_keeps_the_facing():
    begin()
    do("step", Step.BACK)
    assert (end().hex, end().facing) == (neighbour(HOME, SOUTH), NORTH)


def test_nothing_is_sent_until_the_plan_is_carried_out():
    match = begin()
    click(AHEAD, FAR)
    assert sent() == []
    do("go")
    (order,) = sent()
    match.step(0, order)
    assert unit_at(match, 0, FAR).handle == ME and the(Plan) == Plan(ME)


def test_carrying_out_an_empty_plan_sends_nothing():
    begin()
    do("go")
    assert sent() == []


def test_undo_takes_back_one_click_at_a_time_and_then_the_target():
    begin()
    click(AHEAD, ENEMY, FAR)
    do("undo")
    assert end().hex == AHEAD and the(Plan).target
    do("undo")
    assert end().hex == HOME and the(Plan).target
    do("undo")
    assert (the(Plan), sent()) == (Plan(ME), [])


def test_a_jump_lands_where_clicked_and_then_turns_for_free():
    begin()
    do("jump")
    click(FAR)
    spent = end().stride.spent
    click(neighbour(FAR, SOUTH))
    assert (end().hex, end().facing, end().stride.spent) == (FAR, SOUTH, spent)
    do("step", Step.LEFT)
    do("go")
    assert sent() == [Order(ME, jump=Jump(FAR, SOUTH_EAST))]


def test_choosing_to_jump_drops_the_planned_steps():
    begin()
    click(AHEAD)
    do("jump")
    assert the(Plan) == Plan(ME, jumping=True)


@pytest.mark.parametrize("cancel", ["jump", "undo"])
def test_choosing_to_jump_can_be_taken_back(cancel):
    begin()
    do("jump")
    do(cancel)
    assert the(Plan) == Plan(ME)


def test_a_mech_without_jets_cannot_jump():
    begin("gunner")
    assert_refused("jump")


def test_a_jump_too_far_is_refused():
    begin()
    do("jump")
    assert_refused("click", (11, 0))


@pytest.mark.parametrize("enemy", [ENEMY, (4, 2), AHEAD], ids=["identified", "contact", "next to it"])
def test_a_click_on_an_enemy_targets_it_and_a_second_fires(enemy):
    match = begin(enemy=enemy)
    handle = unit_at(match, 0, enemy).handle
    click(enemy)
    assert (the(Plan), sent()) == (Plan(ME, target=handle), [])
    click(enemy)
    assert (the(Plan), sent()) == (Plan(ME), [Order(ME, attack=Attack(handle, (0,)))])


def test_a_click_on_an_enemy_behind_targets_it_and_does_not_turn():
    match = begin(enemy=(behind := neighbour(HOME, SOUTH)))
    click(behind)
    assert the(Plan) == Plan(ME, target=unit_at(match, 0, behind).handle)
    assert_refused("fire")


def test_firing_carries_out_the_plan_in_the_same_order():
    match = begin()
    click(ENEMY, AHEAD)
    do("fire")
    assert sent() == [Order(ME, steps("F"), attack=Attack(unit_at(match, 0, ENEMY).handle, (0,)))]


def test_a_key_targets_each_enemy_in_turn_nearest_first():
    match = field(town(), mech(0, HOME), mech(1, ENEMY), mech(1, FAR))
    swap(Plan(ME))
    for place in (FAR, ENEMY, FAR):
        do("target")
        assert the(Plan).target == unit_at(match, 0, place).handle


def test_firing_at_nothing_is_refused():
    begin()
    click(AHEAD)
    assert_refused("fire")


def test_a_building_is_targeted_and_fired_at_like_an_enemy():
    begin()
    click(BUILDING, BUILDING)
    assert sent() == [Order(ME, attack=Attack(BUILDING, (0,)))]


def test_a_building_beside_the_mech_is_first_turned_to():
    begin(picture=town(beside := neighbour(HOME, SOUTH_EAST)))
    click(beside)
    assert (the(Plan).steps, the(Plan).target) == (steps("RR"), None)
    click(beside, beside)
    assert sent() == [Order(ME, steps("RR"), attack=Attack(beside, (0,)))]


@pytest.mark.parametrize(("toggled", "mounts"), [((), (0, 1, 2, 3)), ((1, 3), (0, 2)), ((1, 3, 1, 8), (0, 1, 2))])
def test_the_player_picks_the_weapons(toggled, mounts):
    begin("battery")
    click(ENEMY)
    for mount in toggled:
        do("weapon", mount)
    do("fire")
    assert sent()[0].attack.mounts == mounts


def test_with_no_weapon_chosen_firing_is_refused():
    begin()
    click(ENEMY)
    do("weapon", 0)
    assert_refused("fire")


@pytest.mark.parametrize(("toggled", "mounts"), [((KICK,), (KICK,)), ((KICK, 1), (1,)), ((0, KICK), (KICK,))])
def test_a_kick_is_made_alone(toggled, mounts):
    begin("battery", enemy=AHEAD)
    click(AHEAD)
    for mount in toggled:
        do("weapon", mount)
    do("fire")
    assert sent()[0].attack.mounts == mounts


@pytest.mark.parametrize(
    "pick", [lambda: click(FRIEND), lambda: do("select", MATE), lambda: do("next")], ids=["click", "squad", "next"]
)
def test_picking_another_mech_carries_out_the_plan(pick):
    begin()
    click(AHEAD)
    pick()
    assert (the(Plan), sent()) == (Plan(MATE), [Order(ME, steps("F"))])


def test_picking_the_same_mech_keeps_the_plan():
    begin()
    click(AHEAD)
    do("select", ME)
    assert (the(Plan).steps, sent()) == (steps("F"), [])


def test_next_goes_round_the_squad():
    begin()
    assert [do("next") or the(Plan).mech for _press in range(3)] == [MATE, ME, MATE]


def test_ending_the_turn_carries_out_the_plan_but_does_not_fire():
    begin()
    click(AHEAD, ENEMY)
    do("end_turn")
    assert sent() == [Order(ME, steps("F")), EndTurn()]


def test_withdrawing_resigns():
    begin()
    act(ResignSystem(Resign(), lambda: True), "resign")
    assert sent() == [Resign()]


@pytest.mark.parametrize("state", [{"heat": Heat(shutdown=True)}, {"armament": Armament((0,), fired=True)}])
def test_a_mech_that_is_shut_down_or_has_attacked_takes_no_orders(state):
    begin(**state)
    assert_refused("click", AHEAD)


@pytest.mark.parametrize("who", [{"seat": 1}, {"playing": False}], ids=["out of turn", "watching"])
def test_only_the_player_to_move_gives_orders(who):
    begin(**who)
    click(neighbour(the(Knowledge).view.units[0].hex, NORTH))
    for name in ("jump", "go", "fire", "end_turn", "resign"):
        do(name)
    assert (the(Plan), sent()) == (Plan(ME), [])
