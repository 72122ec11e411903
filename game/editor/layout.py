"""Where the editor's panels go."""

from typing import NamedTuple

from components.input import Rect
from components.scene import Viewport
from game.ui.sheet import Sheet


class Layout(NamedTuple):
    compact: bool
    bar: Rect
    toolbox: Rect
    hints: Rect
    minimap: Rect
    problems: Rect  # the most that they may take


def layout(window: Sheet | Viewport) -> Layout:
    width, height = window.width, window.height
    compact = width < 900 or height < 640
    bar, box, foot, margin, minimap = (36, 176, 26, 6, (140, 92)) if compact else (44, 244, 30, 12, (212, 140))
    left, below = width - margin - minimap[0], bar + 2 * margin + minimap[1]
    return Layout(
        compact,
        Rect(0, 0, width, bar),
        Rect(0, bar + 1, box, height - bar - foot - 1),
        Rect(0, height - foot, width, foot),
        Rect(left, bar + margin, *minimap),
        Rect(left, below, minimap[0], min(height - below - foot - margin, 170 if compact else 300)),
    )


def free_area(window: Viewport) -> Rect:
    """A small window has no room to keep the map clear of the minimap too."""
    at = layout(window)
    right = window.width if at.compact else at.minimap.x
    return Rect(at.toolbox.width + 8, at.toolbox.y + 8, right - at.toolbox.width - 16, at.toolbox.height - 16)
