"""The server's clock, spectators, and playing with a move on its way."""

from unittest.mock import Mock

import esper
import pytest
from msgspec.msgpack import encode

from components.match import REFEREE, Options
from components.ranks.commands import Deploy, Move, OfferDraw, Resign, Sketch
from components.ranks.pieces import Rank
from components.ranks.scene import Draft, Token
from components.scene import Position
from game.net.protocol import Said
from game.ranks.hud.layout import layout
from game.ranks.mode import RANKS
from game.ranks.online import GRACE
from game.screens.online.bulletin import Bulletin
from game.ui.sheet import Sheet
from systems.ranks.clocks import OUT_OF_TIME
from systems.ranks.rules.board import turned
from systems.scene.ranks.layout import centre
from tests.game.frontline.kit import FRAME
from tests.game.ranks.table import BLUE, ORANGE, Sitter
from tests.game.wire import Wire

SLOW = 0.6  # seconds there and back, in which a test's hands can do several things
CLOCK = 300  # seconds


def wired(monkeypatch, seat=0, armies=(BLUE, ORANGE), clock="off"):
    match = RANKS.start(Options(("human", "human"), rules=(("army", "barrage"), ("clock", clock))))
    for side, army in enumerate(armies):
        match.step(side, Deploy(tuple(army.get(turned(index, side), Rank.EMPTY) for index in range(40))))
    return Wire(monkeypatch, RANKS, match, seat, SLOW)


def online(monkeypatch, **changes):
    return wired(monkeypatch, **changes).seat_player(Sitter(), FRAME)


def wait(player, seconds=2 * SLOW):
    player.frames(round(seconds / FRAME))


def answered(player):
    wait(player)
    assert not (player.wire.refusals or player.wire.guest.following.pending)
    return player.wire.orders


def drawn_at(handle):
    return next(
        (at.x, at.y) for _it, (token, at) in esper.get_components(Token, Position) if token.piece.handle == handle
    )


def clocks(player):
    return [int(words[0]) * 60 + int(words[2:]) for words in player.words() if len(words) == 4 and words[1] == ":"]


@pytest.mark.parametrize(("reported", "charged"), [(0, 10_000 - GRACE), (9000, 9000), (20_000, 10_000)])
def test_a_move_costs_what_its_player_reports_as_far_as_the_server_agrees(monkeypatch, reported, charged):
    wire = wired(monkeypatch, clock="5")
    wire.wait(10 - SLOW / 2)
    wire.guest.poll()
    wire.guest.order(Move(30, 40, reported))
    wire.wait(1)
    assert 1000 * CLOCK - wire.match.view(0).clocks[0] == pytest.approx(charged, abs=20)


@pytest.mark.parametrize(("clock", "armies", "flagged"), [("5", 2, True), ("off", 2, False), ("5", 1, False)])
def test_the_server_flags_a_player_who_never_moves_once_a_timed_game_has_begun(monkeypatch, clock, armies, flagged):
    wire = wired(monkeypatch, armies=(BLUE, ORANGE)[:armies], clock=clock)
    wire.wait(CLOCK)
    assert not wire.match.outcome
    wire.wait(GRACE / 1000 + 1)
    outcome = wire.match.outcome
    assert (outcome and (outcome.winners, outcome.reason)) == (((1,), OUT_OF_TIME) if flagged else None)


def test_a_menu_does_not_stop_the_clock_and_the_other_sides_runs_too(monkeypatch):
    player = online(monkeypatch, clock="5")
    player.press("ESCAPE")
    wait(player, 3)
    player.press("ESCAPE")
    player.click_square(30)
    player.click_square(40)
    assert clocks(player) == [CLOCK - 3, CLOCK]
    wait(player, 3)
    assert clocks(player) == [CLOCK - 3, CLOCK - 2]


def test_someone_who_comes_in_mid_turn_sees_the_time_that_is_left_and_the_server_flags_them(monkeypatch):
    wire = wired(monkeypatch, clock="5")
    wire.wait(1)
    wire.guest.poll()
    wire.cut()
    wire.table.attach(Mock(), 1)
    wire.wait(CLOCK - 3.5)
    wire.connect()
    wire.wait(SLOW)
    player = wire.seat_player(Sitter(), FRAME)
    assert clocks(player) == [3, CLOCK]
    wait(player, 4)
    assert clocks(player) == [0, CLOCK]
    wait(player, 2)
    assert not answered(player) and player.view.outcome.reason == OUT_OF_TIME


@pytest.mark.parametrize("moves", [False, True])
def test_an_outage_longer_than_the_clock_costs_nothing(monkeypatch, moves):
    player = online(monkeypatch, clock="5")
    wire = player.wire
    wire.cut()
    for _frame in range(4):
        wire.wait(CLOCK / 3)
        player.app.frame(CLOCK / 3)
    if moves:
        player.drag(player.pixel(30), player.pixel(40))
    wire.start_server()
    wire.connect()
    assert len(answered(player)) == moves and not player.view.outcome and clocks(player)[0] >= CLOCK - 2


def test_a_server_that_was_frozen_charges_nothing_for_it(monkeypatch):
    wire = wired(monkeypatch, clock="5")
    wire.now += 2 * CLOCK
    wire.wait(3)
    assert not wire.match.outcome


@pytest.mark.parametrize(("target", "beyond"), [(50, 40), (60, 50)])
def test_a_piece_sets_off_at_once_and_never_goes_back_and_no_second_move_is_sent(monkeypatch, target, beyond):
    player = online(monkeypatch)
    player.drag(player.pixel(30), player.pixel(target))
    player.click_square(39)
    player.click_square(49)
    assert "not your turn" in player.app.scene.notice.words
    while player.view.to_move == (0,):
        assert player.ask(drawn_at, 30)[1] < player.ask(centre, beyond)[1]
        player.frames()
    assert answered(player) == [Move(30, target)]


def test_a_set_up_is_sent_once_and_stays_on_the_board_as_it_was_sent(monkeypatch):
    player = online(monkeypatch, armies=())
    player.key("mirror")
    faces, ranks = player.faces(), player.the(Draft).ranks
    for action in "confirm", "fill", "confirm":
        player.key(action)
    for _frame in range(20):
        assert player.faces() == faces
        player.frames()
    assert answered(player) == [Sketch(ranks), Deploy(ranks)] and player.shows("once both sides")


def test_a_sketch_on_its_way_outlasts_a_break(monkeypatch):
    player = online(monkeypatch, armies=())
    player.key("fill")
    ranks = player.the(Draft).ranks
    player.wire.cut()
    player.wire.other(1, player.wire.match.legal_commands(1)[0])
    player.wire.connect()
    assert answered(player) == [Sketch(ranks)] and player.view.to_move == (0,) and player.the(Draft).ranks == ranks


def test_a_draw_is_offered_once(monkeypatch):
    player = online(monkeypatch)
    player.click("draw")
    player.click("draw")
    assert answered(player) == [OfferDraw()]


def test_a_resignation_just_after_a_move_waits_for_the_next_turn(monkeypatch):
    player = online(monkeypatch)
    player.drag(player.pixel(30), player.pixel(40))
    player.click("page", "resign")
    player.click("resign")
    assert "as soon as" in player.app.scene.notice.words and answered(player) == [Move(30, 40), Resign()]
    assert not player.view.outcome
    player.wire.other(1, Move(60, 50))
    wait(player, 2)
    assert player.view.outcome.winners == (1,)


@pytest.mark.parametrize("size", [(1280, 720), (640, 480)])
def test_chat_keeps_off_the_board_and_off_the_result(monkeypatch, size):
    player = online(monkeypatch)
    player.resize(*size)
    bulletin = next(it for it in player.app.scene.schedule if isinstance(it, Bulletin))

    def top_of_chat():
        player.wire._tell(encode(Said("Bob", 1, "word " * 40)))
        wait(player)
        sheet = Sheet(*size, None)
        player.ask(bulletin.paint, sheet)
        return min(label.y for label in sheet.labels if "word" in label.lettering.words)

    assert top_of_chat() > layout(player.app.viewport).strip.y
    player.wire.other(0, Resign())
    wait(player, 3)
    assert player.shows("Defeat") and top_of_chat() > player.spots("title")[0].rect.y + 44


def test_a_spectator_sees_both_armies_covered_until_a_piece_gives_itself_away(monkeypatch):
    watcher = online(monkeypatch, seat=REFEREE)
    assert watcher.faces() == dict.fromkeys(BLUE | ORANGE, Rank.COVERED)
    watcher.wire.other(0, Move(30, 50))
    wait(watcher)
    assert {square: rank for square, rank in watcher.faces().items() if rank is not Rank.COVERED} == {50: Rank.SCOUT}
