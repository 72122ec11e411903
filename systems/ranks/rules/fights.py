"""Who survives a fight, and why."""

from components.language import N_
from components.ranks.pieces import Rank


def survivors(attacker: int, defender: int) -> tuple[bool, bool]:
    """Whether the attacker does, and whether the defender does."""
    if defender == Rank.BOMB:
        wins = attacker == Rank.MINER
    elif attacker == defender:
        return False, False
    else:
        wins = attacker < defender or (attacker == Rank.SPY and defender == Rank.MARSHAL)
    return wins, not wins


def explanation(attacker: Rank, defender: Rank) -> str:
    """Untranslated, with `{attacker}` and `{defender}` to fill in."""
    wins, holds = survivors(attacker, defender)
    if defender is Rank.FLAG:
        return N_("The {attacker} takes the Flag.")
    if defender is Rank.BOMB:
        return (
            N_("The Miner clears the Bomb.")
            if wins
            else N_("The {attacker} ran into a Bomb, which only a Miner can clear.")
        )
    if not (wins or holds):
        return N_("{attacker} meets {defender}: equal ranks both fall.")
    if attacker is Rank.SPY and wins:
        return N_("The Spy attacked the Marshal and wins.")
    return (
        N_("The {attacker} outranks the {defender} and wins.")
        if wins
        else N_("The {defender} outranks the attacking {attacker} and holds.")
    )
