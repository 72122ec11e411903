import pytest

from components.errors import UserError
from components.language import Language, _, capitalised, grouped, ngettext, pgettext, speak, spoken, tenths
from components.settings import Settings
from game.cli import main
from resources.catalogues import parse_catalogue, read_catalogue
from resources.languages import SHIPPED, available_languages, follow_setting, set_language
from resources.mods.facts import mod_facts
from resources.settings import save_settings
from resources.typed_files import naming, read_bytes
from tests.resources.mod_kit import po, write_mod

RUSSIAN = "Plural-Forms: nplurals=3; plural=n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && n%100/10!=1 ? 1 : 2;\\n"


def counted(rule, *forms):
    lines = "".join(f'msgstr[{index}] "{form}"\n' for index, form in enumerate(forms))
    return po(header=rule) + f'\nmsgid "{{count}} hex"\nmsgid_plural "{{count}} hexes"\n{lines}'


def hexes(count):
    return ngettext("{count} hex", "{count} hexes", count).format(count=count)


@pytest.fixture
def shipped(tmp_path, monkeypatch):
    monkeypatch.setattr("resources.languages.SHIPPED", tmp_path)
    (tmp_path / "de.po").write_text(po(("Back", "Zurück"), ("Quit", "Beenden"), ("Load", "")), "utf-8")
    (tmp_path / "ru.po").write_text(counted(RUSSIAN, "{count} I", "{count} II", "{count} III"), "utf-8")
    return tmp_path


def test_every_shipped_catalogue_is_sound():
    assert [path.name for path in SHIPPED.glob("*.po") if not read_catalogue(path).texts] == []
    assert next(iter(available_languages().items())) == ("en", "English")


def test_the_language_changes_at_run_time_and_what_is_untranslated_stays_english(shipped):
    set_language("de")
    assert (_("Back"), _("Load"), _("Save"), hexes(2)) == ("Zurück", "Load", "Save", "2 hexes")
    set_language("ru")
    assert [_("Back"), *map(hexes, (21, 3, 11))] == ["Back", "21 I", "3 II", "11 III"]
    set_language("en")
    assert hexes(1) == "1 hex"


def test_a_mod_adds_a_language_or_changes_some_strings(shipped):
    write_mod("a", {"locale/de.po": po(("Back", "Retour")), "locale/PT-br.po": po(("Back", "Voltar"))})
    write_mod("b", {"locale/en.po": po(("Armour", "Armor"))})
    assert available_languages() == {"en": "English", "de": "Deutsch", "pt_BR": "Português (Brasil)", "ru": "Русский"}
    for code, wanted in (("de", "Retour Beenden Armour"), ("pt", "Voltar Quit Armour"), ("en", "Back Quit Armor")):
        set_language(code)
        assert " ".join(map(_, ("Back", "Quit", "Armour"))) == wanted


@pytest.mark.parametrize(
    ("variable", "value", "code"),
    [("LANG", "de_AT.UTF-8", "de"), ("LANGUAGE", "fi:ru:de", "ru"), ("LC_ALL", "C", "en"), ("LANG", "../x", "en")],
)
def test_the_default_follows_the_system(shipped, monkeypatch, variable, value, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv(variable, value)
    follow_setting("gone")
    assert spoken().code == code


def test_the_setting_outweighs_the_system_on_the_command_line(capsys):
    write_mod("a", {"locale/eo.po": po(("there is no such file", "ne ekzistas"))})
    save_settings(Settings(language="eo"))
    assert main(["inspect", "absent.toml"]) == 1 and "ne ekzistas" in capsys.readouterr().out


def test_the_parsers_own_errors_are_translated(capsys):
    write_mod("a", {"locale/eo.po": po(("unrecognized arguments: %s", "nekonata\u00a0: %s"))})
    save_settings(Settings(language="eo"))
    assert main(["--what"]) == 1 and capsys.readouterr().err == "cinderhex: nekonata\u00a0: --what\n"


def test_an_unknown_language_is_refused_with_the_choices(shipped):
    with pytest.raises(UserError, match=r"'fi'.*en, de, ru"):
        set_language("fi")


def test_a_catalogue_is_parsed_once_until_it_changes_and_a_damaged_copy_does_no_harm(shipped, home, monkeypatch):
    first, parsed = read_catalogue(shipped / "de.po"), []
    monkeypatch.setattr("resources.catalogues.parse_catalogue", lambda text: parsed.append(1) or parse_catalogue(text))
    assert (read_catalogue(shipped / "de.po"), parsed) == (first, [])
    next((home / "cache").iterdir()).write_bytes(b"\x81")
    assert (read_catalogue(shipped / "de.po"), parsed) == (first, [1])
    (shipped / "de.po").write_text(po(("Back", "Weg")))
    assert read_catalogue(shipped / "de.po").texts == {"Back": "Weg"}


def test_a_catalogue_as_typed_reads_like_a_clean_one(tmp_path):
    typed = '\ufeff# é\r\n\tMSGID\t"Back" \r\nmsgstr ""\r\n "Zu"\r\n\r\n"rück"\r\n#, fuzzy\r\nmsgid "a"\r\nmsgstr "{b}"'
    (tmp_path / "de.po").write_bytes(typed.encode())
    assert read_catalogue(tmp_path / "de.po").texts == {"Back": "Zurück"}


def test_fields_may_move_and_repeat():
    assert parse_catalogue(po(("{a} of {b:,}%", "{b:,} %: {a} {a}"))).texts == {"{a} of {b:,}%": "{b:,} %: {a} {a}"}


@pytest.mark.parametrize(
    ("source", "translation"),
    [
        *(("{name}", wrong) for wrong in ("{nom}", "none", "{name.__class__}", "{name[0]}", "{name:>999999999}")),
        *(("{name}", wrong) for wrong in ("{name!r}", "{name:{name}}", "{name} {}", "{name} {", "{name} {0}")),
        *(("plain", wrong) for wrong in ("{name}", "}", "100%", "\x1b[2J", "a" * 2001)),
        ("{}", "{} {}"),
        ("not %s", "nicht %d"),
        ("(default: %(default)s)", "%(prog)s"),
    ],
    ids=lambda text: repr(text[:20]),
)
def test_a_translation_that_could_not_be_filled_in_like_its_source_is_refused(source, translation):
    with pytest.raises(UserError, match=r"^line 4: "):
        parse_catalogue(po((source, translation)))


@pytest.mark.parametrize(
    "rule",
    ["2; plural=n", "2; plural=1/n", "2; plural=exit()", "2; plural=(", "0; plural=0", "9999999999; plural=0", "x"],
)
def test_a_bad_plural_rule_is_refused(rule):
    with pytest.raises(UserError, match=r"nplurals|Plural-Forms"):
        parse_catalogue(counted(f"Plural-Forms: nplurals={rule};\\n", "a", "b"))


@pytest.mark.parametrize("forms", [("a", "b"), ("a", "b", "c", "d"), ("a", "b", "{other}")])
def test_plural_forms_are_all_there_and_sound(forms):
    with pytest.raises(UserError, match=r"^line 4: "):
        parse_catalogue(counted(RUSSIAN, *forms))


def test_a_rule_that_fails_only_on_some_large_number_gives_english_there():
    write_mod("a", {"locale/eo.po": counted("Plural-Forms: nplurals=1; plural=0/(n-5000)+(n>6000);\\n", "E")})
    set_language("eo")
    assert [*map(hexes, (7, 5000, 7000))] == ["E", "5000 hexes", "7000 hexes"]


def test_text_without_its_quotes_is_refused():
    with pytest.raises(UserError, match=r"^line 2: .*quotes"):
        parse_catalogue('msgid "Back"\nmsgstr Zurück')


def test_a_word_with_two_senses_has_two_translations():
    write_mod("a", {"locale/eo.po": po(("Back", "Reen")) + '\nmsgctxt "order"\nmsgid "Back"\nmsgstr "Retro"'})
    set_language("eo")
    assert (_("Back"), pgettext("order", "Back"), pgettext("body", "Back"), _("")) == ("Reen", "Retro", "Back", "")


def test_a_capital_letter_takes_no_others_away():
    assert capitalised("linker Arm") == "Linker Arm"


def test_a_no_break_space_survives_in_an_error():
    write_mod("a", {"locale/eo.po": po(("Back", "Quoi\u202f?"))})
    set_language("eo")
    with pytest.raises(UserError, match="a: Quoi\u00a0"), naming("a"):
        raise UserError(_("Back"))


def test_a_misspelt_msgid_is_reported_with_the_nearest_and_the_rest_still_works():
    words = "Setings", "Back", "Sand dunes", "zzzzqq"
    files = {"locale/eo.po": po(*((word, "Eo") for word in words)), "terrain.toml": '[rough]\nname = "Sand dunes"'}
    misspelt, unlike = mod_facts(write_mod("a", files))["warnings"]
    assert misspelt.startswith('locale/eo.po: nothing says "Setings"') and 'did you mean "Settings"' in misspelt
    assert "zzzzqq" in unlike and "did you mean" not in unlike
    set_language("eo")
    assert _("Back") == "Eo"


def test_only_the_first_few_unused_translations_are_named():
    folder = write_mod("a", {"locale/eo.po": po(*((f"word {number}", "Eo") for number in range(50)))})
    assert mod_facts(folder)["warnings"][5:] == ["45 more translations are never used"]


@pytest.mark.parametrize(("code", "written"), [("en", "31.7"), ("de", "31,7"), ("ru", "31,7")])
def test_a_figure_has_the_languages_decimal_mark(code, written):
    set_language(code)
    assert tenths(31.68) == written


@pytest.mark.parametrize(
    ("code", "written"),
    [("en", "2,000,000"), ("de", "2.000.000"), ("fr", "2\u00a0000\u00a0000"), ("ru", "2\u00a0000\u00a0000")],
)
def test_a_limit_is_grouped_as_the_language_does_it(code, written, tmp_path):
    (tmp_path / "large").write_bytes(bytes(2_000_001))
    set_language(code)
    with pytest.raises(UserError, match=written):
        read_bytes(tmp_path / "large", 2_000_000)


def test_a_language_that_babel_lacks_groups_as_english_does():
    speak(Language("qqq"))
    assert grouped(12345) == "12,345"
