from math import inf, nan

import esper
import numpy as np
import pytest

from components.scene import Level, Text
from game import shapes
from game.shapes import ShapeError, box, circle, rgb, run, text
from resources.fonts import width_of
from systems.world import the

RED = rgb(1, 0, 0)
METHODS = [name for name, member in vars(shapes.Shape).items() if callable(member) and not name.startswith("_")]
MISTAKES = {
    "circle(0, 0, 1, ball)": "a colour from rgb(r, g, b), but got <circle shape>",
    "box(0, 0, 1, 1, (1, 0, 0))": "a colour from rgb",
    "polygon([(0, 0), (1, 0), (0, 1)], 'red')": "a colour from rgb",
    "text(0, 0, 'a', wall, 9, 1)": "but got <box shape>",
    "rgb(255, 0, 0)": "r to be a number from 0 to 1, but got 255",
    "rgb(0, nan, 0)": "g to be a number from 0 to 1, but got nan",
    "text(0, 0, 'a', RED, 9, 0)": "level to be above or below 0",
    "text(0, 0, 7, RED, 9, 1)": "a str",
    "text(0, 0, 'a' * 2001, RED, 9, 1)": "up to 2000 letters",
    "text(0, 0, 'a' * 51, RED, 400, 1)": "at most 50 letters at size 400",
    "text(0, 0, 'a', RED, 0, 1)": "size to be a positive number",
    "wall.velocity(1, 0)": "can move for velocity(), but this box is fixed",
    "wall.accel(1, 0)": "can move for accel(), but this box is fixed",
    "ball.velocity(1, 0).fix()": "no velocity or acceleration to fix",
    "ball.accel(0, 1).fix()": "no velocity or acceleration to fix",
    "sun.velocity(1, 0)": "at level 0 for velocity(), but this circle is at level -1",
    **{f"sun.{call}": "at level 0" for call in ("accel(1, 0)", "fix()", "mass(1)", "bounce(1)", "on_collision(print)")},
    **{
        f"gone.{call}": "has been removed"
        for call in ("position", "rm()", "fix()", "mass(1)", "velocity(0, 0)", "accel(0, 0)", "bounce(1)")
    },
    "gone.on_collision(print)": "has been removed",
    "ball.velocity = (1, 0)": "a call such as shape.velocity(vx, vy), but got an assignment to velocity",
    **{f"ball.{name} = 3": f"a call such as shape.{name}(" for name in METHODS},
    **{f"ball.{name} = RED": f"a new circle, since a shape's {name}" for name in ("position", "x", "colour", "color")},
    "circle(0, 0, 0, RED)": "the radius r to be a positive number",
    "box(0, 0, -1, 1, RED)": "the width w to be a positive number",
    "box(0, 0, 1, nan, RED)": "the height h to be a positive number",
    "ball.mass(0)": "the mass m to be a positive number",
    "ball.mass(inf)": "the mass m to be a positive number",
    "ball.bounce(1.5)": "from 0 to 1",
    "ball.velocity(0, nan)": "vy to be a finite number",
    "ball.accel(inf, 0)": "ax to be a finite number",
    "circle(nan, 0, 1, RED)": "x to be a finite number",
    "circle('0.5', 0, 1, RED)": "x to be a finite number",
    "circle(10**400, 0, 1, RED)": "x to be a finite number",
    "circle(0, 0, 1, RED, level=0.5)": "level to be a whole number",
    "circle(0, 0, 1, RED, level=10**7)": "level to be a whole number",
    "gravity(nan)": "g to be a finite number",
    "polygon([(0, 0), (1, 1), (1, 0), (0, 1)], RED)": "does not cross itself",
    "polygon([(0, 0), (1, 1), (1, 0), (0, 1)], RED, 2)": "does not cross itself",
    "polygon([(0, 0), (2, 0), (2, 2), (1, 0), (0, 2)], RED)": "does not cross itself",
    "polygon([(0, 0), (2, 0), (1, 0), (1, 1)], RED)": "does not cross itself",
    "polygon([(0, 0), (0.1, 0.1), (0.3, 0.3)], RED)": "not all on one line",
    "polygon([(0, 0), (1, 0), (0, 0)], RED)": "3 to 200 different",
    "polygon([], RED)": "3 to 200 different",
    "polygon([(n, n * n) for n in range(201)], RED)": "3 to 200 different",
    "polygon([0, 0, 1, 0, 0, 1], RED)": "points[0] to be an (x, y) pair",
    "polygon([(0, 0), (1, nan), (0, 1)], RED)": "points[1][1] to be a finite number",
    "run(-1)": "a number of seconds",
    "run(nan)": "a number of seconds",
    "at_time(nan, print)": "a number of seconds",
    "at_time(1, None)": "a function that takes no arguments",
    "at_time(0, run), run(1)": "not while another run() is going",
    "on_key(lambda: 0)": "a function that takes (key)",
    "on_click(lambda point: 0)": "a function that takes (x, y)",
    "ball.on_collision(lambda a, b, c: 0)": "a function that takes (other)",
    "held('lfet')": "left, right",
}


@pytest.mark.parametrize("call", MISTAKES)
def test_a_mistake_raises_from_the_call_says_what_was_expected_and_makes_nothing(call):
    made = {"ball": circle(0, 0, 1, RED), "wall": box(5, 0, 1, 1, RED).fix(), "sun": circle(0, 0, 1, RED, -1)}
    (gone := circle(9, 9, 1, RED)).rm()
    with pytest.raises(ShapeError, match=r"^Expected ") as raised:
        exec(call, vars(shapes) | made | {"gone": gone, "RED": RED, "nan": nan, "inf": inf})
    assert MISTAKES[call] in str(raised.value) and len(esper.get_component(Level)) == len(made)


def test_a_script_may_keep_attributes_of_its_own_on_a_shape_but_not_assign_the_words_of_text():
    brick, label = box(0, 0, 1, 1, RED), text(0, 0, "a", RED, 9, 1)
    brick.points, brick.text = 3, "b"
    brick.points += 1
    assert (brick.points, brick.text) == (4, "b")
    with pytest.raises(ShapeError, match="a new text"):
        label.text = "b"


def test_numbers_from_numpy_are_numbers():
    ball = circle(np.float32(0.5), np.int64(1), np.float64(0.1), RED, np.int8(0)).velocity(*np.ones(2))
    shapes.polygon(np.array([(5, 0), (6, 0), (5, 1)]), rgb(*np.zeros(3)))
    run(1)
    assert ball.position == pytest.approx((1.5, 2))


def test_long_text_is_cut_into_images_that_fit_the_atlas_and_follow_on():
    text(0, 0, "W" * 30 + "\nnext\0", RED, 100, 1)
    *first, second = the(Text).labels
    assert "".join(label.lettering.words for label in first) == "W" * 30 and second.lettering.words == "next "
    assert first[1].x == round(width_of(first[0].lettering)) < 1000 and (second.x, second.y - first[0].y) == (0, 125)
