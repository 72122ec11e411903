"""However a file is damaged, it is read or refused in one line."""

import re
from random import Random

import pytest
from hypothesis import settings

from tests.file_kit import SOUND, furnish, refusal

SCRAPS = [
    *(b"", b"0", b"-1", b"1.5", b"nan", b"true", b"9" * 30, b"0x" + b"f" * 4000, b"1979-05-27", b"[]", b"{}", b"[[1]]"),
    *(b'""', b'"a"', b'"{0}"', b'"\\u001b"', b'"../a"', b"{ a = 1 }", b"\n", b"\0", b"\xff", b"\x1b", "é²٣".encode()),
    *(bytes([mark]) for mark in b"\"'[]{}<>=:,.#%&\\ "),
]
PIECES = re.compile(rb'"[^"\n]*"|\[[^][\n]*\]|\w+|.', re.DOTALL)


@pytest.mark.parametrize("name", sorted(SOUND.keys() - {"script.py"}))  # which Python parses
def test_a_damaged_file_gives_a_result_or_one_line(name, home):
    furnish(home)
    assert refusal(home, name) == ""
    random, pieces, refused = Random(name), PIECES.findall((home / name).read_bytes()), 0
    for _example in range(settings().max_examples):
        damaged = pieces.copy()
        for _change in range(random.choice((1, 1, 2, 4))):
            at = random.randrange(len(damaged))
            damaged[at : at + random.choice((0, 1, 1, 1, 9))] = [random.choice(random.choice((SCRAPS, SCRAPS, pieces)))]
        (home / name).write_bytes(b"".join(damaged))
        words = refusal(home, name)
        assert words.isprintable() and len(words) < 1000, b"".join(damaged)
        refused += bool(words)
    assert refused
