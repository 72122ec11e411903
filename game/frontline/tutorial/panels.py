"""The coach's card and pointer."""

from functools import cache

import esper

from components.frontline.scene import Ground, Knowledge, Preview
from components.images import Figure
from components.input import Rect
from components.language import _
from components.palette import GOLD, ICE, INK, MUTED, TEXT
from components.scene import Camera, Clock, Layer, Menu, Position, Tier, Viewport
from components.settings import Settings
from game.frontline.hud.layout import layout
from game.frontline.hud.tips import heat_tip
from game.frontline.tutorial.coach import HEAT, Coaching
from game.frontline.tutorial.lessons import LESSONS, Lesson
from game.frontline.tutorial.showing import clear_area
from game.frontline.tutorial.wording import instruction
from game.ui.hints import NoticePanel
from game.ui.panel import Panel
from game.ui.sheet import RIGHT, Sheet, measure
from systems.scene.camera import to_window
from systems.scene.drawing import figure, polygon, stroke
from systems.scene.frontline.layout import HEX_HEIGHT, centre, hexagon
from systems.scene.frontline.planning import unit_at
from systems.scene.input import all_spots, contains, spot_for
from systems.scene.key_cursor import cursor_hint
from systems.world import the

WIDTH = 520  # pixels, of the card at most
_DOWN = [(0, 0), (-15, -16), (-6, -16), (-6, -30), (6, -30), (6, -16), (15, -16)]
DOWN, ACROSS = (figure(polygon(points, GOLD, INK, 2)) for points in (_DOWN, [(y, x) for x, y in _DOWN]))
BOB = 0, 2, 5, 2  # pixels, four times a second


class CoachCard(Panel):
    """The objective, the next click, and why."""

    tier = Tier.POPUP

    def __init__(self, lesson: Lesson) -> None:
        super().__init__()
        self._number = LESSONS.index(lesson) + 1

    def shows(self) -> object:
        coaching = the(Coaching)
        if not coaching.goal or the(Knowledge).view.outcome:
            return None
        return coaching.goal, instruction(coaching.advice), coaching.reason

    def paint(self, sheet: Sheet) -> None:
        coaching, at, page = the(Coaching), layout(sheet), sheet.blank()
        assert coaching.goal
        width = min(WIDTH, at.minimap.x - 2 * at.margin)
        room, (large, small) = width - 28, (15, 13) if at.compact else (19, 15)
        count = _("Lesson {number} of {count}").format(number=self._number, count=len(LESSONS))
        page.text(width - 14, 16, count, 12, MUTED, align=RIGHT)
        page.text(14, 16, _(coaching.goal.objective.text), 14, GOLD, "SemiBold", room=room - measure(count, 12) - 10)
        y = page.paragraph(14, 22 + large, instruction(coaching.advice), room, large, TEXT)
        y = page.paragraph(14, y + 1, _(coaching.reason), room, small, ICE)
        rect = Rect(
            max(at.margin, min((sheet.width - width) // 2, at.minimap.x - at.margin - width)),
            at.minimap.y,
            width,
            y - 3,
        )
        sheet.panel(rect, GOLD, solid=False)
        sheet.spot(rect)
        sheet.paste(page, rect.x, rect.y)
        coaching.card_bottom = rect.y + rect.height


class LowNotices(NoticePanel):
    """Under the card, which has their usual place. The card explains the cursor itself."""

    def shows(self) -> object:
        words = super().shows()
        return words if words and words != cursor_hint() else None

    def process(self) -> None:
        drop = 0 if the(Menu).pages else max(0, the(Coaching).card_bottom - 52)
        esper.component_for_entity(self.entity, Position).y = drop
        super().process()


class Pointer(Panel):
    """An outline round the thing to click, and an arrow beside it. It takes no clicks itself."""

    tier = Tier.POPUP + 1

    def shows(self) -> object:
        return None if the(Menu).pages else tuple(self._layers())

    def paint(self, sheet: Sheet) -> None:
        sheet.layers += self._layers()

    def _layers(self) -> list[Layer]:
        coaching, camera = the(Coaching), the(Camera)
        advice, bob = coaching.advice, 0 if the(Settings).reduced_motion else BOB[int(the(Clock).now * 4) % len(BOB)]
        if not advice:
            return []
        if spot := spot_for(advice.action):
            x, y, width, _height = spot.rect
            gauge = _heat_gauge() if coaching.reason == HEAT else None
            rings = [_ring(rect, gap) for rect, gap in ((spot.rect, 2), (gauge, 6)) if rect]
            return [*rings, Layer(DOWN, x + width // 2, y - 6 - bob)]
        if not advice.hex:
            return []
        x, y = map(round, to_window(camera, the(Viewport), *centre(the(Ground), advice.hex)))
        if not contains(clear_area(), x, y):
            return []
        outline = Layer(_hex_outline(camera.zoom), x, y)
        if unit_at(the(Knowledge), advice.hex):  # above it are its health and the chance to hit
            return [outline, Layer(ACROSS, x - round(44 * camera.zoom) - bob, y - round(40 * camera.zoom))]
        return [outline, Layer(DOWN, x, y - min(20, round(HEX_HEIGHT / 3 * camera.zoom)) - bob)]


def _heat_gauge() -> Rect | None:
    """Known by the last line of its tooltip, which is the same at any heat."""
    unit, card = the(Preview).unit, the(Preview).card
    if not (unit and card):
        return None
    effects = heat_tip(the(Knowledge).land, card, unit.hex, 0, ()).rpartition("\n")[2]
    return next((spot.rect for spot in all_spots() if spot.tip.endswith(effects)), None)


def _outline(corners: list[tuple[float, float]]) -> Figure:
    loop = [*corners, *corners[:2]]
    return figure(stroke(loop, INK, 6), stroke(loop, GOLD, 3))


@cache
def _hex_outline(zoom: float) -> Figure:
    return _outline(hexagon(zoom))


def _ring(rect: Rect, gap: int) -> Layer:
    right, bottom = rect.width + gap, rect.height + gap
    return Layer(_outline([(-gap, -gap), (right, -gap), (right, bottom), (-gap, bottom)]), rect.x, rect.y)
