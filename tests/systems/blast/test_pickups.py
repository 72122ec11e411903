import pytest
from msgspec.structs import replace

from components.blast.events import Collected
from components.blast.things import Gear, Kind, PickUp
from systems.blast.pickups import PickUpSystem
from tests.systems.blast.kit import SPEED, at, every, fight, gear, of, pickup, stand

GAINS = {
    Kind.BOMB: {"bombs": 2},
    Kind.RANGE: {"range": 3},
    Kind.SPEED: {"speed": SPEED + 2},
    Kind.KICK: {"kick": True},
    Kind.SHIELD: {"shield": True},
}


@pytest.mark.parametrize("kind", Kind)
def test_a_mech_collects_what_is_on_its_cell(kind):
    game = fight("0.", pickup(0, 0, kind), pickup(1, 0))
    before = of(0, Gear)
    PickUpSystem().process()
    assert of(0, Gear) == replace(before, **GAINS[kind]) and game.events == [Collected(at(0, 0), 0, kind)]
    assert [each.cell for each in every(PickUp)] == list(game.pickups) == [at(1, 0)]


@pytest.mark.parametrize("kind", Kind)
def test_gear_has_its_limits(kind):
    fight("0", pickup(0, 0, kind), gear(0, bombs=8, range=8, speed=25, kick=True, shield=True))
    before = of(0, Gear)
    PickUpSystem().process()
    assert of(0, Gear) == before and not every(PickUp)


def test_two_mechs_that_reach_a_pick_up_together_both_get_it():
    fight("01", stand(1, 0, 0), pickup(0, 0, Kind.KICK))
    PickUpSystem().process()
    assert of(0, Gear).kick and of(1, Gear).kick
