"""Every label of network play is whole, in the window and clear of the others. Only people's own words may be cut."""

from time import monotonic

import pytest
from msgspec.structs import replace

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
from tests.game.screens.online.party import write
from tests.game.ui.test_layout import SIZES, Inspection

WIDE = "W" * limits.NAME


class Tour(Inspection):
    def look_at_all_sizes(self, player):
        for size in SIZES:
            player.resize(*size)
            self.look(player)
        player.resize(*SIZES[0])

    @property
    def flaws(self):
        return [flaw for flaw in self.found if not flaw.endswith(("W…' is cut short", "'…' is cut short"))]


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


def test_the_ways_in(party, monkeypatch):
    class Lookout:
        games, failed, close = (), False, list

    monkeypatch.setattr("game.screens.online.join.Lookout", Lookout)
    monkeypatch.setattr("game.screens.title.spare_ticket", lambda: type("Ticket", (), {"release": list})())
    player, tour = party.newcomer(), Tour()
    tour.look_at_all_sizes(player)
    player.app.keeps = True
    player.app.open_match(session := Session(FRONTLINE, Options(("human", "human"), "small")))
    session.step(0, session.match.legal_commands(0)[0])
    player.app.leave(player.app.open_title)
    player.frames(2)
    assert latest_unfinished() and player.spots("continue") and player.spots("rejoin")
    tour.look_at_all_sizes(player)
    player.click("host")
    tour.look_at_all_sizes(player)
    for mode in MODES:
        player.click("mode", mode)
        tour.look_at_all_sizes(player)
        player.press("ESCAPE")
    player.press("ESCAPE")
    player.click("join")
    tour.look_at_all_sizes(player)
    door = Invitation("192.168.100.100", 1, "knock-" + "a" * 20)
    Lookout.games = (Found(2 * WIDE, "", 0, None), *(Found(2 * WIDE, "frontline", free, door) for free in range(5)))
    write(player, WIDE)
    tour.look_at_all_sizes(player)
    assert player.shows("Another version") and player.shows("1 of 2") and not tour.flaws


@pytest.mark.parametrize("mode", MODES)
def test_a_crowded_lobby_and_match(party, mode, monkeypatch):
    monkeypatch.setattr("game.net.hosting.Hosting.addresses", lambda _hosting: ["192.168.100.100", "10.0.0.1"])
    seats = [("player", (2, "human")), ("player", (3, "human")), ("team", 2)] * (mode != "ranks")
    host, tour = party.host(mode, *seats), Tour()
    guest, real = host.app.visit.guest, host.app.visit.guest.roster
    tour.look_at_all_sizes(host)
    host.click("address")
    assert host.shows("ws://10.0.0.1:")
    crowd(host.app.visit)
    write(host, 3 * WIDE)
    tour.look_at_all_sizes(host)
    tour.read_tips(host)
    host.click("rows", 1)
    tour.look(host)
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
    tour.look_at_all_sizes(host)
    host.press("ESCAPE")
    tour.look_at_all_sizes(host)
    for page in ("people", "chat", "leave", "controls"):
        host.click("page", page)
        tour.look_at_all_sizes(host)
        host.press("ESCAPE")
    assert not tour.flaws


def test_the_states_of_a_call(party):
    host, tour = party.host(), Tour()
    guest = host.app.visit.guest
    guest.poll, guest.reason, guest.since = list, IDLE, monotonic() - 10
    for roster in (guest.roster, None):
        for status in Status:
            guest.roster, guest.status = roster, status
            tour.look_at_all_sizes(host)
            assert host.spots("title") or (roster and status not in (Status.CUT_OFF, Status.OUT))
    guest.status = Status.IN
    assert not tour.flaws
