"""The screens of network play, against a server on loopback."""

from contextlib import closing
from functools import wraps
from time import monotonic

import pytest
from msgspec.structs import replace

from components.language import _
from components.match import Options
from game.modes import MODES
from game.net import limits
from game.net.discovery import Found
from game.net.guest import Status
from game.net.invitation import Invitation
from game.net.protocol import IDLE, Person, Said
from game.records.saves import latest_unfinished
from game.session import Session
from tests.game.frontline.kit import FRONTLINE
from tests.game.screens.online.party import Party, write

WIDE = "W" * limits.NAME


def with_party(tour):
    @wraps(tour)
    def toured(check):
        check.own += "WWW", "192.168."
        with closing(Party()) as party, pytest.MonkeyPatch.context() as monkeypatch:
            tour(check, party, monkeypatch)

    return toured


def _look(check, player):
    player.frames()
    check.look(player)


def crowd(visit):
    """As full as a room can be. The guest hears no more, so that it stays so."""
    guest = visit.guest
    guest.poll = lambda: None
    host = replace(guest.me, name=WIDE)
    players = Person(90, WIDE, 1, ready=True), Person(91, WIDE, 2, False, abandoned=True), Person(92, WIDE, 3)
    others = [Person(number, WIDE) for number in range(10, 10 + limits.PEOPLE - 4 + limits.KNOCKS)]
    guest.roster = replace(
        guest.roster, people=(host, *players, *others[limits.KNOCKS :]), knocking=tuple(others[: limits.KNOCKS])
    )
    guest.chat.extend([Said(WIDE, 1, "W" * limits.CHAT), Said(WIDE, None, "word " * 40)])
    guest.lines_said += 2


@with_party
def ways_online(check, party, monkeypatch):
    class Lookout:
        games, failed, close = (), False, list

    monkeypatch.setattr("game.screens.online.join.Lookout", Lookout)
    monkeypatch.setattr("game.screens.title.spare_ticket", lambda: type("Ticket", (), {"release": list})())
    player = party.newcomer()
    _look(check, player)
    player.app.keeps = True
    player.app.open_match(session := Session(FRONTLINE, Options(("human", "human"), "small")))
    session.step(0, session.match.legal_commands(0)[0])
    player.app.leave(player.app.open_title)
    player.frames(2)
    assert latest_unfinished() and player.spots("continue") and player.spots("rejoin")
    _look(check, player)
    player.click("host")
    _look(check, player)
    for mode in MODES:
        player.click("mode", mode)
        _look(check, player)
        player.press("ESCAPE")
    player.press("ESCAPE")
    player.click("join")
    _look(check, player)
    door = Invitation("192.168.100.100", 1, "knock-" + "a" * 20)
    Lookout.games = (Found(2 * WIDE, "", 0, None), *(Found(2 * WIDE, "frontline", free, door) for free in range(5)))
    write(player, WIDE)
    _look(check, player)
    assert player.shows(_("Another version of the game"))


@with_party
def crowded_rooms(check, party, monkeypatch):
    for mode in MODES:
        _crowded_room(check, party, monkeypatch, mode)


def _crowded_room(check, party, monkeypatch, mode):
    monkeypatch.setattr("game.net.hosting.Hosting.addresses", lambda _hosting: ["192.168.100.100", "10.0.0.1"])
    seats = [("player", (2, "human")), ("player", (3, "human")), ("team", 2)] * (mode != "ranks")
    host = party.host(mode, *seats)
    guest, real = host.app.visit.guest, host.app.visit.guest.roster
    _look(check, host)
    host.click("address")
    assert host.shows("ws://10.0.0.1:")
    crowd(host.app.visit)
    write(host, 3 * WIDE)
    _look(check, host)
    check.read_tips(host)
    host.click("rows", 1)
    _look(check, host)
    del guest.poll
    guest.roster = real

    for choice in (
        ("change",),
        ("mode", mode),
        *(("player", (seat, "easy")) for seat in range(1, 2 + 2 * bool(seats))),
    ):
        host.click(*choice)
    host.click("start")
    party.click(host, "start")
    party.until(lambda: host.app.session)
    host.press("ESCAPE")  # out of the chat, which has a line begun
    guest.fixture = guest.fixture._replace(options=replace(guest.fixture.options, seats=("human",) * 4, teams=()))
    crowd(host.app.visit)
    _look(check, host)
    host.press("ESCAPE")
    _look(check, host)
    for page in ("people", "chat", "leave", "controls"):
        host.click("page", page)
        _look(check, host)
        host.press("ESCAPE")


@with_party
def calls(check, party, _monkeypatch):
    host = party.host()
    guest = host.app.visit.guest
    guest.poll, guest.reason, guest.since = list, IDLE, monotonic() - 10
    for roster in (guest.roster, None):
        for status in Status:
            guest.roster, guest.status = roster, status
            _look(check, host)
            assert host.spots("title") or (roster and status not in (Status.CUT_OFF, Status.OUT))
    guest.status = Status.IN
