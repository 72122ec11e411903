"""Image ids. Whatever is drawn is named by one of these, and `resources.pictures` turns it into pixels."""

from typing import Literal

from msgspec import Struct

Point = tuple[float, float]
Weight = Literal["Regular", "Medium", "SemiBold", "Bold"]


class Shape(Struct, frozen=True, cache_hash=True):
    """A box or an oval is given by two opposite corners. A path is a line that is not closed."""

    kind: Literal["box", "oval", "polygon", "path"]
    points: tuple[Point, ...]
    fill: str = ""
    line: str = ""
    width: float = 1
    radius: float = 0  # of a box's corners
    blur: float = 0


class Figure(Struct, frozen=True, cache_hash=True):
    """Shapes painted one over another, once, into an image."""

    shapes: tuple[Shape, ...]


class Bitmap(Struct, frozen=True, cache_hash=True):
    """Opaque RGB pixels, fitted to a size."""

    pixels: bytes
    grid: tuple[int, int]
    size: tuple[int, int]


class Cutout(Struct, frozen=True, cache_hash=True):
    """Premultiplied RGBA pixels, fitted to a size. A player's own images are these."""

    pixels: bytes
    grid: tuple[int, int]
    size: Point  # pixels at zoom 1
    origin: Point  # from the top left, in the same unit


class Lettering(Struct, frozen=True, cache_hash=True):
    """A string in white. Its origin is on the middle of the capitals."""

    words: str
    size: int = 14  # pixels
    weight: Weight = "Medium"
    align: float = 0  # 0 left, 0.5 centre, 1 right
    tracking: float = 0  # extra pixels between letters
    outlined: bool = False
    stretch: float = 1  # less than 1 condenses it


ImageId = str | Figure | Bitmap | Cutout | Lettering  # a str names a baked sprite


class Picture(Struct, frozen=True):
    """Premultiplied RGBA pixels, top row first, and the pixel that lies on the image's origin."""

    pixels: bytes
    size: tuple[int, int]
    origin: Point
