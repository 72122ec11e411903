"""Reshuffle all that a seat cannot know, run the real systems, and nothing that reaches the seat may change."""

from itertools import islice
from random import Random

import pytest
from msgspec.msgpack import encode

from game.modes import MODES, find_mode
from tests.conformance.play import adapter_for, random_play, refusal, seats


def observe(mode, adapter, match, seat):
    view = match.view(seat)
    with match.world:  # so that a bot or a preview that looked into the world would find the truth there
        bots = mode.bots if seat in match.to_move else {}
        seen = {
            "view": view,
            "events": match.updates[seat].events,
            "legal commands": match.legal_commands(seat),
            "previews": adapter.previews(match.briefing, view),
            "refusals": [refusal(match, seat, command) for command in adapter.illegal(match, seat)],
            "bots' choices": [bot(match.briefing, seat, 1).decide(view) for bot in bots.values()],
        }
    return {name: encode(value) for name, value in seen.items()}


def leaks(mode, adapter, match, seat, random):
    """The names of the observations that depend on a secret."""

    def reshuffled(afresh):
        with match.world:
            if afresh:
                adapter.forget(seat)
            truth = encode(adapter.state())
            adapter.reshuffle(seat, random)
            assert encode(adapter.state()) != truth
            match.updates = match._settle()
        return observe(mode, adapter, match, seat)

    def differences(one, other):
        return {name for name in one if one[name] != other[name]}

    real, first = observe(mode, adapter, match, seat), reshuffled(afresh=False)
    found = differences(real, first) - {"events"}  # the real events are those of the last command
    found |= differences(first, reshuffled(afresh=False))
    return found | differences(reshuffled(afresh=True), reshuffled(afresh=True))


def search_for_leaks(mode, adapter, seed):
    """Plays on in the reshuffled world, and every so often tries the seat to move and one other."""
    match, random = adapter.start(seed), Random(seed)
    for step in islice(random_play(adapter, match, seed), 0, None, 25):
        for seat in sorted({match.to_move[0], random.choice(seats(match))}):
            if found := leaks(mode, adapter, match, seat, random):
                return step, seat, found
    return None


@pytest.mark.parametrize("seed", range(4))
def test_secrets_do_not_leak(mode, adapter, seed):
    assert search_for_leaks(mode, adapter, seed) is None


@pytest.mark.parametrize(("name", "leak"), [(name, leak) for name in MODES for leak in adapter_for(name).leaks])
def test_a_deliberate_leak_is_caught(monkeypatch, name, leak):
    adapter = adapter_for(name)
    adapter.leaks[leak](monkeypatch)
    assert any(search_for_leaks(find_mode(name), adapter, seed) for seed in range(4))
