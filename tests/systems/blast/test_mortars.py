import pytest

from components.blast.events import BombLost, Exploded, Lobbed
from components.blast.things import ALOFT, EAST, Bomb, Flying, Loaded, Sliding
from systems.blast.mortars import MortarSystem
from tests.systems.blast.kit import FLIGHT, HOLD, LANDED, at, bomb, every, fight, flame, start, timeline


def test_a_mortar_loads_a_bomb_and_holds_its_fuse():
    fight("0M", bomb(1, 0, due=11), tick=10)
    MortarSystem().process()
    assert (every(Loaded), every(Bomb)[0].due) == ([Loaded(10 + HOLD)], 10 + HOLD + FLIGHT + LANDED)


def test_a_bomb_is_not_loaded_before_it_has_arrived():
    fight("0M", bomb(1, 0, Sliding(EAST, 3)))
    MortarSystem().process()
    assert not every(Loaded)


def test_a_mortar_aims_by_the_dice_at_any_free_floor_or_ice():
    game, targets = fight("0M~#+O>.M", bomb(7, 0)), set()
    for _shot in range(20):
        bomb(1, 0, Loaded(0))()
        MortarSystem().process()
        targets.add(every(Flying)[-1].target)
    assert targets == {at(0, 0), at(2, 0)} and game.events == [Lobbed(at(1, 0))] * 20
    assert {(each.cell, each.due) for each in every(Bomb)[1:]} == {(ALOFT, FLIGHT + LANDED)}


def aloft(target):
    """From the mortar of "0M..", and landing now."""
    return bomb(-1, -1, Flying(at(1, 0), at(target, 0), 0))()


def test_a_bomb_lands_even_under_a_mech():
    fight("0M..")
    aloft(0)
    MortarSystem().process()
    assert (every(Bomb)[0].cell, every(Flying)) == (at(0, 0), [])


@pytest.mark.parametrize(("picture", "things"), [("0M.#", [bomb(2, 0)]), ("0M##", [])])
def test_a_bomb_that_comes_down_on_a_bomb_or_a_new_wall_bounces_on(picture, things):
    fight(picture, *things)
    aloft(2)
    MortarSystem().process()
    assert every(Flying) == [Flying(at(2, 0), at(0, 0), FLIGHT)]


def test_of_two_bombs_that_land_on_one_cell_one_bounces():
    fight("0M..")
    aloft(2)
    aloft(2)
    MortarSystem().process()
    assert [each.cell for each in every(Bomb)] == [at(2, 0), ALOFT]


def test_a_bomb_with_nowhere_to_land_is_lost():
    game = fight("0M", bomb(0, 0), bomb(1, 0, Loaded(0)))
    MortarSystem().process()
    assert len(every(Bomb)) == 1 and game.events == [BombLost(at(1, 0))]


def test_a_lobbed_bomb_goes_off_a_while_after_it_lands():
    match = start("0.M.1", bomb(2, 0, due=3))
    assert timeline(match, 1 + HOLD + FLIGHT + LANDED, Exploded) == [1 + HOLD + FLIGHT + LANDED]


def test_a_flame_sets_off_a_bomb_in_a_mortar():
    assert timeline(start("0#M#1", bomb(2, 0), flame(2, 0)), 10, Exploded) == [6]
