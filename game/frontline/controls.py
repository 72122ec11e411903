"""Frontline's keys, and what the mouse does."""

from components.frontline.commands import KICK, Step
from components.input import Action
from components.keys import Control, Scheme
from components.language import N_
from game.controls import CHAT, CURSOR, PANELS, POINT, SCROLLING, ZOOMING

BRIEFING = Action("page", "briefing")
_WEAPONS = N_("Choose weapons")
FRONTLINE_KEYS = Scheme(
    "frontline",
    N_("Frontline"),
    {
        "turn_left": Control(N_("Turn left"), ("Q", "PAD_LEFTSHOULDER"), Action("step", Step.LEFT)),
        "turn_right": Control(N_("Turn right"), ("E", "PAD_RIGHTSHOULDER"), Action("step", Step.RIGHT)),
        "forward": Control(N_("Walk one hex forward"), ("R",), Action("step", Step.FORWARD)),
        "back": Control(N_("Back up one hex"), ("B",), Action("step", Step.BACK)),
        "jump": Control(N_("Jump, then turn for free"), ("J",), Action("jump")),
        "undo": Control(N_("Undo the last step of the plan"), ("Z", "BACKSPACE", "PAD_B"), Action("undo")),
        "go": Control(N_("Carry out the plan"), ("SPACE", "PAD_X"), Action("go")),
        "target": Control(N_("Target the next enemy"), ("G", "PAD_LEFTTRIGGER"), Action("target")),
        "fire": Control(N_("Fire at the target"), ("F", "PAD_RIGHTTRIGGER"), Action("fire")),
        "next": Control(N_("Select the next mech that awaits orders"), ("TAB", "PAD_Y"), Action("next")),
        "end_turn": Control(N_("End the turn"), ("ENTER", "NUM_ENTER", "PAD_RIGHTSTICK"), Action("end_turn")),
        **{
            f"weapon_{n}": Control(N_("Weapon {number}"), (f"_{n}",), Action("weapon", n - 1), _WEAPONS, n)
            for n in range(1, 10)
        },
        "kick": Control(N_("Choose a kick"), ("K",), Action("weapon", KICK)),
        "mine": Control(N_("Lay or clear a mine"), ("M",), Action("mine")),
        "point": POINT,
        **CURSOR,
        "measure": Control(N_("Measure a shot to the cursor"), ("I",), Action("measure")),
        "panels": PANELS,
        **SCROLLING,
        **ZOOMING,
        "centre": Control(N_("Centre on the mech"), ("C", "PAD_LEFTSTICK"), Action("centre")),
        "threats": Control(N_("Show threats"), ("T",), Action("threats")),
        "log": Control(N_("Open the combat log"), ("L",), Action("log")),
        "build": Control(N_("Build options, in a narrow window"), ("P",), Action("build_panel")),
        "briefing": Control(N_("Read a scenario's briefing"), ("O",), BRIEFING),
    },
    rivals=(CHAT.name,),
)
SCHEMES = (FRONTLINE_KEYS,)

CONTROLS = (
    (N_("Click a neighbouring hex"), N_("Turn to face it, or step onto it")),
    (N_("Click further away"), N_("Plan the cheapest path there")),
    (N_("Click an enemy or building"), N_("Target it; click again to fire")),
    (N_("Click a friend"), N_("Select it")),
    (N_("Drag with the right button"), N_("Measure a shot to anywhere")),
    (N_("Middle drag, wheel"), N_("Scroll and zoom")),
)
