import argparse
import ast
import inspect
import re
import tomllib

import pytest
from babel.messages.catalog import Catalog

from components.errors import UserError
from game.commands.parser_words import WORDS
from resources.catalogues import forms_of, read_catalogue
from resources.fonts import _face
from resources.languages import SHIPPED, TEMPLATE
from resources.wording import TEXT_KEYS
from tools.strings import ROOT, extract, listed, problems, read, started, update, write

ADVICE = "\nRun `python -m tools.strings`, and translate what it lists. See docs/languages.md."
SOURCE = """
# Translators: a button.
_("Back"), N_("Hello, {name}"), pgettext("order", "Back"), _(variable)
ngettext("{count} hex", "{count} hexes", count)
"""
GERMAN = {"Back": "Zurück", "Hello, {name}": "Hallo, {name}", ("{count} hex", "{count} hexes"): ("Feld", "Felder")}


@pytest.fixture(scope="module")
def template():
    return extract()


@pytest.fixture
def small(tmp_path):
    """A game of one file."""
    (tmp_path / "game").mkdir()
    (tmp_path / "game/a.py").write_text(SOURCE)
    return tmp_path


def german(template):
    catalogue = started("de")
    catalogue.update(template)
    for message in list(catalogue)[1:]:
        message.string = GERMAN[message.id]
    return catalogue


def test_the_template_lists_every_string(template):
    if found := [*problems(read(TEMPLATE), template, translated=False)]:
        pytest.fail(listed(TEMPLATE.name, found) + ADVICE, pytrace=False)


@pytest.mark.parametrize("code", ["de", "es", "fr", "ru"])
def test_the_promised_languages_ship(code):
    assert (SHIPPED / f"{code}.po").is_file()


@pytest.mark.parametrize("path", sorted(SHIPPED.glob("*.po")), ids=lambda path: path.name)
def test_a_shipped_catalogue_is_complete(path, template):
    catalogue = read(path)
    if found := [*problems(catalogue, template)]:
        pytest.fail(listed(path.name, found) + ADVICE, pytrace=False)
    assert catalogue.plural_forms == Catalog(path.stem).plural_forms
    assert undrawable("".join(form for message in catalogue if message.id for form in forms_of(message))) == []


def undrawable(text):
    face = _face("Regular", 20)
    blank = bytes(face.getmask("\U0010fffd"))
    return [letter for letter in sorted({*text, *text.upper()} - {"\n"}) if bytes(face.getmask(letter)) == blank]


def test_the_typeface_has_the_letters_of_the_shipped_languages():
    assert undrawable("äßéèçœñ¿¡«»„“’\u00a0№ёжщъыя字") == ["字"]


def test_each_kind_of_fault_is_found(small):
    template = extract(small)
    catalogue = german(template)
    assert [*problems(catalogue, template)] == []
    catalogue.add("Gone", "Weg")
    catalogue["Back"].flags.add("fuzzy")
    catalogue.get("Back", "order").string = ""
    catalogue["Hello, {name}"].string = "Hallo, {Name}"
    catalogue["{count} hex"].string = "Feld", ""
    template.add("New")
    kinds = [re.match(r"\w+", line)[0] for line in problems(catalogue, template)]
    assert kinds == ["stale", "fuzzy", "mismatched", "missing", "mismatched", "missing"]


def test_an_update_keeps_translations_and_changes_only_what_has_changed(small):
    write(path := small / "de.po", german(extract(small)))
    before = path.read_text("utf-8")
    assert "#. a button.\n#: game/a.py\n" in before and "@" not in before
    (small / "game/a.py").write_text("\n\n" + SOURCE)
    list(update(small, extract(small), "de"))
    assert path.read_text("utf-8") == before
    (small / "game/a.py").write_text(SOURCE.replace("Hello", "Goodbye"))
    template = extract(small)
    assert [[*problems(found, template)] for _path, found in update(small, template)] == [
        ["missing: 'Goodbye, {name}'"]
    ]
    assert read_catalogue(path).texts == {"Back": "Zurück", "order\x04Back": "Zurück"}


def test_a_new_language_has_its_own_plural_forms(small):
    list(update(small, extract(small), "pl"))
    assert read(small / "pl.po")["{count} hex"].string == ("", "", "")


def test_data_gives_its_names_and_each_paragraph(small):
    (small / "game/a.py").unlink()
    (small / "game/b.toml").write_text('briefing = """\nGo\n  north.\n \nHold."""\n[[units]]\nname = "Ace"\nkind = "x"')
    assert [message.id for message in extract(small)][1:] == ["Go north.", "Hold.", "Ace"]


def test_a_string_cannot_be_both_plain_and_counted(small):
    (small / "game/b.py").write_text('_("{count} hex")')
    with pytest.raises(UserError, match="clashes"):
        extract(small)


def keys_of_prose(value, key=""):
    if isinstance(value, dict | list):
        for inner, item in value.items() if isinstance(value, dict) else ((key, item) for item in value):
            yield from keys_of_prose(item, inner)
    elif isinstance(value, str) and re.match(r"[A-Z][a-z]", value):
        yield key


def test_no_prose_in_shipped_data_escapes():
    files = (ROOT / "resources").rglob("*.toml")
    keys = {key for path in files for key in keys_of_prose(tomllib.loads(path.read_text("utf-8")))}
    assert "title" in keys and keys - {*TEXT_KEYS, "also"} == set(), "add them to TEXT_KEYS"


def test_argparse_still_says_the_words_that_are_translated_for_it():
    said = {node.value for node in ast.walk(ast.parse(inspect.getsource(argparse))) if isinstance(node, ast.Constant)}
    assert set(WORDS) - said == set()


def plain_strings(template):
    return [(message.locations[0][0], message.id) for message in template if message.id and not message.pluralizable]


def test_no_string_groups_its_own_digits(template):
    assert [message.id for message in template if ":," in str(message.id)] == [], "use `grouped`"


def test_damage_and_points_are_counted_with_their_noun(template):
    counted = re.compile(r"\{(damage|count|points|full|minutes)\} (damage|points|minutes)\b")
    assert [words for _file, words in plain_strings(template) if counted.search(words)] == [], "use `ngettext`"


def test_only_what_is_about_the_mouse_tells_the_player_to_click(template):
    """The lessons have other words for keys, and the lists of controls are of every device."""
    told = [
        words
        for file, words in plain_strings(template)
        if re.search(r"\b(Click|Drag)\b(?! or press)|, click it", words)
        and not re.search(r"/tutorial/|/(controls|replay_bar)\.py$", file)
        and "by_mouse()" not in (ROOT / file).read_text("utf-8")
    ]
    assert told == []
