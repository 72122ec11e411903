"""The menus and dialogs of a match, in any mode."""

from collections.abc import Callable, Sequence

import esper

from components.input import Rect
from components.language import N_
from game.app import App
from game.dropping import DropSystem
from game.learn.guides import GuidePage
from game.replay import Replay
from game.screens import replay_bar
from game.screens.controls import ControlsPage
from game.screens.hand_over import HandOver
from game.screens.pages import ConfirmPage, PausePage, QuestionPage
from game.screens.saves import LoadPage, SavePage
from game.screens.settings.page import SettingsPage
from game.session import BaseSession, Session
from game.ui.hints import NoticePanel, Tooltip
from game.ui.sheet import Sheet
lazy from game.screens.online.in_match import online_pages


def match_pages(
    app: App,
    session: BaseSession,
    seat: int,
    controls: Sequence[tuple[str, str]],
    side_names: Sequence[str],
    free_strip: Callable[[Sheet], Rect],
    crowded: bool = False,
) -> list[esper.Processor]:
    """`free_strip` is a part of the window that the mode's panels leave empty for those who only watch.

    In a `crowded` scene, chat stays within that strip, since anywhere else it would hide part of the match.
    """
    own: list[esper.Processor]
    if isinstance(session, Replay):
        own = [
            replay_bar.ReplayBar(app, session, side_names, free_strip),
            ControlsPage(replay_bar.CONTROLS, schemes=[replay_bar.keys_for(session)]),
        ]
    else:
        resign = ConfirmPage("resign", N_("Resign, and lose the match?"), N_("Resign"))
        own = [ControlsPage(controls), resign, *([SavePage(session, seat)] if isinstance(session, Session) else ())]
    if app.visit:
        own += online_pages(app.visit, session, seat, free_strip, crowded)
    else:
        own += LoadPage(app), PausePage(session, seat)
    return [
        *own,
        DropSystem(app),
        *([GuidePage(session.mode, guide, session.briefing)] if (guide := session.mode.guide) else ()),
        *(SettingsPage(), QuestionPage()),
        *(HandOver(app, session, seat, side_names), NoticePanel(), Tooltip()),
    ]
