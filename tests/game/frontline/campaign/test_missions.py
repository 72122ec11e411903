"""Every mission by real play: a bot has the player's seat, and like a player may try again."""

import pytest
from msgspec.structs import replace

from components.frontline.commands import EndTurn
from components.frontline.scenario import DIFFICULTIES
from game.frontline.campaign.choosing import Choice, first_choice
from game.frontline.campaign.sorties import enter_victory, match_for
from resources.campaign_progress import save_progress
from resources.frontline import load_tables
from tests.game.frontline.campaign.kit import KEY, flawless
from tools.campaign_rates import is_won, played, staged

TRIES = 20
MISSIONS = range(8)


def victory(file, sortie):
    view = next(filter(is_won, (played(file, sortie, seed) for seed in range(TRIES))), None)
    assert view, f"{file.title} was not won in {TRIES} tries"
    return view


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_the_campaign_can_be_won_with_whoever_survives(difficulty):
    save_progress(KEY, flawless(0, difficulty))
    first, _notice = first_choice(KEY)
    career, losses = first.career, 0
    for index in MISSIONS:
        assert career.next_up == index
        choice = Choice(career, first.files, index)
        view = victory(choice.file, choice.sortie)
        career, _notice = enter_victory(choice.sortie, view, load_tables())
        slotted = {posting.handle for posting in view.postings if posting.role.slot}
        survivors = [unit.card.design for unit in view.units if unit.handle in slotted]
        joined = [mech.kind for mech in career.campaign.missions[index].joins]
        assert [mech.kind for mech in career.company_at(index + 1)] == survivors + joined
        losses += len(choice.sortie.fielded) - len(survivors)
    assert career.next_up is None and (losses or difficulty == "easy")


@pytest.mark.parametrize("roster", ["lost", "cheapest"])
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("index", MISSIONS)
def test_no_loss_makes_a_mission_impossible(index, difficulty, roster):
    victory(*staged(index, difficulty, roster))


@pytest.mark.parametrize("index", MISSIONS)
def test_a_mission_can_be_lost_even_on_easy(index):
    file, sortie = staged(index, "easy", "whole")

    def is_lost(seed):
        mode, options = match_for(file, sortie, seed)
        match = mode.start(options)
        bots = {
            seat: mode.seat_bot(level, match.briefing, seat, seed) for seat, level in enumerate(options.seats) if seat
        }
        while not match.outcome:
            (seat,) = match.to_move
            match.step(seat, bots[seat].decide(match.view(seat)) if seat else EndTurn())
        return match.outcome.winners == (1,)

    assert any(map(is_lost, range(3))), "doing nothing wins it"


def test_without_the_feint_the_garrison_is_too_strong():
    file, sortie = staged(4, "normal", "whole")
    deaf = tuple(trigger for trigger in file.scenario.triggers if trigger.objective != "feint")
    file = replace(file, scenario=replace(file.scenario, triggers=deaf))
    assert not any(is_won(played(file, sortie, seed)) for seed in range(3))
