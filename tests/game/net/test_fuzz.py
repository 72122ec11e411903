"""Seeded fuzzing of both sides. For a longer search: `pytest --hypothesis-profile thorough`."""

import asyncio
import logging.handlers
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import esper
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import Raw
from msgspec.msgpack import decode, encode

from components.frontline import commands as frontline
from components.match import REFEREE
from components.ranks import commands as ranks
from game.modes import HUMAN, MODES
from game.net import limits, protocol
from game.net.guest import Guest, Status
from game.net.house import log
from game.net.line import NONSENSE, Heard
from game.net.members import read_register
from game.net.protocol import Request, Stage
from tests.game.net.club import Club, Stub, offer

FEWER = settings(max_examples=settings().max_examples // 2, report_multiple_bugs=False)
ODD = None, True, -1, 0, 1, 3, 99, 10**9, 2**63, 0.5, "", "x", "\x1b", "../x", b"", b"\xff", [], [0], [[0, 0]], {}


@contextmanager
def own_club():
    """For one example. A fault on the server is contained, so here its log must stay empty."""
    worlds, faults = esper.list_worlds(), logging.handlers.BufferingHandler(99)
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setenv("CINDERHEX_HOME", folder)
        patch.setattr("secrets.randbits", lambda _bits: 1)
        patch.setattr(log, "handlers", [faults])
        club = Club(Path(folder), patch)
        try:
            yield club
        finally:
            club.house.close()
            club.store.close()
    assert [faults.format(record) for record in faults.buffer] == [] and esper.list_worlds() == worlds


def garbled(message, random):
    """Bytes changed at random or, more often, one value inside it changed, added or taken away."""
    if random.random() < 0.25:
        start = random.randrange(len(message))
        return message[:start] + random.randbytes(random.randrange(3)) + message[start + random.randrange(3) :]
    whole = holder = [decode(message)]
    key = 0
    while isinstance(inner := holder[key], list | dict) and inner and random.random() < 0.95:
        holder, key = inner, random.choice(list(inner) if isinstance(inner, dict) else range(len(inner)))
    if holder is not whole and random.random() < 0.15:
        del holder[key]
    else:
        near = [holder[key] + 1, holder[key] - 1] * 9 if type(holder[key]) is int and holder[key] < 2**62 else []
        holder[key] = random.choice([*ODD, *near])
    return encode(whole[0])


def a_request(club, guest, random):
    table, seat = club.room.matches.table, guest.following.seat if guest.following else REFEREE
    if table and seat in table.match.to_move and random.random() < 0.5:
        resign = [frontline.Resign(), ranks.Resign()][club.room.register.mode == "ranks"]
        ends = random.random() < 0.2 and club.room.register.mode != "blast"
        return guest.following.order(resign if ends else random.choice(table.match.legal_commands(seat)), 0)
    chance, seat = random.random() < 0.7, random.randrange(4)
    return random.choice(
        [
            offer(random.choice(list(MODES)), random.choice([(HUMAN, HUMAN), (HUMAN, "random")])),
            *(protocol.Say("Hello"), protocol.Sit(seat if chance else None), protocol.Reveal(chance)),
            *(protocol.Ready(chance), protocol.Start(), protocol.Reopen(), protocol.Kept(seat)),
            *(protocol.Admit(random.randrange(9), chance), protocol.StandIn(seat % 2, "random")),
            protocol.Order(random.randrange(9), Raw(encode(ranks.OfferDraw()))) if chance else protocol.Leave(),
        ]
    )


async def meddle(club, random):
    guest, roll = random.choice(club.guests), random.random()
    if roll < 0.04:
        club.restart(*(it for it in club.guests if it.status is not Status.OUT and random.random() < 0.8))
    elif roll < 0.1:
        club.wait(random.choice([1, limits.ABANDONED, limits.LOBBY_SEAT]))
    elif roll < 0.16:
        random.choice([club.join, club.knock])(watch=random.random() < 0.3)
    elif not guest.line.call:
        club.call(guest) if guest.status is not Status.OUT else None
    elif roll < 0.22:
        club.drop(guest)
    else:
        message = encode(a_request(club, guest, random))
        try:
            request = decode(garbled(message, random) if roll < 0.4 else message, type=Request)
        except ValueError:
            return
        club.ask(guest, request)
    if club.house.rooms and (table := club.room.matches.table) and club.room.register.mode == "blast":
        table.beat()
        club.stir()
    else:
        await club.settle()


def check(club):
    register, table = club.room.register, club.room.matches.table
    taken = [member.seat for member in register.players]
    assert len(set(taken)) == len(taken) and all(register.options.seats[seat] == HUMAN for seat in taken)
    assert (
        read_register(club.store.read(club.room.code, "register")[0]).members == read_register(encode(register)).members
    )
    assert len({member.name for member in register.members}) == len(register.members)
    for guest in club.guests:
        assert guest.reason != NONSENSE
        if guest.status is Status.KNOCKING:
            assert guest.line.call.sent == [encode(protocol.Knocking())]
        if guest.line.path.startswith("knock-"):
            assert not guest.welcome.code
        if guest.status is Status.IN:
            assert guest.roster.stage is register.stage and bool(guest.following) == (register.stage is not Stage.LOBBY)
            assert guest.is_host or not guest.roster.knocking
            assert register.stage is not Stage.OVER or guest.record
        if guest.status is Status.IN and guest.following:
            sees_all = guest.me.seat is not None or register.revealed or register.mode == "blast"
            assert guest.following.seat == (REFEREE if guest.me.seat is None else guest.me.seat)
            assert guest.following.view == (table.match.view(guest.following.seat) if sees_all else table._public)


@FEWER
@given(st.sampled_from(list(MODES)), st.booleans(), st.randoms(use_true_random=True))
def test_any_requests_from_several_people_in_any_order_keep_a_room_sound(name, begun, random):
    async def run():
        with own_club() as club:
            (club.playing if begun else club.lobby)(name)
            for _step in range(40):
                await meddle(club, random)
                if not club.house.rooms:
                    return
                check(club)

    asyncio.run(run())


@FEWER
@given(st.sampled_from(list(MODES)), st.randoms(use_true_random=True))
def test_a_garbled_plan_is_refused_or_can_be_played(name, random):
    async def run():
        with own_club() as club:
            host, guest = club.lobby(name)
            for _attempt in range(4):
                with suppress(ValueError):
                    club.ask(host, decode(garbled(encode(offer(name)), random), type=protocol.Configure))
            club.start(host, guest)
            for _step in range(5 if host.following else 0):
                for seat in club.match.to_move[:1]:
                    club.order((host, guest)[seat], random.choice(club.match.legal_commands(seat)))
            check(club)

    asyncio.run(run())


@cache
def true_stream(name):
    """All that a player is sent in a short match."""

    async def run():
        with own_club() as club:
            host, guest = club.playing(name, **({"rules": (("wins", "1"),)} if name == "blast" else {}))
            club.ask(host, protocol.Say("Hello"))
            for step in range(12):
                mover = (host, guest)[club.match.to_move[0]]
                legal = club.match.legal_commands(mover.following.seat)
                club.order(mover, legal[(7 * step + 3) % len(legal)])
                club.room.matches.table.beat() if name == "blast" else None
            if name != "blast":
                club.order((host, guest)[club.match.to_move[0]], (ranks if name == "ranks" else frontline).Resign())
                await club.settle()
            return host.line.call.sent

    return asyncio.run(run())


@FEWER
@given(st.sampled_from(list(MODES)), st.randoms(use_true_random=True))
def test_a_guest_takes_a_garbled_or_shuffled_stream_or_leaves_with_a_reason(name, random):
    stream = true_stream(name)
    with own_club():
        for _attempt in range(6):
            messages, place = list(stream), random.randrange(len(stream))
            changes = [garbled(messages[place], random)] * 4 + [random.choice(stream), random.randbytes(9)]
            messages[place : place + 1] = [random.choice(changes)] * random.choice([0, 1, 1, 1, 2])
            guest = Guest(Stub("a" * 20, "t" * 32, False), "Guest")
            for message in messages:
                guest.line.news.put(Heard(message, 1, 0))
            guest.poll()
            assert (guest.status is Status.OUT) == (guest.reason == NONSENSE)
            people = guest.roster.people if guest.roster else ()
            words = [*guest.notices, *(it.name for it in (*people, *guest.chat)), *(it.words for it in guest.chat)]
            assert "".join(words).isprintable()
