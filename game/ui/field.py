"""A line of text that the player types. A panel that has one sets `typing` on its `Hotspots`."""

from unicodedata import category

from components.input import Action, Field, Rect
from components.language import _
from components.palette import BLUE, DIM, ICE, INK, LINE, NAVY
from game.ui import icons
from game.ui.sheet import Sheet, measure
from game.ui.widgets import button
from resources.typed_files import printable

SIZE, PADDING = 16, 10  # pixels


def typed(field: Field, action: Action, longest: int) -> Field:
    """The field after an action of the input system."""
    words, caret = field.words, field.caret
    before, after = ("", "") if field.selected else (words[:caret], words[caret:])
    match action.name, action.value:
        case "text", str(letters) if all(category(letter) != "Cc" for letter in letters) and (
            before or letters.strip()
        ):
            before += letters[: longest - len(before + after)]
            return Field(before + after, len(before))
        case "paste", str(text) if text.strip():
            return typed(field, Action("text", printable(" ".join(text.split()))), longest)
        case "edit", "MOTION_BACKSPACE":
            return Field(before[:-1] + after, len(before[:-1]))
        case "edit", "MOTION_DELETE":
            return Field(before + after[1:], len(before))
        case "edit", "MOTION_LEFT":
            return Field(words, len(before[:-1]))
        case "edit", "MOTION_RIGHT":
            return Field(words, min(caret + 1, len(words)))
        case "edit", "MOTION_BEGINNING_OF_LINE":
            return Field(words, 0)
        case "edit", "MOTION_END_OF_LINE":
            return Field(words, len(words))
    return field


def text_field(sheet: Sheet, rect: Rect, field: Field, hint: str, name: str = "", active: bool = True) -> None:
    """A line too long for its box slides, to keep the caret in view.

    Where a panel has several, each has a name, and a click on one gives `Action("field", name)`.
    """
    side, chosen = rect.height - 8, Action("field", name) if name else None
    x, y, room, first = rect.x + PADDING, rect.y + rect.height / 2, rect.width - 2 * PADDING - side, 0
    while active and measure(field.words[first : field.caret], SIZE) > room:
        first += 1
    shown = field.words[first:]
    while measure(shown, SIZE) > room:
        shown = shown[:-1]
    sheet.box(rect, INK, BLUE if active else ICE if chosen == sheet.lit else LINE, 5)
    sheet.spot(rect, chosen)
    paste = Rect(rect.x + rect.width - side - 4, rect.y + 4, side, side)
    button(sheet, paste, "", Action("clipboard", name), _("Paste (Ctrl+V)"), icons.PASTE)
    if field.selected and active and shown:
        sheet.box(Rect(x - 2, y - 11, round(measure(shown, SIZE)) + 4, 22), NAVY, radius=2)
    if shown:
        sheet.text(x, y, shown, SIZE)
    else:
        sheet.text(x + 4, y, hint, SIZE, DIM, room=room)
    if active:
        sheet.box(Rect(round(x + measure(field.words[first : field.caret], SIZE)), y - 10, 2, 20), ICE)
