"""Circles, boxes and polygons, judged by their pixels."""

from math import pi
from random import Random

import esper
import numpy as np
import pytest

from components.scene import Camera, Chunk, Level, Position
from components.shapes import Rotation, Solid
from systems.scene import shapes
from systems.world import swap, the
from tests.systems.scene.render.test_system import BLUE, EMPTY, GREEN, RED, SIDE, canvas, square  # noqa: F401

# ruff: noqa: F811


def ink(canvas):
    """How many pixels' worth of red there is."""
    red = np.asarray(canvas.draw().getchannel("R"), float)
    return ((red - EMPTY[0]) / (255 - EMPTY[0])).sum()


def test_a_box_on_whole_pixels_has_sharp_edges(canvas):
    shapes.box(10, 20, 30, 5, "#FF0000", 0)
    assert canvas.covered() == (10, 20, 40, 25) and ink(canvas) == pytest.approx(150, abs=1)


@pytest.mark.parametrize(
    ("draw", "area"),
    [
        (lambda: shapes.circle(32, 32, 3, "#FF0000", 0), pi * 9),
        (lambda: shapes.circle(32.3, 31.6, 21, "#FF0000", 0), pi * 441),
        (lambda: shapes.circle(0, 0, 20, "#FF0000", 0, line=3), pi * 30),
        (lambda: shapes.circle(-4968, 32, 5000, "#FF0000", 0), 32 * SIDE),
        (lambda: shapes.polygon([(5, 5), (5, 55), (30, 20), (55, 55), (55, 5)], "#FF0000", 0), 1625),
        (lambda: shapes.box(10, 10, 40, 30, "#FF0000", 0, line=2), 280),
        (lambda: shapes.line((10, 10), (40, 50), "#FF0000", 0, width=2), 100),
    ],
    ids=["dot", "circle", "ring", "huge circle", "concave", "outline", "line"],
)
def test_a_shape_covers_its_own_area(canvas, draw, area):
    draw()
    assert ink(canvas) == pytest.approx(area, rel=0.04)


def test_a_translucent_polygon_has_no_seams_and_a_smooth_edge(canvas):
    shapes.polygon([(2, 2), (60, 9), (50, 60), (30, 40), (4, 55)], "#FF000080", 0)
    red = np.asarray(canvas.draw().getchannel("R"))
    assert len(set(red[12:38, 8:50].flat)) == 1 and len(set(red[:12].flat)) > 8


def test_a_shape_turns_clockwise_and_zooms(canvas):
    shapes.polygon([(26, 29), (44, 32), (26, 35)], "#FF0000", 0)
    the(Rotation).angle = pi / 2
    swap(Camera(32, 32, 2))
    assert canvas.covered() == pytest.approx((26, 20, 38, 54), abs=2)


def test_shapes_and_sprites_share_one_order(canvas):
    shapes.box(0, 0, 4, 8, "#0000FF", 1)
    shapes.box(0, 0, 16, 8, "#FF0000", 0)
    square(GREEN, Level(0))
    shapes.box(6, 0, 1, 8, "#FF0000", 0)
    assert [canvas.pixel(x) for x in (2, 5, 6, 12)] == [BLUE, GREEN, RED, RED]


def test_a_shape_can_be_part_of_the_backdrop(canvas):
    member = esper.create_entity(Position(20, 20), Solid("#FF0000", ((0, 0), (8, 0), (8, 4), (0, 4))))
    esper.create_entity(Chunk(0, 0, 1, (member,)))
    assert canvas.covered() == (20, 20, 28, 24)


def test_shapes_of_any_size_and_colour_share_a_few_images(canvas):
    dice = Random(1)
    for _shape in range(300):
        colour = f"#{dice.randbytes(3).hex()}"
        shapes.circle(32, 32, dice.uniform(0.1, 90), colour, 0)
        shapes.box(0, 0, dice.uniform(1, 90), dice.uniform(1, 90), colour, 0)
    canvas.draw()
    assert 1 < len(canvas.painted) <= 20


def test_a_shape_that_only_trembles_is_not_drawn_again(canvas):
    shapes.box(10, 10, 8, 8, "#FF0000", 0)
    canvas.draw()
    the(Position).x += 0.001
    the(Rotation).angle += 0.0001
    canvas.draw()
    assert not canvas.system.drew
