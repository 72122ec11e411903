"""Keys and the mouse, and the actions that the input system makes of them."""

from collections import deque
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from msgspec import Struct

if TYPE_CHECKING:
    from components.keys import Scheme
    from components.settings import Keys

DROP = "drop"  # the action of files dropped on the window


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Signal(Struct, frozen=True):
    """One event from the window. Keys go by pyglet's names, and buttons are `mouse_left`, `PAD1_A` and so on.

    For "text" the name is what was typed, and for "edit" pyglet's name of a caret's motion. Both repeat with the key.
    For "paste" it is the clipboard's text. Files that were dropped or picked give `Action(name, paths)`.
    """

    kind: Literal["press", "release", "move", "scroll", "leave", "blur", "text", "edit", "paste", "files"]
    name: str = ""
    x: float = 0
    y: float = 0
    paths: tuple[Path, ...] = ()


class Action(Struct, frozen=True):
    name: str
    value: Any = None


class Hotspot(Struct, frozen=True):
    """Part of the interface. Even with no action, it keeps clicks from the map."""

    rect: Rect
    action: Action | None = None
    tip: str = ""
    drags: bool = False  # repeats its action while held, with the pointer's place in it from (0, 0) to (1, 1)
    nudges: tuple[Action | None, Action | None] | None = None  # less and more: what the arrows give on a slider


@dataclass(slots=True)
class Hotspots:
    spots: tuple[Hotspot, ...] = ()
    modal: bool = False  # takes all input from whatever lies below
    typing: bool = False  # it has a text field, which gets the letters, the space bar and the caret's keys


@dataclass(slots=True)
class Input:
    signals: deque[Signal] = field(default_factory=deque)  # not yet read
    actions: list[Action] = field(default_factory=list)  # of this frame
    struck: str = ""  # the key that was pressed in this frame, unless a menu or the focus took it
    held: set[str] = field(default_factory=set)
    x: float = 0
    y: float = 0
    inside: bool = False  # the pointer is in the window
    over: Hotspot | None = None
    pressed: Hotspot | None = None
    focus: Action | None = None  # the menu entry that the keyboard is on
    in_panels: bool = False  # the focus was moved there from the map
    cursor_out: bool = False  # the keys have a cursor on the map
    onward: str = ""  # an arrow that has scrolled a list, and has yet to move the focus
    echo: str = ""  # the key or button that last chose something in a menu
    echo_at: tuple[float, float] = 0, 0  # where that click was
    echo_lasts: float = 0  # seconds for which the game still ignores it
    modal: bool = False
    typing: bool = False
    on_pad: bool = False  # the latest press was on a gamepad
    capturing: bool = False  # the next key or button gives `Action("captured", name)`, and nothing else
    copied: str = ""  # for the window to put on the clipboard
    pasting: bool = False  # asks the window for the clipboard's text


class Question(Struct, frozen=True):
    """What a dialog says, and the answer besides Cancel."""

    words: str = ""
    answer: str = ""
    action: Action | None = None


class Field(Struct, frozen=True):
    """A line being typed."""

    words: str = ""
    caret: int = 0
    selected: bool = False  # all of it, so that the next letter replaces it


@dataclass(slots=True)
class Bindings:
    keys: dict[str, Action]  # losing the focus counts as a key called "blur"
    steering: frozenset[str] = frozenset()  # each press gives `Action("steer", key)`, however many come in one frame
    schemes: tuple[Scheme, ...] = ()  # what the player may rebind
    chosen: Keys | None = None  # the settings that they were last bound by
    given: dict[str, Action] = field(default_factory=dict)  # the part of `keys` that came of that
