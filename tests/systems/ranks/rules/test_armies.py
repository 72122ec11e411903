import pytest

from components.ranks.pieces import Rank
from systems.ranks.rules.armies import missing, why_not_deploy
from tests.systems.ranks.kit import set_up


def test_the_classic_army_has_forty_pieces():
    army = missing("classic", ())
    assert [army.count(rank) for rank in Rank] == [1, 1, 2, 3, 4, 4, 4, 5, 8, 1, 6, 1, 0, 0]


def test_barrage_has_eight_pieces_and_duel_adds_a_miner_and_a_bomb():
    barrage = missing("barrage", ())
    assert " ".join(rank.name for rank in barrage) == "MARSHAL GENERAL MINER SCOUT SCOUT SPY BOMB FLAG"
    assert missing("duel", barrage) == [Rank.MINER, Rank.BOMB]


@pytest.mark.parametrize("army", ["classic", "barrage", "duel"])
def test_a_set_up_is_the_whole_army_and_nothing_else(army):
    ranks = set_up(army).ranks
    assert not why_not_deploy(army, ranks)
    wrong = [(), ranks[1:], (*ranks, Rank.EMPTY), (Rank.COVERED, *ranks[1:]), (Rank.SPY, *ranks[1:])]
    for each in (*wrong, (*ranks[:-1], Rank.EMPTY)):
        assert "whole army" in why_not_deploy(army, each)
