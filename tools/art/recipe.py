"""How a sprite is made: rendered from a model and given layers, or painted outright."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from PIL import Image

from tools.art import finish
from tools.art.kit import Model
from tools.art.spec import ANCHOR


class Look(NamedTuple):
    shadow: bool = False
    team: bool = False
    body: bool = True
    touches: tuple[Callable[[Image.Image], Image.Image], ...] = ()  # applied to the body in order
    shade_only: bool = False  # the sprite is the shadow that the model throws on the hex
    raw: bool = False  # the render as it is: rounding would blotch a tile's faint facets
    square: int = 0  # the side of a sprite that is not trimmed
    anchor: tuple[int, int] = ANCHOR  # in the frame


class Recipe(NamedTuple):
    look: Look
    build: Callable[[], Model]
    caster: Callable[[], Model] | None = None  # throws the shadow in place of the model


class Painting(NamedTuple):
    paint: Callable[[], Image.Image]  # a whole frame
    look: Look = Look()


Entries = Iterator[tuple[str, Recipe | Painting]]

FLAT = Look()
TILE = Look(raw=True)
PROP = Look(shadow=True)
UNIT = Look(shadow=True, team=True, touches=(finish.outlined,))
UNIT_FRAME = UNIT._replace(shadow=False)  # shares the shadow of its first pose
