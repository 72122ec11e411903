"""What a manual is made of. All its words are translated already."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from components.input import Rect
from game.ui.sheet import Sheet

type Drawing = Callable[[Sheet, Rect], None]


class Entry(NamedTuple):
    """With no `words` it is a row of a table."""

    title: str
    words: str = ""
    figure: str = ""  # at the right of the title
    drawing: Drawing | None = None


class Chapter(NamedTuple):
    title: str
    entries: Sequence[Entry]
    frame: tuple[int, int] = (84, 84)  # pixels, for each drawing
