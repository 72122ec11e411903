import pytest
from PIL import Image

from components.images import Bitmap, Figure, Lettering, Shape
from resources.fonts import CAPITALS, width_of
from resources.pictures import extent, picture

BOX = Figure((Shape("box", ((-10, -5), (20, 15)), "#FF000080"),))
KINDS = ["icon", BOX, Bitmap(bytes([0, 255, 0] * 4), (2, 2), (30, 20)), Lettering("Round 7", 20, outlined=True)]


def opened(image, density=1):
    made = picture(image, density)
    return Image.frombytes("RGBA", made.size, made.pixels), made.origin


def inked(image, density=1):
    """Left, top, right and bottom of what shows, from the origin, at zoom 1."""
    pixels, (x, y) = opened(image, density)
    left, top, right, bottom = pixels.getchannel("A").point(lambda alpha: alpha > 60).getbbox()
    return tuple(edge / density for edge in (left - x, top - y, right - x, bottom - y))


@pytest.mark.parametrize("density", [0.5, 1.25, 2])
@pytest.mark.parametrize("image", KINDS, ids=lambda image: type(image).__name__)
def test_an_image_keeps_its_place_and_size_at_any_density(image, density):
    assert inked(image, density) == pytest.approx(inked(image), abs=2)


def test_a_figure_lies_where_its_points_say_in_premultiplied_colour():
    pixels, origin = opened(BOX)
    assert (inked(BOX), pixels.getpixel(origin)) == ((-10, -5, 20, 15), (128, 0, 0, 128))


def test_later_shapes_are_painted_over_earlier_ones():
    shapes = (Shape("oval", ((-r, -r), (r, r)), colour) for r, colour in ((10, "#FF0000"), (4, "#0000FF")))
    pixels, (x, y) = opened(Figure(tuple(shapes)))
    assert (pixels.getpixel((x, y)), pixels.getpixel((x + 7, y))) == ((0, 0, 255, 255), (255, 0, 0, 255))


@pytest.mark.parametrize("tracking", [0, 2])
@pytest.mark.parametrize("align", [0, 0.5, 1])
def test_a_string_is_as_wide_as_measured_and_centred_on_its_capitals(align, tracking):
    lettering = Lettering("THE HEAT", 20, align=align, tracking=tracking)
    width, half = width_of(lettering), 20 * CAPITALS / 2
    assert inked(lettering) == pytest.approx((-align * width, -half, (1 - align) * width, half), abs=2)


@pytest.mark.parametrize("words", ["", " "])
def test_a_blank_string_is_a_clear_picture(words):
    pixels, _origin = opened(Lettering(words))
    assert min(pixels.size) > 0 and pixels.getbbox() is None


def test_a_baked_sprites_extent_is_that_of_its_picture():
    pixels, (x, y) = opened("icon")
    assert extent("icon") == pytest.approx((-x, -y, pixels.width - x, pixels.height - y), abs=1)
