import pytest

from components.errors import UserError
from resources.typed_files import as_key, file_within, read_toml

APART, JOINED = "Cafe\u0301", "Caf\u00e9"


def test_an_accent_apart_from_its_letter_reads_like_a_joined_one(tmp_path):
    (tmp_path / APART).write_text(f'name = "{APART}"', "utf-8")
    assert read_toml(file_within(tmp_path, JOINED.upper()), 99) == {"name": JOINED}
    assert as_key(APART) == as_key(JOINED)


@pytest.mark.parametrize(("line", "named"), [("a =\u00a01", "NO-BREAK SPACE"), ("a = “b”", "QUOTATION MARK")])
def test_a_word_processors_lookalike_is_named(tmp_path, line, named):
    (tmp_path / "a.toml").write_text(line, "utf-8")
    with pytest.raises(UserError, match=f"line 1.*{named}"):
        read_toml(tmp_path / "a.toml", 99)


def test_an_endless_file_name_gets_a_short_message(tmp_path):
    with pytest.raises(UserError, match=r"^.{1,40} is not the name of a file$"):
        file_within(tmp_path, "a" * 4000)
