"""Seeded dice. Each roll is a hash of the seed and a counter, so that no roll foretells the next."""

from hashlib import blake2b

from components.common import Dice

WAYS = {total: 6 - abs(total - 7) for total in range(2, 13)}  # in 36, to roll each total on two dice
_AT_LEAST = [sum(ways for total, ways in WAYS.items() if total >= needed) for needed in range(14)]


def roll(dice: Dice, sides: int) -> int:
    """A number from 0 to `sides - 1`."""
    dice.rolled += 1
    return int.from_bytes(blake2b(f"{dice.seed} {dice.rolled}".encode(), digest_size=8).digest()) % sides


def roll_2d6(dice: Dice) -> int:
    return 2 + sum(divmod(roll(dice, 36), 6))


def ways_to_reach(needed: int) -> int:
    """Ways in 36 to roll at least this on two dice."""
    return _AT_LEAST[min(max(needed, 0), 13)]
