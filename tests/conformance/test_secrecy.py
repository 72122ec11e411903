"""Reshuffle all that a seat cannot know, run the real systems, and nothing that reaches the seat may change."""

from itertools import islice
from random import Random

import pytest
from msgspec.msgpack import encode

from game.modes import MODES
from tests.conformance.play import adapter_for, random_play, refusal, seats, seeded_matches

EVERY = 40  # steps


def observe(bots, adapter, match, seat):
    view = match.view(seat)
    with match.world:  # so that a bot or a preview that looked into the world would find the truth there
        seen = {
            "view": view,
            "events": match.updates[seat].events,
            "legal commands": match.legal_commands(seat),
            "previews": adapter.previews(match.briefing, view),
            "refusals": [refusal(match, seat, command) for command in adapter.illegal(match, seat)],
            "bots' choices": [bot(match.briefing, seat, 1).decide(view) for bot in bots if seat in match.to_move],
        }
    return {name: encode(value) for name, value in seen.items()}


def leaks(bots, adapter, match, seat, random):
    """The names of the observations that depend on a secret."""

    def reshuffled(afresh):
        with match.world:
            if afresh:
                adapter.forget(seat)
            truth = encode(adapter.state())
            adapter.reshuffle(seat, random)
            assert encode(adapter.state()) != truth
            match.updates = match._settle()
        return observe(bots, adapter, match, seat)

    def differences(one, other):
        return {name for name in one if one[name] != other[name]}

    real, first = observe(bots, adapter, match, seat), reshuffled(afresh=False)
    found = differences(real, first) - {"events"}  # the real events are those of the last command
    found |= differences(first, reshuffled(afresh=False))
    return found | differences(reshuffled(afresh=True), reshuffled(afresh=True))


def search_for_leaks(mode, adapter, seed):
    """Plays on in the reshuffled world, and every so often tries the seat to move and one other.

    The mode's first bot is asked each time, and the others in turn.
    """
    match, random = adapter.start(seed), Random(seed)
    first, *others = mode.bots.values()
    for step in islice(random_play(adapter, match, seed), 0, None, EVERY):
        bots = [first, others[(seed * len(others) // len(adapter.seeds) + step // EVERY) % len(others)]]
        for seat in sorted({match.to_move[0], random.choice(seats(match))}):
            if found := leaks(bots, adapter, match, seat, random):
                return step, seat, found
    return None


@pytest.mark.parametrize(("name", "seed"), seeded_matches())
def test_secrets_do_not_leak(mode, adapter, seed):
    assert search_for_leaks(mode, adapter, seed) is None


@pytest.mark.parametrize(("name", "leak"), [(name, leak) for name in MODES for leak in adapter_for(name).leaks])
def test_a_deliberate_leak_is_caught(monkeypatch, mode, adapter, leak):
    adapter.leaks[leak](monkeypatch)
    assert any(search_for_leaks(mode, adapter, seed) for seed in adapter.seeds)
