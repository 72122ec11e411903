"""Chance from an integer hash, so that a seed gives the same map on every machine and library version."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from systems.frontline.mapgen.grid import COLUMN, HEX, Field, Grid

_WORD = 2**64 - 1
_STRIDE = 0x9E3779B97F4A7C15


def _scramble[Word: (int, NDArray[Any])](word: Word) -> Word:  # arrays are of uint64
    """SplitMix64's output function."""
    word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9 & _WORD
    word = (word ^ word >> 27) * 0x94D049BB133111EB & _WORD
    scrambled: Word = word ^ word >> 31
    return scrambled


class Dice:
    def __init__(self, seed: int) -> None:
        self._state = int(seed < 0)
        for byte in abs(seed).to_bytes(seed.bit_length() // 8 + 1):
            self._state = _scramble((self._state + _STRIDE * (byte + 1)) & _WORD)

    def _word(self) -> int:
        self._state = (self._state + _STRIDE) & _WORD
        return _scramble(self._state)

    def roll(self, least: int, most: int) -> int:
        return least + self._word() % (most - least + 1)

    def chance(self, percent: int) -> bool:
        return self.roll(0, 99) < percent

    def pick[Choice](self, choices: Sequence[Choice]) -> Choice:
        return choices[self.roll(0, len(choices) - 1)]

    def noise(self, grid: Grid, hexes: int) -> Field:
        """A smooth field from -128 to 127, with features about that many hexes across."""
        span = hexes * HEX
        left, east = _eased(np.arange(grid.columns, dtype=np.int32) * COLUMN + self.roll(0, span), span)
        top, south = _eased(np.arange(2 * grid.rows, dtype=np.int32) * (HEX // 2) + self.roll(0, span), span)
        high, wide = int(top[-1]) + 2, int(left[-1]) + 2
        counts: NDArray[Any] = np.arange(high * wide, dtype=np.uint64)
        words = _scramble(counts * _STRIDE + self._word())
        knots = (words >> 56).astype(np.int32).reshape(high, wide) - 128
        strips = knots[:, left] * (256 - east) + knots[:, left + 1] * east
        field = np.empty((grid.rows, grid.columns), np.int32)
        for parity in (0, 1):
            strip, above, weight = strips[:, parity::2], top[parity::2], south[parity::2, None]
            field[:, parity::2] = (strip[above] * (256 - weight) + strip[above + 1] * weight) >> 16
        return field.ravel()


def _eased(lengths: Field, span: int) -> tuple[Field, Field]:
    """The knot before each length, and the next knot's weight in 256ths."""
    part = lengths % span * 256 // span
    return lengths // span, part * part * (768 - 2 * part) >> 16
