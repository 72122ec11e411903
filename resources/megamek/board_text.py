"""The statements of a MegaMek .board file, and which hex each one describes."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from io import BytesIO, TextIOWrapper
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from components.errors import UserError
from components.language import _, grouped, ngettext
from resources.typed_files import read_bytes, unexpected

MAX_BYTES, MAX_SIDE, MAX_HEXES = 32_000_000, 9_999, 500_000
NUMBER = re.compile(r"[+-]?[0-9]{1,9}")

_FIELD = r'"([^"\n]*)"?|([^\s"#]+)'
# Any other line is passed over, as MegaMek does.
_STATEMENT = re.compile(
    r'^[^\S\n]*+(hex|size|option|description|end)(?![^\s"#])' + rf"(?:[^\S\n]*+(?:{_FIELD}))?" * 3,
    re.MULTILINE | re.IGNORECASE,
)


class Statement(NamedTuple):
    """Of one hex."""

    label: str = ""
    elevation: int = 0
    terrains: str = ""
    offset: int = 0  # in the text


class BoardText(Struct):
    text: str
    columns: int = 0
    rows: int = 0
    hexes: list[Statement] = []  # row by row
    description: str = ""
    roads_join_pavement: bool = True
    warnings: list[str] = []

    def line_of(self, offset: int) -> str:
        return _("line {number}").format(number=self.text.count("\n", 0, offset) + 1)


def read_board_text(path: Path) -> BoardText:
    """Only remarks and descriptions can hold letters beyond ASCII, so one that is not UTF-8 does no harm."""
    board = BoardText(TextIOWrapper(BytesIO(read_bytes(path, MAX_BYTES)), "utf-8-sig", "replace").read())
    if "\0" in board.text:
        raise UserError(_("expected text saved as UTF-8"))
    sized = False
    for offset, keyword, first, second, third in _statements(board.text):
        if keyword == "hex":
            if len(board.hexes) == board.columns * board.rows:
                raise _no_place(board, offset, sized)
            if second and not NUMBER.fullmatch(second):
                message = _("{line}: elevation {found!r} is not a whole number")
                raise UserError(message.format(line=board.line_of(offset), found=second[:20]))
            board.hexes.append(Statement(first, int(second or 0), third, offset))
        elif keyword == "size":
            if sized:
                raise UserError(_("{line}: the size is given twice").format(line=board.line_of(offset)))
            (board.columns, board.rows), sized = _size(board.line_of(offset), first, second), True
        elif keyword == "option" and first.lower() == "exit_roads_to_pavement":
            board.roads_join_pavement = second.lower() != "false"
        elif keyword == "description":
            board.description = board.description or first
        elif keyword == "end":
            break
    if not sized:
        raise UserError(_("there is no size line, so this is not a MegaMek board"))
    if not board.hexes:
        message = _("the board holds no hexes (its size line says {columns}x{rows})")
        raise UserError(message.format(columns=board.columns, rows=board.rows))
    _check_order(board)
    return board


def _statements(text: str) -> Iterator[tuple[int, str, str, str, str]]:
    for found in _STATEMENT.finditer(text):
        keyword, *fields = found.groups("")  # each field is either quoted or bare
        yield found.start(), keyword.lower(), fields[0] + fields[1], fields[2] + fields[3], fields[4] + fields[5]


def _size(line: str, *sides: str) -> tuple[int, int]:
    if not all(NUMBER.fullmatch(side) and int(side) >= 0 for side in sides):
        raise unexpected(line, _("a size in columns and rows, as in size 16 17"), " ".join(sides).strip())
    columns, rows = map(int, sides)
    if max(columns, rows) > MAX_SIDE or columns * rows > MAX_HEXES:
        message = _("{line}: too large: a board has at most {side} hexes a side and {total} in all, not {size}")
        raise UserError(
            message.format(line=line, side=grouped(MAX_SIDE), total=grouped(MAX_HEXES), size=f"{columns}x{rows}")
        )
    return columns, rows


def _no_place(board: BoardText, offset: int, sized: bool) -> UserError:
    message = (
        _("{line}: there are more hexes than the {count} of a {columns}x{rows} board")
        if sized
        else _("{line}: a hex comes before the size line")
    )
    line = board.line_of(offset)
    return UserError(message.format(line=line, count=grouped(len(board.hexes)), columns=board.columns, rows=board.rows))


def _check_order(board: BoardText) -> None:
    """A hex's place comes from its order. Labels can be wrong, so they count only where hexes are missing."""
    rows = [f"{row:02}" for row in range(1, board.rows + 1)]
    labels = [f"{column}{row}" for row in rows for column in range(1, board.columns + 1)]
    written = [statement.label.lstrip("0") for statement in board.hexes]
    if len(written) < len(labels):
        _fill_gaps(board, written, labels)
    elif wrong := sum(map(str.__ne__, written, labels, strict=True)):
        message = ngettext(
            "{count} hex has a label that does not match its place; hexes are read in order, as MegaMek does",
            "{count} hexes have labels that do not match their places; hexes are read in order, as MegaMek does",
            wrong,
        )
        board.warnings.append(message.format(count=grouped(wrong)))


def _fill_gaps(board: BoardText, written: list[str], labels: list[str]) -> None:
    cells = _cells_by_label(written, labels)
    if cells is None:
        message = _("the board has {found} of its {count} hexes, and their labels do not show which are missing")
        raise UserError(message.format(found=grouped(len(written)), count=grouped(len(labels))))
    given, gaps = dict(zip(cells, board.hexes, strict=True)), []
    board.hexes = []
    for cell, label in enumerate(labels):
        if cell not in given:
            gaps.append(label.zfill(4))
        board.hexes.append(given.get(cell) or Statement())
    message = ngettext(
        "{count} hex is missing ({labels}), and is now clear ground; the rest keep their places",
        "{count} hexes are missing ({labels}), and are now clear ground; the rest keep their places",
        len(gaps),
    )
    board.warnings.append(
        message.format(count=grouped(len(gaps)), labels=", ".join(gaps[:3] + ["…"] * (len(gaps) > 3)))
    )


def _cells_by_label(written: list[str], labels: list[str]) -> list[int] | None:
    """A gap is where a label jumps ahead and the next follows on. A wrong label needs right ones on both sides."""
    places: dict[str, list[int]] = {}  # past 99 columns and rows, two hexes can have one label
    for cell, label in enumerate(labels):
        places.setdefault(label, []).append(cell)
    cells, cell, doubtful = [], 0, False
    for index, label in enumerate(written):
        alike, left = places.get(label, []), len(written) - index
        ahead = next(iter(alike[bisect_left(alike, cell) :]), len(labels))
        fits = ahead + left <= len(labels)
        if fits and (ahead == cell or left == 1 or places.get(written[index + 1], [-1])[-1] > ahead):
            if doubtful and ahead != cell:
                return None
            cell, doubtful = ahead, False
        else:
            doubtful = True
        cells.append(cell)
        cell += 1
    return None if doubtful and cell < len(labels) else cells
