"""Keys and the mouse, and the actions that the input system makes of them."""

from collections import deque
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from msgspec import Struct


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Signal(Struct, frozen=True):
    """One event from the window. Keys go by pyglet's names, and buttons are `mouse_left` and so on."""

    kind: Literal["press", "release", "move", "scroll", "leave", "blur"]
    name: str = ""
    x: float = 0
    y: float = 0


class Action(Struct, frozen=True):
    name: str
    value: Any = None


class Hotspot(Struct, frozen=True):
    """Part of the interface. Even with no action, it keeps clicks from the map."""

    rect: Rect
    action: Action | None = None
    tip: str = ""
    drags: bool = False  # repeats its action while held, with the pointer's place in it from (0, 0) to (1, 1)


@dataclass(slots=True)
class Hotspots:
    spots: tuple[Hotspot, ...] = ()
    modal: bool = False  # takes all input from whatever lies below


@dataclass(slots=True)
class Input:
    signals: deque[Signal] = field(default_factory=deque)  # not yet read
    actions: list[Action] = field(default_factory=list)  # of this frame
    held: set[str] = field(default_factory=set)
    x: float = 0
    y: float = 0
    inside: bool = False  # the pointer is in the window
    over: Hotspot | None = None
    pressed: Hotspot | None = None
    focus: Action | None = None  # the menu entry that the keyboard is on
    modal: bool = False


@dataclass(slots=True)
class Bindings:
    keys: dict[str, Action]
