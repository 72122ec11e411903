import pytest

from components.frontline.battle import Battle, Journal
from components.frontline.commands import Attack, EndTurn, Jump, Order
from components.frontline.events import Lost, Retreated, Scarred, Shot, Sighted, TurnBegan, Volley, Wrecked
from components.frontline.mech import Heat
from components.frontline.tables import Part
from components.frontline.view import Ghost, Scar, Unit, Wreck
from systems.frontline.mechs import card_of
from systems.frontline.reports import ReportSystem
from systems.frontline.sensors import SensorSystem
from systems.frontline.views import intel_of
from systems.world import the
from tests.systems.frontline.kit import (
    NORTH,
    SOUTH,
    SURE,
    battle,
    column,
    heard,
    mech,
    plain,
    start,
    steps,
    unit_at,
    without,
)

FALLEN = SURE.terrain["light_building"].strength


def test_a_team_is_told_once_of_what_it_tracks_and_the_journal_is_emptied():
    own, _contact, _unseen = battle(plain(1, 21), mech(0, (0, 0)), mech(1, (0, 6)), mech(1, (0, 20)))
    SensorSystem().process()
    ReportSystem().process()
    ReportSystem().process()
    units = Unit(1, 0, (0, 0), card_of(own)), Unit(2, 1, (0, 6), None)
    assert intel_of(0).outbox == [*map(Sighted, units), TurnBegan(0, 1)]
    assert the(Journal) == Journal()


def watched(row, order, facing=SOUTH, **changes):
    """What a watcher at the top of the map, who sees as far as row 9, learns of an order for a mech in this row."""
    match = start(plain(1, 20), mech(0, (0, row), facing, "jumper", **changes), mech(1, (0, 0)))
    return match.step(0, order)[1]


def test_an_identified_mech_is_seen_at_every_step():
    assert [event.unit.hex for event in watched(2, Order(1, steps("FFF"))).events] == [(0, 3), (0, 4), (0, 5)]


@pytest.mark.parametrize(
    ("row", "events"),
    [(5, [Sighted(Unit(2, 0, (0, 9), None))]), (6, [Lost(2)]), (12, [])],
    ids=["in contact", "leaving", "unseen"],
)
def test_a_contacts_move_tells_nothing_of_its_gait_facing_or_state(row, events):
    walked = watched(row, Order(1, steps("FFFF")))
    assert list(walked.events) == events
    assert walked == watched(row, Order(1, jump=Jump((0, row + 4), NORTH)))
    assert walked == watched(row, Order(1, steps("BBBB")), NORTH, heat=Heat(3), body=without(Part.LEFT_ARM))
    assert walked == watched(row, Order(1, steps("LRFFFFLL")))


def test_a_contact_that_arrives_is_reported_the_same_walking_or_jumping():
    assert watched(11, Order(1, steps("FFFF")), NORTH) == watched(11, Order(1, jump=Jump((0, 7), SOUTH)))


def test_a_contact_is_identified_at_the_step_that_brings_it_close():
    events = watched(7, Order(1, steps("FFFF")), NORTH).events
    assert [(event.unit.hex, event.unit.card.design) for event in events] == [((0, 4), "jumper"), ((0, 3), "jumper")]


def test_a_contact_that_turns_on_the_spot_is_silent():
    assert watched(7, Order(1, steps("LL"))).events == ()


def test_a_shot_at_a_contact_is_only_a_hit_or_a_miss_whatever_the_contact_is():
    def shoot(*target, **changes):
        match = start(plain(1, 8), mech(0, (0, 0), SOUTH, "battery"), mech(1, (0, 7), *target, **changes), tables=SURE)
        updates = match.step(0, Order(1, attack=Attack(2, (0, 3))))
        assert all(shot.wounds for shot in heard(match, 1, Volley)[0].shots)
        return updates[0]

    update = shoot(SOUTH, "jumper")
    assert Volley(1, 2, (Shot(0, True), Shot(3, True)), False) in update.events
    assert update == shoot(NORTH, "dummy", body=without(Part.LEFT_ARM), heat=Heat(20, shutdown=True))


def test_a_contact_that_answers_is_identified_before_its_volley():
    match = start(plain(1, 8), mech(0, (0, 0), SOUTH), mech(1, (0, 7)), tables=SURE)
    events = match.step(0, Order(1, attack=Attack(2, (0,))))[0].events
    contact = unit_at(match, 0, (0, 7))
    assert contact.card and events.index(Sighted(contact)) < events.index(heard(match, 0, Volley)[1])


def test_a_contact_that_dies_is_named_by_its_wreck():
    match = start(plain(1, 8), mech(0, (0, 0), SOUTH, "killer"), mech(1, (0, 7)), tables=SURE)
    match.step(0, Order(1, attack=Attack(2, (0,))))
    assert heard(match, 0, Volley)[0].shots[0].damage == 200
    assert heard(match, 0, Wrecked) == [Wrecked(2, Wreck(1, (0, 7), "gunner"))]
    assert unit_at(match, 0, (0, 7)) is None and not match.view(0).ghosts


def test_a_lost_contact_leaves_a_mark_and_comes_back_covered_with_a_new_handle():
    match = start(plain(1, 12), mech(0, (0, 4), SOUTH, "blind"), mech(1, (0, 0)))
    match.step(0, Order(1, steps("F" * 6)))
    assert heard(match, 1, Lost) == [Lost(2)] and match.view(1).ghosts == (Ghost(0, (0, 9), 1),)
    match.step(0, Order(1, steps("B")))
    assert unit_at(match, 1, (0, 9)) == Unit(3, 0, (0, 9), None) and not match.view(1).ghosts


def test_the_mark_of_a_lost_contact_fades():
    match = start(plain(1, 12), mech(0, (0, 9), SOUTH), mech(1, (0, 0)))
    match.step(0, Order(1, steps("F")))
    marks = [len(match.step(seat, EndTurn())[1].view.ghosts) for seat in (0, 1) * 3]
    assert marks == [1, 1, 1, 1, 1, 0]


def test_a_third_side_hears_nothing_of_a_fight_between_contacts():
    match = start(plain(1, 9), mech(0, (0, 6), SOUTH), mech(1, (0, 8)), mech(2, (0, 0)), teams=(0, 1, 2), tables=SURE)
    assert match.step(0, Order(1, attack=Attack(3, (0,))))[2].events == ()


def test_a_wreck_made_out_of_sight_is_found_by_walking_up_to_it():
    mechs = mech(0, (0, 14), NORTH, "killer"), mech(1, (0, 11)), mech(2, (0, 0), SOUTH)
    match = start(plain(1, 15), *mechs, teams=(0, 1, 2), tables=SURE)
    assert match.step(0, Order(1, attack=Attack(2, (0,))))[2].events == (Retreated(1),)
    assert not match.view(2).wrecks
    match.step(0, EndTurn())
    assert match.step(2, Order(1, steps("FF")))[2].view.wrecks == (Wreck(1, (0, 11), "gunner"),)


def test_wrecks_found_together_do_not_tell_which_fell_first():
    battle(plain(1, 2), mech(0, (0, 0)))
    the(Battle).wrecks += [Wreck(1, (0, 1), "jumper"), Wreck(1, (0, 1), "gunner")]
    ReportSystem().process()
    assert intel_of(0).wrecks == the(Battle).wrecks[::-1]


def demolish(words, *others):
    """The mech in the last row shoots down the light building, watched or not from the first row."""
    rows = words.split()
    mechs = mech(0, (0, len(rows) - 1), NORTH, "killer"), mech(1, (0, 0), SOUTH), *others
    match, place = start(column(words), *mechs, tables=SURE), (0, [row[0] for row in rows].index("L"))
    match.step(0, Order(1, attack=Attack(place, (0,))))
    return match, Scar(place, FALLEN)


def test_others_learn_that_a_building_fell_only_when_they_see_it_and_then_remember():
    match, scar = demolish(". " * 11 + "L . .")
    assert (heard(match, 0, Scarred), match.updates[1].events, match.view(1).scars) == ([Scarred(scar)], (), ())
    match.step(0, EndTurn())
    match.step(1, Order(1, steps("FFBB")))
    assert heard(match, 1, Scarred) == [Scarred(scar)] and match.view(1).scars == (scar,)


def test_a_roof_seen_over_a_hill_is_seen_to_fall():
    mechs = mech(0, (0, 0), SOUTH, "killer"), mech(1, (0, 8))
    match = start(column(". . .2 . H . .2 . ."), *mechs, tables=SURE)
    match.step(0, Order(1, attack=Attack((0, 4), (0,))))
    assert [scar.hex for scar in match.view(0).scars] == [scar.hex for scar in match.view(1).scars] == [(0, 4)]


def test_a_contact_standing_where_a_building_was_shows_that_it_fell():
    match, scar = demolish(". H . . L . .", mech(0, (0, 5)))
    assert not match.view(1).scars
    match.step(0, Order(2, steps("F")))
    assert unit_at(match, 1, scar.hex).card is None and match.view(1).scars == (scar,)
