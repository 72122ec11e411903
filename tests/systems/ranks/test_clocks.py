import esper
import pytest

from components.ranks.game import March
from systems.ranks.clocks import ClockSystem
from tests.systems.ranks.kit import board, march


def after(millis, clock):
    march(game := board("e4 major", "e5 flag", clock=clock), "e4-e5", millis)
    ClockSystem().process()
    return game


def test_a_move_costs_only_its_own_side_time():
    game = after(999, clock=1000)
    assert (game.clocks, game.outcome, len(esper.get_component(March))) == ([1, 1000], None, 1)


@pytest.mark.parametrize("millis", [1000, 10**12])
def test_a_move_that_comes_too_late_is_not_made_and_loses(millis):
    game = after(millis, clock=1000)
    assert (game.clocks, game.outcome.winners, esper.get_component(March)) == ([0, 1000], (1,), [])


def test_with_no_clock_a_move_may_take_any_time():
    game = after(10**12, clock=0)
    assert (game.clocks, game.outcome, len(esper.get_component(March))) == ([0, 0], None, 1)
