"""Who may come in, sit, and decide."""

import pytest
from msgspec.msgpack import encode

from game.modes import HUMAN
from game.net import limits, protocol
from game.net.guest import Status
from game.net.invitation import DOOR, KEY, new_code
from game.net.protocol import Admit, Knocking, Ready, Reopen, Say, Sit, Stage, StandIn, Start
from tests.game.net.club import offer

HOSTS_ONLY, NOT_NOW = "Only the host can do that.", "That cannot be done just now."


def seating(guest):
    return {person.name: person.seat for person in guest.roster.people}


def test_people_take_the_free_seats_in_order_and_the_rest_watch(club):
    host, _guest = club.lobby("frontline", (HUMAN, "easy", HUMAN))
    late = club.join(name="Late")
    assert seating(late) == seating(host) == {"Host": 0, "Guest": 2, "Late": None}


def test_a_seat_that_is_given_up_goes_to_whoever_waits_and_not_to_a_spectator(club):
    host, guest = club.lobby()
    club.join(name="Fan", watch=True), club.join(name="Late")
    club.ask(guest, Sit(None))
    assert seating(host) == {"Host": 0, "Guest": None, "Fan": None, "Late": 1}


@pytest.mark.parametrize("seat", [0, 1, 3])
def test_nobody_takes_a_seat_that_is_taken_or_a_bots_or_not_there(club, seat):
    _host, guest = club.lobby("frontline", (HUMAN, "easy", HUMAN))
    assert (club.ask(guest, Sit(seat)), guest.me.seat) == ("That seat is not free.", 2)


def test_a_new_plan_unseats_whoever_it_must_and_makes_everyone_think_again(club):
    host, guest = club.lobby()
    club.ask(guest, Ready(True))
    club.ask(host, offer("blast", (HUMAN, "hard")))
    assert (guest.fixture.mode.name, guest.me.seat, guest.me.ready) == ("blast", None, False)


def test_a_match_starts_only_when_it_is_chosen_and_full_and_its_players_are_here_and_ready(club):
    host = club.join(club.house.key)
    assert club.ask(host, Start()) == "Choose a match first."
    club.ask(host, offer())
    assert "still empty" in club.ask(host, Start())
    guest = club.join()
    assert club.ask(host, Start()) == "Not everyone is ready."
    club.ask(guest, Ready(True))
    club.drop(guest)
    assert club.ask(host, Start()) == "Not everyone is ready."
    club.call(guest)
    assert not club.ask(host, Start())
    assert (guest.roster.stage, host.following.seat, guest.following.seat) == (Stage.PLAYING, 0, 1)


def test_a_room_that_the_server_opened_starts_when_full_and_keeps_its_plan(club):
    club.house.open_fixed(offer())
    fan, first = club.join(watch=True), club.join()
    assert first.is_host and club.ask(first, offer("blast")) == NOT_NOW and not first.following
    assert club.join().following and first.following and fan.following


@pytest.mark.parametrize("wish", [offer("blast"), Start(), Admit(1, False), StandIn(0, "easy"), Reopen()], ids=type)
def test_only_the_host_decides(club, wish):
    _host, guest = club.lobby()
    club.ask(guest, Ready(True))
    before = encode(club.room.register)
    assert (club.ask(guest, wish), encode(club.room.register)) == (HOSTS_ONLY, before)


@pytest.mark.parametrize("wish", [offer("blast"), Start(), Reopen(), Sit(None), Ready(False)], ids=type)
def test_a_match_under_way_cannot_be_rearranged(club, wish):
    host, _guest = club.playing()
    assert club.ask(host, wish) == NOT_NOW


@pytest.mark.parametrize("path", [new_code(), KEY + new_code(), DOOR + new_code(), "", "../rooms", "é\udc80"], ids=len)
def test_a_wrong_code_gets_nothing_but_the_reason(club, path):
    club.lobby()
    stranger = club.join(path or "/")
    assert (stranger.status, stranger.reason, stranger.line.calls[0].sent) == (Status.OUT, protocol.NO_ROOM, [])


def test_a_server_that_is_not_a_players_own_takes_no_knocks(club):
    club.lobby()
    club.house._takes_knocks = False
    assert club.knock().reason == protocol.NO_ROOM


def test_whoever_knocks_learns_nothing_and_can_do_nothing(club):
    host, guest = club.lobby()
    stranger = club.knock()
    for wish in (Say("Let me in"), Sit(1), Admit(host.roster.knocking[0].number, True), Start()):
        club.ask(stranger, wish)
    assert not (host.chat or guest.roster.knocking) and club.ask(guest, Admit(3, True)) == HOSTS_ONLY
    club.ask(host, Say("Hello"))
    club.start(host, guest)
    assert (stranger.status, stranger.line.call.sent) == (Status.KNOCKING, [encode(Knocking())])


def test_someone_who_was_let_in_comes_back_without_knocking_and_never_gets_the_code_even_as_host(club):
    host = club.join(club.house.key)
    code, stranger = host.invitation.path, club.knock()
    club.ask(host, Admit(host.roster.knocking[0].number, True))
    host.leave()
    club.drop(stranger)
    club.call(stranger)
    assert stranger.status is Status.IN and stranger.is_host and stranger.invitation is None
    assert not any(code.encode() in message for call in stranger.line.calls for message in call.sent)


def test_one_token_knocks_once(club):
    host, _guest = club.lobby()
    first, second = club.knock(token="t" * 32), club.knock(token="t" * 32)
    assert (first.status, second.status, len(host.roster.knocking)) == (Status.OUT, Status.KNOCKING, 1)


def test_the_host_may_turn_away_a_knocker_or_a_spectator_but_not_a_player(club):
    host, guest = club.playing()
    stranger, fan = club.knock(), club.join(watch=True)
    for person in (*host.roster.knocking, *host.roster.people):
        club.ask(host, Admit(person.number, False))
    assert (stranger.reason, fan.reason) == (protocol.NOT_ADMITTED, protocol.SENT_AWAY)
    assert host.status is guest.status is Status.IN and not fan.ticket.is_valid


def test_when_the_host_leaves_the_next_takes_over_and_the_last_closes_the_room(club):
    host, guest = club.lobby()
    assert guest.invitation is None
    host.leave()
    club.stir()
    assert guest.is_host and guest.invitation.path == club.room.code and not club.ask(guest, offer("blast"))
    guest.leave()
    club.stir()
    club.wait(1)
    assert not (club.house.rooms or club.store.rooms())


def test_a_host_who_comes_back_by_the_key_opens_no_second_room(club):
    host, _guest = club.lobby()
    club.restart(host)
    assert len(club.house.rooms) == 1 and seating(host) == {"Host": 0, "Guest": 1}
    assert not club.join(club.house.key).fixture and len(club.house.rooms) == 2


def test_names_and_chat_are_one_line_of_plain_text_as_the_server_sends_them(club):
    host, guest = club.lobby()
    hello = protocol.Hello(protocol.VERSION, "t" * 32, "\x1b[2J Ann\r\n\u202e" + "x" * 50)
    club.house.arrive(call := type(guest.line.call)(), club.room.code, hello)
    club.house.hear(call, Say("a\x07b\nc <b>{0}</b> %s"))
    (said,) = host.line.call.heard(protocol.Said)
    assert (said.name, said.words) == ("?[2J Ann ?".ljust(limits.NAME, "x"), "a?b c <b>{0}</b> %s")


def test_nobody_gets_a_name_that_is_in_use_or_none(club):
    host, _guest = club.lobby()
    club.join(name="HOST"), club.join(name=" "), club.knock("Twin"), club.knock("Twin")
    for person in host.roster.knocking:
        club.ask(host, Admit(person.number, True))
    assert list(seating(host)) == ["Host", "Guest", "HOST 2", "?", "Twin", "Twin 2"]


def test_chat_is_told_to_latecomers_and_only_once_to_someone_who_comes_back(club):
    host, guest = club.lobby()
    club.ask(host, Say("one"))
    club.drop(guest)
    club.ask(host, Say("two"))
    club.call(guest)
    assert [said.words for said in guest.chat] == [said.words for said in club.join().chat] == ["one", "two"]
    club.restart(host, guest)
    club.ask(host, Say("one"))
    assert guest.lines_said == 3
