"""The one door for input: signals from the window become named actions."""

from collections.abc import Iterator
from math import dist

import esper

from components.input import Action, Bindings, Hotspot, Hotspots, Input, Rect, Signal
from components.scene import Clock, Level
from systems.scene.focus import (
    ARROWS,
    BUTTONS,
    CHOOSING,
    FOCUS_KEYS,
    PASTE,
    REPEATS,
    TYPING_KEYS,
    focused,
    keep_focus,
    toggle_focus,
    use_key,
)
from systems.scene.keys import follow_settings
from systems.world import each, the

PAD_IN_MENUS = {"A": "ENTER", "B": "ESCAPE", "START": "ESCAPE"} | {key: key for key in ARROWS}
DECISIVE = FOCUS_KEYS - {*TYPING_KEYS}  # the keys that do more than type
DOUBLE_PRESS = 0.4  # seconds
SLIP = 5  # pixels that the pointer may move within a double click
LONGEST_FRAME = 0.05  # seconds; the loading of a scene does not count towards a double press


class InputSystem(esper.Processor):
    """Reads signals up to the first press or drop, so that the other systems see each with the pointer where it was."""

    def process(self) -> None:
        state = the(Input)
        state.actions.clear()
        state.struck = ""
        state.echo_lasts -= min(the(Clock).step, LONGEST_FRAME)
        follow_settings()
        spots, state.modal, state.typing = _live_spots()
        keep_focus(state, spots)
        while state.signals:
            signal = state.signals.popleft()
            if signal.kind == "press" and signal.name in the(Bindings).steering and not (state.modal or state.focus):
                state.held.add(signal.name)
                state.actions.append(Action("steer", signal.name))
                continue
            _read(state, spots, signal)
            if (
                signal.kind == "press"
                and not state.typing
                and state.signals
                and state.signals[0].kind in ("text", "edit")
            ):
                state.signals.popleft()  # or a key that opens a text field would type itself into it
            if state.typing and signal.name not in DECISIVE and not signal.name.startswith(("mouse", "PAD")):
                continue  # so that slow frames do not hold up a quick typist
            if signal.kind == "press" or (signal.kind, signal.name) == ("release", "mouse_left"):
                break
        state.pasting |= any(action.name == PASTE for action in state.actions)
        state.over = focused(state, spots) or _spot_at(spots, state)
        held = state.pressed
        if held and held.drags and held.action:
            x, y, width, height = held.rect
            state.actions.append(Action(held.action.name, ((state.x - x) / width, (state.y - y) / height)))


def _read(state: Input, spots: list[Hotspot], signal: Signal) -> None:
    if signal.kind == "edit" and signal.name in REPEATS and (state.modal or state.focus) and not state.typing:
        state.actions += filter(None, [_key(state, spots, REPEATS[signal.name])])
        return
    if signal.kind in ("text", "edit", "paste"):
        state.actions += [Action(signal.kind, signal.name)] * state.typing
        return
    if signal.kind == "files":
        state.actions.append(Action(signal.name, signal.paths))
        return
    mouse = signal.name.startswith("mouse")
    if mouse or signal.kind == "move":
        if "mouse_middle" in state.held and not state.modal:
            state.actions.append(Action("drag", (signal.x - state.x, signal.y - state.y)))
        state.x, state.y, state.inside, state.focus = signal.x, signal.y, True, None
    match signal.kind:
        case "leave":
            state.inside = False
        case "blur":  # the releases will go to another window
            state.held.clear()
            state.pressed = None
            state.actions += filter(None, [_key(state, spots, "blur")])
        case "scroll":
            state.actions.append(Action("scroll" if _spot_at(spots, state) or state.modal else "zoom", signal.y))
        case "release":
            state.held.discard(signal.name)
            state.pressed = None if signal.name == "mouse_left" else state.pressed
        case "press":
            state.held.add(signal.name)
            state.on_pad = signal.name.startswith("PAD")
            action = _click(state, spots, signal.name) if mouse else _key(state, spots, signal.name)
            if action:
                state.actions.append(action)


def _click(state: Input, spots: list[Hotspot], button: str) -> Action | None:
    spot = _spot_at(spots, state)
    if button != "mouse_left":
        return None
    if state.modal:
        state.echo, state.echo_lasts, state.echo_at = button, DOUBLE_PRESS, (state.x, state.y)
    elif button == state.echo and state.echo_lasts > 0 and dist(state.echo_at, (state.x, state.y)) < SLIP:
        return None  # or a double click on Deploy would end the first turn, whose button takes its place
    state.pressed = spot
    if spot:
        return None if spot.drags else spot.action
    return None if state.modal else Action("click")


def _key(state: Input, spots: list[Hotspot], key: str) -> Action | None:
    if state.modal and state.capturing:
        return None if key == "blur" else Action("captured", key)
    in_menu = PAD_IN_MENUS.get(key.partition("_")[2], "") if key.startswith("PAD") else key
    if state.modal and in_menu in CHOOSING:
        state.echo, state.echo_lasts = key, DOUBLE_PRESS
    elif not state.modal and key == state.echo and state.echo_lasts > 0:
        return None  # or Enter twice on a menu's button would end the turn behind it
    if state.modal or (state.focus and in_menu in FOCUS_KEYS):
        return use_key(state, spots, in_menu)
    action = the(Bindings).keys.get(key)
    if action == BUTTONS:
        toggle_focus(state, spots)
        return None
    state.struck = key
    return action


def _live_spots() -> tuple[list[Hotspot], bool, bool]:
    """Bottom first, from the topmost modal panel up; whether there is one; and whether it takes typing."""
    spots: list[Hotspot] = []
    modal = typing = False
    for _entity, (panel, _level) in sorted(
        esper.get_components(Hotspots, Level), key=lambda row: (row[1][1].level, row[0])
    ):
        if panel.modal:
            spots, modal, typing = [], True, panel.typing
        spots += panel.spots
    return spots, modal, typing


def all_spots() -> Iterator[Hotspot]:
    """Even those behind a menu."""
    return (spot for _entity, panel in each(Hotspots) for spot in panel.spots)


def spot_for(action: Action | None) -> Hotspot | None:
    return next((spot for spot in all_spots() if action and spot.action == action), None)


def _spot_at(spots: list[Hotspot], state: Input) -> Hotspot | None:
    under = (spot for spot in reversed(spots) if contains(spot.rect, state.x, state.y))
    return next(under, None) if state.inside else None


def contains(rect: Rect, x: float, y: float) -> bool:
    return 0 <= x - rect.x < rect.width and 0 <= y - rect.y < rect.height
