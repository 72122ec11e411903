"""What a panel paints on: it collects layers, labels and hotspots, in interface pixels."""

from bisect import bisect_right
from itertools import accumulate
from math import ceil

from msgspec.structs import replace

from components.images import ImageId, Lettering, Weight
from components.input import Action, Hotspot, Rect
from components.palette import INK, LINE, MUTED, PANEL, TEXT, WHITE
from components.scene import Label, Layer
from resources.fonts import width_of
from systems.scene.drawing import box
from systems.scene.insignia import insignia

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
NARROWEST, SMALLEST = 0.82, 0.78  # how far lettering may be condensed, and then made smaller, to fit
LEGIBLE = 10  # pixels; nothing is made smaller than this


class Sheet:
    def __init__(self, width: int, height: int, lit: Action | None = None) -> None:
        self.width, self.height = width, height
        self.lit = lit  # the action under the pointer or the keyboard's focus
        self.layers: list[Layer] = []
        self.labels: list[Label] = []
        self.spots: list[Hotspot] = []
        self.modal = False

    def box(self, rect: Rect, fill: str = "", line: str = "", radius: float = 0) -> None:
        if rect.width > 0 and rect.height > 0:
            self.layers.append(box(*rect, fill, line, radius))

    def panel(self, rect: Rect, line: str = LINE, solid: bool = True) -> None:
        """A solid panel keeps the pointer from the map behind it."""
        self.box(Rect(rect.x - 1, rect.y + rect.height - 8, rect.width + 2, 11), INK + "60", radius=5)
        self.box(rect, PANEL + "FA", line, 6)
        if solid:
            self.spot(rect)

    def image(self, image: ImageId, x: float, y: float, tint: str = WHITE, scale: float = 1) -> None:
        self.layers.append(Layer(image, x, y, tint, scale))

    def side(self, seat: int, x: float, y: float, scale: float = 1, tint: str = "", hollow: bool = False) -> None:
        """A side's shape, in its colour."""
        self.layers.append(insignia(seat, x, y, scale, tint, hollow))

    def text(
        self,
        x: float,
        y: float,
        words: str,
        size: int = 14,
        colour: str = TEXT,
        weight: Weight = "Medium",
        align: float = LEFT,
        room: float | None = None,
    ) -> float:
        """`y` is the middle of the capitals. Words are `fitted` to their room. Returns the width."""
        return self._write(Lettering(words, size, weight, align), x, y, colour, room)

    def headline(self, x: float, y: float, words: str, size: int, colour: str, room: float) -> None:
        """Bold capitals round a middle, made smaller if need be."""
        size = min(size, int(size * room / max(1, measure(words.upper(), size, "Bold"))) - 1)
        self.text(x, y, words.upper(), size, colour, "Bold", CENTRE, room)

    def caption(
        self, x: float, y: float, words: str, colour: str = MUTED, align: float = LEFT, room: float | None = None
    ) -> float:
        """Small tracked capitals."""
        return self._write(Lettering(words.upper(), 11, "SemiBold", align, 0.9), x, y, colour, room)

    def _write(self, lettering: Lettering, x: float, y: float, colour: str, room: float | None) -> float:
        lettering = lettering if room is None else fitted(lettering, room)
        if lettering.words:
            self.labels.append(Label(lettering, x, y, colour))
        return width_of(lettering)

    def paragraph(
        self, x: float, y: float, words: str, room: float, size: int = 13, colour: str = MUTED, lines: int = 0
    ) -> float:
        """Returns the y of the line after it. To keep within so many `lines`, it is set tighter."""
        breadth = room
        while lines and len(wrap(words, breadth, size)) > lines and breadth < room / (NARROWEST * SMALLEST):
            breadth *= 1.05
        for line in wrap(words, breadth, size):
            self.text(x, y, line, size, colour, room=min(room, measure(line, size) * room / breadth + 0.01))
            y += size + 4
        return y

    def spot(
        self,
        rect: Rect,
        action: Action | None = None,
        tip: str = "",
        drags: bool = False,
        nudges: tuple[Action | None, Action | None] | None = None,
    ) -> None:
        self.spots.append(Hotspot(rect, action, tip, drags, nudges))

    def paste(self, other: Sheet, x: float, y: float) -> None:
        """Add what was painted on another sheet. This is how a panel is sized to its contents."""
        self.layers += (replace(layer, x=layer.x + x, y=layer.y + y) for layer in other.layers)
        self.labels += (replace(label, x=label.x + x, y=label.y + y) for label in other.labels)
        self.spots += (
            replace(spot, rect=spot.rect._replace(x=spot.rect.x + x, y=spot.rect.y + y)) for spot in other.spots
        )

    def blank(self) -> Sheet:
        return Sheet(self.width, self.height, self.lit)


def fitted(lettering: Lettering, room: float) -> Lettering:
    """Words that are too wide are condensed, and then made a little smaller. Only if that fails are they shortened."""
    if width_of(lettering) <= room:
        return lettering
    for size in range(lettering.size, min(lettering.size, max(LEGIBLE, ceil(lettering.size * SMALLEST))) - 1, -1):
        smaller = replace(lettering, size=size, tracking=0)
        stretch = min(1, int(100 * room / max(1, width_of(smaller))) / 100)
        if stretch >= NARROWEST:
            return replace(smaller, stretch=stretch)
    kept = lettering.words
    while kept and width_of(lettering) > room:
        kept = kept[: max(0, min(len(kept) - 1, int(len(kept) * room / width_of(lettering)) + 1))].rstrip()
        lettering = replace(lettering, words=kept and kept + "…")
    return lettering


def measure(words: str, size: int = 14, weight: Weight = "Medium") -> float:
    return width_of(Lettering(words, size, weight))


def wrap_whole(words: str, room: float, size: int) -> list[str]:
    """A word too long for a line is broken, for text of which every letter matters."""
    lines = []
    for line in wrap(words, room, size):
        while line:
            fits = max(1, bisect_right(list(accumulate(measure(letter, size) for letter in line)), room))
            lines.append(line[:fits])
            line = line[fits:]
    return lines


def wrap(words: str, room: float, size: int) -> list[str]:
    lines = []
    for paragraph in words.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and measure(f"{line} {word}", size) > room:
                lines.append(line)
                line = word
            else:
                line = f"{line} {word}" if line else word
        lines.append(line)
    return lines
