"""The controls that modes share."""

from pkgutil import resolve_name

from components.input import Action
from components.keys import PADS, Control, Scheme
from components.language import N_
from game.modes import MODES, find_mode

HELP, OPEN_CHAT = Action("page", "controls"), Action("page", "chat")
MENU_KEYS = {"ESCAPE": Action("escape"), "F1": HELP, **{f"PAD{pad}_START": Action("page", "pause") for pad in PADS}}

_MOVING, _SCROLLING = N_("Move the cursor"), N_("Scroll the map")
CURSOR = {
    "cursor_up": Control(N_("Cursor up"), ("UP", "PAD_UP"), Action("nudge", (0, -1)), _MOVING),
    "cursor_left": Control(N_("Cursor left"), ("LEFT", "PAD_LEFT"), Action("nudge", (-1, 0)), _MOVING),
    "cursor_down": Control(N_("Cursor down"), ("DOWN", "PAD_DOWN"), Action("nudge", (0, 1)), _MOVING),
    "cursor_right": Control(N_("Cursor right"), ("RIGHT", "PAD_RIGHT"), Action("nudge", (1, 0)), _MOVING),
}
SCROLLING = {
    "scroll_up": Control(N_("Scroll up"), ("W", "PAD_LOOK_UP"), Action("pan", (0, -1)), _SCROLLING),
    "scroll_left": Control(N_("Scroll left"), ("A", "PAD_LOOK_LEFT"), Action("pan", (-1, 0)), _SCROLLING),
    "scroll_down": Control(N_("Scroll down"), ("S", "PAD_LOOK_DOWN"), Action("pan", (0, 1)), _SCROLLING),
    "scroll_right": Control(N_("Scroll right"), ("D", "PAD_LOOK_RIGHT"), Action("pan", (1, 0)), _SCROLLING),
}
ZOOMING = {
    "zoom_in": Control(N_("Zoom in"), ("PLUS", "EQUAL"), Action("zoom", 1)),
    "zoom_out": Control(N_("Zoom out"), ("MINUS",), Action("zoom", -1)),
}
POINT = Control(N_("Bring out the cursor, then click with it"), ("X", "PAD_A"), Action("point"))
PANELS = Control(N_("Move the focus to the panels, or back"), ("H", "PAD_BACK"), Action("buttons"))

CHAT = Scheme("online", N_("Online"), {"chat": Control(N_("Chat"), ("Y",), OPEN_CHAT)})
REPLAY = Scheme(
    "replay",
    N_("Replays"),
    {
        "play": Control(N_("Play or pause"), ("SPACE", "PAD_A"), Action("play")),
        "back": Control(N_("Step back"), ("COMMA", "PAD_LEFTSHOULDER"), Action("moment", -1)),
        "forward": Control(N_("Step forward"), ("PERIOD", "PAD_RIGHTSHOULDER"), Action("moment", 1)),
        "start": Control(N_("Go to the start"), ("HOME",), Action("seek", (0, 0))),
        "end": Control(N_("Go to the end"), ("END",), Action("seek", (1, 0))),
        "slower": Control(N_("Slower"), ("BRACKETLEFT", "PAD_LEFTTRIGGER"), Action("pace", -1)),
        "faster": Control(N_("Faster"), ("BRACKETRIGHT", "PAD_RIGHTTRIGGER"), Action("pace", 1)),
        "side": Control(N_("The next side's view"), ("V", "PAD_Y"), Action("side")),
    },
    rivals=(CHAT.name,),
    beneath=("pan", "nudge", "zoom", "centre", "threats", "log", "buttons"),
)


def all_schemes() -> list[Scheme]:
    paths = filter(None, (find_mode(name).controls for name in MODES))
    editor = resolve_name("game.editor.controls:EDITOR_KEYS")
    return [*(scheme for path in paths for scheme in resolve_name(path)), REPLAY, CHAT, editor]
