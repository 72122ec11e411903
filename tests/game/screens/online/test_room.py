"""From the title screen to a room's lobby, and out again."""

import shutil
import socket
from contextlib import closing

import pytest
from msgspec.msgpack import encode

from components.input import Input, Signal
from components.link import Notice
from game.frontline.maps import read_any_map
from game.net.hosting import Hosting
from game.net.protocol import HOST_LEFT, SENT_AWAY
from resources.frontline_maps import read_map, shipped_maps
from resources.settings import load_settings
from tests.e2e.screen import python
from tests.game.screens.online.party import write
from tests.resources.board_kit import board_file

LOCAL_PLAY = """
import sys
opened = []
sys.addaudithook(lambda event, given: event.startswith("socket.") and opened.append(event))
from components.input import Action
from components.settings import Settings
from game.app import App
from game.modes import MODES, find_mode
from game.net.invitation import Invitation
from game.net.tickets import ticket_for
from game.session import Session
from components.match import Options
ticket_for(Invitation("127.0.0.1", 1, "a" * 20)).release()
app = App(Settings(), keeps=True)
app.open_title()
app.frame(0.1)
print([name for name in ("asyncio", "websockets", "zeroconf") if name in sys.modules])
for mode in map(find_mode, MODES):
    app.open_lobby(mode)
    app.frame(0.1)
    app.open_match(Session(mode, Options(("human", "human"))))
    app.frame(0.1)
app.close()
print(opened, app.failed)
import socket
socket.socket().close()
print(opened)
"""


def test_the_title_screen_loads_no_network_library_and_local_play_opens_no_socket():
    assert python("-c", LOCAL_PLAY).stdout.splitlines() == ["[]", "[] False", "['socket.__new__']"]


def test_a_lobby_has_seats_ready_marks_and_chat_and_says_why_it_cannot_start(party):
    host = party.host()
    assert host.shows("A seat is still empty") and host.shows("Army: Classic") and not host.spots("start")
    host.click("copy")
    guest = party.join(host.the(Input).copied)
    party.sees(host, "Not everyone is ready")
    party.sees(guest, "Ann's room")
    assert load_settings().name == "Bob" and not any(map(guest.spots, ("copy", "change", "send away?")))

    write(guest, "<b>{hi}</b> %s")
    guest.press("ENTER")
    party.sees(host, "Bob: <b>{hi}</b> %s")
    guest.click("watch")
    party.sees(guest, "only what is public")
    host.click("reveal")
    party.sees(guest, "Spectators see everything")
    guest.click("sit")
    party.until(lambda: guest.spots("ready"))
    for key in ("TAB", "TAB", "ENTER"):
        guest.press(key)
    party.until(lambda: host.spots("start"))
    assert "Ready" in host.words()


def test_the_host_gives_a_free_seat_to_a_bot_from_the_lobby(party):
    host = party.host()
    host.click("add bot")
    party.until(lambda: host.spots("start"))
    assert host.shows("Normal bot") and not host.spots("add bot")


def test_a_knock_is_refused_or_admitted_and_a_guest_can_be_sent_away(party):
    host = party.host()
    first = party.knock(host)
    party.sees(first, "Waiting to be admitted")
    party.click(host, "refuse")
    party.sees(first, "did not let you in")
    first.click("join")
    assert first.shows("Join a game") and not first.app.visit

    second = party.knock(host, "Di")
    party.click(host, "admit")
    party.sees(second, "Ann's room")
    party.click(host, "send away?")
    host.click("send away")
    party.sees(second, SENT_AWAY)
    second.click("title")
    assert not second.spots("rejoin")


def test_the_advertisement_has_the_door_and_follows_the_seats_but_holds_no_code_or_key(party, monkeypatch):
    beacons = []

    class Beacon:
        def __init__(self, advert):
            self.advert, self.closed = advert, False
            beacons.append(self)

        def close(self):
            self.closed = True

    monkeypatch.setattr("game.visit.Beacon", Beacon)
    host, guest = party.pair()
    (beacon,), own = beacons, host.app.visit.guest
    told = beacon.advert.properties()
    assert (told["door"], told["host"], told["mode"], told["free"]) == (own.welcome.door, "Ann", "ranks", "0")
    for secret in (own.welcome.code, own.ticket.invitation.path.removeprefix("new-"), own.ticket.slip.token):
        assert len(secret) >= 20 and secret.encode() not in encode([beacon.advert, told])
    guest.app.close()
    party.until(lambda: beacon.advert.free == 1)
    host.app.close()
    assert beacon.closed


def test_the_host_changes_the_match_to_a_map_of_their_own_which_travels(party, home):
    (home / "maps").mkdir()
    own = shutil.copy(shipped_maps()["kiln-pass"], home / "maps" / "Back Yard.TOML")
    (home / "maps" / "broken.toml").write_text("format = 1")
    host, guest = party.pair()
    for choice in (("change",), ("mode", "frontline"), ("own maps",)):
        host.click(*choice)
    assert "broken.toml" in host.the(Notice).words and not host.spots("debug")
    host.click("start")
    party.sees(guest, "Back Yard")
    fixture = guest.app.visit.guest.fixture
    assert fixture.briefing.board.terrain == read_map(own).terrain and str(home) not in fixture.options.map
    assert host.spots("copy")


def test_a_board_dropped_on_the_hosts_set_up_travels_and_a_guests_drop_leaves_no_room(party, home):
    host, guest = party.pair()
    dropped = Signal("files", "drop", paths=(board := board_file(home),))
    guest.send(dropped)
    assert "network game" in guest.the(Notice).words and guest.app.visit
    host.click("change")
    host.click("mode", "frontline")
    host.send(dropped)
    host.click("start")
    party.sees(guest, "Côte nord")
    assert guest.app.visit.guest.fixture.briefing.board == read_any_map(board)[0].board


def test_a_host_who_quits_in_the_lobby_closes_the_room_and_leaves_nothing_behind(party, home):
    host, guest = party.pair()
    server = host.app.visit.hosting.process
    host.app.close()
    party.sees(guest, HOST_LEFT)
    party.until(lambda: server.returncode == 0)
    assert not [*home.glob("tickets/*"), *home.glob("server/*.sqlite3")]


def test_a_room_on_another_server_opens_empty_and_its_host_chooses_the_match(party):
    with closing(Hosting()) as server:
        party.servers.add(server.process)
        party.until(server.poll)
        host = party.join(server.poll())
        party.sees(host, "No match has been chosen")
        for choice in (("change",), ("mode", "blast"), ("start",)):
            host.click(*choice)
        party.sees(host, "Rounds to win: 3")
        assert host.spots("copy") and not host.app.visit.hosting


def test_a_room_needs_a_seat_for_a_person(party):
    host = party.newcomer()
    for choice in (("host",), ("mode", "ranks"), ("player", (0, "easy")), ("player", (1, "easy")), ("start",)):
        host.click(*choice)
    assert host.shows("needs a Human seat") and host.spots("start")


def test_a_server_that_never_answers_is_given_up_on_and_leaves_no_rejoin(party, monkeypatch):
    monkeypatch.setattr("game.net.guest.FIRST_PATIENCE", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        guest = party.join(f"ws://127.0.0.1:{deaf.getsockname()[1]}/{'a' * 20}")
        party.sees(guest, "Could not join")
    assert guest.shows("does not answer")
    guest.click("title")
    assert guest.spots("join") and not guest.spots("rejoin")


def test_join_says_what_is_wrong_with_an_invitation_and_its_button_asks_for_the_clipboard(party):
    guest = party.newcomer()
    guest.click("join")
    party.sees(guest, "cannot search the network")
    guest.click("clipboard", "invitation")
    assert guest.the(Input).pasting
    guest.send(Signal("paste", "ws://half\r\n"))
    guest.press("ENTER")
    assert guest.shows("not a whole invitation") and "Pilot" in guest.words() and not guest.app.visit


@pytest.mark.parametrize("screen", ["join", "host"])
def test_a_paste_goes_into_the_name_only_if_that_was_chosen_and_never_if_it_may_be_a_code(party, screen):
    player, code = party.newcomer(), "abcde23456fghij77klm"
    player.click(screen)
    player.send(Signal("paste", code[:9]))
    assert "Pilot" in player.words() and (code[:9] in player.words()) == (screen == "join")
    for pasted in "Ann", code, "ws://half":
        player.click("field", "name")
        player.send(Signal("paste", pasted))
    player.press("ESCAPE")
    assert player.app.settings.name == "Ann"


def test_a_guest_is_not_told_to_do_what_only_the_host_can(party):
    _host, guest = party.pair("frontline", ("player", (2, "human")))
    assert guest.shows("A seat is still empty.") and not guest.shows("give it to a bot")
    guest.app.visit.guest.fixture = None
    guest.frames(2)
    assert guest.shows("Waiting for the host to choose") and not guest.shows("Choose a match first")
