"""What spectators are told, what a host may send, and playing with an order on its way."""

from random import Random

import pytest
from msgspec.structs import replace

from components.frontline.battle import Setup
from components.frontline.board import Board
from components.frontline.commands import Build, Cancel, EndTurn, Order, Resign
from components.frontline.events import Blocked, Delivered, Repaired, Sapped
from components.frontline.scene import Ground, Plan, Preview
from components.input import Signal
from components.match import REFEREE
from game.frontline.mode import FRONTLINE
from game.frontline.online import briefing_of, public
from game.match import Match
from systems.frontline.rules.bases import base_of
from tests.conformance.adapters.frontline import ADAPTER
from tests.conformance.play import random_play
from tests.game.frontline.kit import FRAME, Player, is_still, options
from tests.game.frontline.test_random_input import fidget
from tests.game.wire import Wire

SLOW = 0.6  # seconds there and back, in which a test's hands can do several things


def skirmish(**changes):
    return FRONTLINE.prepare(options(battle=False, **changes))


def online(monkeypatch, seat=0, trip=SLOW, size=(1280, 720), **changes):
    match = Match(FRONTLINE.rules, skirmish(**changes), 1)
    player = Wire(monkeypatch, FRONTLINE, match, seat, trip).seat_player(Player(size), FRAME)
    player.until(is_still)
    return player


def answered(player):
    player.frames(round(3 * SLOW / FRAME))
    assert not (player.wire.refusals or player.wire.guest.following.pending)
    return player.wire.orders


def test_with_no_fog_spectators_are_told_what_players_are_but_for_each_sides_own_affairs():
    match, own = Match(FRONTLINE.rules, skirmish(fog=False), 1), Blocked | Delivered | Repaired | Sapped
    for _step in zip(range(150), random_play(ADAPTER, match, 1), strict=False):
        told, seen = public(match.briefing, match.updates[REFEREE]), match.updates[0]
        assert sorted((unit.hex, unit.card) for unit in told.view.units) == sorted(
            (unit.hex, unit.card) for unit in seen.view.units
        )
        assert replace(told.view, seat=0, units=()) == replace(seen.view, units=(), bases=())
        assert [*map(type, told.events)] == [type(event) for event in seen.events if not isinstance(event, own)]


def test_a_spectator_in_fog_sees_headquarters_and_relays_and_why_and_at_the_end_the_armies(monkeypatch):
    watcher = online(monkeypatch, REFEREE)
    assert watcher.shows("Fog hides the armies") and watcher.the(Ground).lit == frozenset()
    assert [each.kind for each in watcher.view.structures] == ["hq", "hq"] and watcher.view.relays
    watcher.wire.other(0, Resign())
    watcher.frames(40)
    assert watcher.view.units and not watcher.view.bases and not watcher.shows("Fog hides the armies")


def with_briefing(setup, **changes):
    return replace(setup, briefing=replace(setup.briefing, **changes))


def on_board(setup, **changes):
    return with_briefing(setup, board=replace(setup.briefing.board, **changes))


def at_sea(setup):
    water = bytearray([1]) * 512**2
    water[0] = water[-1] = 0
    flat, starts = bytes(len(water)), ((0, 0), (511, 511))
    return with_briefing(
        setup, board=Board(512, 512, ("clear", "water"), bytes(water), flat, bytes(water), flat, starts)
    )


def bristling(setup):
    tables = setup.briefing.tables
    scout = replace(tables.mechs["scout"], mounts=tables.mechs["scout"].mounts * 1000)
    return with_briefing(setup, tables=replace(tables, mechs=tables.mechs | {"scout": scout}))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (at_sea, "no room"),
        (bristling, "weapons"),
        (lambda setup: on_board(setup, relays=setup.briefing.board.starts), "relays"),
        (lambda setup: on_board(setup, legend=("heavy_building",) * len(setup.briefing.board.legend)), "no room"),
        (lambda setup: Setup(setup.briefing, (("scout",) * 5000,) * 2), "forces"),
    ],
)
def test_a_set_up_that_would_stall_or_crash_a_server_is_refused(spoil, cause):
    with pytest.raises(ValueError, match=cause):
        briefing_of(spoil(skirmish()), 2)


def test_a_second_end_turn_is_not_sent_even_if_the_next_turn_has_come_meanwhile(monkeypatch):
    player = online(monkeypatch)
    player.key("end_turn")
    player.key("end_turn")
    while player.wire.match.to_move == (0,):
        player.frames()
    player.wire.other(1, EndTurn())
    assert answered(player) == [EndTurn()] and player.view.round == 2 and player.spots("end_turn")


def test_a_turn_that_is_not_yet_on_screen_cannot_be_ended(monkeypatch):
    player = online(monkeypatch, seat=1, trip=0.04, fog=False)
    player.app.settings.animation_speed, match = 0.1, player.wire.match
    player.wire.other(0, next(order for order in match.legal_commands(0) if isinstance(order, Order) and order.steps))
    player.wire.other(0, EndTurn())
    player.frames(3)
    player.key("end_turn")
    assert player.view.to_move == (1,) and not answered(player)


def test_a_path_stays_drawn_and_what_follows_is_planned_from_where_it_leads(monkeypatch):
    player = online(monkeypatch)
    facing = player.the(Preview).card.facing
    for key in "E", "SPACE":
        player.press(key)
    assert player.the(Preview).card.facing == (facing + 1) % 6 and not player.the(Ground).marks
    for key in "SPACE", "E", "SPACE":
        player.press(key)
    first, second = answered(player)
    assert first == second and player.the(Preview).unit.card.facing == (facing + 2) % 6


def test_a_click_that_waited_goes_where_it_was_made(monkeypatch):
    player = online(monkeypatch)
    other = next(unit for unit in player.view.units if unit.handle != player.the(Plan).mech)
    point = player.point_at(other.hex)
    player.press("E")
    player.press("SPACE")
    player.click_at(*point)
    player.move_to(0, 0)
    answered(player)
    assert player.the(Plan).mech == other.handle


def test_build_orders_are_judged_on_the_credits_and_the_queue_that_are_left(monkeypatch):
    player = online(monkeypatch)
    tables, credits = player.wire.match.briefing.tables, base_of(player.view).credits
    dear = next(
        kind for kind, design in tables.mechs.items() if design.value > credits / 2 and player.spots("build", kind)
    )
    player.click("build", dear)
    player.click("build", dear)
    assert answered(player) == [Build(dear)] and "credits" in player.app.scene.notice.words
    player.click("cancel", 0)
    player.click("cancel", 0)
    assert "not answered" in player.app.scene.notice.words and answered(player)[1:] == [Cancel(0)]


def test_an_order_outlasts_a_break_and_what_is_done_meanwhile_is_refused_aloud(monkeypatch):
    player = online(monkeypatch)
    player.press("E")
    player.press("SPACE")
    player.wire.cut()
    player.key("end_turn")
    player.frames(45)
    assert "not answered" in player.app.scene.notice.words
    player.wire.connect()
    assert [*map(type, answered(player))] == [Order]


def test_a_resignation_out_of_turn_waits_for_the_turn(monkeypatch):
    player = online(monkeypatch, seat=1)
    player.press("ESCAPE")
    player.click("page", "resign")
    player.click("resign")
    assert "as soon as" in player.app.scene.notice.words and answered(player) == [Resign()] and not player.view.outcome
    player.wire.other(0, EndTurn())
    assert answered(player) == [Resign()] and player.view.outcome.winners == (0,)


def test_a_player_who_is_out_is_told_that_others_play_on_and_leaves_by_the_leave_page(monkeypatch):
    player = online(monkeypatch, seats=("human",) * 3, map="24x20")
    player.wire.other(0, Resign())
    player.until(lambda: player.shows("The others play on"))
    assert not player.spots("title")
    player.click("page", "leave")
    assert player.shows("Leave the match?")
    player.press("ESCAPE")
    player.press("ESCAPE")
    assert player.spots("quit") and not player.spots("page", "resign")


def test_no_run_of_clicks_and_keys_sends_an_order_that_the_server_refuses(monkeypatch):
    player, random = online(monkeypatch, trip=0.3, fog=False), Random(2)
    for _deed in range(250):
        player.send(*fidget(random, player), *[Signal("press", "ESCAPE")] * player.app.input.modal)
        if player.wire.match.to_move == (1,):
            player.wire.other(1, EndTurn())
    assert len(answered(player)) > 5
