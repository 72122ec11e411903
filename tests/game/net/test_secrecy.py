"""Every byte that a client is sent, from its hello on, is the same in two matches that differ only in their secrets."""

from contextlib import closing
from functools import cache
from itertools import islice
from random import Random

import pytest
from msgspec import Raw
from msgspec.msgpack import Decoder, encode

from components.match import REFEREE
from game.modes import HUMAN, MODES, find_mode
from game.net import matches, table
from game.net.kit import online_kit
from game.net.protocol import VERSION, Begun, Done, Hello, Order, Stepped
from game.records.kit import kit_of
from tests.conformance.play import adapter_for, random_step, seats
from tests.game.net.club import Call, Club, offer
from tests.systems.frontline import kit

MOMENTS = (0, 1), (1, 0), (1, 12), (2, 40)  # a seed, and the steps before the secrets change
SPECTATOR = "spectator"


@pytest.fixture(autouse=True)
def tables_that_can_be_read_back(monkeypatch):
    """The suite's Frontline has more credits than a table may state."""
    tables = kit.tables
    monkeypatch.setattr(kit, "tables", lambda **figures: tables(**figures | {"credits": 10_000}))


@cache
def opening(name, seed, steps):
    adapter, random, played = adapter_for(name), Random(seed), []
    with closing(adapter.start(seed)) as match:
        while len(played) < steps:
            played.append(random_step(adapter, match, random))
            match.step(*played[-1])
        assert not match.outcome
    return played


class Sitting:
    """The conformance suite's match in a room, with a connection for each seat and one for a spectator."""

    def __init__(self, club, patch, name, seed):
        self.club, self.adapter, self.calls, self._orders = club, adapter_for(name), {}, 0
        match = self.adapter.start(seed)
        patch.setattr("game.net.invitation.token_bytes", lambda: b"the same codes")
        club.house.open_fixed(offer(name, (HUMAN,) * len(seats(match))))
        with patch.context() as starting:
            starting.setattr(matches, "Match", lambda *_setup: match)
            for who in (*seats(match), SPECTATOR):
                self.call(who)

    def call(self, who):
        self.calls.setdefault(who, []).append(call := Call())
        self.club.house.arrive(call, self.club.room.code, Hello(VERSION, f"{who:_<40}", "Player"))

    def order(self, seat, command):
        if seat != REFEREE:
            self._orders += 1
            self.club.house.hear(self.calls[seat][-1], Order(self._orders, Raw(encode(command))))
        if self.adapter.real_time:
            for _tick in range(command.count if seat == REFEREE else 1):
                self.club.room.matches.table.beat()

    def reshuffle(self, seat, random):
        """It happens in the course of an order, so whatever that stirs up is sent as any step is."""
        match = self.club.match
        rules, mover = match._rules, match.to_move[0]
        rules.accept = lambda *_order: (vars(rules).pop("accept"), self.adapter.reshuffle(seat, random))
        self.order(mover, match.legal_commands(mover)[0])


def received(folder, monkeypatch, name, seed, steps, seat, shuffle):
    """By the seat and by a spectator, who knows no more than any seat. The server draws new dice each time, too."""
    with monkeypatch.context() as patch, closing((club := Club(folder / f"{shuffle}", patch)).store):
        sitting = Sitting(club, patch, name, seed)
        for step in opening(name, seed, steps):
            sitting.order(*step)
        sitting.reshuffle(seat, Random(shuffle))
        truth = encode(club.match.snapshot())
        for command in islice(filter(is_sendable(name), sitting.adapter.illegal(club.match, seat)), 60):
            sitting.order(seat, command)
        for restarted in (False, True):
            club.kill() if restarted else None
            sitting.call(seat), sitting.call(SPECTATOR)
        assert all(len(call.heard(Begun)) == 1 for who in (seat, SPECTATOR) for call in sitting.calls[who])
        assert sitting.calls[seat][0].heard(Done) and (steps < 9 or sitting.calls[SPECTATOR][0].heard(Stepped))
        club.house.close()
        club.store.close()
        return truth, {who: [call.sent for call in sitting.calls[who]] for who in (seat, SPECTATOR)}


def is_sendable(name):
    decoder = Decoder(kit_of(find_mode(name)).command)

    def sendable(command):
        try:
            return decoder.decode(encode(command)) == command
        except ValueError, OverflowError:
            return False

    return sendable


def leaks(folder, monkeypatch, name):
    """Whose bytes differed, at each moment and for each of two seats."""
    for seed, steps in MOMENTS:
        for seat in (0, 1):
            here = folder / f"{seed}-{steps}-{seat}"
            (truth, one), (lie, other) = (received(here, monkeypatch, name, seed, steps, seat, n) for n in (1, 2))
            assert truth != lie or (name, seed, steps) in (("ranks", 0, 1), ("ranks", 1, 0))  # with nothing set up
            yield from (who for who in one if one[who] != other[who])


@pytest.mark.parametrize("name", MODES)
async def test_no_byte_sent_to_a_seat_or_a_spectator_depends_on_a_secret(home, monkeypatch, name):
    assert list(leaks(home, monkeypatch, name)) == []


@pytest.mark.parametrize("name", MODES)
async def test_a_leak_in_the_rules_is_caught(home, monkeypatch, name):
    next(iter(adapter_for(name).leaks.values()))(monkeypatch)
    assert any(who != SPECTATOR for who in leaks(home, monkeypatch, name))


@pytest.mark.parametrize("name", MODES)
async def test_a_server_that_tells_its_seed_is_caught(home, monkeypatch, name):
    monkeypatch.setattr(table.Table, "_millis", lambda self: self.recorder.seed % 10**9)
    monkeypatch.delattr(matches.TurnTable, "_millis")
    assert next(leaks(home, monkeypatch, name), None) == 0


@pytest.mark.parametrize("name", ["frontline", "ranks"])
async def test_a_spectator_who_is_told_everything_is_caught(home, monkeypatch, name):
    monkeypatch.setitem(vars(online_kit(find_mode(name))), "public", lambda _briefing, update: update)
    assert next(leaks(home, monkeypatch, name), None) == SPECTATOR
