"""The menus and dialogs of a match, in any mode."""

from collections.abc import Callable, Sequence

import esper

from components.input import Rect
from components.language import N_
from game.app import App
from game.screens.hand_over import HandOver
from game.screens.pages import ConfirmPage, ControlsPage, PausePage
from game.screens.settings import SettingsPage
from game.screens.title import TitlePanel
from game.session import Session
from game.ui.hints import NoticePanel, Tooltip
from game.ui.sheet import Sheet


def match_pages(
    app: App,
    session: Session,
    seat: int,
    controls: Sequence[tuple[str, str]],
    side_names: Sequence[str],
    free_strip: Callable[[Sheet], Rect],
) -> list[esper.Processor]:
    """`free_strip` is a part of the window that the mode's panels leave empty for those who only watch."""
    return [
        *(PausePage(session, seat), SettingsPage(), ControlsPage(controls)),
        ConfirmPage("resign", N_("Withdraw from the field, and lose the battle?"), N_("Withdraw")),
        ConfirmPage("title", N_("Leave this battle? It cannot be continued."), N_("Leave")),
        ConfirmPage("quit", N_("Quit? This battle cannot be continued."), N_("Quit")),
        *(HandOver(app, session, seat, side_names), NoticePanel(), Tooltip()),
    ]


def front_pages(app: App, controls: Sequence[tuple[str, str]]) -> list[esper.Processor]:
    """The title screen's."""
    return [TitlePanel(), SettingsPage(), ControlsPage(controls), NoticePanel(), Tooltip()]
