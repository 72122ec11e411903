import os
import subprocess
import sys
from hashlib import sha256
from itertools import chain
from random import Random

import pytest
from msgspec.msgpack import encode

from components.errors import Refusal
from components.match import REFEREE
from tests.conformance.play import bots_play, random_play, random_step, refusal, seats, seeded_matches, transcript

GARBAGE = [None, 0, "end", b"\xff", (), {"type": "EndTurn"}, object(), float("nan")]
REPLAY = """
import sys
from hashlib import sha256
from tests.conformance.play import adapter_for, transcript
adapter = adapter_for(sys.argv[1])
print(sha256(b"".join(transcript(adapter, adapter.start(1), 1))).hexdigest())
"""


def play_by_the_rules(adapter, match, seed):
    """Checks every step of a whole match, and returns the names of what happened in it."""
    before, happened = {}, set()
    for _step in chain(random_play(adapter, match, seed), ["the last"]):
        adapter.check(match, before)
        happened.update(name for name, happens in adapter.happenings.items() if happens(match))
        before = match.updates
    assert set(match.outcome.winners) <= set(seats(match))
    for seat in match.updates:
        assert (match.view(seat).outcome, match.view(seat).to_move) == (match.outcome, ())
        assert not match.legal_commands(seat)
    return happened


def test_random_play_ends_and_the_rules_hold_at_every_step_as_shipped(mode, adapter):
    assert play_by_the_rules(adapter, mode.start(adapter.options), 0)


def test_random_play_reaches_every_rule_and_each_holds_at_every_step(adapter):
    happened = set().union(*(play_by_the_rules(adapter, adapter.start(seed), seed) for seed in adapter.seeds))
    assert happened == set(adapter.happenings)


def test_every_bot_gives_legal_commands_to_the_end(mode, adapter):
    for seed, level in enumerate(mode.bots):
        match = adapter.start(seed)
        bots_play(mode, adapter, match, [level] * len(seats(match)), seed)


def test_the_same_seed_repeats_byte_for_byte_even_in_another_process(mode, adapter, pytestconfig):
    first, other, again = (transcript(adapter, adapter.start(seed), 1) for seed in (1, 2, 1))
    assert first == again != other
    elsewhere = subprocess.check_output(
        [sys.executable, "-c", REPLAY, mode.name], cwd=pytestconfig.rootpath, env=os.environ | {"PYTHONHASHSEED": "7"}
    )
    assert elsewhere.strip().decode() == sha256(b"".join(first)).hexdigest()


def test_the_same_options_give_the_same_start(mode, adapter):
    first, again = mode.start(adapter.options), mode.start(adapter.options)
    assert encode((first.briefing, first.updates)) == encode((again.briefing, again.updates))


def test_playing_through_ends_where_stepping_does_and_stops_at_a_refusal(adapter):
    stepped, hurried, commands, random = adapter.start(1), adapter.start(1), [], Random(1)
    while len(commands) < 60 and not stepped.outcome:
        commands.append(random_step(adapter, stepped, random))
        stepped.step(*commands[-1])
    with pytest.raises(Refusal):
        hurried.play_through([*commands, (0, None), *commands])
    assert [hurried.view(seat) for seat in hurried.updates] == [stepped.view(seat) for seat in stepped.updates]


def refuse_everything_illegal(adapter, match):
    def everything():
        with match.world:
            return encode((adapter.state(), match.updates))

    before = everything()
    legal = [command for seat in match.to_move for command in match.legal_commands(seat)]
    for seat in (*seats(match), REFEREE, len(match.updates)):
        out_of_turn = () if seat in match.to_move else legal
        for command in (*GARBAGE, *out_of_turn, *(adapter.illegal(match, seat) if seat in seats(match) else ())):
            assert refusal(match, seat, command)
    assert everything() == before


@pytest.mark.parametrize(("name", "seed"), seeded_matches())
def test_illegal_commands_are_refused_and_change_nothing(adapter, seed):
    match, told = adapter.start(seed), []
    for step in random_play(adapter, match, seed):
        if step % 40 == 0:
            refuse_everything_illegal(adapter, match)
        told.append(encode(match.updates))
    refuse_everything_illegal(adapter, match)
    assert [*told, encode(match.updates)] == transcript(adapter, adapter.start(seed), seed)
