import pytest

from components.ranks.pieces import RANK_NAMES, Rank
from systems.ranks.rules.fights import explanation, survivors

# A row for each attacker and a column for each defender, in the order of their ids: Win, Loss or Tie.
TABLE = {
    "MARSHAL": "T W W W W W W W W W L W",
    "GENERAL": "L T W W W W W W W W L W",
    "COLONEL": "L L T W W W W W W W L W",
    "MAJOR": "L L L T W W W W W W L W",
    "CAPTAIN": "L L L L T W W W W W L W",
    "LIEUTENANT": "L L L L L T W W W W L W",
    "SERGEANT": "L L L L L L T W W W L W",
    "MINER": "L L L L L L L T W W W W",
    "SCOUT": "L L L L L L L L T W L W",
    "SPY": "W L L L L L L L L T L W",
}


@pytest.mark.parametrize("attacker", TABLE)
def test_every_pairing_ends_as_the_rules_say(attacker):
    letters = {(True, False): "W", (False, True): "L", (False, False): "T"}
    assert [letters[survivors(Rank[attacker], defender)] for defender in range(12)] == TABLE[attacker].split()


@pytest.mark.parametrize(
    ("attacker", "defender", "words"),
    [
        (Rank.SPY, Rank.MARSHAL, "The Spy attacked the Marshal and wins."),
        (Rank.MARSHAL, Rank.SPY, "The Marshal outranks the Spy and wins."),
        (Rank.SPY, Rank.GENERAL, "The General outranks the attacking Spy and holds."),
        (Rank.SPY, Rank.SPY, "Spy meets Spy: equal ranks both fall."),
        (Rank.SPY, Rank.FLAG, "The Spy takes the Flag."),
        (Rank.MINER, Rank.BOMB, "The Miner clears the Bomb."),
        (Rank.MARSHAL, Rank.BOMB, "The Marshal ran into a Bomb, which only a Miner can clear."),
    ],
)
def test_a_fight_says_why_it_ended_as_it_did(attacker, defender, words):
    assert explanation(attacker, defender).format(attacker=RANK_NAMES[attacker], defender=RANK_NAMES[defender]) == words
