from random import Random

import pytest

from components.ranks.pieces import ARMIES, Rank
from game.ai.ranks.setups import BESIDE, LANES, fill
from systems.ranks.rules.armies import BARE, why_not_deploy

STILL = Rank.BOMB, Rank.FLAG


@pytest.fixture(scope="module", params=ARMIES)
def army(request):
    return request.param


@pytest.fixture(scope="module")
def homes(army):
    return [fill(army, BARE, Random(seed)) for seed in range(60)]


def beside(home, rank):
    return [home[square] for square in BESIDE[home.index(rank)]]


def test_every_set_up_is_legal_and_no_two_are_alike(army, homes):
    assert {why_not_deploy(army, home) for home in homes} == {""}
    assert len(set(homes)) == len(homes)


def test_the_flag_is_mostly_on_the_back_row_and_usually_has_a_bomb_beside_it(homes):
    assert sum(home.index(Rank.FLAG) < 10 for home in homes) >= 50
    assert sum(Rank.BOMB in beside(home, Rank.FLAG) for home in homes) >= 45
    assert len({home.index(Rank.FLAG) for home in homes}) >= 8


def test_the_spy_is_beside_the_general_and_scouts_are_forward(homes):
    assert sum(Rank.GENERAL in beside(home, Rank.SPY) for home in homes) >= 55
    assert sum(home[20:].count(Rank.SCOUT) - 2 * home[:20].count(Rank.SCOUT) for home in homes) > 0


def test_every_piece_that_moves_can_get_to_every_lane(homes):
    for home in homes:
        for lane in LANES:
            reached = [square for square in lane if home[square] not in STILL]
            for here in reached:
                reached += [other for other in BESIDE[here] if home[other] not in STILL and other not in reached]
            assert {square for square, rank in enumerate(home) if rank < Rank.BOMB} <= set(reached)


def test_filling_keeps_whatever_is_placed_however_oddly(army, homes):
    for seed, home in enumerate(homes):
        random = Random(seed)
        begun = [rank if random.random() < seed / 59 else Rank.EMPTY for rank in random.sample(home, len(home))]
        filled = fill(army, begun, random)
        assert not why_not_deploy(army, filled)
        assert all(before in (after, Rank.EMPTY) for before, after in zip(begun, filled, strict=True))
