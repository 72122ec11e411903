import pytest

from components.match import REFEREE
from game.frontline.mode import FRONTLINE
from systems.frontline.rules.hexes import distance
from tests.systems.frontline import kit
from tests.systems.frontline.scripts import objective, play, unit

IDLE = unit(2, (23, 0), "dummy", stance="passive")


def run(*entries, rounds=12, level="normal", **keys):
    match = play(*entries, rounds=rounds, tables=kit.TABLES, **keys)
    bots = [FRONTLINE.bots[level](match.briefing, seat, 1) for seat in (0, 1)]
    while not match.outcome:
        (seat,) = match.to_move
        match.step(seat, bots[seat].decide(match.view(seat)))
    return match


def places(match, seat):
    return [each.hex for each in match.view(REFEREE).units if each.seat == seat]


@pytest.mark.parametrize("level", ["easy", "hard"])
@pytest.mark.parametrize(
    "entries",
    [
        [objective("reach", hex=(10, 1))],
        [objective("hold", hex=(10, 1), radius=1, count=3)],
        [objective("destroy", tag="depot"), unit(2, (12, 1), "repair_pad", tag="depot", known=True)],
        [objective("relays")],
    ],
)
def test_a_bot_meets_its_objective(entries, level):
    assert run(IDLE, *entries, level=level, relays=((8, 2),)).outcome.reason == "The winning side met its objectives."


def test_an_escort_goes_along():
    ward = unit(1, (2, 12), "dummy", tag="ward")
    match = run(IDLE, ward, unit(1, (4, 12)), objective("reach", tag="ward", hex=(2, 0)))
    assert match.outcome.winners == (0,) and distance(*places(match, 0)) <= 7  # it has yet to make its last move


def test_a_bot_contests_the_area_that_its_enemy_is_to_hold():
    holder = unit(1, (12, 3), "dummy", stance="hold")
    assert run(holder, objective("hold", hex=(12, 3), radius=2, count=6), rounds=7).outcome.winners == (1,)


@pytest.mark.parametrize(
    ("stance", "least", "most"), [("hold", 0, 0), ("passive", 0, 0), ("guard", 0, 3), ("advance", 4, 30)]
)
def test_how_far_each_stance_goes_after_an_enemy(stance, least, most):
    match = run(unit(1, (2, 10), "dummy", stance="passive"), unit(2, (16, 10), stance=stance), rounds=4)
    assert least <= distance((16, 10), *places(match, 1)) <= most


@pytest.mark.parametrize(("stance", "fires"), [("hold", True), ("passive", False)])
def test_only_a_passive_mech_holds_its_fire(stance, fires):
    match = run(unit(1, (5, 6), "dummy", stance="passive"), unit(2, (5, 4), stance=stance), rounds=3)
    assert bool(match.view(1).tallies[1].shots) == fires


@pytest.mark.parametrize(("escorted", "arrives"), [(True, False), (False, True)])
def test_a_ward_waits_for_its_escort_while_it_has_one(escorted, arrives):
    escort = [unit(1, (4, 12), stance="hold")] * escorted
    match = run(IDLE, unit(1, (2, 12), "dummy", tag="ward"), *escort, objective("reach", tag="ward", hex=(2, 0)))
    assert (match.outcome.winners == (0,)) == arrives
    assert arrives or distance(*places(match, 0)) <= 3
