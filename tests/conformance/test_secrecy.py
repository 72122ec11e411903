"""Reshuffle all that a seat cannot know, run the systems, and nothing that reaches it or spectators may change."""

from itertools import islice
from random import Random

import pytest
from msgspec.msgpack import encode

from components.match import REFEREE
from game.modes import MODES
from game.net.kit import online_kit
from game.records.kit import kit_of
from tests.conformance.play import adapter_for, random_play, refusal, seats, seeded_matches

EVERY = 40  # steps


def observe(publish, bots, adapter, match, seat):
    view = match.view(seat)
    with match.world:  # so that a bot or a preview that looked into the world would find the truth there
        seen = {
            "view": view,
            "events": match.updates[seat].events,
            "public view": (public := publish(match.briefing, match.updates[REFEREE])).view,
            "public events": public.events,
            "legal commands": match.legal_commands(seat),
            "previews": adapter.previews(match.briefing, view),
            "refusals": [refusal(match, seat, command) for command in adapter.illegal(match, seat)],
            "bots' choices": [bot(match.briefing, seat, 1).decide(view) for bot in bots if seat in match.to_move],
        }
    return {name: encode(value) for name, value in seen.items()}


def leaks(publish, bots, adapter, match, seat, random):
    """The names of the observations that depend on a secret."""

    def reshuffled(afresh):
        with match.world:
            if afresh:
                adapter.forget(seat)
            truth = encode(adapter.state())
            adapter.reshuffle(seat, random)
            assert encode(adapter.state()) != truth
            match.updates = match._settle()
        return observe(publish, bots, adapter, match, seat)

    def differences(one, other):
        return {name for name in one if one[name] != other[name]}

    real, first = observe(publish, bots, adapter, match, seat), reshuffled(afresh=False)
    found = differences(real, first) - {"events", "public events"}  # the real events are those of the last command
    found |= differences(first, reshuffled(afresh=False))
    return found | differences(reshuffled(afresh=True), reshuffled(afresh=True))


def search_for_leaks(mode, adapter, seed, publish=None):
    """Plays on in the reshuffled world, and every so often tries the seat to move and one other.

    The mode's first bot is asked each time, and the others in turn.
    """
    match, random = adapter.start(seed), Random(seed)
    publish = publish or online_kit(mode).public
    first, *others = mode.bots.values()
    for step in islice(random_play(adapter, match, seed), 0, None, EVERY):
        bots = [first, others[(seed * len(others) // len(adapter.seeds) + step // EVERY) % len(others)]]
        for seat in sorted({match.to_move[0], random.choice(seats(match))}):
            if found := leaks(publish, bots, adapter, match, seat, random):
                return step, seat, found
    return None


@pytest.mark.parametrize(("name", "seed"), seeded_matches())
def test_secrets_do_not_leak(mode, adapter, seed):
    assert search_for_leaks(mode, adapter, seed) is None


@pytest.mark.parametrize(("name", "leak"), [(name, leak) for name in MODES for leak in adapter_for(name).leaks])
def test_a_deliberate_leak_is_caught(monkeypatch, mode, adapter, leak):
    adapter.leaks[leak](monkeypatch)
    assert any(search_for_leaks(mode, adapter, seed) for seed in adapter.seeds)


@pytest.mark.parametrize(("name", "leak"), [(name, leak) for name in MODES for leak in adapter_for(name).public_leaks])
def test_a_deliberate_leak_to_spectators_is_caught(mode, adapter, leak):
    def publish(briefing, truth):
        return adapter.public_leaks[leak](online_kit(mode).public(briefing, truth), truth)

    found = next(filter(None, (search_for_leaks(mode, adapter, seed, publish) for seed in adapter.seeds)))
    assert found[2] <= {"public view", "public events"}


@pytest.mark.parametrize(("name", "seed"), [(name, seed) for name in MODES for seed in (1, 2)])
def test_what_spectators_are_told_passes_a_guests_checks(mode, adapter, seed):
    match, publish = adapter.start(seed), online_kit(mode).public
    told = [publish(match.briefing, match.updates[REFEREE]) for _step in random_play(adapter, match, seed)]
    last = publish(match.briefing, match.updates[REFEREE])
    kit_of(mode).check_updates(match.briefing, told[0].view, [*told[1:], last])
    assert last.view.outcome == match.outcome
