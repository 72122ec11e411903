"""Gives each of a theme's images its size and its place in the cell, whatever its size in pixels."""

from math import ceil

from msgspec.structs import replace
from PIL import Image

from components.images import Cutout, ImageId, Point
from resources.pictures import BAKED, baked, extent
from resources.theme_roles import TILE, baked_name, family_of

GROUND = {"floor", "hole", "ice"}
FLAT = {*GROUND, "rim", "arrow", "mortar", "flame"}  # these are stretched over the cell
BLOCKS = {"wall", "crate"}  # these cover the cell, and may rise above it
SMALL = {"bomb", "pickup"}  # these stay inside the cell; the rest are as wide as it, and may rise above it
TALLEST, PATTERN = 2, 4  # cells: the height of anything, and the side of the repeating background
OVERLAP = 1  # pixels at zoom 1, or the background would show in the seams between filtered edges
WIDEST_BACKDROP = 1920  # pixels

Tile = tuple[int, int]


def inherited(base: str, role: str, tile: Tile) -> ImageId:
    """What must meet its neighbours is stretched to the tile. The rest keeps its proportions."""
    name, family = baked_name(base, role), family_of(role)
    if tile == TILE or family == "portrait":
        return name
    across, down = tile[0] / TILE[0], tile[1] / TILE[1]
    if family not in {*FLAT, *BLOCKS, "background"}:
        across = down = min(across, down)
    image = baked(name)
    (width, height), (x, y) = image.size, image.origin
    return replace(image, size=(width * across, height * down), origin=(x * across, y * down))


def fitted(image: Image.Image, family: str, tile: Tile, scale: float) -> Cutout:
    """A player's image. It is scaled about the centre of its cell."""
    width, height = _size(image, family, tile)
    stands = height > tile[1] and family not in {*FLAT, "background", "portrait"}  # on the cell's lower edge
    x, y = _portrait()[1] if family == "portrait" else (0, 0)
    origin = (width / 2 - x) * scale, (height - tile[1] / 2 if stands else height / 2 - y) * scale
    return _cutout(image, (width * scale, height * scale), origin, BAKED)


def backdrop(image: Image.Image) -> Cutout:
    shrink = min(1, WIDEST_BACKDROP / max(image.size))
    width, height = image.width * shrink, image.height * shrink
    return _cutout(image, (width, height), (width / 2, height / 2), 1)


def _size(image: Image.Image, family: str, tile: Tile) -> Point:
    width, height = tile
    if family in GROUND:
        return width + OVERLAP, height + OVERLAP
    if family in FLAT:
        return tile
    if family == "background":
        return PATTERN * width + OVERLAP, PATTERN * height + OVERLAP
    if family in BLOCKS:
        return width, min(max(width * image.height / image.width, height), TALLEST * height)
    room = _portrait()[0] if family == "portrait" else tile if family in SMALL else (width, TALLEST * height)
    fit = min(room[0] / image.width, room[1] / image.height)
    return image.width * fit, image.height * fit


def _portrait() -> tuple[Point, Point]:
    """The size and the middle of the shipped one, for which the HUD has room."""
    left, top, right, bottom = extent(baked_name("", "portrait"))
    return (right - left, bottom - top), ((left + right) / 2, (top + bottom) / 2)


def _cutout(image: Image.Image, size: Point, origin: Point, density: int) -> Cutout:
    """Holds no more pixels than can be shown. Small pixel art is enlarged in whole steps, so that it stays sharp."""
    columns, rows = ceil(size[0] * density), ceil(size[1] * density)
    whole = image.width * max(1, columns // image.width), image.height * max(1, rows // image.height)
    image = image.convert("RGBa").resize(whole, Image.Resampling.NEAREST)
    image = image.resize((min(image.width, columns), min(image.height, rows)), Image.Resampling.BICUBIC)
    return Cutout(image.tobytes(), image.size, size, origin)
