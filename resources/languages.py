"""Which languages there are, and choosing one. English, with no mod, reads no file."""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path
lazy import ctypes
lazy import locale
lazy import plistlib
lazy from gettext import c2py

lazy from babel import Locale, UnknownLocaleError

from components.errors import UserError
from components.language import ENGLISH, Forms, Language, _, capitalised, speak
from resources.mods import active_mods, has_mods, mods_folder
lazy from resources.catalogues import Catalogue, read_catalogue

SHIPPED = Path(__file__).parent / "locale"
TEMPLATE = SHIPPED / "template.pot"  # every string of the game


def language_code(written: str) -> str:
    """`pt-br`, `pt_BR.UTF-8` and `PT_BR` are `pt_BR`. Empty if it is no code."""
    if match := re.fullmatch(r"([a-z]{2,3})(?:[-_]([a-z0-9]{2,4}))?(?:[-_.@].*)?", written.strip().lower()):
        return "_".join(filter(None, (match[1], match[2] and match[2].upper())))
    return ""


def language_codes() -> list[str]:
    """English first."""
    return [ENGLISH, *sorted({*_shipped(), *(code for mod in _translated() for code in mod)} - {ENGLISH})]


def available_languages() -> dict[str, str]:
    """Each code, with the language's name in that language."""
    return {code: "English" if code == ENGLISH else _own_name(code) for code in language_codes()}


def set_language(code: str = "") -> None:
    """Use that language from now on, or with no code the first of the system's that there is.

    Raises `UserError` if there is no such language.
    """
    wanted = [language_code(code)] if code else [*map(language_code, system_languages()), ENGLISH]
    speak(_merged(_nearest(wanted, [ENGLISH, *_shipped()]) or ENGLISH, []))  # for what is said about broken mods
    if not (found := _nearest(wanted, language_codes())):
        message = _("There is no language {code!r}. There is: {codes}.")
        raise UserError(message.format(code=code, codes=", ".join(language_codes())))
    if mods := _translated():
        speak(_merged(found, mods))


def follow_setting(code: str) -> None:
    """A language may have gone with its mod. Then the system's is used."""
    try:
        set_language(code)
    except UserError:
        set_language()


def system_languages() -> list[str]:
    """Most wanted first."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return value.split(":")
    if sys.platform == "win32":
        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        with suppress(OSError, ValueError, KeyError):
            preferences = Path.home() / "Library" / "Preferences" / ".GlobalPreferences.plist"
            return list(plistlib.loads(preferences.read_bytes())["AppleLanguages"])
    return []


def _nearest(wanted: list[str], codes: list[str]) -> str:
    """`de_AT` takes `de`, and failing that any other German."""
    for code in wanted:
        alike = [known for known in sorted(codes) if _base(known) == _base(code)]
        if alike:
            return code if code in alike else alike[0]
    return ""


def _base(code: str) -> str:
    return code.partition("_")[0]


def _shipped() -> dict[str, Path]:
    return {path.stem: path for path in SHIPPED.iterdir() if path.suffix == ".po"} if SHIPPED.is_dir() else {}


def _translated() -> list[dict[str, Catalogue]]:
    """Every command chooses a language, so mods are loaded for it only if one of them has any."""
    return (
        [mod.catalogues for mod in active_mods()]
        if has_mods() and any(mods_folder().glob("*/locale", case_sensitive=False))
        else []
    )


def _merged(code: str, mods: list[dict[str, Catalogue]]) -> Language:
    """A region's strings lie over its language's, and a mod's over the game's."""
    texts: dict[str, str] = {}
    plurals: dict[tuple[str, str], Forms] = {}
    shipped = _shipped()
    for part in dict.fromkeys((_base(code), code)):
        own = [read_catalogue(shipped[part])] if part in shipped else []
        for catalogue in (*own, *(mod[part] for mod in mods if part in mod)):
            pick = c2py(catalogue.rule)
            texts |= catalogue.texts
            plurals |= {(one, many): Forms(forms, pick) for one, many, forms in catalogue.plurals}
    return Language(code, texts, plurals)


def _own_name(code: str) -> str:
    with suppress(UnknownLocaleError, ValueError):
        return capitalised(Locale.parse(code).display_name or code)
    return code
