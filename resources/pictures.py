"""From an image id to pixels."""

from functools import cache
from io import BytesIO
from pathlib import Path

import msgspec
from PIL import Image
from PIL.PngImagePlugin import PngImageFile

from components.images import Bitmap, Cutout, Figure, ImageId, Picture, Point
from resources.figures import paint_figure
from resources.fonts import paint_lettering
lazy from resources.mods.art import modded_picture

ART = Path(__file__).parent / "art"
BAKED = 2  # pixels in a sprite's file to one at zoom 1


@cache
def _anchors() -> dict[str, Point]:
    return msgspec.json.decode((ART / "anchors.json").read_bytes(), type=dict[str, Point])


def picture(image: ImageId, density: float) -> Picture:
    """The image with `density` pixels to each one at zoom 1."""
    if isinstance(image, str):
        pixels, origin = _fitted(baked(image), density)
    elif isinstance(image, Cutout):
        pixels, origin = _fitted(image, density)
    elif isinstance(image, Figure):
        pixels, origin = paint_figure(image, density)
    elif isinstance(image, Bitmap):
        size = round(image.size[0] * density), round(image.size[1] * density)
        pixels, origin = Image.frombytes("RGB", image.grid, image.pixels).resize(size).convert("RGBA"), (0, 0)
    else:
        pixels, origin = paint_lettering(image, density)
    return Picture(pixels.tobytes(), pixels.size, origin)


def baked(name: str) -> Cutout:
    return modded_picture(name) if "[" in name else cutout(*shipped_image(name))


def stand_in(name: str) -> str:
    """The shipped sprite that is drawn where a mod's is missing. A shipped sprite is its own."""
    before, _bracket, rest = name.partition("[")
    return before + rest.partition("]")[2]


def shipped_image(name: str) -> tuple[Image.Image, Point]:
    """In RGBA, with the pixel that is its origin."""
    return PngImageFile(BytesIO((ART / f"{name}.png").read_bytes())), _anchors()[name]


def cutout(image: Image.Image, origin: Point) -> Cutout:
    pixels, (x, y) = image.convert("RGBa").tobytes(), origin
    return Cutout(pixels, image.size, (image.width / BAKED, image.height / BAKED), (x / BAKED, y / BAKED))


def is_shipped(name: str) -> bool:
    return name in _anchors()


def _fitted(image: Cutout, density: float) -> tuple[Image.Image, Point]:
    (width, height), (x, y) = image.size, image.origin
    size = max(1, round(width * density)), max(1, round(height * density))
    pixels, times = Image.frombytes("RGBa", image.grid, image.pixels), image.grid[0] // size[0]
    whole = image.grid == (size[0] * times, size[1] * times)  # as at the usual zoom, and seven times quicker
    pixels = pixels.reduce(times) if whole else pixels.resize(size, Image.Resampling.BICUBIC)
    return pixels, (x * size[0] / width, y * size[1] / height)


@cache
def extent(name: str) -> tuple[float, float, float, float]:
    """Left, top, right and bottom of a baked sprite, from its origin at zoom 1."""
    sprite = baked(name)
    (width, height), (x, y) = sprite.size, sprite.origin
    return -x, -y, width - x, height - y
