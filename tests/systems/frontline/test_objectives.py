import pytest

from components.frontline.commands import Attack, Build, EndTurn, Order
from components.frontline.scenario import Party, Trigger
from components.match import REFEREE
from tests.systems.frontline import kit
from tests.systems.frontline.scripts import objective, pass_rounds, play, shoot, states, unit

KILLER, FAR = unit(1, (5, 6), "killer"), unit(2, (21, 10))


def test_reaching_the_area_wins_at_once_but_only_with_the_facing_asked_for():
    match = play(objective("reach", hex=(2, 7), radius=1, facing="ne"))
    match.step(0, Order(1, kit.steps("FF")))
    assert states(match) == ["open"]
    match.step(0, Order(1, kit.steps("R")))
    assert match.outcome.winners == (0,)


def test_only_the_tagged_mech_counts_and_its_loss_fails_the_escort():
    ward = unit(2, (5, 4), tag="ward", stance="passive")
    match = play(KILLER, ward, FAR, objective("reach", side=2, tag="ward", hex=FAR.hex, failure="Too bad."))
    assert states(match) == ["open"]
    shoot(match, ward.hex)
    assert (match.outcome.winners, match.outcome.reason) == ((0,), "Too bad.")


def test_destroying_counts_reserves_and_does_not_tell_how_many_there_are():
    late = unit(2, (20, 2), reserve=True, tag="late")
    match = play(KILLER, unit(2, (5, 4)), late, Trigger(round=9, deploy="late"), objective("destroy"))
    shoot(match, (5, 4))
    (goal,) = match.view(0).goals
    assert (goal.state, goal.count, goal.needed, match.outcome) == ("open", 1, 0, None)


def test_a_known_structure_is_marked_and_what_is_protected_need_only_stand():
    depot = unit(2, (5, 4), "bay", tag="depot", known=True)
    match = play(KILLER, depot, FAR, objective("destroy", tag="depot"), objective("protect"))
    assert match.view(0).goals[0].marks == (depot.hex,)
    shoot(match, depot.hex)
    assert match.outcome.winners == (0,) and states(match) == ["done", "done"]


def test_a_contact_is_not_marked_until_it_is_identified():
    match = play(KILLER, unit(2, (5, 1), tag="chief"), objective("destroy", tag="chief"))
    assert len(match.view(0).units) == 2 and not match.view(0).goals[0].marks
    match.step(0, Order(1, kit.steps("F")))
    assert match.view(0).goals[0].marks == ((5, 1),)


def test_a_loss_breaks_protection():
    match = play(KILLER, unit(2, (5, 4)), FAR, objective("protect", side=2))
    shoot(match, (5, 4))
    assert match.outcome.winners == (0,)


@pytest.mark.parametrize(
    ("holder", "rival", "held"), [("gunner", (21, 10), 2), ("gunner", (5, 4), 0), ("decoy", (21, 10), 0)]
)
def test_an_area_is_held_by_a_real_mech_with_no_enemy_in_it(holder, rival, held):
    match = play(unit(1, (5, 6), holder), unit(2, rival), objective("hold", hex=(5, 5), radius=1, count=3))
    pass_rounds(match, 2)
    assert match.view(0).goals[0].count == held
    pass_rounds(match)
    assert bool(match.outcome) == bool(held)


@pytest.mark.parametrize(
    ("entry", "winners", "last"),
    [
        (objective("survive"), (0,), 4),
        (objective("protect"), (0,), 4),
        (objective("reach", hex=(9, 9)), (1,), 4),
        (objective("reach", hex=(9, 9), by=2), (1,), 3),
        (objective("reach", hex=(9, 9), optional=True), (), 4),
    ],
)
def test_when_time_is_up(entry, winners, last):
    match = play(entry, rounds=4)
    pass_rounds(match, 9)
    assert (match.outcome.winners, match.round) == (winners, last)


def test_the_score_wins_nothing_where_objectives_decide():
    match = play(objective("relays", optional=True), objective("script"), relays=((2, 9),))
    pass_rounds(match, 6)
    assert states(match) == ["done", "open"] and match.view(0).scores[0] == 6 and not match.outcome


def test_the_deeds_that_lessons_ask_for():
    tasks = (objective(task, optional=True) for task in ("spot", "identify", "fire", "hit", "heat", "build"))
    match = play(unit(1, (5, 6), "battery"), unit(2, (5, 1), "dummy"), *tasks, sides=(Party(base=True), Party()))
    assert states(match) == ["done", *["open"] * 5]
    match.step(0, Order(1, kit.steps("F")))
    shoot(match, (5, 1))
    assert states(match) == [*["done"] * 4, "open", "open"]
    match.step(0, Build("gunner"))
    pass_rounds(match)
    assert states(match)[5] == "done"


def test_heat_counts_once_it_has_settled():
    match = play(unit(1, (5, 6), "battery"), unit(2, (5, 2), "dummy"), objective("heat", count=5))
    match.step(0, Order(1, attack=Attack(2, (0, 1, 2, 3))))
    assert not match.outcome
    match.step(0, EndTurn())
    assert match.outcome.winners == (0,)


def test_the_enemy_sees_an_objective_without_its_progress_and_a_secret_one_not_at_all():
    match = play(objective("reach", hex=(2, 10), count=2), objective("script", secret=True))
    assert [(goal.count, goal.needed) for goal in match.view(REFEREE).goals] == [(1, 2), (0, 1)]
    assert [(goal.count, goal.needed) for goal in match.view(1).goals] == [(0, 0)]


@pytest.mark.parametrize("stays", [False, True])
def test_a_side_with_nothing_left_is_beaten_unless_it_stays(stays):
    match = play(KILLER, unit(2, (5, 4)), objective("script"), sides=(Party(), Party(stays=stays)))
    shoot(match, (5, 4))
    assert bool(match.outcome) != stays
