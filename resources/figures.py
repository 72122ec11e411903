"""Paints figures: the interface's boxes, rings and icons."""

from math import ceil, floor

from PIL import Image, ImageColor, ImageDraw, ImageFilter

from components.images import Figure, Point, Shape

FINE = 4  # Pillow does not smooth edges, so shapes are drawn this much larger and reduced


def paint_figure(figure: Figure, density: float) -> tuple[Image.Image, Point]:
    xs, ys = [], []
    for shape in figure.shapes:
        spill = shape.width / 2 + shape.blur * 2.5
        for x, y in shape.points:
            xs += [x - spill, x + spill]
            ys += [y - spill, y + spill]
    origin = 1 - floor(min(xs) * density), 1 - floor(min(ys) * density)
    size = origin[0] + ceil(max(xs) * density) + 1, origin[1] + ceil(max(ys) * density) + 1
    image = Image.new("RGBA", size)
    for shape in figure.shapes:
        points = [((x * density + origin[0]) * FINE, (y * density + origin[1]) * FINE) for x, y in shape.points]
        for colour, stroke in ((shape.fill, 0), (shape.line, max(1, round(shape.width * density * FINE)))):
            if colour:
                *rgb, alpha = ImageColor.getrgb(colour + "FF" * (len(colour) == 7))
                mask = Image.new("L", (size[0] * FINE, size[1] * FINE))
                _trace(ImageDraw.Draw(mask), shape, points, shape.radius * density * FINE, stroke, alpha)
                mask = mask.reduce(FINE)
                coat = Image.new("RGBA", size, tuple(rgb))
                coat.putalpha(mask.filter(ImageFilter.GaussianBlur(shape.blur * density)) if shape.blur else mask)
                image.alpha_composite(coat)
    return image.convert("RGBa"), origin


def _trace(draw: ImageDraw.ImageDraw, shape: Shape, points: list[Point], radius: float, stroke: int, ink: int) -> None:
    """Fill the shape, or with a stroke outline it."""
    fill, line = (None, ink) if stroke else (ink, None)
    if shape.kind in ("box", "oval"):
        (left, top), (right, bottom) = points
        corners = left, top, right - 1, bottom - 1
        if shape.kind == "box":
            draw.rounded_rectangle(corners, radius, fill, line, stroke)
        else:
            draw.ellipse(corners, fill, line, stroke)
    elif stroke:
        draw.line(points + points[:2] if shape.kind == "polygon" else points, ink, stroke, "curve")
    else:
        draw.polygon(points, ink)
