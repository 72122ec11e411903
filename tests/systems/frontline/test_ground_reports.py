from components.frontline.commands import Attack, Build, Jump, Order
from components.frontline.events import Blocked, Razed, Surveyed, Volley
from components.frontline.view import Wreck
from tests.systems.frontline.kit import (
    NORTH,
    SOUTH,
    SURE,
    column,
    end_turns,
    heard,
    mech,
    plain,
    start,
    steps,
    structure,
    structure_seen,
)

BASES = structure(0, (0, 0)), structure(1, (0, 39)), structure(2, (0, 37))
BAY = structure(1, (0, 20), "bay")


def test_a_structure_is_found_by_sight_and_remembered_as_it_was_until_seen_again():
    things = BAY, mech(0, (0, 10), SOUTH), mech(2, (0, 23), NORTH, "killer")
    match = start(plain(1, 40), *BASES, *things, teams=(0, 1, 2), tables=SURE)
    assert not structure_seen(match, 0, BAY.hex)
    match.step(0, Order(1, steps("FB")))
    assert heard(match, 0, Surveyed) == [Surveyed(BAY)]
    end_turns(match, 2)
    assert match.step(2, Order(1, attack=Attack(BAY.hex, (0,))))[0].events == ()
    end_turns(match)
    assert (structure_seen(match, 0, BAY.hex), match.view(0).wrecks) == (BAY, ())
    match.step(0, Order(1, steps("F"), attack=Attack(BAY.hex, (0,))))
    assert heard(match, 0, Razed | Volley) == [Razed(BAY)] and match.view(0).wrecks == (Wreck(1, BAY.hex, "bay"),)


def test_a_razed_structures_wreck_is_in_the_same_view_for_its_owner_and_the_attacker():
    match = start(plain(1, 40), *BASES[:2], BAY, mech(0, (0, 17), SOUTH, "killer"), tables=SURE)
    match.step(0, Order(1, attack=Attack(BAY.hex, (0,))))
    assert match.view(0).wrecks == match.view(1).wrecks == (Wreck(1, BAY.hex, "bay"),)
    end_turns(match)
    assert len(match.view(0).wrecks) == len(match.view(1).wrecks) == 1


def test_a_headquarters_place_is_public_and_its_damage_is_not():
    match = start(plain(1, 40), *BASES, mech(0, (0, 3)), mech(1, (0, 2)), teams=(0, 1, 2), tables=SURE)
    end_turns(match)
    match.step(1, Order(1, attack=Attack((0, 0), (0,))))
    assert [structure_seen(match, seat, (0, 0)).points for seat in range(3)] == [95, 95, 100]


def test_a_structure_built_out_of_sight_is_not_told():
    match = start(plain(1, 40), *BASES[:2])
    match.step(0, Build("repair_pad", (0, 1)))
    end_turns(match, 2)
    assert heard(match, 0, Surveyed) and not heard(match, 1, Surveyed)


def behind_woods(order, kind="bay"):
    things = mech(0, (0, 5), SOUTH, "blind"), structure(1, (0, 8), kind)
    match = start(column(". " * 6 + "T T " + ". " * 32), *BASES[:2], *things)
    assert not structure_seen(match, 0, (0, 8))
    match.step(0, order)
    return match.view(0).units[0].hex, bool(heard(match, 0, Blocked))


def test_an_unseen_structure_stops_a_walk_and_a_jump_unless_it_is_flat():
    assert behind_woods(Order(1, steps("FFFF"))) == behind_woods(Order(1, jump=Jump((0, 8), 0))) == ((0, 7), True)
    assert behind_woods(Order(1, steps("FFFF")), "repair_pad") == ((0, 9), False)
