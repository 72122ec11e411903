"""The typeface: measuring strings and turning them into pixels."""

from functools import cache, lru_cache
from math import ceil

import fontpkg_fira_sans_condensed as fira
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from components.images import Lettering, Point, Weight

FINE = 2  # small type is drawn this much larger and reduced, which keeps its spacing even
CAPITALS = 0.69  # their height, as a share of the size
_OUTLINE = [min(255, 7 * value) for value in range(256)]


@cache
def _face(weight: Weight, pixels: float) -> ImageFont.FreeTypeFont:
    path = fira.ROOT / "files" / f"FiraSansCondensed-{weight}.ttf"
    return ImageFont.truetype(str(path), pixels, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=8192)
def _advance(weight: Weight, pixels: float, letter: str) -> float:
    return _face(weight, pixels).getlength(letter)


@lru_cache(maxsize=4096)
def _glyph(weight: Weight, pixels: float, letter: str) -> tuple[Image.Image, int, int]:
    """With its corner, from the pen on the baseline. Pillow would load and hint each letter anew in every string."""
    face = _face(weight, pixels)
    left, top, right, bottom = map(int, face.getbbox(letter, anchor="ls"))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), letter, 255, face, "ls")
    return mask, left, top


def width_of(lettering: Lettering) -> float:
    plain = sum(_advance(lettering.weight, lettering.size * FINE, letter) for letter in lettering.words) / FINE
    return (plain + lettering.tracking * max(0, len(lettering.words) - 1)) * lettering.stretch


def paint_lettering(lettering: Lettering, density: float) -> tuple[Image.Image, Point]:
    fine = FINE if density < FINE else 1
    size, width = lettering.size * density, width_of(lettering) * density
    margin, baseline = ceil(4 * density), ceil(size + 2 * density)
    across, down = ceil(width) + 2 * margin, baseline + ceil(size * 0.3) + margin
    mask = Image.new("L", (round(across * fine / lettering.stretch), down * fine))
    x = margin * fine / lettering.stretch
    for letter in lettering.words:
        glyph, left, top = _glyph(lettering.weight, size * fine, letter)
        mask.paste(255, (round(x) + left, baseline * fine + top), glyph)
        x += (_advance(lettering.weight, lettering.size * FINE, letter) / FINE + lettering.tracking) * density * fine
    white = alpha = mask.reduce(fine) if lettering.stretch == 1 else mask.resize((across, down), Image.Resampling.BOX)
    if lettering.outlined:  # in black; FreeType's own stroker is far slower
        alpha = white.filter(ImageFilter.GaussianBlur(density)).point(_OUTLINE)
    origin = margin + round(width * lettering.align), baseline - round(size * CAPITALS / 2)
    return Image.merge("RGBa", (white, white, white, alpha)), origin
