"""The language in use. Every string that a player sees passes through here; `resources/languages.py` chooses it."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import NamedTuple

lazy from babel import UnknownLocaleError
lazy from babel.numbers import format_decimal

ENGLISH = "en"
CONTEXT = "\x04"  # between a context and its string, as in gettext


class Forms(NamedTuple):
    """The translations of a string that holds a number."""

    texts: tuple[str, ...]
    pick: Callable[[int], int]  # the plural rule: from the number to an index


class Language(NamedTuple):
    code: str = ENGLISH
    texts: Mapping[str, str] = {}
    plurals: Mapping[tuple[str, str], Forms] = {}


_spoken = Language()


def speak(language: Language) -> None:
    global _spoken
    _spoken = language


def spoken() -> Language:
    return _spoken


def _(message: str) -> str:
    return _spoken.texts.get(message, message)


def pgettext(context: str, message: str) -> str:
    """For a word that the game also uses in another sense."""
    return _spoken.texts.get(f"{context}{CONTEXT}{message}", message)


def ngettext(singular: str, plural: str, count: int) -> str:
    if forms := _spoken.plurals.get((singular, plural)):
        try:
            return forms.texts[forms.pick(count)]
        except ArithmeticError, IndexError:  # a rule cannot be tried on every number when it is read
            pass
    return singular if count == 1 else plural


def N_(message: str) -> str:
    """Mark a string for extraction. Whoever shows it translates it, perhaps on another machine."""
    return message


def grouped(number: int) -> str:
    """With the language's marks between thousands. Babel is slow to load, so it is asked only if need be."""
    if _spoken.code != ENGLISH and abs(number) >= 1000:
        with suppress(UnknownLocaleError, ValueError):  # a mod may bring any language
            return format_decimal(number, locale=_spoken.code).replace("\u202f", "\u00a0")  # the typeface has only this
    return f"{number:,}"


def tenths(number: float) -> str:
    return f"{number:.1f}".replace(".", pgettext("decimal mark, as in 3.5", "."))


def capitalised(words: str) -> str:
    """`str.capitalize` would also take the capitals off German nouns."""
    return words[:1].upper() + words[1:]
