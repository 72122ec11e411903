import pytest

from components.frontline.base import Mine
from components.frontline.battle import Battle, Journal
from components.frontline.commands import Attack, Jump, Order
from components.frontline.events import Blast, Blocked, Lost, Sighted, Volley, Wrecked
from components.frontline.mech import Body
from components.frontline.tables import Part
from components.frontline.view import Unit
from systems.frontline.mechs import card_of
from systems.frontline.mines import MineSystem
from systems.frontline.rules.body import points_left
from systems.frontline.sides import side_of
from systems.frontline.structures import structure_at
from systems.world import each, the
from tests.systems.frontline.kit import (
    NORTH,
    SOUTH,
    battle,
    card,
    column,
    heard,
    mech,
    mine,
    plain,
    relay,
    start,
    steps,
    structure,
)

WHOLE = card().body


def harm(entity):
    return points_left(WHOLE) - points_left(card_of(entity).body)


def blasts():
    return [blown.blast for blown in the(Journal).blasts]


def test_a_mine_strikes_the_legs_of_friend_and_enemy_and_only_the_enemys_harm_is_tallied():
    things = mech(0, (0, 0)), mech(1, (0, 1)), mech(0, (0, 2)), mech(0, (0, 3)), mine(1, (0, 0))
    *mechs, _mine = battle(plain(1, 4), *things)
    MineSystem().process()
    assert list(map(harm, mechs)) == [12, 8, 4, 0] and side_of(1).damage == 16
    assert card_of(mechs[0]).body.armour[Part.LEFT_LEG :] == (6, 6) and not each(Mine)


@pytest.mark.parametrize("seat", [0, 2])
def test_a_mine_lies_still_under_its_own_team(seat):
    battle(plain(1, 2), mech(seat, (0, 0)), mech(1, (0, 1)), mine(0, (0, 0)), teams=(0, 1, 0))
    MineSystem().process()
    assert each(Mine) and not blasts()


def test_a_chain_takes_anyones_mines_once_each_and_the_harm_adds_up():
    mines = mine(1, (0, 0)), mine(0, (0, 1)), mine(1, (0, 2)), mine(1, (0, 4)), mine(1, (0, 7))
    victim, *_mines = battle(plain(1, 8), mech(0, (0, 0)), *mines)
    MineSystem().process()
    assert blasts() == [Blast((0, 0), 0), Blast((0, 1), 1), Blast((0, 2), 1), Blast((0, 4), 2)]
    assert harm(victim) == 24 and the(Mine) == mine(1, (0, 7))


def test_two_mines_trodden_on_together_go_off_once_each():
    battle(plain(1, 2), mech(0, (0, 0)), mech(0, (0, 1)), mine(1, (0, 1)), mine(1, (0, 0)))
    MineSystem().process()
    assert blasts() == [Blast((0, 0), 0), Blast((0, 1), 0)]


@pytest.mark.parametrize(
    ("ground", "things", "links"),
    [
        (".1", [], 1),
        ("L", [], 1),
        (".", [relay((0, 1))], 1),
        (".", [structure(0, (0, 1), "bay")], 1),
        (".", [structure(0, (0, 1), "repair_pad")], 2),
        (".", [mech(0, (0, 1))], 2),
    ],
    ids=["cliff", "building", "relay", "bay", "pad", "mech"],
)
def test_cliffs_buildings_and_walls_break_a_chain(ground, things, links):
    battle(column(f". {ground} ."), mech(0, (0, 0)), mine(1, (0, 0)), mine(1, (0, 2)), *things)
    MineSystem().process()
    assert len(blasts()) == links


def test_a_blast_damages_the_building_and_the_structure_that_stop_it():
    battle(column("L . ."), mech(0, (0, 1)), mine(1, (0, 1)), structure(1, (0, 2), "bay"))
    MineSystem().process()
    assert (the(Battle).scars, structure_at((0, 2))[1].points) == ({(0, 0): 8}, 42)


def test_a_wall_that_falls_in_a_chain_still_shelters_from_the_whole_chain():
    things = mech(0, (0, 0)), mine(1, (0, 0)), mine(1, (0, 1)), structure(0, (0, 2), "bay", points=1)
    sheltered, *_others = battle(plain(1, 4), mech(0, (0, 3)), *things)
    MineSystem().process()
    assert (structure_at((0, 2))[1].points, harm(sheltered)) == (0, 0)


@pytest.mark.parametrize("move", [{"steps": steps("FFFF")}, {"jump": Jump((0, 2), SOUTH)}], ids=["walk", "jump"])
def test_coming_onto_a_mine_ends_the_move_and_cancels_the_shot(move):
    match = start(plain(1, 8), mech(0, (0, 0), SOUTH, "jumper"), mech(1, (0, 6)), mine(1, (0, 2)))
    match.step(0, Order(1, attack=Attack(2, (0,)), **move))
    *_before, arrived, blast, hurt = heard(match, 0, Sighted | Blast | Volley | Blocked)[-3:]
    assert (arrived.unit.card.body, blast) == (WHOLE, Blast((0, 2), 0))
    assert (hurt.unit.hex, hurt.unit.card.stride.halted) == ((0, 2), True) and hurt.unit.card.body != WHOLE


def test_a_jump_passes_over_a_mine():
    match = start(plain(1, 8), mech(0, (0, 0), SOUTH, "jumper"), mech(1, (0, 6)), mine(1, (0, 2)))
    assert match.step(0, Order(1, jump=Jump((0, 3), SOUTH)))[1].view.mines


@pytest.mark.parametrize("letters", ["FF", "FFFF"])
def test_a_contact_is_seen_to_reach_a_mine_before_the_blast_however_far_it_meant_to_go(letters):
    match = start(plain(1, 12), mech(0, (0, 9)), mech(1, (0, 0)), mine(1, (0, 7)))
    events = match.step(0, Order(1, steps(letters)))[1].events
    assert events == (Sighted(Unit(2, 0, (0, 7), None)), Blast((0, 7), 0))


@pytest.mark.parametrize(("row", "fate"), [(9, Wrecked), (11, Lost)])
def test_a_contact_killed_by_a_mine_is_named_only_if_it_was_still_in_reach(row, fate):
    frail = Body((0,) * 8, WHOLE.rear, (1,) * 8)
    things = mech(0, (0, 8), SOUTH, body=frail), mech(0, (0, 29)), mech(1, (0, 0)), mine(1, (0, row))
    match = start(plain(1, 30), *things)
    match.step(0, Order(1, steps("FFFF")))
    assert [type(event) for event in heard(match, 1, Wrecked | Lost)] == [fate]
    assert len(match.view(1).wrecks) == (fate is Wrecked)


def test_a_bystander_hears_only_the_links_that_it_sees_and_cannot_count_the_rest():
    mines = (mine(1, (0, row)) for row in (13, 11, 9))
    things = mech(0, (0, 14), NORTH), mech(1, (0, 29)), mech(2, (0, 0)), *mines
    match = start(plain(1, 30), *things, teams=(0, 1, 2))
    match.step(0, Order(1, steps("F")))
    assert heard(match, 2, Blast) == [Blast((0, 9), 0)] and len(heard(match, 1, Blast)) == 3


def test_a_side_is_told_of_the_blast_that_destroys_its_lone_structure():
    things = mech(0, (0, 14)), mech(1, (0, 29)), mech(2, (0, 0)), mine(1, (0, 13)), structure(2, (0, 12), "bay", 1)
    match = start(plain(1, 30), *things, teams=(0, 1, 2))
    match.step(0, Order(1, steps("F")))
    assert heard(match, 2, Blast) == [Blast((0, 13), 0)]


def test_mechs_revealed_by_the_blast_that_ends_the_match_are_told_in_order_of_handle():
    things = structure(0, (0, 20), points=1), structure(1, (0, 0)), mech(0, (0, 22)), mech(0, (0, 29)), mine(1, (0, 21))
    match = start(plain(1, 30), *things)
    match.step(0, Order(1, steps("F")))
    assert match.outcome and [event.unit.handle for event in heard(match, 1, Sighted)] == [1, 2]
