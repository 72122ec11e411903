"""What the screens outside a match share: the scenery, and a card that tells how things stand."""

from collections.abc import Callable, Sequence

import esper

from components.input import Action, Rect
from components.palette import DANGER, ICE, INK, ORANGE, TEXT
from game.app import App, backdrop
from game.dropping import DropSystem
from game.screens.menus import MenuSystem
from game.screens.pages import QuestionPage, button_rows
from game.ui.hints import NoticePanel, Tooltip
from game.ui.sheet import CENTRE, Sheet, wrap_whole
from game.ui.widgets import dialog
from systems.scene.animation import ClockSystem
from systems.scene.input import InputSystem

VEIL = INK + "90"
CARD = 520  # pixels


def open_screen(app: App, escape: Action | None, fill: Callable[[], Sequence[esper.Processor]]) -> None:
    def systems() -> list[esper.Processor]:
        first = ClockSystem(), InputSystem(), MenuSystem(app, escape), DropSystem(app)
        return [*first, *backdrop(), *fill(), QuestionPage(), NoticePanel(), Tooltip()]

    app.open_scene(systems)


def heading(page: Sheet, x: float, words: str, room: float) -> None:
    page.text(x, 28, words, 24, weight="Bold", room=room)
    page.box(Rect(x, 48, 36, 3), ORANGE)


def card(sheet: Sheet, title: str, words: str, ways: Sequence[tuple[str, Action]], colour: str = TEXT) -> None:
    page, y = sheet.blank(), 84
    page.text(CARD / 2, 42, title, 26, colour, "Bold", CENTRE, CARD - 32)
    for line in wrap_whole(words, CARD - 56, 16)[:12]:
        page.text(CARD / 2, y, line, 16, ICE, align=CENTRE)
        y += 21
    width = min(CARD - 40, 180 * len(ways))
    button_rows(page, (CARD - width) // 2, y + 12, width, [ways], {"give up": DANGER})
    dialog(sheet, page, CARD, y + 72, VEIL)
