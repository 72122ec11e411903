"""Ranks' part in a record: its types, and its thumbnail."""

from PIL import Image, ImageDraw

from components.images import Bitmap
from components.ranks.commands import Command, Verdict
from components.ranks.events import Event
from components.ranks.pieces import LAKES, SIDE
from components.ranks.view import Briefing, View
from game.ranks.record_checks import check_briefing, check_state, check_updates
from game.records.kit import RecordKit
from game.records.marks import mark
from systems.ranks.rules.board import SQUARES, turned
from systems.ranks.ruleset import ResumedRules

SQUARE = 12  # pixels of the bitmap
FIELDS, WATER = ("#6E9450", "#648A49"), "#2F6690"


def thumbnail(_briefing: Briefing, view: View | None, size: tuple[int, int]) -> Bitmap:
    """The board from the view's side, with where its pieces stand and nothing of their ranks."""
    image = Image.new("RGB", (SIDE * SQUARE, SIDE * SQUARE))
    pen = ImageDraw.Draw(image)

    def box(square: int) -> tuple[int, int, int, int]:
        row, column = divmod(turned(square, view.seat if view else 0), SIDE)
        left, top = column * SQUARE, (SIDE - 1 - row) * SQUARE
        return left, top, left + SQUARE - 1, top + SQUARE - 1

    for square in SQUARES:
        pen.rectangle(box(square), WATER if square in LAKES else FIELDS[sum(divmod(square, SIDE)) % 2])
    for piece in view.pieces if view else ():
        left, top, right, bottom = box(piece.square)
        mark(pen, piece.seat, ((left + right) / 2, (top + bottom) / 2), SQUARE / 2 - 1)
    return Bitmap(image.tobytes(), image.size, (min(size), min(size)))


RECORDS = RecordKit(
    briefing=Briefing,
    state=View,
    view=View,
    event=Event,
    command=Command,
    resume=ResumedRules,
    check_briefing=check_briefing,
    check_state=check_state,
    check_updates=check_updates,
    thumbnail=thumbnail,
    added_by_import=(Verdict,),
)
