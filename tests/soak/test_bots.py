"""A seed is one match of bots in each mode, with the conformance suite's invariants checked at every step."""

from contextlib import closing
from random import Random

import pytest
from msgspec.structs import replace

from game.modes import MODES, find_mode
from tests.conformance.play import adapter_for, bots_play, seats

SEEDS = range(1, 4)
SHIPPED = 10  # one match in so many has the shipped map and tables; the others are short and crowded


@pytest.mark.parametrize("name", MODES)
def test_bots_finish_a_match_in_which_the_rules_hold(name, seed):
    mode, adapter, random = find_mode(name), adapter_for(name), Random(seed)
    match = (
        adapter.start(seed) if seed % SHIPPED else mode.start(replace(adapter.options, seats=("easy",) * 2, seed=seed))
    )
    with closing(match):
        levels = [random.choice(("random", "easy", "normal")) for _seat in seats(match)]
        bots_play(mode, adapter, match, levels, seed)
