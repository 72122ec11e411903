"""What can be heard beyond the window's edge is also named there, with an arrow towards it."""

from math import atan2

from components.images import Point
from components.input import Rect
from components.language import N_, _
from components.palette import GOLD, INK, WHITE
from components.scene import Camera, Clock, Layer, Tier, Viewport
from components.sound import Cue, Cues
from game.frontline.hud.layout import layout
from game.ui.panel import Panel
from game.ui.sheet import Sheet, measure
from systems.scene.camera import to_window
from systems.scene.drawing import figure, polygon
from systems.scene.input import contains
from systems.world import the

ECHOES = {  # by sound
    **dict.fromkeys(("beam", "burst", "kick", "missile", "rail", "shell", "hit", "miss"), N_("Gunfire")),
    **dict.fromkeys(("explosion", "collapse", "mine"), N_("Explosion")),
    **dict.fromkeys(("jump", "land", "step", "turn"), N_("Movement")),
    "contact": N_("New contact"),
    "capture": N_("Relay taken"),
    "built": N_("Building done"),
    "repair": N_("Repairs"),
    "shutdown": N_("Shut down"),
    "lay": N_("Sapper at work"),
}
LASTS = 2.5  # seconds
ROW = 24  # pixels
ARROW = figure(polygon([(7, 0), (-5, -5), (-2, 0), (-5, 5)], WHITE))


class Echoes(Panel):
    tier = Tier.TAGS + 2

    def __init__(self) -> None:
        super().__init__()
        self._due: list[Cue] = []  # they stay in the queue where nothing plays them
        self._heard: dict[str, tuple[Point, float]] = {}  # where and when, by its words

    def shows(self) -> list[tuple[str, tuple[int, int]]] | None:
        """Each with its place in the window. One that the camera has reached needs no echo."""
        clock, known = the(Clock), {id(cue) for cue in self._due}
        self._due = [cue for cue in the(Cues).waiting if cue.when <= clock.played]
        for cue in self._due:
            if id(cue) not in known and cue.at and cue.name in ECHOES and _beyond(cue.at):
                self._heard[ECHOES[cue.name]] = cue.at, clock.now
        self._heard = {words: it for words, it in self._heard.items() if clock.now - it[1] < LASTS and _beyond(it[0])}
        return [(words, place) for words, (at, _when) in self._heard.items() if (place := _beyond(at))] or None

    def paint(self, sheet: Sheet) -> None:
        at, taken = layout(sheet), list[float]()
        top, bottom = at.minimap.y + at.minimap.height + 6, at.orders.y - ROW - 6
        for words, (x, y) in self.shows() or ():
            width = round(measure(_(words), 13)) + 36
            rows = (row for row in range(int(top), int(bottom), ROW + 2) if row not in taken)
            if (row := min(rows, key=lambda row: abs(row - y), default=None)) is None:
                return
            taken.append(row)
            left = min(max(x - width // 2, 34), sheet.width - 34 - width)
            sheet.box(Rect(left, row, width, ROW), INK + "E8", GOLD, 5)
            sheet.layers.append(Layer(ARROW, left + 14, row + ROW / 2, GOLD, angle=atan2(y - row, x - left)))
            sheet.text(left + 27, row + ROW / 2, _(words), 13, GOLD)


def _beyond(point: Point) -> tuple[int, int] | None:
    """Where it is from the window's corner, if that is out of sight or behind the panels."""
    at, (x, y) = layout(the(Viewport)), to_window(the(Camera), the(Viewport), *point)
    seen = contains(Rect(0, at.bar.height, at.bar.width, at.card.y + 20 - at.bar.height), x, y)
    return None if seen and not contains(at.minimap, x, y) else (round(x), round(y))
