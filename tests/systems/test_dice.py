from collections import Counter

import pytest

from components.common import Dice
from systems.dice import roll_2d6, ways_to_reach


def rolls(dice, count=20):
    return [roll_2d6(dice) for _ in range(count)]


def test_ways_to_reach_each_total():
    assert [ways_to_reach(needed) for needed in range(2, 13)] == [36, 35, 33, 30, 26, 21, 15, 10, 6, 3, 1]
    assert (ways_to_reach(-5), ways_to_reach(13), ways_to_reach(40)) == (36, 0, 0)


def test_the_seed_and_the_count_are_the_whole_state():
    assert rolls(Dice(7))[5:] == rolls(Dice(7, rolled=5), 15) != rolls(Dice(8, rolled=5), 15)


def test_totals_come_as_often_as_on_two_dice():
    counts = Counter(rolls(Dice(1), 36_000))
    assert [counts[total] / 1000 for total in range(2, 13)] == pytest.approx(
        [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1], abs=0.25
    )
    assert len(counts) == 11
