"""From the title screen to the epilogue, and every way in which a victory can arrive."""

import pytest

from components.scene import Menu
from game.frontline.campaign.choosing import Choice
from game.frontline.campaign.scene import open_campaign
from game.records import saves
from game.replay import open_record
from resources.campaign_progress import load_progress, progress_path, save_progress
from resources.mods import mods_folder
from tests.game.frontline.campaign.kit import KEY, at_campaign, fight, finish, flawless, progress
from tests.game.frontline.kit import Player, at_title
from tests.game.records.kit import keeper, save, watch_through
from tests.resources.test_campaigns import SHORT, written

SMALL = 640, 480


def deployed(won=0, size=(1280, 720)):
    player = at_campaign(size, won)
    player.click("deploy")
    return player


def loaded(path):
    """In a game that has been started anew."""
    player = Player()
    player.app.open_match(open_record(path))
    player.frames(2)
    return player


@pytest.mark.parametrize("size", [SMALL, (1280, 720)])
def test_a_double_click_on_deploy_does_not_end_the_first_turn(size):
    player = at_campaign(size)
    x, y, width, height = player.spots("deploy")[0].rect
    for slip in (0, 2):
        player.click_at(x + width - 30 + slip, y + height // 2)
    assert player.view.round == 1 and player.view.seat in player.view.to_move
    player.frames(30)
    player.click_at(x + width - 30, y + height // 2)
    assert player.view.round == 2 or player.view.seat not in player.view.to_move


def test_the_closed_log_never_begins_in_the_middle_of_a_message():
    words = deployed(size=SMALL).words()
    assert sum(line.startswith("Lookout:") for line in words) == 2 and any(line.endswith("…") for line in words)


@pytest.mark.parametrize("size", [SMALL, (1280, 720)])
def test_enter_alone_leads_through_a_mission_to_the_next(size):
    player = at_campaign(size)
    assert player.shows("Mission 1 of 8") and [spot.action.value for spot in player.spots("mission")] == [0]
    player.press("ENTER")
    assert finish(player).shows("Nether Sallow keeps its stoves") and player.shows("Heron Joins")
    assert [(mech.name, mech.victories) for mech in progress().wins[0].company][::3] == [
        ("Old Patience", 1),
        ("Heron", 0),
    ]
    player.click("next mission")
    assert player.shows("Mission 2 of 8")
    player.press("ENTER")
    designs = [unit.card.design for unit in player.view.units if unit.seat == 0]
    assert designs == ["brawler", "trooper", "jumper", "sniper"]


def test_a_defeat_costs_nothing_and_can_be_retried():
    player = finish(deployed(won=1), resign=True)
    assert player.shows("Defeat") and progress() == flawless(1)
    player.click("retry")
    assert (
        player.the(Menu).pages == [] and player.app.session.options.map == "Tanner's Bridge" and not player.view.outcome
    )
    finish(player, resign=True).click("campaign")
    assert player.shows("Mission 2 of 8")


def test_a_save_from_midway_counts_after_a_restart_and_only_once(tmp_path):
    session = deployed().app.session
    fight(session, 8)
    assert not session.match.outcome
    path = save(session, tmp_path / "midway.chx")
    finish(loaded(path))
    first = progress()
    assert len(first.wins) == 1
    assert finish(loaded(path)).shows("Next mission") and progress() == first


def test_an_autosave_counts_and_so_does_a_victory_that_is_never_shown():
    save_progress(KEY, flawless(0))
    player = keeper()
    open_campaign(player.app)
    player.frames(2)
    player.click("deploy")
    fight(player.app.session, 8)
    path = player.app.autosave.path
    player.app.close()
    player = loaded(path)
    fight(player.app.session)
    player.frames()
    assert "result" not in player.the(Menu).pages and len(progress().wins) == 1


def test_watching_a_victory_changes_nothing(tmp_path):
    path = save(finish(deployed()).app.session, tmp_path / "won.chx")
    save_progress(KEY, flawless(0))
    watch_through(player := loaded(path))
    player.app.open_page("result")
    player.frames(2)
    player.click("next mission")
    assert player.shows("Mission 1 of 8") and progress() == flawless(0)


def test_starting_over_asks_first_and_then_a_later_missions_save_does_not_count(tmp_path):
    path = save(deployed(won=1).app.session, tmp_path / "second.chx")
    player = at_campaign(won=1)
    player.click("ask to start over")
    player.press("ENTER")
    assert progress() == flawless(1)
    player.click("ask to start over")
    player.click("start over")
    assert player.shows("Mission 1 of 8") and progress() == flawless(0)
    assert finish(loaded(path)).shows("This victory does not count") and progress() == flawless(0)


def test_the_difficulty_is_kept_and_sets_the_enemy_and_its_skill():
    player = at_campaign(won=1)
    player.click("mission", 0)
    player.click("difficulty", "hard")
    assert (progress().difficulty, progress().wins) == ("hard", flawless(1).wins) and player.the(Choice).index == 0
    player.click("deploy")
    session = player.app.session
    assert session.options.seats == ("human", "hard") and len(session.match.view(1).postings) == 4
    assert not player.app.options.rules


def test_a_victory_that_cannot_be_written_is_offered_again():
    player, folder = deployed(), progress_path(KEY).parent
    aside = folder.rename(folder.with_name("aside"))
    folder.touch()
    assert finish(player).shows("The victory could not be saved")
    folder.unlink()
    aside.rename(folder)
    player.press("ENTER")
    player.click("enter victory")
    assert player.shows("Next mission") and len(progress().wins) == 1


def test_the_last_victory_leads_to_the_epilogue_which_can_be_read_again():
    player = finish(deployed(won=7, size=SMALL))
    player.click("next mission")
    assert player.shows("It snowed on Sunday")
    player.press("ENTER")
    assert len(player.spots("mission")) == 8 and not player.shows("It snowed")
    player.click("page", "epilogue")
    assert player.shows("It snowed on Sunday")


def test_a_briefing_that_is_too_long_for_the_window_scrolls_to_its_end():
    player = at_campaign(SMALL, won=3)
    assert player.shows("Every mech that we cripple") and not player.shows("Lose no mech")
    player.click("rows", 1)
    assert player.shows("Lose no mech") and not player.shows("Every mech that we cripple")


def test_a_mods_campaign_is_played_with_progress_of_its_own():
    written(mods_folder() / "mine" / "campaigns" / "summer", SHORT.replace("scout", "assault"))
    player = at_campaign(SMALL, won=2)
    player.click("campaign +1")
    assert player.shows("Été") and player.shows("Mission 1 of 1") and player.shows("Replacement")
    player.click("deploy")
    finish(player).click("next mission")
    assert player.shows("The end") and progress() == flawless(2) and len(load_progress("summer")[0].wins) == 1


def test_damaged_progress_is_reported_on_the_way_in():
    at_campaign(won=2)
    progress_path(KEY).write_text("format = 1\n[[wins")
    player = at_title()
    player.press("ESCAPE")
    player.click("campaign")
    assert player.shows("Your progress could not be read") and player.shows("Mission 1 of 8")


@pytest.mark.parametrize(("name", "title", "summary"), [("", "{}", "Autosave"), ("Before dawn", "Before dawn", "{}")])
def test_the_list_of_saves_names_the_mission(name, title, summary):
    session = deployed().app.session
    mission = session.briefing.mission.title
    save(session, saves.path_for(name) if name else saves.new_path(saves.AUTOSAVE), name)
    player = at_title()
    player.click("page", "load")
    assert {title.format(mission), f"{summary.format(mission)}  ·  Round 1"} <= set(player.words())
