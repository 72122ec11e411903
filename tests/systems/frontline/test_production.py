import esper

from components.frontline.base import Base, Job
from components.frontline.battle import Journal
from components.frontline.commands import Attack, Build, Cancel, Order
from components.frontline.events import Blast, Delivered
from components.frontline.mech import Place
from systems.frontline.mechs import card_of, standing
from systems.frontline.production import ProductionSystem
from systems.frontline.rules.body import new_body
from systems.frontline.sides import side_of
from systems.frontline.structures import structure_at
from systems.world import each, the
from tests.systems.frontline.kit import (
    DESIGNS,
    SURE,
    battle,
    column,
    end_turns,
    heard,
    mech,
    mine,
    plain,
    relay,
    start,
    structure,
    structure_seen,
    unit_at,
)

BASES = structure(0, (0, 0)), structure(0, (0, 1), "bay"), structure(1, (0, 19))
MECH, SLOW_MECH = Job("gunner", 1), Job("jumper", 2)


def queue(*jobs, seat=0):
    esper.add_component(each(Base)[seat][0], Base(seat, 0, jobs))


def work():
    """A round of work, and the jobs that are left."""
    ProductionSystem().process()
    return each(Base)[0][1].queue


def test_one_bay_works_on_one_mech_while_the_headquarters_builds_beside_it():
    battle(plain(1, 20), *BASES)
    queue(SLOW_MECH, MECH, Job("turret", 2, (0, 3)))
    assert work() == (Job("jumper", 1), MECH, Job("turret", 1, (0, 3)))
    assert work() == (MECH,)
    assert the(Journal).delivered == [Delivered(0, "jumper", (0, 2)), Delivered(0, "turret", (0, 3))]
    assert structure_at((0, 3))[1] == structure(0, (0, 3), "turret")
    assert [card_of(mech).design for mech in standing(0)] == ["jumper"] and side_of(0).fielded == 1


def test_two_bays_deliver_two_mechs_on_different_hexes():
    battle(plain(1, 20), *BASES, structure(0, (0, 3), "bay"))
    queue(MECH, MECH, MECH)
    assert work() == (MECH,)
    assert [place.hex for _entity, place in each(Place)] == [(0, 2), (0, 4)]


def test_no_work_is_done_in_the_middle_of_a_turn_or_for_another_side():
    battle(plain(1, 20), *BASES)
    queue(Job("turret", 2, (0, 18)), seat=1)
    work()
    queue(MECH)
    the(Journal).public.clear()
    assert work() == (MECH,) and each(Base)[1][1].queue[0].rounds == 2


def test_a_finished_structure_waits_for_its_site_to_be_clear():
    *_bases, squatter = battle(plain(1, 20), *BASES, mech(1, (0, 3)))
    queue(Job("turret", 1, (0, 3)))
    assert work() == work() == (Job("turret", 0, (0, 3)),)
    esper.add_component(squatter, Place((0, 4)))
    assert work() == () and structure_at((0, 3))


def test_a_structure_is_never_built_on_one_that_the_side_had_not_seen():
    unseen = structure(1, (0, 8), "repair_pad")
    match = start(plain(1, 20), *BASES, relay((0, 10), 0), unseen)
    match.step(0, Build("repair_pad", unseen.hex))
    end_turns(match, 2)
    assert structure_seen(match, 1, unseen.hex) == unseen and not structure_seen(match, 0, unseen.hex)
    assert match.step(0, Cancel(0))[0].view.bases == (Base(0, 1000 + 2 * 150),)


def test_a_boxed_in_bay_keeps_its_mech_until_there_is_room():
    *_bases, squatter = battle(column(". . . H" + " ." * 16), *BASES, mech(0, (0, 2)))
    queue(MECH)
    assert work() == (Job("gunner", 0),) and not the(Journal).delivered
    esper.delete_entity(squatter, immediate=True)
    assert work() == ()


def test_a_new_mech_keeps_off_relays_and_the_teams_building_sites():
    battle(plain(1, 20), *BASES, structure(2, (0, 6)), relay((0, 4)), teams=(0, 1, 0))
    queue(MECH, Job("turret", 2, (0, 2)))
    queue(Job("turret", 2, (0, 3)), seat=2)
    work()
    assert the(Journal).delivered == [Delivered(0, "gunner", (0, 5))]


def delivered_beside_a_mine(*others):
    match = start(plain(1, 20), *BASES, mine(1, (0, 2)), *others)
    match.step(0, Build("gunner"))
    end_turns(match, 2)
    return match


def test_a_mech_delivered_onto_a_hidden_mine_sets_it_off_at_once():
    match = delivered_beside_a_mine()
    assert heard(match, 0, Blast) == [Blast((0, 2), 0)] and not heard(match, 1, Delivered)
    assert unit_at(match, 0, (0, 2)).card.body != new_body(DESIGNS["gunner"])


def test_a_mech_is_not_delivered_onto_a_mine_that_the_side_has_found():
    match = delivered_beside_a_mine(mech(0, (0, 4), design="sapper"))
    assert heard(match, 0, Delivered) == [Delivered(0, "gunner", (0, 3))] and not heard(match, 0, Blast)


def test_mechs_wait_when_the_bay_is_destroyed_and_go_on_in_a_new_one():
    match = start(plain(1, 20), *BASES, mech(1, (0, 9), design="killer"), tables=SURE)
    match.step(0, Build("gunner"))
    end_turns(match)
    match.step(1, Order(1, attack=Attack((0, 1), (0,))))
    end_turns(match)
    match.step(0, Build("bay", (0, 1)))
    end_turns(match, 4)
    assert match.view(0).bases[0].queue == (MECH,) and structure_seen(match, 0, (0, 1))
    end_turns(match, 2)
    assert heard(match, 0, Delivered) == [Delivered(0, "gunner", (0, 2))]
