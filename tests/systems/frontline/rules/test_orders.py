import pytest

from components.errors import Refusal
from components.frontline.commands import KICK, Attack, EndTurn, Jump, Order, Resign
from components.frontline.mech import Armament, Heat
from systems.frontline.rules.land import survey
from systems.frontline.rules.orders import situation
from systems.frontline.rules.paths import landings, reach
from tests.systems.frontline.kit import NORTH, SOUTH, column, mech, plain, start, steps


def duel(**changes):
    """Handle 1 faces its friend 2, and the enemy 3 beyond."""
    mechs = mech(0, (0, 0), SOUTH, "jumper", **changes), mech(0, (0, 1)), mech(1, (0, 3))
    return start(column(". . . . . L"), *mechs)


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        (Order(1), "empty"),
        (Order(3, steps("L")), "not one of your"),
        (Order(9, steps("L")), "not one of your"),
        (Order(1, steps("F")), "in the way"),
        (Order(1, steps("FFF")), "in the way"),
        (Order(1, jump=Jump((0, 3), NORTH)), "in the way"),
        (Order(1, jump=Jump((0, 2), 6)), "land"),
        (Order(1, steps("L"), Jump((0, 2), NORTH)), "whole move"),
        (Order(1, attack=Attack(2, (0,))), "nothing to attack"),
        (Order(1, attack=Attack((0, 4), (0,))), "nothing to attack"),
        (Order(1, attack=Attack(3, ())), "Choose"),
        (Order(1, attack=Attack(3, (0, 0))), "Choose"),
        (Order(1, attack=Attack(3, (1,))), "Choose"),
        (Order(1, attack=Attack(3, (-2,))), "Choose"),
        (Order(1, steps("FF"), attack=Attack(3, (0, KICK))), "Choose"),
        (Order(1, attack=Attack(3, (KICK,))), "Out of range"),
        (Order(1, steps("LL"), attack=Attack(3, (0,))), "Out of arc"),
    ],
)
def test_an_illegal_order_is_refused_with_its_reason(order, reason):
    with pytest.raises(Refusal, match=reason):
        duel().step(0, order)


@pytest.mark.parametrize(
    "garbage",
    [
        None,
        {"type": "EndTurn"},
        Order(True, steps("L")),
        Order(1, ("F",)),
        Order(1, jump=Jump((0, 2), 1.5)),
        Order(1, jump=Jump("ab", 0)),
        Order(1, attack=Attack(3, (0.0,))),
        Order(1, attack=Attack([0, 5], (0,))),
        Order(1, attack=object()),
    ],
)
def test_a_command_with_values_of_the_wrong_type_is_refused(garbage):
    with pytest.raises(Refusal, match="not a command"):
        duel().step(0, garbage)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [({"heat": Heat(shutdown=True)}, "shut down"), ({"armament": Armament((0,), fired=True)}, "already attacked")],
)
def test_a_mech_that_is_shut_down_or_has_attacked_takes_no_orders(changes, reason):
    with pytest.raises(Refusal, match=reason):
        duel(**changes).step(0, Order(1, steps("L")))


def test_nothing_is_accepted_out_of_turn_or_after_the_end():
    match = duel()
    with pytest.raises(Refusal, match="not your turn"):
        match.step(1, EndTurn())
    match.step(0, Resign())
    with pytest.raises(Refusal, match="over"):
        match.step(0, EndTurn())


def test_the_legal_commands_are_each_single_step_jump_volley_and_kick():
    match = start(column(". . . L"), mech(0, (0, 0), SOUTH, "jumper"), mech(1, (0, 1)))
    attacks = Attack(2, (0,)), Attack(2, (KICK,)), Attack((0, 3), (0,))
    moves = Order(1, steps("L")), Order(1, steps("R")), Order(1, jump=Jump((0, 2), SOUTH))
    assert set(match.legal_commands(0)) == {EndTurn(), *moves, *(Order(1, attack=attack) for attack in attacks)}
    assert match.legal_commands(1) == []


def test_reach_and_jumps_are_the_same_with_and_without_an_unseen_enemy():
    def overlays(enemy):
        match = start(plain(1, 30), mech(0, (0, 0), SOUTH, "blind"), mech(1, enemy))
        at = situation(match.briefing, survey(match.briefing.board, match.briefing.tables), match.view(0), 1)
        ground = reach(at.land, at.pace, at.pose, at.enemies)
        return ground, landings(at.land, at.pace, at.pose, at.enemies), match.legal_commands(0)

    ground, jumps, _legal = lurking = overlays((0, 6))
    assert ((0, 6), SOUTH) in ground and (0, 6) in jumps
    assert lurking == overlays((0, 29)) != overlays((0, 3))
