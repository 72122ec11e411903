"""The coach's arrow, and where it can stand without hiding anything."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from components.images import Figure
from components.input import Rect
from components.palette import GOLD, INK
from components.scene import Layer, Viewport
from systems.scene.drawing import figure, polygon

LENGTH, BREADTH, SWAY = 30, 30, 5  # pixels; it bobs back from its tip by as much as `SWAY`
_OUTLINE = [(0, 0), (-15, 16), (-6, 16), (-6, 30), (6, 30), (6, 16), (15, 16)]  # across, and back from the tip

type Way = tuple[int, int]

DOWN, UP, RIGHTWARD, LEFTWARD = (0, 1), (0, -1), (1, 0), (-1, 0)
FIGURES: dict[Way, Figure] = {
    (x, y): figure(polygon([(across * y - back * x, across * x - back * y) for across, back in _OUTLINE], GOLD, INK, 2))
    for x, y in (DOWN, UP, RIGHTWARD, LEFTWARD)
}


class Arrow(NamedTuple):
    way: Way
    x: float  # of its tip
    y: float

    def layer(self, bob: int) -> Layer:
        return Layer(FIGURES[self.way], self.x - self.way[0] * bob, self.y - self.way[1] * bob)

    def swept(self) -> Rect:
        (east, south), reach = self.way, LENGTH + SWAY
        width, height = (reach, BREADTH) if east else (BREADTH, reach)
        return Rect(self.x - (1 + east) * width / 2, self.y - (1 + south) * height / 2, width, height)


def around(rect: Rect, gap: int) -> list[Arrow]:
    """Each side's, the best first."""
    x, y, width, height = rect
    return [
        Arrow(DOWN, x + width // 2, y - gap),
        Arrow(RIGHTWARD, x - gap, y + height // 2),
        Arrow(LEFTWARD, x + width + gap, y + height // 2),
        Arrow(UP, x + width // 2, y + height + gap),
    ]


def overlap(one: Rect, other: Rect) -> bool:
    return -other.width < other.x - one.x < one.width and -other.height < other.y - one.y < one.height


def first_clear(arrows: Iterable[Arrow], taken: Sequence[Rect], viewport: Viewport) -> Arrow | None:
    """That stays in the window, and off all that is taken."""
    for arrow in arrows:
        rect = arrow.swept()
        inside = 0 <= rect.x <= viewport.width - rect.width and 0 <= rect.y <= viewport.height - rect.height
        if inside and not any(overlap(rect, other) for other in taken):
            return arrow
    return None
