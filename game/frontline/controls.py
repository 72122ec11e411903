"""Frontline's keys, and how the Controls page lists them."""

from components.frontline.commands import KICK, Step
from components.input import Action
from components.language import N_

KEYS = {
    "Q": Action("step", Step.LEFT),
    "E": Action("step", Step.RIGHT),
    "R": Action("step", Step.FORWARD),
    "B": Action("step", Step.BACK),
    "J": Action("jump"),
    "Z": Action("undo"),
    "BACKSPACE": Action("undo"),
    "SPACE": Action("go"),
    "F": Action("fire"),
    "G": Action("target"),
    "M": Action("mine"),
    "P": Action("build_panel"),
    "K": Action("weapon", KICK),
    **{f"_{mount + 1}": Action("weapon", mount) for mount in range(9)},
    "TAB": Action("next"),
    "C": Action("centre"),
    "T": Action("threats"),
    "L": Action("log"),
    "ENTER": Action("end_turn"),
    "NUM_ENTER": Action("end_turn"),
    "EQUAL": Action("zoom", 1),
    "PLUS": Action("zoom", 1),
    "MINUS": Action("zoom", -1),
    "F1": Action("page", "controls"),
    "ESCAPE": Action("escape"),
}

CONTROLS = (
    (N_("Click a neighbouring hex"), N_("Turn to face it, or step onto it")),
    (N_("Click further away"), N_("Plan the cheapest path there")),
    (N_("Q, E, R, B"), N_("Turn left, turn right, step forward, back up")),
    (N_("J"), N_("Jump: click where to land, then turn for free")),
    (N_("Z or Backspace"), N_("Undo the last click of the plan")),
    (N_("Space"), N_("Carry out the plan")),
    (N_("Click an enemy or building"), N_("Target it; click again or press F to fire")),
    (N_("G"), N_("Target the next enemy, nearest first")),
    (N_("1 to 9, K, M"), N_("Choose weapons, a kick, or a sapper's mine")),
    (N_("Drag with the right button"), N_("Measure a shot to anywhere")),
    (N_("Click a friend, Tab"), N_("Select it, or the next that awaits orders")),
    (N_("Enter"), N_("End the turn")),
    (N_("Arrows, WASD, middle drag"), N_("Scroll; so do the window's edge and the minimap")),
    (N_("Wheel, + and −, C"), N_("Zoom, and centre on the mech")),
    (N_("T, L, P"), N_("Threats, combat log, building in a narrow window")),
    (N_("Esc, F1, F3"), N_("Menu, this page, debug overlays")),
)
