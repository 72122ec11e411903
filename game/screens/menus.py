"""Opening and closing menu pages, and the ways out of a scene."""

from functools import partial
from pathlib import Path

import esper
from msgspec.structs import replace

from components.errors import UserError
from components.input import Action, Input, Question
from components.scene import Clock, Menu, Tier
from components.settings import Settings
from game.app import App, new_seed
from game.modes import find_mode
from game.records.reader import Reader
from game.replay import Replay, open_record
from game.scene import QUESTION
from game.session import Session
from game.ui.panel import Panel
from resources.languages import follow_setting
from resources.settings import save_settings
from systems.scene.cues import cue
from systems.scene.notices import notify
from systems.world import the

BACK = Action("escape")
QUIET = ("scroll", "text", "edit", "paste")  # the actions on a page that no button gives


def change_settings(**changes: object) -> None:
    """They apply at once, and are kept."""
    settings = the(Settings)
    if changes := {name: value for name, value in changes.items() if getattr(settings, name) != value}:
        for name, value in changes.items():
            setattr(settings, name, value)
        if "language" in changes:
            follow_setting(settings.language)
        try:
            save_settings(settings)
        except UserError as error:
            notify(str(error))


class MenuSystem(esper.Processor):
    def __init__(self, app: App, escape: Action | None) -> None:
        """`escape` is what Esc does when no page is open."""
        self._app, self._escape = app, escape

    def process(self) -> None:
        state, pages = the(Input), the(Menu).pages
        for action in state.actions:
            before = list(pages)
            if state.modal and action.name not in QUIET and not (state.pressed and state.pressed.drags):
                cue("click")
            if pages[-1:] == [QUESTION] and action == the(Question).action:
                pages.pop()
            self._act(self._escape if action == BACK and not pages and self._escape else action, pages)
            if pages != before:
                state.focus = None
        the(Clock).paused = bool(pages) and not (self._app.session and self._app.session.online)

    def _act(self, action: Action, pages: list[str]) -> None:
        app = self._app
        match action.name:
            case "page":
                pages.append(action.value)
            case "escape":
                del pages[-1:]
            case "resign":
                pages.clear()
            case "title":
                app.leave(app.open_title)
            case "lobby":
                app.leave(partial(app.open_lobby, find_mode(action.value)))
            case "again" if isinstance(app.session, Session):
                app.leave(partial(self._again, app.session))
            case "replay":
                app.leave(self._watch)
            case "continue":
                app.leave(lambda: app.open_match(open_record(action.value)))
            case "quit":
                app.ask_to_quit()
            case "abandon":
                app.go(action.value)
            case name if name.startswith("set "):
                change_settings(**{name.removeprefix("set "): action.value})

    def _again(self, last: Session) -> None:
        options = replace(last.options, seed=new_seed())
        self._app.open_match(Session(last.mode.replaying(options, last.match), options))

    def _watch(self) -> None:
        session, seat = self._app.session, self._app.seat
        assert isinstance(session, Session) and seat is not None
        reader = session.reader if isinstance(session, Replay) else Reader(Path(), session.recorder.record(seat))
        self._app.open_match(Replay(reader))


class Page(Panel):
    """A panel that shows while it is the topmost page."""

    tier = Tier.MENU
    name = ""

    def shows(self) -> object:
        return the(Menu).pages[-1:] == [self.name] or None
