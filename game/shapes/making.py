"""The four kinds of shape. Nothing is made until all that was passed has been checked."""

from collections.abc import Iterable, Iterator

import esper

from components.images import Lettering
from components.language import N_, _
from components.scene import Label, Level, Position, Text
from game.sandbox.stage import UNIT, current_stage, to_pixels
from game.shapes import checks
from game.shapes.colours import Colour, code_of
from game.shapes.shape import Shape
from resources.fonts import CAPITALS, width_of
from systems.scene import shapes
from systems.scene.physics import SIMULATED

LONGEST_TEXT = 2000  # letters
LARGEST_TYPE = 400
MOST_INK = 8_000_000  # letters times the square of their size, all of which the atlas must hold
LEADING = 1.25  # from one line to the next, as a share of the size
WIDEST_IMAGE = 800  # pixels; a longer line is cut into several, so that each fits in the atlas


def circle(x: float, y: float, r: float, colour: Colour, level: int = 0) -> Shape:
    """A circle of radius `r`, with its centre at `x`, `y`."""
    x, y, r = checks.number("x", x), checks.number("y", y), checks.positive("the radius r", r)
    code, level, stage = code_of(colour), checks.level(level), current_stage()
    return Shape("circle", stage, shapes.circle(*to_pixels(x, y), r * UNIT, code, level), (x, y))


def box(x: float, y: float, w: float, h: float, colour: Colour, level: int = 0) -> Shape:
    """A rectangle `w` wide and `h` high, with its lower left corner at `x`, `y`."""
    x, y = checks.number("x", x), checks.number("y", y)
    w, h = checks.positive("the width w", w), checks.positive("the height h", h)
    code, level, stage = code_of(colour), checks.level(level), current_stage()
    return Shape("box", stage, shapes.box(*to_pixels(x, y + h), w * UNIT, h * UNIT, code, level), (x, y))


def polygon(points: Iterable[tuple[float, float]], colour: Colour, level: int = 0) -> Shape:
    """A polygon with 3 to 200 corners, each an `(x, y)`, listed either way round.

    It may be concave, but its edges may not cross or touch.
    """
    outline, code, level, stage = checks.outline(points), code_of(colour), checks.level(level), current_stage()
    return Shape("polygon", stage, shapes.polygon(outline, code, level), None)


def text(x: float, y: float, string: str, colour: Colour, size: float, level: int) -> Shape:
    """Words, whose first line starts at `x` and stands on `y`. `"\\n"` starts another line.

    `size` is from 1 to 400, in pixels of a window 720 high, and grows with the window. Text is not simulated, so its
    `level` may not be 0. To change it, remove it and make another. It has up to 2000 letters, and fewer if
    they are very large: 800 at size 100, and 50 at size 400.
    """
    x, y = checks.number("x", x), checks.number("y", y)
    if not isinstance(string, str) or len(string) > LONGEST_TEXT:
        raise checks.refusal("string", N_("a str of up to 2000 letters"), string)
    code, level = code_of(colour), checks.level(level)
    size = round(checks.between("size", size, 1, LARGEST_TYPE, N_("a positive number of pixels, from 1 to 400")))
    if len(string) * size**2 > MOST_INK:
        message = _("Expected at most {most} letters at size {size}, but got {count}.")
        raise checks.ShapeError(message.format(most=MOST_INK // size**2, size=size, count=len(string)))
    if level == SIMULATED:
        raise checks.refusal("level", N_("above or below 0, since level 0 is simulated and text cannot be"), level)
    stage, words = current_stage(), Text(tuple(_labels(string, size, code)))
    return Shape("text", stage, esper.create_entity(Position(*to_pixels(x, y)), Level(level), words), (x, y))


def _labels(string: str, size: int, colour: str) -> Iterator[Label]:
    for row, line in enumerate(string.expandtabs(4).splitlines()):
        x, y, letters = 0.0, round(size * row * LEADING) - round(size * CAPITALS / 2), WIDEST_IMAGE // size
        shown = "".join(letter if letter.isprintable() else " " for letter in line)
        for start in range(0, len(shown), letters):
            lettering = Lettering(shown[start : start + letters], size, "SemiBold")
            yield Label(lettering, round(x), y, colour)
            x += width_of(lettering)
