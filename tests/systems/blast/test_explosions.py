import pytest

from components.blast.arena import CRATE, FLOOR
from components.blast.events import CrateBroke, Exploded
from components.blast.things import EAST, NORTH, SOUTH, WEST, Bomb, Flame, PickUp, Sliding
from systems.blast.explosions import ExplosionSystem
from tests.systems.blast.kit import CHAIN, FLAME, at, bomb, every, fight, flame, only, pickup, start, timeline, wait


def burning():
    ExplosionSystem().process()
    return {each.cell: each for each in every(Flame)}


def test_a_bomb_waits_for_its_tick():
    fight("0..", bomb(1, 0, due=5), tick=4)
    assert not burning() and every(Bomb)


def test_a_bomb_becomes_a_cross_whose_flames_join():
    game = fight("0.... ..... .....", bomb(2, 1, seat=1, reach=1, due=5), tick=5)
    arms = {(2, 1): 15, (2, 0): 1 << SOUTH, (3, 1): 1 << WEST, (2, 2): 1 << NORTH, (1, 1): 1 << EAST}
    assert burning() == {at(*spot): Flame(at(*spot), 5 + FLAME, bits, 0b10) for spot, bits in arms.items()}
    assert not every(Bomb) and game.events == [Exploded(at(2, 1))]


@pytest.mark.parametrize(
    ("row", "length"),
    [("0.....", 5), ("0.#...", 2), ("0.++..", 3), ("0O~>M.", 5), ("0.", 2)],
    ids=["range", "wall", "first crate", "other ground", "edge"],
)
def test_a_flame_stops_at_its_range_before_a_wall_or_on_the_first_crate(row, length):
    fight(row, bomb(0, 0, reach=4, due=0))
    assert set(burning()) == {at(column, 0) for column in range(length)}


def test_a_bomb_that_goes_off_as_it_slides_over_the_edge_burns_nothing_in_the_arena():
    fight("0.", bomb(2, 0, Sliding(EAST, 3), due=0))
    assert set(burning()) == {at(2, 0)}


def test_a_flame_burns_a_pick_up_and_goes_on():
    game = fight("0...", pickup(1, 0), pickup(3, 0), bomb(0, 0, due=0))
    assert at(2, 0) in burning()
    assert [each.cell for each in every(PickUp)] == list(game.pickups) == [at(3, 0)]


def test_flames_that_meet_are_one_and_last_as_long_as_the_later():
    fight("0.1", flame(1, 0, until=3, seats=0b10), bomb(0, 0, reach=1, due=0))
    assert burning()[at(1, 0)] == Flame(at(1, 0), FLAME, 1 << WEST, 0b11) and len(every(Flame)) == 2


def test_a_crate_hit_from_two_sides_breaks_once():
    game = fight("0+.", bomb(0, 0, due=0), bomb(2, 0, due=0))
    burning()
    assert only(CrateBroke, game.events) == [CrateBroke(at(1, 0))]


def test_a_chain_ripples_at_five_ticks_a_link():
    match = start("0#.......#1", bomb(2, 0, due=1), bomb(4, 0), bomb(6, 0), bomb(8, 0))
    assert timeline(match, 20, Exploded) == [1, 6, 11, 16]


def test_a_whole_chain_breaks_only_the_first_crate_in_a_line():
    match = start("0#..++#1", bomb(2, 0, reach=5, due=1), bomb(3, 0, reach=5))
    wait(match, 1 + CHAIN + FLAME)
    with match.world:
        assert match.view(0).ground[at(4, 0) : at(6, 0)] == FLOOR + CRATE
