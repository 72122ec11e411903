"""The active gettext catalogue. Every string that a player sees passes through here."""

from gettext import NullTranslations

catalogue = NullTranslations()


def _(message: str) -> str:
    return catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return catalogue.ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Mark a string for extraction. Whoever shows it translates it, perhaps on another machine."""
    return message
