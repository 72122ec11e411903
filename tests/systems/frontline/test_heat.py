import esper
import pytest

from components.frontline.battle import Battle, TurnOver
from components.frontline.mech import Gait, Heat, Stride
from systems.frontline import heat
from systems.frontline.heat import HeatSystem
from systems.frontline.mechs import card_of
from systems.world import each
from tests.systems.frontline.kit import battle, mech, plain


def end_turn():
    esper.add_component(each(Battle)[0][0], TurnOver())
    HeatSystem().process()


def test_heat_is_settled_only_for_the_side_that_ends_its_turn():
    hot = {"heat": Heat(4, pending=6), "stride": Stride(Gait.RUN)}
    ours, theirs = battle(plain(1, 2), mech(0, (0, 0), **hot), mech(1, (0, 1), **hot))
    HeatSystem().process()
    assert card_of(ours).heat == hot["heat"]
    end_turn()
    assert (card_of(ours).heat, card_of(theirs).heat) == (Heat(7), hot["heat"])


@pytest.mark.parametrize(("level", "roll", "down"), [(13, 2, False), (14, 3, True), (14, 4, False), (30, 12, True)])
@pytest.mark.parametrize("was_down", [False, True])
def test_a_hot_mech_rolls_to_keep_running_or_to_restart(monkeypatch, level, roll, down, was_down):
    monkeypatch.setattr(heat, "roll_2d6", lambda _dice: roll)
    (hot,) = battle(plain(1, 1), mech(0, (0, 0), heat=Heat(level + 5, shutdown=was_down)))
    end_turn()
    assert card_of(hot).heat == Heat(level, shutdown=down)
