"""Brings the template and the catalogues up to date with the game's text, and lists what is left to translate.

Run `python -m tools.strings`, or `python -m tools.strings CODE` to start a language. See docs/languages.md.
"""

import argparse
import sys
import tomllib
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from components.errors import UserError
from resources.catalogues import check_message, forms_of, key_of
from resources.languages import SHIPPED, TEMPLATE, language_code
from resources.settings import write_whole
from resources.wording import texts_in

ROOT = Path(__file__).parent.parent
PACKAGES = "components", "systems", "game", "resources"
MOST_LISTED = 20
TEMPLATE_NOTE = "# Every string of Cinderhex, as listed by tools/strings.py."


def extract(root: Path = ROOT) -> Catalog:
    """By file, and then in the order written. With no line numbers, an edit moves only its own strings."""
    template = Catalog(header_comment=TEMPLATE_NOTE)
    for path in sorted(path for package in PACKAGES for path in (root / package).rglob("*")):
        for message in _messages_in(path):
            message.locations = [(path.relative_to(root).as_posix(), 0)]
            known = template.get(message.id, message.context)
            if known and known.id != message.id:
                raise UserError(f"{path.name}: {message.id!r} clashes with {known.id!r}; reword one of them")
            template[message.id] = message
    return template


def _messages_in(path: Path) -> Iterator[Message]:
    if path.suffix == ".py":
        keywords = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
        found = extract_from_file("python", path, keywords, ["Translators:"], strip_comment_tags=True)
        for _line, source, comments, context in found:
            yield Message(source, auto_comments=comments, context=context)
    elif path.suffix == ".toml":
        yield from map(Message, texts_in(tomllib.loads(path.read_text("utf-8"))))


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def started(code: str) -> Catalog:
    """An empty catalogue, with the language's plural rule."""
    return Catalog(code, header_comment=f"# Cinderhex in {Locale.parse(code).english_name}.")


def write(path: Path, catalogue: Catalog) -> None:
    """Babel's own header has dates, and blanks for people's names."""
    fields = ["Content-Type: text/plain; charset=UTF-8"]
    if catalogue.locale:
        fields += f"Language: {catalogue.locale}", f"Plural-Forms: {catalogue.plural_forms}"
    header = catalogue.header_comment, 'msgid ""', 'msgstr ""', *(f'"{field}\\n"' for field in fields), "", ""
    for message in catalogue:
        message.flags &= {"fuzzy"}  # Babel takes "5% of" for a format
    write_po(body := BytesIO(), catalogue, width=0, omit_header=True, ignore_obsolete=True, include_lineno=False)
    write_whole(path, "\n".join(header).encode() + body.getvalue().rstrip() + b"\n")


def problems(catalogue: Catalog, template: Catalog, translated: bool = True) -> Iterator[str]:
    """A line for each string that is missing, stale, fuzzy or mismatched."""
    held, wanted = ({key_of(message): message for message in each if message.id} for each in (catalogue, template))
    yield from (f"stale, as the game no longer says it: {key!r}" for key in held if key not in wanted)
    for key in wanted:
        message = held.get(key)
        if not message or (translated and not any(forms_of(message))):
            yield f"missing: {key!r}"
        elif message.fuzzy:
            yield f"fuzzy, so check it and remove the mark: {key!r}"
        elif translated:
            try:
                check_message(message)
            except UserError as error:
                yield f"mismatched: {key!r}: {error}"


def listed(name: str, found: list[str]) -> str:
    more = [f"and {len(found) - MOST_LISTED} more"] * (len(found) > MOST_LISTED)
    return "\n  ".join((f"{name}: {len(found)} to do", *found[:MOST_LISTED], *more))


def update(folder: Path, template: Catalog, code: str = "") -> Iterator[tuple[Path, Catalog]]:
    """Translations are kept, but for those of strings that the game no longer has."""
    catalogues = {path: read(path) for path in sorted(folder.glob("*.po"))}
    if code:
        catalogues.setdefault(folder / f"{code}.po", started(code))
    write(folder / TEMPLATE.name, template)
    for path, catalogue in catalogues.items():
        catalogue.update(template, no_fuzzy_matching=True)
        write(path, catalogue)
        yield path, catalogue


def _known_code(written: str) -> str:
    try:
        return str(Locale.parse(language_code(written)))
    except (UnknownLocaleError, ValueError) as error:
        raise argparse.ArgumentTypeError(f"{written!r} is not a language's code, such as it or pt_BR") from error


def main() -> None:
    parser = argparse.ArgumentParser(description="Bring resources/locale/ up to date with the game's text.")
    parser.add_argument("code", nargs="?", type=_known_code, help="a language to start")
    code = parser.parse_args().code
    try:
        template = extract()
        for path, catalogue in update(SHIPPED, template, code):
            print(listed(path.name, [*problems(catalogue, template)]))
    except UserError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
