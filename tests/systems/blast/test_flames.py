from collections import Counter

from components.blast.arena import CRATE, FLOOR
from components.blast.things import Flame, Kind, PickUp
from systems.blast.flames import FlameSystem
from tests.systems.blast.kit import at, every, fight, flame


def test_a_flame_goes_out_at_its_tick_and_takes_its_crate_with_it():
    game = fight("0++", flame(1, 0, until=5), flame(2, 0, until=6), tick=5)
    FlameSystem().process()
    assert [each.cell for each in every(Flame)] == list(game.flames) == [at(2, 0)]
    assert (game.ground[at(1, 0)], game.ground[at(2, 0)]) == (FLOOR, CRATE)


def test_only_a_crate_leaves_a_pick_up():
    fight("0.+", flame(1, 0, until=0), flame(2, 0, until=0), holds={Kind.KICK: 100})
    FlameSystem().process()
    assert every(PickUp) == [PickUp(at(2, 0), Kind.KICK)]


def test_crates_hold_each_kind_as_often_as_the_table_says():
    flames = [flame(column, row, until=0) for column in range(50) for row in range(1, 21)]
    fight(" ".join(["0" + "." * 49, *["+" * 50] * 20]), *flames, holds={Kind.BOMB: 30, Kind.SPEED: 0, Kind.SHIELD: 10})
    FlameSystem().process()
    found = Counter(each.kind for each in every(PickUp))
    assert found.keys() == {Kind.BOMB, Kind.SHIELD} and 260 < found[Kind.BOMB] < 340 and 70 < found[Kind.SHIELD] < 130
