"""The keyboard's focus: which hotspot has it, and where each key takes it.

A menu always takes these keys. Over a map they belong to the game, until `BUTTONS` moves the focus into the panels.
"""

from collections.abc import Sequence

from components.images import Point
from components.input import Action, Hotspot, Input, Rect

BUTTONS = Action("buttons")
ARROWS = {"LEFT": (-1, 0), "RIGHT": (1, 0), "UP": (0, -1), "DOWN": (0, 1)}
REPEATS = {f"MOTION_{key}": key for key in ARROWS}  # how the window says that an arrow is still held
PAGES = {"PAGEUP": 3, "PAGEDOWN": -3}  # notches of the wheel
CHOOSING = "ENTER", "NUM_ENTER", "SPACE"
FOCUS_KEYS = {*ARROWS, *PAGES, *CHOOSING, "TAB", "ESCAPE"}
TYPING_KEYS = "SPACE", "LEFT", "RIGHT"
SCROLLBAR = Action("scrollbar")
PASTE = "clipboard"  # a field's button, which Tab passes over on its way to the next field
BAR_ENDS = 26  # pixels by which a list reaches past each end of its scrollbar's track


def stops(spots: Sequence[Hotspot]) -> list[Hotspot]:
    """Where the focus can rest, in the order of Tab. What is only dragged has keys of its own."""
    found: list[Hotspot] = []
    for spot in spots:
        if spot.action and (not spot.drags or (spot.nudges and spot.action != SCROLLBAR)):
            found += [spot] * all(other.action != spot.action for other in found)
    return found


def keep_focus(state: Input, spots: Sequence[Hotspot]) -> None:
    """Follow the focus through a repainting. A tick's action flips when it is used, so a near namesake will do.

    Over a map any near control will, or Enter on one that has just gone would end the turn.
    """
    state.in_panels &= bool(state.focus) and not state.modal
    onward, state.onward = state.onward, ""
    if state.focus and spots:  # a scene has none before its first frame
        name = state.focus.name
        kin = [spot for spot in stops(spots) if spot.action and spot.action.name == name]
        kin = kin or stops(spots) * state.in_panels
        spot = min(kin, key=lambda it: (it.action != state.focus, _gap((state.x, state.y), it.rect)), default=None)
        if spot and onward:
            _put(state, _towards(spot, stops(spots), ARROWS[onward]))
        else:
            state.focus = spot.action if spot else None


def focused(state: Input, spots: Sequence[Hotspot]) -> Hotspot | None:
    return next((spot for spot in spots if spot.action == state.focus), None) if state.focus else None


def toggle_focus(state: Input, spots: Sequence[Hotspot]) -> None:
    """From the map to the panels, or back."""
    _put(state, None if state.focus else next(iter(stops(spots)), None))
    state.in_panels = bool(state.focus)


def use_key(state: Input, spots: Sequence[Hotspot], key: str) -> Action | None:
    """Moves the focus, or returns what the key does where it is."""
    places = stops(spots)
    here = focused(state, places)
    if state.typing and key in TYPING_KEYS:
        return None
    if key == "ESCAPE":
        if state.modal:
            return Action("escape")
        _put(state, None)
    elif key in PAGES:
        return Action("scroll", PAGES[key])
    elif not places:
        return None
    elif key in CHOOSING:
        chosen = here or places[0]
        return None if chosen.drags else chosen.action
    elif key == "TAB":
        back = bool(state.held & {"LSHIFT", "RSHIFT"})
        places = [spot for spot in places if spot == here or not (spot.action and spot.action.name == PASTE)] or places
        _put(state, places[(places.index(here) + (-1 if back else 1)) % len(places)] if here else places[-back])
    elif key in ARROWS and not here:
        _put(state, places[min(0, sum(ARROWS[key]))])
    elif key in ARROWS and here:
        return _arrow(state, spots, here, key)
    return None


def _arrow(state: Input, spots: Sequence[Hotspot], here: Hotspot, key: str) -> Action | None:
    across, down = way = ARROWS[key]
    if across and here.nudges:
        return here.nudges[across > 0]
    there = _towards(here, stops(spots), way)
    for bar in spots if down else ():
        leaves = not _is_listed(there, bar) or (_middle(there.rect)[1] - _middle(here.rect)[1]) * down <= 0
        if bar.action == SCROLLBAR and bar.nudges and bar.nudges[down > 0] and _is_listed(here, bar) and leaves:
            state.onward = key  # once the next row has come into view
            return bar.nudges[down > 0]
    _put(state, there)
    return None


def _is_listed(spot: Hotspot, bar: Hotspot) -> bool:
    x, y = _middle(spot.rect)
    return x < bar.rect.x and -BAR_ENDS <= y - bar.rect.y <= bar.rect.height + BAR_ENDS


def _towards(here: Hotspot, places: Sequence[Hotspot], way: tuple[int, int]) -> Hotspot:
    """The nearest that way, where being out of line counts for more. Past the last comes the first."""
    start, along, sign = _middle(here.rect), way[1] != 0, sum(way)

    def cost(spot: Hotspot) -> tuple[bool, float]:
        ahead = (_middle(spot.rect)[along] - start[along]) * sign
        aside, apart = _apart(here.rect, spot.rect, not along), _apart(here.rect, spot.rect, along)
        drift = abs(spot.rect[not along] - here.rect[not along]) / 100
        if ahead > 0 and apart >= -2:
            return False, apart + (aside + 1) * (0.3 if along else 8) * (aside >= 0) + drift
        return True, ahead + 8 * max(0, aside) + drift

    return min((spot for spot in places if spot != here), key=cost, default=here)


def _apart(one: Rect, other: Rect, axis: int) -> float:
    """Less than nothing where they overlap along it."""
    return max(one[axis] - other[axis] - other[axis + 2], other[axis] - one[axis] - one[axis + 2])


def _gap(point: Point, rect: Rect) -> float:
    x, y = _middle(rect)
    return abs(x - point[0]) + abs(y - point[1])


def _middle(rect: Rect) -> Point:
    return rect.x + rect.width / 2, rect.y + rect.height / 2


def _put(state: Input, spot: Hotspot | None) -> None:
    """The pointer goes along, unseen, so that Page Up and Page Down scroll whatever the focus is in."""
    state.focus, state.inside = spot.action if spot else None, False
    if spot:
        state.x, state.y = _middle(spot.rect)
