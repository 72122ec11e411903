"""Frontline's part in a record: its types, and its thumbnail."""

from PIL import Image, ImageDraw

from components.frontline.commands import Command
from components.frontline.events import Event
from components.frontline.view import Briefing, View
from components.images import Bitmap
from components.input import Rect
from components.palette import INK, SEATS, WHITE
from game.frontline.hud.minimap import fit, map_picture, spot_of
from game.frontline.record_checks import check_briefing, check_state, check_updates
from game.records.kit import RecordKit
from systems.frontline.rules.land import scarred, survey
from systems.frontline.ruleset import ResumedRules
from systems.frontline.snapshot import Snapshot

MARK = 4.5  # pixels of the bitmap from a mark's middle to its edge


def thumbnail(briefing: Briefing, view: View | None, size: tuple[int, int]) -> Bitmap:
    """The minimap, with what the view holds or, with none, the starts."""
    land = scarred(survey(briefing.board, briefing.tables), view.scars if view else ())
    frame = fit(land, Rect(0, 0, *size))
    ground = map_picture(land, None, int(frame.width), int(frame.height))
    image, whole = Image.frombytes("RGB", ground.grid, ground.pixels), Rect(0, 0, *ground.grid)
    pen = ImageDraw.Draw(image)
    squares = [(each.seat, each.hex) for each in view.structures] if view else enumerate(briefing.board.starts)
    for seat, place in squares:
        pen.regular_polygon((spot_of(land, whole, place), 1.4 * MARK), 4, fill=SEATS[seat], outline=INK)
    for relay in view.relays if view else ():
        colour = WHITE if relay.seat is None else SEATS[relay.seat]
        pen.regular_polygon((spot_of(land, whole, relay.hex), MARK), 3, fill=colour, outline=INK)
    for unit in view.units if view else ():
        fill, line = (SEATS[unit.seat], INK) if unit.card else (INK, SEATS[unit.seat])
        pen.circle(spot_of(land, whole, unit.hex), MARK, fill, line)
    return Bitmap(image.tobytes(), ground.grid, ground.size)


RECORDS = RecordKit(
    briefing=Briefing,
    state=Snapshot,
    view=View,
    event=Event,
    command=Command,
    resume=ResumedRules,
    check_briefing=check_briefing,
    check_state=check_state,
    check_updates=check_updates,
    thumbnail=thumbnail,
)
