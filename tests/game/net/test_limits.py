"""The limits that rooms keep. Those of connections are in `test_server.py`."""

import re
from pathlib import Path

import esper
import pytest
from msgspec import Raw
from msgspec.msgpack import encode

from game.net import limits, protocol
from game.net.guest import Status
from game.net.protocol import Admit, Order, Say
from tests.game.net.club import DEPLOY


def test_the_manual_states_every_limit_as_it_is():
    units = {"": 1, "s": 1, "KB": limits.KB, "MB": limits.MB, "min": 60, "h": 3600, "day": 86_400, "days": 86_400}
    page = (Path(__file__).parents[3] / "docs/network.md").read_text("utf-8")
    rows = re.findall(r"^\| .* \| ([\d,]+) ?(\w*) \| `(\w+)` \|$", page, re.M)
    stated = {name: int(number.replace(",", "")) * units[unit] for number, unit, name in rows}
    measures = {"KB", "MB", "MINUTE", "HOUR", "DAY"}
    assert stated == {name: value for name, value in vars(limits).items() if name.isupper() and name not in measures}


def test_a_full_server_opens_no_room_but_lets_a_host_back_in(club):
    first, *_others, last = (club.join(club.house.key) for _room in range(limits.ROOMS + 1))
    club.guests[1:] = []
    club.drop(first)
    club.call(first)
    assert (len(club.house.rooms), last.reason, first.status) == (limits.ROOMS, protocol.NO_SPARE_ROOM, Status.IN)


def test_a_full_room_takes_no_one_new_until_a_place_falls_free(club):
    host, guest = club.playing()
    stranger = club.knock()
    *fans, last = (club.join() for _fan in range(limits.PEOPLE - 1))
    club.ask(host, Admit(host.roster.knocking[0].number, True))
    assert (len(host.roster.people), last.reason, stranger.reason) == (limits.PEOPLE, protocol.FULL, protocol.FULL)
    for person in (host, guest, *fans):
        club.drop(person)
    club.wait(limits.LOBBY_SEAT)
    assert len(club.join().roster.people) == 3


def test_only_a_few_may_knock_and_not_for_ever(club):
    host, _guest = club.lobby()
    *waiting, last = (club.knock() for _knock in range(limits.KNOCKS + 1))
    club.wait(limits.KNOCK - 1)
    assert (len(host.roster.knocking), last.reason) == (limits.KNOCKS, protocol.QUEUE)
    club.wait(2)
    assert {it.reason for it in waiting} == {protocol.NO_ANSWER} and not host.roster.knocking


def test_chat_is_rationed_and_only_its_latest_lines_are_kept(club):
    host, guest = club.lobby()
    refused = [bool(club.ask(guest, Say("quick"))) for _line in range(limits.CHAT_BURST + 9)]
    assert refused == [False] * limits.CHAT_BURST + [True] * 9
    for line in range(limits.CHAT_KEPT):
        club.wait(1 / limits.CHAT_RATE)
        assert not club.ask(guest, Say(str(line)))
    assert (host.lines_said, club.join().lines_said) == (limits.CHAT_BURST + limits.CHAT_KEPT, limits.CHAT_KEPT)


def test_a_seat_has_only_so_many_orders(club):
    host, guest = club.playing()
    club.ask(host, Order(limits.ORDERS, Raw(encode(DEPLOY))))
    club.ask(guest, Order(limits.ORDERS + 1, Raw(encode(DEPLOY))))
    assert (club.match.to_move, guest.reason) == ((1,), "Too many orders in one match.")


def test_a_seat_in_the_lobby_is_kept_only_for_a_while(club):
    host, guest = club.lobby()
    waiting = club.join()
    club.drop(guest)
    club.wait(limits.LOBBY_SEAT - 1)
    assert waiting.me.seat is None
    club.wait(1)
    assert waiting.me.seat == 1 and len(host.roster.people) == 2


@pytest.mark.parametrize(
    ("stage", "most"), [("lobby", limits.IDLE_LOBBY), ("playing", limits.IDLE_MATCH), ("over", limits.IDLE_AFTER)]
)
async def test_an_idle_room_is_closed_and_leaves_nothing(club, stage, most):
    worlds = esper.list_worlds()
    host, guest = club.lobby() if stage == "lobby" else club.playing()
    if stage == "over":
        await club.resign(host)
    for _time in range(2):
        club.ask(guest, Say("Still here"))
        club.wait(most - 1)
    assert host.status is Status.IN
    club.wait(1)
    assert host.reason == guest.reason == protocol.IDLE and not host.ticket.is_valid
    assert not (club.house.rooms or club.house._whereabouts or club.store.rooms()) and esper.list_worlds() == worlds


def test_orders_alone_keep_a_room_open_across_a_restart(club):
    host, _guest = club.playing()
    club.wait(limits.IDLE_MATCH - 1)
    club.order(host, DEPLOY)
    club.kill()
    club.wait(limits.IDLE_MATCH - 1)
    assert club.house.rooms


def test_a_match_waits_for_its_players_however_long_the_server_was_off(club):
    host, _guest = club.deployed()
    club.now += 2 * limits.IDLE_MATCH
    club.kill()
    club.wait(limits.MINUTE)
    club.call(host)
    assert host.status is Status.IN and club.match.round == 1
