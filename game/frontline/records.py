"""Frontline's part in a record: its types, and its thumbnail."""

from PIL import Image, ImageDraw

from components.frontline.commands import Command
from components.frontline.events import Event
from components.frontline.view import Briefing, View
from components.images import Bitmap
from components.input import Rect
from components.palette import INK, WHITE
from game.frontline.hud.minimap import fit, map_picture, spot_of
from game.frontline.record_checks import check_briefing, check_state, check_updates
from game.records.kit import RecordKit
from game.records.marks import mark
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
    bases = [(each.seat, each.hex) for each in view.structures] if view else enumerate(briefing.board.starts)
    for seat, place in bases:
        mark(pen, seat, spot_of(land, whole, place), 1.4 * MARK)
    for relay in view.relays if view else ():
        pen.regular_polygon((spot := spot_of(land, whole, relay.hex), 1.4 * MARK), 4, 45, WHITE, INK)
        if relay.seat is not None:
            mark(pen, relay.seat, spot, 0.8 * MARK)
    for unit in view.units if view else ():
        mark(pen, unit.seat, spot_of(land, whole, unit.hex), MARK, hollow=not unit.card)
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
    subject=lambda briefing: briefing.mission.title if briefing.mission else "",
)
