"""A match in a room: its menus, its chat, leaving and coming back, and what follows it."""

from components.input import Input, Signal
from components.ranks.scene import Draft
from components.scene import Clock, Overlays
from game.net.protocol import HOST_LEFT
from game.replay import Replay
from tests.game.screens.online.party import PATIENCE, leave, pages, write


def test_nothing_pauses_or_saves_and_no_secret_shows_or_can_be_worked_out(party):
    host, guest = party.start(*party.pair())
    seeds = {host.app.session.options.seed, guest.app.session.options.seed, 0}
    assert len(seeds) == 3 and host.the(Draft) != guest.the(Draft) and not guest.the(Overlays).secrets_allowed
    guest.press("ESCAPE")
    assert pages(guest) and not (guest.the(Clock).paused or guest.spots("page", "save") or guest.spots("page", "load"))


def test_the_chat_has_the_keys_only_while_it_is_open(party):
    host, guest = party.start(*party.pair())
    assert host.shows("Ann is Blue. Bob is Orange.")
    before = guest.the(Draft)
    for letter in "yff":
        guest.send(Signal("press", letter.upper()), Signal("text", letter), Signal("release", letter.upper()))
    guest.press("ENTER")
    party.sees(host, "Bob: ff")
    assert guest.the(Draft) == before and not pages(guest) and not pages(host)
    guest.press("F")
    assert guest.the(Draft) != before


def test_a_click_or_a_line_meant_for_the_lobby_gives_no_order(party, monkeypatch):
    monkeypatch.setattr("game.visit.DOUBLE_CLICK", PATIENCE)
    host, guest = party.pair()
    host.resize(640, 480)
    write(guest, "wai")
    party.start(host, guest)
    pointer = host.the(Input)
    assert pointer.over.action.name == "confirm"
    host.click_at(pointer.x, pointer.y)
    write(guest, "t")
    guest.press("ENTER")
    party.sees(host, "Bob: wait")
    assert host.app.session.standing.to_move == (0, 1) and not host.app.session.following.pending


def test_a_guest_and_then_the_host_leave_for_now_and_rejoin(party):
    host, guest = party.start(*party.pair())
    leave(guest, "title")
    party.sees(host, "Bob is away")
    guest.click("rejoin")
    party.sees(host, "Bob is back")

    leave(host, "title")
    party.sees(guest, "Cut off")
    host.click("rejoin")
    party.until(lambda: host.app.session and not guest.shows("Cut off") and not host.shows("Bob is away"))
    assert (host.app.seat, guest.app.seat) == (0, 1)

    leave(host, "give up")
    party.sees(guest, HOST_LEFT)
    guest.click("title")
    assert not guest.spots("rejoin") and not host.spots("rejoin")


def test_only_the_host_is_asked_before_quitting_in_mid_match(party):
    host, guest = party.start(*party.pair())
    for player in host, guest:
        player.press("ESCAPE")
        player.click("quit")
    assert host.app.running and host.shows("Your game is the server") and not guest.app.running
    assert not host.app.visit.questions_quitting()  # so that closing the window a second time closes it
    host.click("abandon")
    assert not host.app.running


def test_a_seat_that_is_given_up_goes_to_a_bot_and_a_latecomer_watches(party):
    host, guest = party.start(*party.pair())
    leave(guest, "give up")
    assert not guest.spots("rejoin")
    party.sees(host, "Bob has left")
    assert not (host.shows("dropped out") or host.shows("is away"))
    party.click(host, "stand in")
    party.until(lambda: host.app.session.standing.to_move == (0,))
    watcher = party.knock(host)
    party.click(host, "admit")
    party.until(lambda: watcher.app.session)
    watcher.press("ESCAPE")
    watcher.click("page", "people")
    assert watcher.shows("A bot plays") and watcher.shows("Watching · You")


def test_after_the_match_there_is_its_replay_and_the_way_back_for_another(party):
    host, guest = party.start(*party.pair())
    party.resign(host)
    assert host.shows("Defeat") and guest.shows("Victory") and not guest.spots("reopen")
    guest.click("page", "chat")
    write(guest, "gg")
    guest.press("ENTER")
    party.sees(host, "Bob: gg")
    guest.click("room replay")
    party.click(host, "reopen")
    party.until(lambda: host.spots("change") and not guest.app.visit.guest.following)
    assert isinstance(guest.app.session, Replay)
    guest.press("ESCAPE")
    guest.click("abandon")
    party.start(host, guest)
    assert guest.app.session.online and not guest.app.session.standing.outcome
