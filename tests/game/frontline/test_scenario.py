"""A scenario from end to end: on the screen, in a record, and on its way to a server."""

import pytest
from msgspec.msgpack import decode, encode
from msgspec.structs import replace

from components.frontline.battle import Setup
from components.frontline.commands import EndTurn
from components.frontline.scenario import Placement, Trigger
from components.match import REFEREE
from components.scene import Menu
from game.frontline.mode import FRONTLINE, mode_for
from game.frontline.online import briefing_of, public
from game.records.reader import Reader
from game.replay import Replay
from game.session import Session
from resources.frontline_maps import read_map_file, shipped_scenarios
from tests.game.frontline.kit import Player, is_still, options
from tests.game.frontline.test_online import answered, online
from tests.game.records.kit import advance, parts_of, played, save, watch_through
from tests.systems.frontline.scripts import objective, play, shoot, unit

TOLL_RUN = {"map": "toll-run", "battle": False}


@pytest.mark.parametrize("size", [(640, 480), (1280, 720)])
def test_the_briefing_opens_first_and_the_objectives_follow_the_match(size):
    player, session = Player(size), Session(FRONTLINE, options(**TOLL_RUN))
    player.app.open_match(session)
    player.frames(2)
    assert player.the(Menu).pages == ["briefing"] and player.shows("The toll keepers have closed the river")
    player.press("ENTER")
    assert not player.the(Menu).pages and player.view.to_move == (0,) and player.shows("Silence the turret (optional)")
    while session.match.view(0).goals[1].state == "open":
        assert not advance(session, 1).match.outcome
    for _frame in range(600):
        player.frames()
        if player.shows("Objective done: Silence the turret"):
            break
    assert player.shows("Objective done: Silence the turret")
    player.press("O")
    assert player.shows("They have seen us")


def test_a_saved_scenario_goes_on_as_the_unbroken_one_and_replays(tmp_path):
    whole, broken = played(60, **TOLL_RUN), played(0, **TOLL_RUN)
    for _stretch in range(3):
        broken = Session.resumed(Reader(save(advance(broken, 20), tmp_path / "broken.chx")))
    assert len(broken.match.view(0).notes) > 1
    assert parts_of(save(broken, tmp_path / "broken.chx")) == parts_of(save(whole, tmp_path / "whole.chx"))
    player = Player()
    player.app.open_match(Replay(Reader(tmp_path / "whole.chx")))
    watch_through(player)
    assert player.view == whole.match.view(0) and player.shows("Bring the engineer")


def test_no_seat_or_spectator_is_sent_the_script():
    match = FRONTLINE.start(options(**TOLL_RUN))
    player, enemy = (encode((match.briefing, match.updates[seat])) for seat in (0, 1))
    watcher = encode(public(match.briefing, match.updates[REFEREE]))
    for secret in (b"They have seen us", b"three rounds", b"relief"):
        assert secret not in player + enemy + watcher
    assert b"I see mines" in player and b"I see mines" not in enemy + watcher
    assert b"guard" in encode(match.view(1)) and b"guard" not in encode(match.view(0))


def test_a_server_takes_a_sound_scenario_and_no_other():
    setup = decode(encode(FRONTLINE.prepare(options(**TOLL_RUN))), type=Setup)
    assert briefing_of(setup, 2).mission.title == "Toll Run"
    stray = replace(setup.scenario, units=(Placement(kind="scout", side=3),))
    for scenario in (None, stray, replace(setup.scenario, sides=())):
        with pytest.raises(ValueError, match=r"impossible|side"):
            briefing_of(replace(setup, scenario=scenario), 2)


def test_played_online_to_its_last_round_the_result_gives_the_scenarios_reason(monkeypatch):
    player = online(monkeypatch, trip=0.1, map="toll-run")
    assert player.shows("The toll keepers")
    player.press("ENTER")
    while not player.view.outcome:
        player.click("end_turn")
        answered(player)
        player.wire.other(1, EndTurn())
        player.frames(10)
        player.until(is_still)
    player.frames(2)
    assert player.shows("Defeat") and player.shows("Round 22. The engineer never reached the gatehouse.")


def scripted(size, story, *entries):
    file = read_map_file(shipped_scenarios()["toll-run"])
    triggers = (*file.scenario.triggers[1:], *entries)
    file = replace(file, scenario=replace(file.scenario, briefing=story, triggers=triggers))
    return Player(size).open(Session(mode_for(file), options(**TOLL_RUN)))


@pytest.mark.parametrize(("size", "pages"), [((640, 480), ["question"]), ((1280, 720), [])])
def test_the_longest_message_can_be_read_whole(size, pages):
    words = " ".join(f"word{number}" for number in range(10, 52))
    player = scripted(size, "", Trigger(message=words))
    player.press("ENTER")
    assert player.the(Menu).pages == pages and player.shows(words)


def test_a_long_briefing_scrolls_by_its_bar_and_by_the_keys():
    player = scripted((640, 480), "\n\n".join(f"Paragraph {number}." for number in range(30)))
    assert player.shows("Paragraph 0.") and not player.shows("Paragraph 8.")
    player.click("rows", 1)
    assert player.shows("Paragraph 8.") and not player.shows("Paragraph 0.")
    for _press in range(20):
        player.press("PAGEDOWN")
    assert player.shows("Paragraph 29.")
    x, y, _width, _height = player.spots("scrollbar")[0].rect
    player.click_at(x + 5, y + 1)
    assert player.shows("Paragraph 0.")


def test_a_spectator_is_sent_the_objectives_that_both_sides_see():
    secret = objective("survive", side=2, secret=True)
    match = play(objective("fire", count=5), objective("protect", kind="gunner"), secret, unit(2, (2, 8)))
    shoot(match, (2, 8))
    assert match.view(0).goals[0].count == 1
    goals = public(match.briefing, match.updates[REFEREE]).view.goals
    assert [(goal.objective.task, goal.count, goal.marks) for goal in goals] == [("fire", 0, ()), ("protect", 0, ())]
