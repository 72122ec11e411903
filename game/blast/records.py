"""Blast's part in a record: its types, and its thumbnail."""

from PIL import Image, ImageDraw

from components.blast.arena import ARROWS, CHANCE, CRATE, FLOOR, HOLE, ICE, MORTAR, WALL
from components.blast.commands import Command
from components.blast.events import Event
from components.blast.view import Briefing, State, View
from components.images import Bitmap
from components.palette import GOLD, INK
from game.blast.record_checks import check_briefing, check_state, check_updates
from game.records.kit import RecordKit
from game.records.marks import mark
from systems.blast.rules.layout import layout_of
from systems.blast.ruleset import ResumedRules

DENSITY = 2  # pixels of the bitmap to one of the interface, at least
COLOURS = {
    FLOOR: "#56627A",
    WALL: "#242C3B",
    **dict.fromkeys(CRATE + CHANCE, "#A87A45"),
    HOLE: INK,
    ICE: "#9CCBE6",
    **dict.fromkeys(MORTAR + ARROWS, "#7C8BA8"),
}


def thumbnail(briefing: Briefing, view: View | None, size: tuple[int, int]) -> Bitmap:
    """The arena, with what the view holds or, with none, as it is drawn up."""
    arena, layout = briefing.arena, layout_of(briefing.arena)
    scale = min(size[0] / arena.columns, size[1] / arena.rows)
    side = DENSITY * round(scale + 0.5)
    image = Image.new("RGB", (arena.columns * side, arena.rows * side))
    pen = ImageDraw.Draw(image)

    def box(cell: int) -> tuple[int, int, int, int]:
        row, column = divmod(cell, layout.width)
        return (column - 1) * side, (row - 1) * side, column * side - 1, row * side - 1

    for cell, letter in enumerate(view.ground if view else layout.ground):
        if letter in COLOURS:
            pen.rectangle(box(cell), COLOURS[letter])
    if view:
        for flame in view.flames:
            pen.rectangle(box(flame.cell), GOLD)
        for bomb, _motion in view.bombs:
            pen.ellipse(box(bomb.cell), INK)  # one in flight is off the picture
        for seat, body in enumerate(view.bodies):
            if body:
                left, top, _right, _bottom = box(body.cell)
                mark(pen, seat, (left + side / 2, top + side / 2), side / 2)
    return Bitmap(image.tobytes(), image.size, (round(arena.columns * scale), round(arena.rows * scale)))


RECORDS = RecordKit(
    briefing=Briefing,
    state=State,
    view=View,
    event=Event,
    command=Command,
    resume=ResumedRules,
    check_briefing=check_briefing,
    check_state=check_state,
    check_updates=check_updates,
    thumbnail=thumbnail,
)
