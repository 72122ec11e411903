from msgspec import Struct

from components.language import N_
from game.shapes import checks


class Colour(Struct, frozen=True):
    """What `rgb` returns."""

    r: float
    """Red, from 0 to 1."""
    g: float
    """Green, from 0 to 1."""
    b: float
    """Blue, from 0 to 1."""

    def __post_init__(self) -> None:
        for name in "rgb":
            checks.share(name, getattr(self, name))

    def __repr__(self) -> str:
        return f"rgb({self.r}, {self.g}, {self.b})"


def rgb(r: float, g: float, b: float) -> Colour:
    """A colour of so much red, green and blue, each from 0 to 1."""
    return Colour(r, g, b)


def code_of(colour: object) -> str:
    """As the renderer takes it."""
    if not isinstance(colour, Colour):
        raise checks.refusal("colour", N_("a colour from rgb(r, g, b)"), colour)
    return "#" + bytes(round(255 * channel) for channel in (colour.r, colour.g, colour.b)).hex()
