"""A made-up language in which every word is about 35% longer, as German and Russian are."""

import re
from functools import cache

from components.language import Forms, Language

GROWTH = 0.35


@cache
def lengthened(message):
    """Fields are left alone."""
    return re.sub(r"\{[^}]*\}|[^\W\d_]+", _longer, message)


def _longer(match):
    word = match[0]
    return word if word.startswith("{") else word + "äéñяü"[: round(len(word) * GROWTH)]


class _Texts:
    def get(self, key, _default=None):
        return lengthened(key.rpartition("\x04")[2])


class _Plurals:
    def get(self, key):
        return Forms(tuple(map(lengthened, key)), lambda count: int(count != 1))


PSEUDO = Language("pseudo", _Texts(), _Plurals())
