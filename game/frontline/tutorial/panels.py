"""The coach's card and pointer."""

from functools import cache

import esper

from components.frontline.scene import Ground, Knowledge, Preview
from components.images import Figure
from components.input import Hotspot, Rect
from components.language import _
from components.palette import GOLD, ICE, INK, MUTED, TEXT
from components.scene import Camera, Clock, Layer, Menu, Position, Tier, Viewport
from components.settings import Settings
from game.frontline.hud.layout import layout
from game.frontline.hud.tags import tag_rects
from game.frontline.hud.tips import heat_tip
from game.frontline.tutorial.arrows import DOWN, LEFTWARD, RIGHTWARD, SWAY, UP, Arrow, around, first_clear, overlap
from game.frontline.tutorial.coach import HEAT, Coaching
from game.frontline.tutorial.lessons import LESSONS, Lesson
from game.frontline.tutorial.showing import clear_area
from game.frontline.tutorial.wording import instruction
from game.ui.hints import NoticePanel, Tooltip, tooltip_for
from game.ui.panel import Panel
from game.ui.sheet import RIGHT, Sheet, measure
from systems.scene.camera import to_window
from systems.scene.drawing import figure, stroke
from systems.scene.frontline.layout import HEX_HEIGHT, centre, hexagon
from systems.scene.frontline.planning import unit_at
from systems.scene.input import all_spots, contains, spot_for
from systems.scene.key_cursor import cursor_hint
from systems.world import the

WIDTH = 520  # pixels, of the card at most
BOB = 0, 2, SWAY, 2  # pixels, four times a second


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


class LessonTooltip(Tooltip):
    """It never covers the button that the coach means."""

    def shows(self) -> Hotspot | None:
        spot, advice = super().shows(), the(Coaching).advice
        marked = spot and advice and spot_for(advice.action)
        return None if spot and marked and overlap(tooltip_for(spot)[1], marked.rect) else spot


class Pointer(Panel):
    """An arrow at the thing to click, and a ring round a button. With no room for the arrow, the ring throbs."""

    tier = Tier.POPUP + 1

    def shows(self) -> object:
        return None if the(Menu).pages else tuple(self._layers())

    def paint(self, sheet: Sheet) -> None:
        sheet.layers += self._layers()

    def _layers(self) -> list[Layer]:
        coaching = the(Coaching)
        advice, bob = coaching.advice, 0 if the(Settings).reduced_motion else BOB[int(the(Clock).now * 4) % len(BOB)]
        if not advice:
            return []
        spot = spot_for(advice.action)
        taken = [*(other.rect for other in all_spots() if other != spot), *tag_rects()]
        if spot:
            gauge = _heat_gauge() if coaching.reason == HEAT else None
            arrow = first_clear(around(spot.rect, 4), taken, the(Viewport))
            rings = [_ring(rect, gap) for rect, gap in ((spot.rect, 2), (gauge, 6)) if rect]
            return [*rings, arrow.layer(bob) if arrow else _ring(spot.rect, bob)]
        if not (advice.hex and (point := _advised_point())):
            return []
        arrow = first_clear(_by_hex(*point, bool(unit_at(the(Knowledge), advice.hex))), taken, the(Viewport))
        return [arrow.layer(bob)] if arrow else []


class HexMark(Panel):
    """The outline of the advised hex, under the map's tags."""

    tier = Tier.TAGS - 1

    def shows(self) -> object:
        return (point, the(Camera).zoom) if (point := _advised_point()) and not the(Menu).pages else None

    def paint(self, sheet: Sheet) -> None:
        point = _advised_point()
        assert point
        sheet.layers.append(Layer(_hex_outline(the(Camera).zoom), *point))


def _advised_point() -> tuple[int, int] | None:
    """The advised hex's centre in the window, while it is in the clear."""
    advice = the(Coaching).advice
    if not (advice and advice.hex) or spot_for(advice.action):
        return None
    x, y = map(round, to_window(the(Camera), the(Viewport), *centre(the(Ground), advice.hex)))
    return (x, y) if contains(clear_area(), x, y) else None


def _by_hex(x: int, y: int, manned: bool) -> list[Arrow]:
    """Above a mech are its health and the chance to hit."""
    zoom = the(Camera).zoom
    aside, up = round(44 * zoom), round(40 * zoom) * manned
    sides = [Arrow(RIGHTWARD, x - aside, y - up), Arrow(LEFTWARD, x + aside, y - up)]
    if manned:
        return [*sides, Arrow(UP, x, y + round(HEX_HEIGHT / 3 * zoom))]
    off = min(20, round(HEX_HEIGHT / 3 * zoom))
    return [Arrow(DOWN, x, y - off), *sides, Arrow(UP, x, y + off)]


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
