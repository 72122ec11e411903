"""The keys of Ranks, and what the mouse does."""

from components.input import Action
from components.keys import Control, Scheme
from components.language import N_
from game.controls import CHAT, CURSOR, PANELS, POINT

RANKS_KEYS = Scheme(
    "ranks",
    N_("Ranks"),
    {
        "point": POINT._replace(keys=("SPACE", *POINT.keys)),
        **CURSOR,
        "put_down": Control(N_("Put the piece down; in set-up, take it off"), ("DELETE", "PAD_B"), Action("put_down")),
        "fill": Control(N_("Fill or shuffle the set-up"), ("F", "PAD_Y"), Action("fill")),
        "mirror": Control(N_("Mirror the set-up"), ("M", "PAD_RIGHTSHOULDER"), Action("mirror")),
        "undo": Control(N_("Undo a change to the set-up"), ("Z", "PAD_LEFTSHOULDER"), Action("undo")),
        "ready": Control(N_("Finish the set-up"), ("ENTER", "NUM_ENTER", "PAD_X"), Action("confirm")),
        "hint": Control(N_("Ask for a hint"), ("T", "PAD_RIGHTTRIGGER"), Action("hint")),
        "log": Control(N_("The log of moves"), ("L",), Action("log")),
        "panels": PANELS,
    },
    rivals=(CHAT.name,),
)
SCHEMES = (RANKS_KEYS,)

CONTROLS = (
    (N_("Drag, or click and click"), N_("Move a piece or attack with it; in set-up, swap two")),
    (N_("Right click"), N_("Put the piece down; in set-up, take it off")),
    (N_("Click a covered piece"), N_("Then a rank in the enemy's tray, to pin a guess")),
)
