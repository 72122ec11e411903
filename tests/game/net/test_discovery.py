"""What is made of an advertisement. `tests/e2e/test_online.py` sends real ones."""

import asyncio
from ipaddress import IPv4Interface
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.net.discovery import Advert, Found, Lookout, found_in
from game.net.invitation import Invitation, read_invitation

DOOR = "d" * 20
TOLD = {key.encode(): value.encode() for key, value in Advert(5, DOOR, "Ann", "blast", 2).properties().items()}
NETWORKS = [IPv4Interface("192.168.1.7/24"), IPv4Interface("172.17.0.1/16")]


def test_a_game_is_found_at_its_door_on_the_network_that_both_are_on():
    found = found_in(TOLD, ["10.1.1.1", "172.17.0.1", "192.168.1.9"], 5, NETWORKS)
    assert found == Found("Ann", "blast", 2, Invitation("192.168.1.9", 5, f"knock-{DOOR}"))


@pytest.mark.parametrize("address", ["127.0.0.1", "203.0.113.5"])
def test_an_advertisement_cannot_lead_off_the_local_network(address):
    assert found_in(TOLD, [address], 5, NETWORKS) is None


def test_another_version_is_listed_but_cannot_be_joined():
    told = {b"version": b"999", b"host": b"Ann", b"mode": b"chess"}
    assert found_in(told, ["192.168.1.9"], 5, NETWORKS) == Found("Ann", "", 0, None)


@given(st.dictionaries(st.sampled_from(list(TOLD)), st.none() | st.binary(max_size=255), max_size=2))
def test_whatever_is_advertised_gives_nothing_or_a_short_plain_entry(changes):
    found = found_in(TOLD | changes, ["192.168.1.9"], 5, NETWORKS)
    assert found is None or (0 < len(found.host) <= 40 and found.host.isprintable() and 0 <= found.free <= 4)
    if found and found.invitation:
        assert read_invitation(str(found.invitation)) == found.invitation


async def test_a_game_whose_host_was_out_of_reach_is_listed_again(monkeypatch):
    lookout, answers, listed = Lookout(), [True, False, True], []

    class Info:
        properties, port = TOLD, 5

        async def async_request(self, *_question):
            listed.append(bool(lookout._found.get("room")))
            if not answers:
                raise asyncio.CancelledError
            return answers.pop(0)

        def ip_addresses_by_version(self, _version):
            return ["192.168.1.9"]

    monkeypatch.setattr("zeroconf.asyncio.AsyncServiceInfo", lambda *_name: Info())
    for name, value in {"BEAT": 0, "ANSWER": 0, "own_networks": lambda: NETWORKS}.items():
        monkeypatch.setattr(f"game.net.discovery.{name}", value)
    with pytest.raises(asyncio.CancelledError):
        await lookout._follow(SimpleNamespace(zeroconf=None), "room")
    assert listed == [False, True, False, True]
