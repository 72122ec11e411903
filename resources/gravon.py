"""Reads a game file of the Gravon site (StraDoS2 XML). Whether its moves are legal is for the rules to say."""

from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import Struct

from components.errors import UserError
from components.language import _, ngettext
from components.ranks.commands import Move
from components.ranks.pieces import HOMES, LAKES, SIDE, Rank
from resources.typed_files import read_bytes
from resources.xml_files import Attributes, parse_xml

MAX_FILE = 1_000_000  # bytes: room for 20,000 moves
ARMIES: dict[str, Literal["classic", "barrage", "duel"]] = {"classic": "classic", "barrage": "barrage", "duell": "duel"}
SQUARE_NAMES = tuple(column + row for row in "123456789:" for column in "ABCDEFGHIK")
WINNERS = {"1": 0, "2": 1, "3": None}

_SQUARES = {name: square for square, name in enumerate(SQUARE_NAMES)}
_RANKS = (*(Rank(rank) for rank in range(Rank.BOMB, -1, -1)), Rank.FLAG)
_LETTERS = [dict(zip(letters, _RANKS, strict=True), A=Rank.EMPTY) for letters in ("BCDEFGHIJKLM", "NOPQRSTUVWXY")]


class Result(NamedTuple):
    ending: str  # Gravon's number for it
    winner: int | None


class GravonGame(Struct, frozen=True):
    """Gravon numbers the squares as the game does, and its Red is seat 0."""

    army: Literal["classic", "barrage", "duel"]
    homes: tuple[tuple[Rank, ...], ...]  # by seat, in the order of the squares
    moves: tuple[Move, ...]
    result: Result | None


def read_game(path: Path) -> GravonGame:
    elements = _elements(read_bytes(path, MAX_FILE))
    if next(iter(elements)) != "stratego":
        raise UserError(_("this XML file is not a Gravon game"))
    for name in ("game", "field", "result"):
        if len(elements.get(name, ())) > 1:
            raise UserError(_("a file holds one game, but this has more than one <{name}>").format(name=name))
    if "game" not in elements:
        raise UserError(_("the file holds no game"))
    variant = elements["game"][0].get("type", "")
    if variant.lower() not in ARMIES:
        message = _("the variant {name!r} is not supported, only {choices}")
        raise UserError(message.format(name=variant[:40], choices=", ".join(ARMIES)))
    return GravonGame(
        ARMIES[variant.lower()],
        _homes(elements.get("field", [{}])[0].get("content", "")),
        tuple(_move(number, move) for number, move in enumerate(elements.get("move", ()), 1)),
        _result(elements["result"][0]) if "result" in elements else None,
    )


def _elements(contents: bytes) -> dict[str, list[Attributes]]:
    """By name, in the order met."""
    elements: dict[str, list[Attributes]] = {}
    parse_xml(contents, lambda name, attributes: elements.setdefault(name, []).append(attributes))
    return elements


def _homes(content: str) -> tuple[tuple[Rank, ...], ...]:
    field = "".join(content.split()).upper()
    if not field:
        raise UserError(_("the game has no set-up"))
    if len(field) != SIDE * SIDE:
        raise UserError(
            ngettext(
                "the set-up has {count} square, not 100", "the set-up has {count} squares, not 100", len(field)
            ).format(count=len(field))
        )
    for square, letter in enumerate(field):
        home = next((letters for letters, home in zip(_LETTERS, HOMES, strict=True) if square in home), None)
        if letter not in (home or ("_" if square in LAKES else "A")):
            message = _("the set-up has {letter!r} on {square}, where it cannot be")
            raise UserError(message.format(letter=letter, square=SQUARE_NAMES[square]))
    return tuple(tuple(_LETTERS[seat][field[square]] for square in home) for seat, home in enumerate(HOMES))


def _move(number: int, move: Attributes) -> Move:
    try:
        return Move(_SQUARES[move.get("source", "").upper()], _SQUARES[move.get("target", "").upper()])
    except KeyError as error:
        message = _("move {number}: {name!r} is not a square (columns are A to K with no J, rows 1 to 9 and ':')")
        raise UserError(message.format(number=number, name=error.args[0][:20])) from error


def _result(result: Attributes) -> Result:
    winner = result.get("winner", "")
    if winner not in WINNERS:
        raise UserError(_("the winner is 1, 2 or 3 for a draw, not {winner!r}").format(winner=winner[:20]))
    return Result(result.get("type", ""), WINNERS[winner])
