from itertools import permutations
from random import Random
from time import sleep

import pytest

from components.match import Options
from components.ranks.commands import Guess, Move, OfferDraw, Resign
from components.ranks.pieces import Rank
from components.ranks.scene import Hint
from game.ai.worker import BotCrash, Worker
from game.modes import bot_seed
from game.ranks.hud.hint import gives_hints
from game.ranks.mode import RANKS
from game.records.reader import Reader
from game.replay import Replay
from systems.ranks.rules.board import name_of
from tests.game.frontline.fixtures import InstantWorker
from tests.game.ranks.table import ORANGE, Sitter, begun, sit
from tests.game.ranks.test_board import picture
from tests.game.ranks.test_online import online


class SlowWorker(InstantWorker):
    ready = False

    def poll(self):
        return super().poll() if self.ready else None


def hinted(player):
    player.click("hint")
    player.frames(3)
    return player.the(Hint).move


def hards_move(player):
    return RANKS.bots["hard"](player.app.session.briefing, 0, bot_seed(1, 0)).decide(player.view)


def test_a_hint_shows_and_names_the_move_of_the_hard_bot_without_making_it():
    player = begun()
    before, drawn = player.view, picture(player)
    move = hinted(player)
    assert move == hards_move(player) and player.view == before and picture(player) != drawn
    (words,) = (words for words in player.words() if words.startswith("Hint:"))
    assert name_of(move.origin) in words and name_of(move.target) in words


def test_a_hint_is_the_same_whatever_the_covered_ranks_are():
    orders = Random(0).sample(list(permutations(ORANGE.values())), 4)
    players = [begun(), *(begun(dict(zip(ORANGE, order, strict=True))) for order in orders)]
    assert len({player.app.session.standing for player in players}) == len(players)
    moves = {hinted(player) for player in players}
    assert len(moves) == 1 and None not in moves
    assert all(picture(player) == picture(players[0]) for player in players)


def test_its_key_works_and_can_be_changed():
    player = begun()
    player.app.settings.keys = {"ranks": {"hint": ("J",)}}
    for key, works in (("T", False), ("J", True)):
        player.press(key)
        player.frames(3)
        assert player.shows("Hint:") == works


def test_the_keyboards_focus_reaches_the_button():
    player = begun()
    player.key("buttons")
    for _spot in range(10):
        if player.app.input.focus.name != "hint":
            player.press("TAB")
    player.press("ENTER")
    player.frames(3)
    assert player.shows("Hint:")


def test_a_hint_outlasts_a_guess_but_not_a_move():
    player = begun()
    move = hinted(player)
    player.order(0, Guess(65, Rank.BOMB))
    assert player.the(Hint).move == move
    player.move(35, 45)
    player.order(1, Move(65, 55))
    assert player.the(Hint) == Hint() and not player.shows("Hint:")


def test_an_answer_about_an_earlier_position_is_never_shown(monkeypatch):
    monkeypatch.setattr("game.ai.consultant.Worker", SlowWorker)
    player = begun()
    first = hards_move(player)
    assert hinted(player) is None and player.shows("Looking for a good move")
    player.order(0, first)
    player.order(1, Move(90, 91))
    hinted(player)
    monkeypatch.setattr(SlowWorker, "ready", True)
    shown = set()
    for _frame in range(4):
        player.frames()
        shown.add(player.the(Hint).move)
    assert shown - {None} == {hards_move(player)} != {first}


def test_an_offer_of_a_draw_is_neither_hinted_at_nor_accepted():
    player = begun()
    player.move(30, 60)
    player.order(1, Move(64, 54))
    player.move(34, 44)
    player.order(1, Move(54, 44))
    player.move(20, 21)
    player.order(1, OfferDraw())
    player.order(1, Move(90, 91))
    assert isinstance(hinted(player), Move) and player.view.offer == 1 and not player.view.outcome


def test_there_is_none_in_set_up_out_of_turn_after_the_end_or_in_a_replay(tmp_path):
    waiting, ended = begun(), begun()
    waiting.move(35, 45)
    ended.order(0, Resign())
    ended.press("ESCAPE")
    replay = Sitter().open(Replay(Reader(tmp_path, begun().app.session.recorder.record(0)), commands=2))
    for player in (sit(), waiting, ended, replay):
        player.key("hint")
        player.frames(3)
        assert not player.spots("hint") and player.the(Hint) == Hint()


def test_online_there_is_one_against_a_bot_but_none_against_a_person(monkeypatch):
    player = online(monkeypatch)
    player.key("hint")
    player.frames(3)
    assert player.shows("no hints") and not player.spots("hint") and player.the(Hint) == Hint()
    session = player.app.session
    session.options = Options(("human", "easy"))
    assert gives_hints(session)


def test_a_process_that_dies_is_reported_and_the_next_hint_starts_another(monkeypatch):
    class Dead(InstantWorker):
        def poll(self):
            raise BotCrash("It stopped.")

    player = begun()
    monkeypatch.setattr("game.ai.consultant.Worker", Dead)
    assert hinted(player) is None and player.shows("It stopped.")
    monkeypatch.setattr("game.ai.consultant.Worker", InstantWorker)
    assert hinted(player)


@pytest.mark.parametrize("ask", [("hint",), ("overlay", "beliefs")])
def test_the_thinking_is_done_in_a_process_that_starts_when_needed_and_ends_with_the_scene(monkeypatch, ask):
    started = []
    monkeypatch.setattr("game.ai.consultant.Worker", lambda prepare: started.append(Worker(prepare)) or started[-1])
    player = begun(debug=True)
    assert not started
    player.key(*ask)
    for _wait in range(3000):
        if player.shows("Hint:") or player.shows("%"):
            break
        sleep(0.01)
        player.frames()
    assert player.shows("Hint:") or player.shows("%")
    player.app.close()
    (worker,) = started
    assert worker.process.wait(30) is not None
