"""The menus and dialogs of the title screen."""

from collections.abc import Mapping, Sequence

import esper

from components.keys import Scheme
from game.app import App
from game.dropping import DropSystem
from game.screens.about import AboutPage
from game.screens.controls import ControlsPage
from game.screens.mods import ModsPage
from game.screens.pages import QuestionPage
from game.screens.saves import LoadPage
from game.screens.settings.page import SettingsPage
from game.screens.title import TitleMenuSystem, TitlePanel
from game.ui.hints import NoticePanel, Tooltip


def title_pages(
    app: App, ways: Mapping[str, str], controls: Sequence[tuple[str, str]], heading: str, keys: Scheme
) -> list[esper.Processor]:
    """The mode whose title screen it is gives its own ways out, and its controls."""
    pages = LoadPage(app), SettingsPage(), ModsPage(), AboutPage(), ControlsPage(controls, heading, [keys])
    return [
        TitleMenuSystem(app, ways),
        DropSystem(app),
        TitlePanel(),
        *pages,
        QuestionPage(),
        NoticePanel(),
        Tooltip(),
    ]
