"""Colours, circles, boxes, polygons and text, with physics.

```python
from game.shapes import box, circle, gravity, rgb, run

box(0, 0, 1, 0.05, rgb(0.4, 0.45, 0.5)).fix()
ball = circle(0.5, 0.8, 0.05, rgb(1, 0.5, 0.1))
gravity()
run(3)
print(ball.position)
```

Save that as `drop.py`, and run it with `cinderhex sandbox drop.py`.

The sandbox is the unit square, with (0, 0) at the bottom left. Times are in seconds, and speeds in units a second.
Shapes are drawn by level, and within a level in the order in which they were made. Those at level 0, and only those,
are simulated. Negative levels are background, and positive ones foreground.

| To | Use |
|---|---|
| Make a colour | `rgb` |
| Make a `Shape` | `circle`, `box`, `polygon`, `text` |
| Set how it moves | `Shape.fix`, `Shape.mass`, `Shape.velocity`, `Shape.accel`, `Shape.bounce`, `gravity` |
| Find or remove it | `Shape.position`, `Shape.rm` |
| Act when something happens | `Shape.on_collision`, `at_time`, `on_key`, `on_click` |
| Let time pass | `run`, `now`, `held` |

A mistake raises `ShapeError` from the call that made it.
"""

from game.shapes.checks import ShapeError
from game.shapes.colours import Colour, rgb
from game.shapes.events import at_time, gravity, held, now, on_click, on_key, run
from game.shapes.making import box, circle, polygon, text
from game.shapes.shape import Shape

__all__ = [  # noqa: RUF022 - in the order of the reference
    "rgb",
    "circle",
    "box",
    "polygon",
    "text",
    "Shape",
    "gravity",
    "at_time",
    "on_key",
    "on_click",
    "held",
    "now",
    "run",
    "Colour",
    "ShapeError",
]
