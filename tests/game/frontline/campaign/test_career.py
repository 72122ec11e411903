import pytest
from msgspec.structs import replace

from components.frontline.campaign import Campaign, Chapter, Veteran
from components.frontline.mission import Posting, Role
from components.frontline.view import View
from game.frontline.campaign.career import Career, after_victory, sortie_for
from resources.campaign_progress import FRESH
from resources.frontline import load_tables
from tests.systems.frontline.scripts import play, unit

COMPANY = Veteran("Ash", "assault"), Veteran("Birch", "scout"), Veteran("Cedar", "scout")
MISSIONS = Chapter("a"), Chapter("b", joins=(Veteran("Dew", "sniper"),)), Chapter("c")
NEW = Career("test", Campaign(1, "Test", MISSIONS, COMPANY, ("Spare", "Extra")), FRESH)


def won(career, index, *survivors, slots=3, rounds=9, difficulty="normal"):
    """`survivors` are slots, from 1."""
    career = Career("test", career.campaign, replace(career.progress, difficulty=difficulty))
    sortie = sortie_for(career, index, ["trooper"] * slots, load_tables())
    view = View(0, rounds, (), None, (), postings=tuple(Posting(slot, Role(slot=slot)) for slot in survivors))
    progress = after_victory(career, sortie, view, load_tables())
    return progress and Career("test", career.campaign, progress)


def names(company):
    return [mech.name for mech in company]


def test_survivors_go_on_and_a_replacement_that_survives_is_one_of_them():
    career = won(NEW, 0, 1, 3)
    assert career.company_at(1) == (Veteran("Ash", "assault", 1), Veteran("Cedar", "scout", 1))
    assert won(career, 1, 3).company_at(2) == (Veteran("Spare", "trooper", 1), Veteran("Dew", "sniper"))


def test_a_mech_with_no_slot_or_no_design_waits_unharmed():
    assert names(won(NEW, 0, slots=1).company_at(1)) == ["Birch", "Cedar"]
    modded = Career("test", replace(NEW.campaign, company=(Veteran("Glass", "lancer"), *COMPANY)), FRESH)
    assert names(won(modded, 0, 1).company_at(1)) == ["Ash", "Glass"]


def test_a_mission_that_is_not_open_cannot_be_won():
    assert won(NEW, 1, 1) is None and won(won(NEW, 0), 2, 1) is None


@pytest.mark.parametrize(("first", "second"), [((1,), (2, 3)), ((2, 3), (1,))])
def test_of_two_victories_in_the_latest_mission_the_heavier_company_goes_on(first, second):
    career = won(won(NEW, 0, *first), 0, *second)
    assert names(career.company_at(1)) == ["Ash"] and len(career.progress.wins) == 1


def test_winning_an_earlier_mission_again_improves_only_its_record():
    before = won(won(NEW, 0, 2), 1, 1)
    after = won(won(before, 0, 1, 2, 3, difficulty="hard", rounds=12), 0, 1, rounds=3)
    assert [after.company_at(index) for index in (1, 2)] == [before.company_at(index) for index in (1, 2)]
    assert (after.win_at(0).difficulty, after.win_at(0).rounds) == ("hard", 12)


def test_slots_that_are_alike_are_told_apart():
    match = play(unit(1, (5, 5)), unit(1, None, slot=True), unit(1, None, slot=True))
    assert [posting.role.slot for posting in match.view(0).postings] == [0, 1, 2]
