import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from components.errors import Refusal
from components.frontline.base import Base, Job
from components.frontline.commands import Build, Cancel, Reorder
from components.frontline.view import Briefing, Unit, View
from systems.frontline.rules.bases import (
    build_options,
    builders,
    check_requisition,
    income,
    legal_requisitions,
    price,
    requisitioned,
    score_to_win,
    sites,
    team_scores,
    why_not_build,
)
from systems.frontline.rules.land import survey
from tests.systems.frontline.kit import DESIGNS, TABLES, column, draw, land_of, mine, plain, relay, structure

HQ, BAY = structure(0, (0, 0)), structure(0, (0, 1), "bay")
MECH, TURRET = Job("gunner", 1), Job("turret", 2, (0, 2))
LAND = land_of(plain(1, 12))


def view(*queue, credits=5000, structures=(HQ, BAY), units=(), **known):
    return View(0, 1, (0,), None, units, structures=structures, bases=(Base(0, credits, queue),), **known)


def test_every_mech_and_every_structure_with_a_cost_can_be_built():
    assert build_options(TABLES) == [*DESIGNS, "bay", "turret", "repair_pad"]
    assert price(TABLES, "turret") == 200 and 0 < price(TABLES, "decoy") < price(TABLES, "battery")


def test_income_counts_only_the_seats_own_headquarters_and_relays():
    relays = relay((0, 5), 0), relay((0, 6), 0), relay((0, 7), 1), relay((0, 8))
    assert income(TABLES, 0, [HQ, BAY, structure(1, (0, 9))], relays) == 200


@pytest.mark.parametrize(
    ("teams", "relays", "score"), [((0, 1), 4, 12), ((0, 1, 0, 1), 4, 12), ((0, 1, 2, 3), 4, 6), ((0, 1), 0, 0)]
)
def test_the_winning_score_grows_with_relays_and_shrinks_with_teams(teams, relays, score):
    board = replace(LAND.board, relays=tuple((0, row) for row in range(relays)))
    assert score_to_win(Briefing(board, TABLES, teams)) == score


def test_a_team_pools_its_seats_scores():
    assert team_scores(Briefing(LAND.board, TABLES, (5, 1, 5)), [2, 3, 4]) == {5: 6, 1: 3}


def test_each_bay_takes_the_next_mech_and_the_headquarters_the_next_structure():
    second, enemys = structure(0, (0, 5), "bay"), structure(1, (0, 6), "bay")
    base = Base(0, 0, (MECH, TURRET, TURRET, MECH, MECH))
    assert builders(TABLES, base, [HQ, BAY, second, enemys]) == {0: BAY, 1: HQ, 3: second}
    assert builders(TABLES, base, [HQ]) == {1: HQ}


def test_sites_lie_near_the_seats_own_structures_and_relays_but_never_beside_a_relay():
    land = survey(replace(draw(plain(1, 30)), relays=((0, 8), (0, 16))), TABLES)
    known = view(structures=(HQ, structure(1, (0, 25))), relays=(relay((0, 8), 0), relay((0, 16), 1)))
    assert sites(land, known) == [(0, 1), (0, 2), (0, 6), (0, 10)]


@pytest.mark.parametrize(("ground", "fit"), [(".", True), ("p", True), *((word, False) for word in "rwt=L")])
def test_a_site_is_bare_dry_ground(ground, fit):
    assert ((0, 2) in sites(land_of(column(f". . {ground} .")), view())) == fit


@pytest.mark.parametrize(
    "known",
    [
        view(TURRET),
        view(units=(Unit(1, 1, (0, 2), None),)),
        view(mines=(mine(1, (0, 2)),)),
        view(structures=(HQ, BAY, structure(1, (0, 2), "repair_pad"))),
        replace(view(), bases=(Base(0, 0), Base(2, 0, (TURRET,)))),
    ],
    ids=["a job", "a contact", "a mine", "a structure", "an ally's job"],
)
def test_a_site_is_free_of_all_that_the_seat_knows_of(known):
    assert sites(LAND, known) == [(0, 3)]


@pytest.mark.parametrize(
    ("known", "kind", "reason"),
    [
        (view(), "hq", "cannot be built"),
        (view(), "walrus", "cannot be built"),
        (replace(view(), bases=()), "gunner", "cannot be built"),
        (view(structures=(HQ, structure(1, (0, 5), "bay"))), "gunner", "mech bay"),
        (view(MECH, MECH, MECH), "turret", "full"),
        (view(credits=199), "turret", "credits"),
        (view(MECH, units=(Unit(1, 0, (0, 9), None),) * 5), "decoy", "all the mechs"),
        (view(TURRET, structures=(HQ, *[BAY] * 4)), "turret", "all the structures"),
    ],
)
def test_a_refusal_names_its_cause(known, kind, reason):
    assert reason in why_not_build(TABLES, known, kind)


def test_the_last_credit_and_the_last_place_can_be_used():
    full_but_one = view(MECH, MECH, credits=200, structures=(HQ, *[BAY] * 4), units=(Unit(1, 0, (0, 9), None),) * 3)
    assert not why_not_build(TABLES, full_but_one, "turret")
    assert not why_not_build(TABLES, replace(full_but_one, bases=(Base(0, 5000, (MECH, MECH)),)), "gunner")


@pytest.mark.parametrize(
    "command",
    [Build("turret"), Build("turret", (0, 4)), Build("gunner", (0, 2)), Cancel(-1), Cancel(1), Reorder(0, 1)],
)
def test_a_wrong_site_or_place_in_the_queue_is_refused(command):
    with pytest.raises(Refusal):
        check_requisition(LAND, view(MECH), command)


def test_a_job_that_is_moved_keeps_its_progress():
    begun = replace(TURRET, rounds=1)
    assert requisitioned(TABLES, Base(0, 7, (begun, MECH, MECH)), Reorder(0, 2)) == Base(0, 7, (MECH, MECH, begun))


@given(st.randoms(use_true_random=True))
def test_no_run_of_orders_makes_or_loses_a_credit(random):
    base = Base(0, 900)
    for _order in range(20):
        known = view(*base.queue, credits=base.credits)
        command = random.choice(legal_requisitions(LAND, known))
        check_requisition(LAND, known, command)
        base = requisitioned(TABLES, base, command)
        assert base.credits + sum(price(TABLES, job.kind) for job in base.queue) == 900
        assert base.credits >= 0 and len(base.queue) <= 3
