import esper
import pytest

from components.errors import Refusal
from components.frontline.base import Mine
from components.frontline.battle import Journal, Route, Sapping
from components.frontline.commands import Attack, Order
from components.frontline.events import Blast, Blocked, Sapped
from components.frontline.mech import Armament
from systems.frontline.mechs import card_of
from systems.frontline.sapping import SappingSystem
from systems.world import each, the
from tests.systems.frontline.kit import (
    SOUTH,
    battle,
    column,
    end_turns,
    heard,
    mech,
    mine,
    plain,
    relay,
    start,
    steps,
    structure,
)

SAPPER, ENEMY = mech(0, (0, 0), SOUTH, "sapper"), mech(1, (0, 19))
AHEAD = (0, 1)


def sap(lays, *things):
    sapper, *_others = battle(plain(1, 3), SAPPER, *things)
    esper.add_component(sapper, Sapping(AHEAD, lays))
    SappingSystem().process()
    assert not esper.has_component(sapper, Sapping) and card_of(sapper).stride.halted
    return card_of(sapper).armament, [mine for _entity, mine in each(Mine)]


def test_laying_uses_a_mine_and_the_attack():
    assert sap(True) == (Armament((0,), fired=True, mines=1), [mine(0, AHEAD)])


@pytest.mark.parametrize("others", [[], [structure(0, AHEAD, "repair_pad")]], ids=["in the open", "built over"])
def test_clearing_uses_the_attack_and_wins_no_mine(others):
    assert sap(False, mine(1, AHEAD), *others) == (Armament((0,), fired=True, mines=2), [])


@pytest.mark.parametrize(
    ("lays", "things"),
    [(True, [mine(1, AHEAD)]), (True, [mech(1, AHEAD)]), (True, [structure(1, AHEAD, "repair_pad")]), (False, [])],
)
def test_a_hex_that_is_not_as_the_side_thought_costs_neither_mine_nor_attack(lays, things):
    assert sap(lays, *things) == (Armament((0,), mines=2), [thing for thing in things if isinstance(thing, Mine)])
    assert the(Journal).blocked and not the(Journal).sapped


def test_a_sapper_finishes_moving_first():
    (sapper,) = battle(plain(1, 3), SAPPER)
    esper.add_component(sapper, Sapping((0, 2), lays=True))
    esper.add_component(sapper, Route(list(steps("F"))))
    SappingSystem().process()
    assert not each(Mine)


def test_a_mine_is_known_to_its_team_and_not_to_an_enemy_who_watches_it_laid():
    match = start(plain(1, 20), SAPPER, mech(1, (0, 3)), mech(2, (0, 19)), teams=(0, 1, 0))
    match.step(0, Order(1, steps("F"), mine=(0, 2)))
    assert (heard(match, 2, Sapped), match.view(2).mines) == ([Sapped(1, (0, 2), True)], (mine(0, (0, 2)),))
    assert (heard(match, 1, Sapped), match.view(1).mines) == ([], ())


def test_a_sapper_finds_mines_nearby_and_they_are_remembered_until_cleared():
    match = start(plain(1, 20), SAPPER, ENEMY, mine(1, (0, 3)), mine(1, (0, 5)))
    assert not match.view(0).mines
    assert match.step(0, Order(1, steps("FB")))[0].view.mines == (mine(1, (0, 3)),)
    match.step(0, Order(1, steps("FF"), mine=(0, 3)))
    assert (match.view(0).mines, match.view(1).mines) == ((), (mine(1, (0, 5)),))


def test_a_found_mine_that_is_lifted_out_of_reach_is_still_believed_in():
    match = start(plain(1, 20), SAPPER, mech(1, (0, 4), design="sapper"), mine(1, (0, 3)))
    match.step(0, Order(1, steps("FB")))
    end_turns(match)
    match.step(1, Order(1, mine=(0, 3)))
    assert (match.view(0).mines, match.view(1).mines) == ((mine(1, (0, 3)),), ())
    end_turns(match)
    assert not match.step(0, Order(1, steps("F")))[0].view.mines


def test_a_sapper_stops_short_of_a_mine_that_it_finds_on_the_way():
    match = start(plain(1, 20), SAPPER, ENEMY, mine(1, (0, 4)))
    match.step(0, Order(1, steps("FFFFF")))
    assert (match.view(0).units[0].hex, heard(match, 0, Blocked | Blast)) == ((0, 3), [Blocked(1)])


def test_a_sapper_that_finds_a_mine_while_passing_friends_does_not_stop_on_one_of_them():
    match = start(plain(1, 20), SAPPER, mech(0, (0, 1)), mech(0, (0, 2)), ENEMY, mine(1, (0, 3)))
    match.step(0, Order(1, steps("FFF")))
    assert match.view(0).units[0].hex == (0, 3) and heard(match, 0, Blast)


@pytest.mark.parametrize(
    ("ground", "things", "order", "reason"),
    [
        (".", [mech(0, (0, 0))], Order(1, mine=AHEAD), "Only a sapper"),
        (".", [mech(0, (0, 0), design="sapper", armament=Armament((0,)))], Order(1, mine=AHEAD), "no mines"),
        (".", [SAPPER], Order(1, mine=(0, 2)), "could step"),
        (".", [SAPPER], Order(1, mine=(0, 0)), "could step"),
        (".3", [SAPPER], Order(1, mine=AHEAD), "could step"),
        ("w", [SAPPER], Order(1, mine=AHEAD), "cannot be laid"),
        (".", [SAPPER, relay(AHEAD)], Order(1, mine=AHEAD), "cannot be laid"),
        (".", [SAPPER, structure(0, AHEAD, "repair_pad")], Order(1, mine=AHEAD), "cannot be laid"),
        (".", [SAPPER, mech(0, AHEAD)], Order(1, mine=AHEAD), "in the way"),
        (".", [SAPPER], Order(1, attack=Attack(2, (0,)), mine=AHEAD), "one turn"),
    ],
)
def test_work_that_cannot_be_done_is_refused_with_the_reason(ground, things, order, reason):
    match = start(column(f". {ground} . . ."), *things, mech(1, (0, 4)))
    with pytest.raises(Refusal, match=reason):
        match.step(0, order)
