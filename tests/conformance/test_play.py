import os
import subprocess
import sys
from hashlib import sha256

import pytest
from msgspec.msgpack import encode

from components.match import REFEREE
from tests.conformance.play import random_play, refusal, seats, transcript

GARBAGE = [None, 0, "end", b"\xff", (), {"type": "EndTurn"}, object(), float("nan")]
REPLAY = """
import sys
from hashlib import sha256
from tests.conformance.play import adapter_for, transcript
adapter = adapter_for(sys.argv[1])
print(sha256(b"".join(transcript(adapter, adapter.start(1), 1))).hexdigest())
"""


@pytest.mark.parametrize("seed", [None, *range(4)], ids=lambda seed: "as shipped" if seed is None else seed)
def test_random_play_ends_and_the_rules_hold_at_every_step(mode, adapter, seed):
    match, before = mode.start(adapter.options) if seed is None else adapter.start(seed), {}
    for _step in random_play(adapter, match, seed or 0):
        adapter.check(match, before)
        before = match.updates
    adapter.check(match, before)
    assert set(match.outcome.winners) <= set(seats(match))
    for seat in seats(match):
        assert (match.view(seat).outcome, match.view(seat).to_move) == (match.outcome, ())
        assert not match.legal_commands(seat)


def test_every_bot_gives_legal_commands_to_the_end(mode, adapter):
    for seed, bot in enumerate(mode.bots.values()):
        match = adapter.start(seed)
        bots = {seat: bot(match.briefing, seat, seed) for seat in seats(match)}
        for _step in range(adapter.step_limit):
            seat, before = match.to_move[0], match.updates
            match.step(seat, bots[seat].decide(match.view(seat)))
            adapter.check(match, before)
            if match.outcome:
                break
        assert match.outcome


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


@pytest.mark.parametrize("seed", range(4))
def test_illegal_commands_are_refused_and_change_nothing(adapter, seed):
    match, told = adapter.start(seed), []
    for step in random_play(adapter, match, seed):
        if step % 15 == 0:
            refuse_everything_illegal(adapter, match)
        told.append(encode(match.updates))
    refuse_everything_illegal(adapter, match)
    assert [*told, encode(match.updates)] == transcript(adapter, adapter.start(seed), seed)
