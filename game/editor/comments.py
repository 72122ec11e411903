"""The comments in a typed file. Those at its head are written again, and the others live on in a backup."""

import re
from itertools import count, takewhile
from pathlib import Path

from components.errors import UserError
from resources.settings import write_whole
from resources.typed_files import read_bytes, read_text

MAX_BYTES = 4_000_000
_STRING_OR_COMMENT = re.compile(
    r"""'''.*?'{3,5}|"{3}(?:\\.|[^\\])*?"{3,5}|'[^'\n]*'|"(?:\\.|[^"\\\n])*"|(\#[^\n]*)""", re.DOTALL
)


def head_of(path: Path) -> str:
    """Where a file's credits and licence are."""
    lines = takewhile(lambda line: line.strip()[:1] in ("", "#"), read_text(path, MAX_BYTES).split("\n"))
    return "".join(f"{line.strip()}\n" for line in lines if line.strip())


def back_up(path: Path, successor: bytes) -> Path | None:
    """Copy a file that has comments which its successor lacks. No earlier backup is replaced."""
    try:
        if _comments(read_text(path, MAX_BYTES)) <= _comments(successor.decode()):
            return None
    except UserError:  # it is not there, or it is no map and the player has agreed to replace it
        return None
    names = (f"{path.name}{f'.{number}' * (number > 1)}.bak" for number in count(1))
    backup = next(it for it in map(path.with_name, names) if not it.exists(follow_symlinks=False))
    write_whole(backup, read_bytes(path, MAX_BYTES))
    return backup


def _comments(toml: str) -> set[str]:
    return {comment.strip() for comment in _STRING_OR_COMMENT.findall(toml) if comment}
