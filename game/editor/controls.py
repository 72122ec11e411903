"""The editor's keys, and how the Controls page lists those that are fixed."""

from components.input import Action
from components.keys import Control, Scheme
from components.language import N_
from game.controls import CURSOR, MENU_KEYS, PANELS, SCROLLING, ZOOMING

PLAYTEST_KEY, OPPOSITE = "F2", Action("apply", True)
_TOOLS = N_("Choose a tool")
EDITOR_KEYS = Scheme(
    "editor",
    N_("Editor"),
    {
        **CURSOR,
        "use": Control(N_("Use the tool; hold to draw"), ("SPACE", "ENTER", "PAD_A"), Action("apply", False)),
        "opposite": Control(N_("Clear, lower or remove"), ("DELETE", "BACKSPACE", "PAD_B"), OPPOSITE),
        **{
            f"tool_{n}": Control(N_("Tool {number}"), (f"_{n}",), Action("tool", n - 1), _TOOLS, n)
            for n in range(1, 10)
        },
        "next_tool": Control(N_("Next tool"), ("TAB", "PAD_Y"), Action("next tool", 1)),
        "palette_back": Control(N_("Previous in the palette"), ("Q", "PAD_LEFTSHOULDER"), Action("next swatch", -1)),
        "palette_on": Control(N_("Next in the palette"), ("E", "PAD_RIGHTSHOULDER"), Action("next swatch", 1)),
        "brush": Control(N_("Brush size"), ("B", "PAD_X"), Action("next radius")),
        "side": Control(N_("Next side"), ("C",), Action("next seat")),
        "symmetry": Control(N_("Symmetry"), ("M",), Action("next symmetry")),
        "problem": Control(N_("Go to the next problem"), ("N",), Action("next problem")),
        "panels": PANELS,
        **SCROLLING,
        **ZOOMING,
        "whole_map": Control(N_("Show the whole map"), ("HOME", "PAD_LEFTSTICK"), Action("frame")),
    },
)
FIXED_KEYS = MENU_KEYS | {PLAYTEST_KEY: Action("playtest")}
CHORDS = {
    "Shift+TAB": Action("next tool", -1),
    "Ctrl+Z": Action("undo"),
    "Ctrl+Y": Action("redo"),
    "Ctrl+Shift+Z": Action("redo"),
    "Ctrl+N": Action("page", "new"),
    "Ctrl+O": Action("open"),
    "Ctrl+S": Action("save"),
    "Ctrl+Shift+S": Action("save as"),
    "Ctrl+R": Action("page", "resize"),
    "Ctrl+T": Action("page", "details"),
}

MENUS = N_("Esc, F1"), N_("Menu, this page")
CONTROLS = (
    (N_("Click or drag"), N_("Use the tool")),
    (N_("Right button"), N_("Clear, lower or remove")),
    (N_("Middle drag, wheel"), N_("Scroll and zoom")),
    (N_("Ctrl+Z, Ctrl+Y"), N_("Undo, redo")),
    (N_("Ctrl+N, Ctrl+O"), N_("New, open")),
    (N_("Ctrl+S, Ctrl+Shift+S"), N_("Save, save as")),
    (N_("Ctrl+T, Ctrl+R"), N_("Title and details, resize")),
    (N_("F2"), N_("Playtest, and come back")),
)
