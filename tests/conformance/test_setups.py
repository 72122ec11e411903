"""Whatever set-up a host sends is either refused, or can be played."""

from random import Random

import pytest
from msgspec.msgpack import decode, encode
from msgspec.structs import replace

from components.match import REFEREE, Tick
from game.match import Match
from game.net.kit import online_kit
from game.records.kit import kit_of

TRIES, STEPS = 80, 12
NUMBERS = -(10**9), -1, 0, 0, 1, 3, 40, 600, 10_000, 10**9


def parts(data):
    """Each holder, with each of its keys."""
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from parts(value)


def spoil(data, random):
    """A field is chosen by its name, so that long tables do not crowd out the rest."""
    found = list(parts(data))
    name = random.choice(sorted({str(key) for _holder, key in found}))
    holder, key = random.choice([(holder, key) for holder, key in found if str(key) == name])
    match value := holder[key]:
        case bool():
            holder[key] = not value
        case int():
            holder[key] = random.choice(NUMBERS)
        case bytes():
            holder[key] = bytes(random.choices(random.sample((0, 1, 2, 9, 40), 2), k=len(value)))
        case str():
            holder[key] = random.choice(["", value[::-1], *(it[at] for it, at in found if isinstance(it[at], str))])
        case list():
            holder[key] = random.choice([[], value[:1], value[::-1], value * 3, value * 300])
        case dict():
            holder[key] = dict(list(value.items())[1:])


def play(mode, setup, briefing, seed):
    match = Match(mode.rules, setup, seed)
    bots = [mode.seat_bot("random", briefing, seat, seed) for seat in range(2)]
    for step in range(STEPS):
        if not match.outcome:
            seat, before = match.to_move[step % len(match.to_move)], match.view(0)
            updates = [match.step(seat, bots[seat].decide(match.view(seat)))[0]]
            updates += [match.step(REFEREE, Tick(20))[0]] if mode.pace else []
            kit_of(mode).check_updates(briefing, before, updates)
    match.close()


def test_a_spoilt_set_up_is_refused_or_plays(mode, adapter):
    kit, played = online_kit(mode), 0
    sound = encode(mode.prepare(replace(adapter.options, seats=("human", "human"))))
    for seed in range(TRIES):
        spoil(data := decode(sound), Random(seed))
        try:
            setup = decode(encode(data), type=kit.setup)
            briefing = kit.briefing_of(setup, 2)
        except ValueError:
            continue
        play(mode, setup, briefing, seed)
        played += 1
    assert TRIES / 10 < played < TRIES


@pytest.mark.parametrize("seats", [1, 3, 5])
def test_a_set_up_for_other_seats_is_refused(mode, adapter, seats):
    with pytest.raises(ValueError, match="impossible"):
        online_kit(mode).briefing_of(mode.prepare(adapter.options), seats)
