import time
from contextlib import closing

import esper
import pytest

from components.frontline.commands import EndTurn, Order, Resign
from components.link import Notice
from components.match import REFEREE
from components.scene import Clock
from game.ai.worker import BotCrash
from game.frontline.mode import FRONTLINE
from game.match import Match
from game.session import HostSystem, Session
from systems.world import the
from tests.e2e.screen import PATIENCE
from tests.game.frontline.kit import InstantBots, Player, drawn_session, options
from tests.game.records.kit import played
from tests.systems.frontline.kit import NORTH, SOUTH, mech, plain, steps
from tests.systems.scene.kit import stage


def far_apart(**changes):
    return drawn_session(plain(3, 40), mech(0, (1, 39), NORTH), mech(1, (1, 0), SOUTH), screens=None, **changes)


@pytest.mark.parametrize(
    ("seats", "screens"), [(("human", "human"), [0, 1]), (("random", "human"), [1]), (("random", "normal"), [REFEREE])]
)
def test_each_person_has_a_screen_and_with_none_the_referee_has(seats, screens):
    assert list(far_apart(seats=seats).links) == screens


def test_a_seat_is_not_told_of_a_command_that_it_saw_nothing_of():
    session = far_apart()
    session.step(0, Order(1, steps("F")))
    assert [len(link.updates) for link in session.links.values()] == [1, 0]
    session.step(0, EndTurn())
    assert [[update.view.seat for update in link.updates] for link in session.links.values()] == [[0, 0], [1]]


def test_secrets_are_kept_while_a_person_has_something_at_stake():
    session = far_apart()
    assert not session.secrets_allowed
    session.step(0, Resign())
    assert session.secrets_allowed
    assert far_apart(debug=True).secrets_allowed and far_apart(seats=("random", "random")).secrets_allowed


def test_the_host_carries_out_the_screens_commands_in_order():
    session = far_apart()
    stage(link := session.links[0])
    link.commands += Order(1, steps("F")), EndTurn()
    HostSystem(session, 0).process()
    assert (session.match.view(0).units[0].hex, session.match.to_move, link.commands) == ((1, 38), (1,), [])


def test_a_refused_command_says_why_and_drops_those_behind_it():
    session = far_apart()
    stage(link := session.links[0])
    link.commands += Order(99, steps("F")), EndTurn()
    HostSystem(session, 0).process()
    assert the(Notice).words and (session.match.to_move, link.commands) == ((0,), [])


@pytest.mark.parametrize(
    ("caught_up", "paused", "moves"), [(True, False, True), (False, False, False), (True, True, False)]
)
def test_a_bot_moves_only_when_the_screen_is_ready_to_show_it(caught_up, paused, moves, monkeypatch):
    monkeypatch.setattr("game.session.BotWorker", InstantBots)
    session = far_apart(seats=("random", "random"))
    stage(link := session.links[REFEREE], Clock(step=0.1, paused=paused))
    link.caught_up = caught_up
    for _frame in range(10):
        HostSystem(session, REFEREE).process()
    assert len(link.updates) == moves


@pytest.mark.parametrize(("crashes", "stalled"), [(1, False), (2, True)])
def test_a_bots_process_that_dies_is_replaced_once_and_then_the_player_is_told(crashes, stalled, monkeypatch):
    class Frail(InstantBots):
        def poll(self):
            if session.recorder.commands == 3 and len(deaths) < crashes:
                deaths.append(self)
                raise BotCrash("The computer player stopped: MemoryError")
            return super().poll()

    monkeypatch.setattr("game.session.BotWorker", InstantBots)
    steady, deaths = played(8, seats=("random", "random")), []
    monkeypatch.setattr("game.session.BotWorker", Frail)
    player = Player()
    player.app.open_match(session := played(0, seats=("random", "random")))
    player.until(lambda: session.stalled or session.recorder.commands == 8)
    assert (session.stalled, player.shows("MemoryError"), len(set(deaths))) == (stalled, stalled, crashes)
    assert stalled or session.match.updates == steady.match.updates


def test_a_bot_in_its_own_process_takes_its_turn():
    with closing(Session(FRONTLINE, options(seats=("normal", "human")))) as session:
        deadline = time.monotonic() + PATIENCE
        while session.match.to_move == (0,) and time.monotonic() < deadline:
            session.run_bots(may_move=True)
            time.sleep(0.002)
        assert session.match.to_move == (1,) and session.explanation


def test_a_match_that_cannot_start_leaves_no_world_behind():
    worlds = esper.list_worlds()
    with pytest.raises(ZeroDivisionError):
        Match(divmod, 1, 0)
    assert esper.list_worlds() == worlds
