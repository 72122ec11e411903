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


@lru_cache(maxsize=4096)
def width_of(lettering: Lettering) -> float:
    plain = _face(lettering.weight, lettering.size * FINE).getlength(lettering.words) / FINE
    return plain + lettering.tracking * max(0, len(lettering.words) - 1)


def paint_lettering(lettering: Lettering, density: float) -> tuple[Image.Image, Point]:
    fine = FINE if density < FINE else 1
    size, width = lettering.size * density, width_of(lettering) * density
    margin, baseline = ceil(4 * density), ceil(size + 2 * density)
    mask = Image.new("L", ((ceil(width * 1.03) + 2 * margin) * fine, (baseline + ceil(size * 0.3) + margin) * fine))
    draw, face, x = ImageDraw.Draw(mask), _face(lettering.weight, size * fine), float(margin * fine)
    for run in lettering.words if lettering.tracking else [lettering.words]:
        draw.text((x, baseline * fine), run, 255, face, "ls")
        x += face.getlength(run) + lettering.tracking * density * fine if lettering.tracking else 0
    white = alpha = mask.reduce(fine)
    if lettering.outlined:  # in black; FreeType's own stroker is far slower
        alpha = white.filter(ImageFilter.GaussianBlur(density)).point(_OUTLINE)
    origin = margin + round(width * lettering.align), baseline - round(size * CAPITALS / 2)
    return Image.merge("RGBa", (white, white, white, alpha)), origin
