"""What a script may pass. Each check returns the value in the form that the rest of the code wants."""

import reprlib
from collections.abc import Callable, Iterable
from inspect import signature
from math import dist
from numbers import Integral, Real
from typing import Any

from components.errors import UserError
from components.images import Point
from components.language import N_, _
from game.sandbox.stage import HIGHEST_LEVEL, UNIT, to_pixels
from systems.scene.outlines import area, crossing, edges, turn

SMALLEST, LARGEST = 1e-6, 1e9  # of any number; the smallest is of sizes and masses
MOST_POINTS = 200
SMALLEST_AREA = 1e-9


class ShapeError(UserError, ValueError, TypeError):
    """A mistake in a call. The message says what was expected, and what was given."""


_shortener = reprlib.Repr()
_shortener.maxother = _shortener.maxstring = 60


def refusal(name: str, expected: str, given: object) -> ShapeError:
    """`name` is the parameter's, and `expected` is not yet translated."""
    message = _("Expected {name} to be {expected}, but got {given}.")
    return ShapeError(message.format(name=name, expected=_(expected), given=_shortener.repr(given)))


def between(name: str, given: Any, low: float, high: float, expected: str) -> float:
    """NaN is between no two numbers."""
    if isinstance(given, bool) or not isinstance(given, Real) or not (given <= high and not given < low):
        raise refusal(name, expected, given)
    return float(given)


def number(name: str, given: object) -> float:
    return between(name, given, -LARGEST, LARGEST, N_("a finite number, from -1e9 to 1e9"))


def positive(name: str, given: object) -> float:
    return between(name, given, SMALLEST, LARGEST, N_("a positive number, from 1e-6 to 1e9"))


def share(name: str, given: object) -> float:
    return between(name, given, 0, 1, N_("a number from 0 to 1"))


def time(name: str, given: object) -> float:
    return between(name, given, 0, LARGEST, N_("a number of seconds, from 0 to 1e9"))


def level(given: object) -> int:
    expected = N_("a whole number, from -1000000 to 1000000")
    if not isinstance(given, Integral):
        raise refusal("level", expected, given)
    return int(between("level", given, -HIGHEST_LEVEL, HIGHEST_LEVEL, expected))


def arguments(given: Any, counts: Iterable[int], expected: str) -> int:
    """The first of these numbers of arguments that a function can be called with."""
    for count in counts if callable(given) else ():
        if _takes(given, count):
            return count
    raise refusal("f", expected, given)


def _takes(function: Callable[..., object], count: int) -> bool:
    try:
        signature(function).bind(*[None] * count)
    except ValueError:  # some built-in functions do not say
        return True
    except TypeError:
        return False
    return True


def outline(given: object) -> list[Point]:
    """In world pixels. A point that repeats the next, as the last may repeat the first, is dropped."""
    expected = N_("a list of 3 to 200 different (x, y) points")
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise refusal("points", expected, given)
    points = [_point(index, point) for index, point in zip(range(MOST_POINTS + 2), given, strict=False)]
    kept = [a for a, b in edges(points) if dist(a, b) >= SMALLEST / 1000] if points else []
    if not 3 <= len(kept) <= MOST_POINTS or len(points) > MOST_POINTS + 1:
        raise refusal("points", expected, given)
    pixels, least = [to_pixels(*point) for point in kept], SMALLEST_AREA * UNIT**2
    flat = all(abs(turn(pixels[0], a, b)) < least for a, b in edges(pixels))
    if not flat and (crossed := crossing(kept) or crossing(pixels)):
        first, second = (list(edges(kept))[index] for index in crossed)
        message = _("Expected a polygon that does not cross itself, but its edge {} to {} meets its edge {} to {}.")
        raise ShapeError(message.format(*first, *second))
    if flat or abs(area(pixels)) < least:
        raise refusal("points", N_("the corners of a polygon with an area, not all on one line"), given)
    return pixels


def _point(index: int, given: Any) -> Point:
    try:
        x, y = given
    except TypeError, ValueError:
        raise refusal(f"points[{index}]", N_("an (x, y) pair"), given) from None
    return number(f"points[{index}][0]", x), number(f"points[{index}][1]", y)
