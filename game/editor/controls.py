"""The editor's keys, and how the Controls page lists them."""

from components.input import Action
from components.language import N_
from game.editor.playtest import KEY

SHORTCUTS = {
    **{f"_{number + 1}": Action("tool", number) for number in range(9)},
    "TAB": Action("next tool", 1),
    "Shift+TAB": Action("next tool", -1),
    "Q": Action("next swatch", -1),
    "E": Action("next swatch", 1),
    "B": Action("next radius"),
    "C": Action("next seat"),
    "M": Action("next symmetry"),
    "N": Action("next problem"),
    "LEFT": Action("nudge", (-1, 0)),
    "RIGHT": Action("nudge", (1, 0)),
    "UP": Action("nudge", (0, -1)),
    "DOWN": Action("nudge", (0, 1)),
    **{key: Action("apply", key) for key in ("SPACE", "ENTER", "BACKSPACE", "DELETE")},
    "EQUAL": Action("zoom", 1),
    "PLUS": Action("zoom", 1),
    "MINUS": Action("zoom", -1),
    "HOME": Action("frame"),
    "Ctrl+Z": Action("undo"),
    "Ctrl+Y": Action("redo"),
    "Ctrl+Shift+Z": Action("redo"),
    "Ctrl+N": Action("page", "new"),
    "Ctrl+O": Action("open"),
    "Ctrl+S": Action("save"),
    "Ctrl+Shift+S": Action("save as"),
    "Ctrl+R": Action("page", "resize"),
    "Ctrl+T": Action("page", "details"),
    "F1": Action("page", "controls"),
    KEY: Action("playtest"),
    "ESCAPE": Action("escape"),
}
SCROLLING = {(-1, 0): {"A"}, (1, 0): {"D"}, (0, -1): {"W"}, (0, 1): {"S"}}  # the arrows move the brush

CONTROLS = (
    (N_("Click or drag, Space"), N_("Use the tool")),
    (N_("Right button, Delete"), N_("Do the opposite: clear, lower or remove")),
    (N_("Arrows"), N_("Move the brush; hold Space to draw")),
    (N_("1 to 9, Tab"), N_("Choose a tool")),
    (N_("Q, E"), N_("Choose from the palette")),
    (N_("B, C, M"), N_("Brush size, side, symmetry")),
    (N_("Ctrl+Z, Ctrl+Y"), N_("Undo, redo")),
    (N_("N"), N_("Go to the next problem")),
    (N_("H"), N_("Move the focus to the panels, or back")),
    (N_("F2"), N_("Playtest, and come back")),
    (N_("WASD, middle drag"), N_("Scroll; so does the minimap")),
    (N_("Wheel, + and −, Home"), N_("Zoom, and show the whole map")),
    (N_("Ctrl+N, Ctrl+O"), N_("New, open")),
    (N_("Ctrl+S, Ctrl+Shift+S"), N_("Save, save as")),
    (N_("Ctrl+T, Ctrl+R"), N_("Title and details, resize")),
    (N_("Esc, F1"), N_("Menu, this page")),
)
