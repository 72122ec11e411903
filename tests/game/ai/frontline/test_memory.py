"""A bot made afresh from its memory goes on exactly as the one that never stopped."""

from random import Random

import pytest

from components.match import Options
from game.modes import find_mode

MODE = find_mode("frontline")


@pytest.mark.parametrize(
    ("options", "commands"),
    [
        (Options(("hard", "normal"), seed=1), 999),
        (Options(("easy", "turtle", "hard", "rush"), "24x24", seed=2, teams=(0, 1, 0, 1)), 150),
        (Options(("hard", "easy"), "40x30", seed=3, battle=True), 999),
        (Options(("random", "only-sapper"), "small", seed=4), 150),
    ],
    ids=["skirmish", "teams", "battle", "random"],
)
def test_a_recalled_bot_gives_the_same_commands_from_any_point(options, commands):
    match, random = MODE.start(options), Random(options.seed)

    def fresh(seat):
        return MODE.bots[options.seats[seat]](match.briefing, seat, 7)

    steady, loaded = ([fresh(seat) for seat in range(len(options.seats))] for _copy in range(2))
    while commands and not match.outcome:
        seat, commands = match.to_move[0], commands - 1
        if random.random() < 0.15:
            loaded[seat] = fresh(seat)
            loaded[seat].recall(steady[seat].remember())
        command = steady[seat].decide(match.view(seat))
        assert loaded[seat].decide(match.view(seat)) == command
        assert loaded[seat].remember() == steady[seat].remember()
        assert len(steady[seat].remember()) < 2000
        match.step(seat, command)


@pytest.mark.parametrize("level", ["random", "hard"])
@pytest.mark.parametrize(
    "memory",
    [
        b"",
        b"\xff\x00",
        b"[1]",
        b'{"\xff": 1}',
        b'{"mood": 3}',
        b'{"round": "x"}',
        b'{"duties": {"1": ["take", [99, 99]]}}',
    ],
)
def test_a_memory_that_cannot_be_read_leaves_a_fresh_one(level, memory):
    match = MODE.start(Options(map="small"))
    bot, fresh = (MODE.bots[level](match.briefing, 0, 0) for _copy in range(2))
    bot.recall(memory)
    assert bot.remember() == fresh.remember()
    assert bot.decide(match.view(0)) == fresh.decide(match.view(0))
