"""A host's map and tables travel as data, and are checked as a stranger's."""

import builtins
import io
import os

import pytest
from msgspec import Raw
from msgspec.msgpack import encode
from msgspec.structs import replace

from components.errors import UserError
from components.match import Options
from game.modes import HUMAN, find_mode
from game.net import limits
from game.net.plans import UNSOUND, proposal
from tests.game.net.club import offer
from tests.systems.blast.kit import briefing_of

FRONTLINE, BLAST, PAIR = find_mode("frontline"), find_mode("blast"), Options((HUMAN, HUMAN))
ARENA = """
#######
#0.+.1#
#######
"""


def own_skirmish():
    setup = FRONTLINE.prepare(replace(PAIR, map="30x22", seed=77))
    tables = setup.briefing.tables
    tables = replace(tables, rules=replace(tables.rules, bases=replace(tables.rules.bases, credits=4321)))
    return replace(setup, briefing=replace(setup.briefing, tables=tables))


def test_a_hosts_own_map_and_tables_are_what_the_guests_get_and_the_server_plays_by(club):
    (host, guest), setup = club.lobby(), own_skirmish()
    assert not club.ask(host, proposal(FRONTLINE, replace(PAIR, map="/home/ann/ridge.toml", seed=77), setup))
    assert guest.fixture.briefing == setup.briefing
    assert (guest.fixture.options.map, guest.fixture.options.seed) == ("ridge.toml", 0)
    club.start(host, guest)
    club.restart(guest)
    assert club.match.briefing == setup.briefing and guest.following.view.bases[0].credits >= 4321


async def test_a_hosts_own_arena_and_table_travel_without_any_of_its_paths(club):
    (host, guest), setup = club.lobby(), briefing_of(ARENA, fuse=17)
    setup = replace(setup, arena=replace(setup.arena, theme="/home/ann/Garden"))
    options = replace(PAIR, map=r"C:\Users\ann\yard.toml", rules=(("theme", "/home/ann/Garden"),), debug=True)
    assert b"ann" not in encode(proposal(BLAST, options, setup))
    club.ask(host, replace(offer("blast"), options=options, setup=Raw(encode(setup))))  # from a game that sends them
    club.start(host, guest)
    briefing = guest.following.fixture.briefing
    assert (briefing.tables.bombs.fuse, briefing.arena.cells) == (17, setup.arena.cells)
    assert not any(b"ann" in message for message in guest.line.call.sent) and not guest.fixture.options.debug


@pytest.mark.parametrize("name", ["frontline", "blast"])
async def test_the_server_looks_at_no_file_that_a_host_names(club, home, monkeypatch, name):
    (bait := home / "bait.toml").write_text("")
    host, guest = club.lobby()
    named = replace(offer(name), options=replace(PAIR, map=str(bait), rules=(("theme", str(bait)),)))
    looked = []
    for owner, function in ((builtins, "open"), (io, "open"), (os, "open"), (os, "stat"), (os, "scandir")):
        real = getattr(owner, function)
        monkeypatch.setattr(owner, function, lambda it, *a, real=real, **k: (looked.append(it), real(it, *a, **k))[1])
    club.ask(host, named)
    club.start(host, guest)
    assert guest.following and "bait" not in str(looked)
    find_mode(name).prepare(PAIR), bait.read_text()
    assert "bait" in str(looked)


@pytest.mark.parametrize(
    "changes",
    [
        {"mode": "os:system"},
        {"mode": "blast"},
        {"setup": Raw(encode(None))},
        {"setup": Raw(encode({"imported": True}))},
        {"options": Options((HUMAN,) * 3)},
        {"options": Options(("easy", "easy"))},
        {"options": Options((HUMAN, "genius"))},
        {"options": replace(PAIR, teams=(0, 9))},
        {"options": replace(PAIR, rules=(("a", "b"),) * limits.OPTIONS)},
    ],
    ids=lambda changes: str(changes)[:40],
)
def test_an_unsound_plan_is_refused_and_the_old_one_stands(club, changes):
    host, guest = club.lobby("frontline")
    assert club.ask(host, replace(offer(), **changes)) == UNSOUND
    club.start(host, guest)
    assert guest.following.fixture.mode is FRONTLINE


def test_a_set_up_that_is_too_large_is_refused_before_it_is_sent(monkeypatch):
    monkeypatch.setattr(limits, "HOSTS_MESSAGE", limits.KB)
    with pytest.raises(UserError, match="too large to send"):
        proposal(FRONTLINE, PAIR, own_skirmish())
