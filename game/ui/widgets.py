"""Buttons and the like. Each paints itself and says which action a click on it gives."""

from collections.abc import Mapping, Sequence
from typing import Any

from components.images import Figure, Lettering
from components.input import Action, Rect
from components.palette import BLUE, DIM, HOVER, ICE, INK, LINE, MUTED, NAVY, TEXT, WELL, WHITE
from game.ui import icons
from game.ui.sheet import CENTRE, Sheet, fitted
from resources.fonts import width_of
from systems.scene.focus import SCROLLBAR

ARROW = 30  # pixels


def button(
    sheet: Sheet,
    rect: Rect,
    words: str,
    action: Action | None,
    tip: str = "",
    icon: Figure | None = None,
    accent: str = "",
    size: int = 14,
) -> None:
    """Without an action it is disabled."""
    lit = action is not None and action == sheet.lit
    line = ICE if lit else accent if action and accent else LINE
    colour = (accent or TEXT) if action else DIM
    sheet.box(rect, HOVER if lit else WELL, line, 5)
    room = rect.width - 8 - (20 if icon else 0)
    width = width_of(fitted(Lettering(words, size), room)) + (22 if words else 16) * bool(icon)
    x, y = rect.x + (rect.width - width) / 2, rect.y + rect.height / 2
    if icon:
        sheet.image(icon, x + 8, y, colour)
    sheet.text(x + 22 * bool(icon), y, words, size, colour, room=room)
    sheet.spot(rect, action, tip)


def main_button(sheet: Sheet, rect: Rect, words: str, action: Action | None, tip: str = "", size: int = 22) -> None:
    """The one bright button on a screen."""
    face, edge, ink = ("#6BB4FF" if action == sheet.lit else BLUE, "#2268B8", INK) if action else (WELL, INK, DIM)
    sheet.box(rect, edge, radius=6)
    sheet.box(rect._replace(height=rect.height - 4), face, WHITE if action and action == sheet.lit else "", 6)
    x, y = rect.x + rect.width / 2, rect.y + rect.height / 2 - 2
    width = sheet.text(x - 13, y, words.upper(), size, ink, "Bold", CENTRE, rect.width - 44)
    sheet.image(icons.ONWARD, x + width / 2 + 5, y, ink)
    sheet.spot(rect, action, tip)


def tick(sheet: Sheet, rect: Rect, words: str, on: bool, action: Action | None, tip: str = "") -> None:
    y = rect.y + rect.height / 2
    if action and action == sheet.lit:
        sheet.box(rect, HOVER, radius=4)
    sheet.box(Rect(rect.x + 4, y - 8, 16, 16), BLUE if on else WELL, "" if on else MUTED if action else LINE, 3)
    if on:
        sheet.image(icons.TICK, rect.x + 12, y, INK)
    sheet.text(rect.x + 28, y, words, 14, TEXT if action else DIM, room=rect.width - 28)
    sheet.spot(rect, action, tip)


def choice(sheet: Sheet, rect: Rect, name: str, options: Sequence[tuple[Any, str]], chosen: Any) -> None:
    """A row of (value, words), one of which is chosen. A click gives `Action(name, value)`."""
    width = (rect.width + 4) / len(options)
    for index, (value, words) in enumerate(options):
        left, action, on = round(rect.x + index * width), Action(name, value), value == chosen
        cell = Rect(left, rect.y, round(rect.x + (index + 1) * width) - left - 4, rect.height)
        sheet.box(
            cell,
            NAVY if on else HOVER if action == sheet.lit else WELL,
            ICE if action == sheet.lit else BLUE if on else LINE,
            4,
        )
        sheet.text(
            left + cell.width / 2,
            cell.y + cell.height / 2,
            words,
            14,
            TEXT if on else MUTED,
            align=CENTRE,
            room=cell.width - 6,
        )
        sheet.spot(cell, action)


def stepper(sheet: Sheet, rect: Rect, name: str, options: Mapping[Any, str], chosen: Any) -> None:
    """One of any number of values, between two arrows. `stepped` turns a click into `Action(name, value)`."""
    values = list(options)
    at = values.index(chosen) if chosen in options else 0
    sheet.box(rect, NAVY, BLUE, 5)
    middle, words = (rect.x + rect.width / 2, rect.y + rect.height / 2), options.get(chosen, str(chosen))
    sheet.text(*middle, words, 14, align=CENTRE, room=rect.width - 2 * ARROW - 8)
    for way, icon, x in ((-1, icons.EARLIER, rect.x), (1, icons.LATER, rect.x + rect.width - ARROW)):
        action = Action(f"{name} {way:+}", values[(at + way) % len(values)])  # the keyboard's focus follows the name
        button(sheet, rect._replace(x=x, width=ARROW), "", action, icon=icon)


def stepped(action: Action) -> Action:
    return Action(action.name.removesuffix(" -1").removesuffix(" +1"), action.value)


def scrollbar(sheet: Sheet, rect: Rect, top: int, rows: int, count: int) -> None:
    track = Rect(rect.x, rect.y + 26, rect.width, rect.height - 52)
    length = max(20, round(track.height * rows / count))
    sheet.box(track, INK, radius=4)
    sheet.box(
        Rect(track.x + 7, round(track.y + (track.height - length) * top / (count - rows)), 14, length), DIM, "", 4
    )
    up, down = Action("scroll", 1) if top else None, Action("scroll", -1) if top + rows < count else None
    sheet.spot(track, SCROLLBAR, drags=True, nudges=(up, down))
    button(sheet, rect._replace(height=22), "", Action("rows", -1), icon=icons.HIGHER)
    button(sheet, rect._replace(y=rect.y + rect.height - 22, height=22), "", Action("rows", 1), icon=icons.LOWER)


def scrolled(top: float, action: Action, rows: int, count: int) -> float:
    """A list's first row in view, after the wheel or the scrollbar. Touchpads scroll in fractions of a row."""
    match action.name:
        case "scroll":
            top -= action.value
        case "rows":
            top += action.value * rows
        case "scrollbar":
            top = action.value[1] * count - rows / 2 + 0.5
    return max(0, min(top, count - rows))


def dialog(sheet: Sheet, content: Sheet, width: float, height: float, veil: str = INK + "A8") -> None:
    """A panel in the middle of the window that takes all input."""
    x, y = (sheet.width - width) // 2, (sheet.height - height) // 2
    sheet.modal = True
    sheet.box(Rect(0, 0, sheet.width, sheet.height), veil)
    sheet.panel(Rect(x, y, width, height))
    sheet.paste(content, x, y)
