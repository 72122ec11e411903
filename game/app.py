"""The application without its window: which scene is showing, and how one leads to the next."""

import secrets
import sys
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

import esper
from msgspec.structs import replace

from components.errors import UserError
from components.input import Action, Input
from components.language import _
from components.match import Options
from components.overlays import OVERLAYS, Overlay
from components.scene import Menu, Viewport
from components.settings import Settings
from game.long_work import Cancelled
from game.modes import MODES, Mode, find_mode
from game.records.autosave import Autosave
from game.records.rescue import rescue
from game.scene import QUESTION, Scene, ask
from game.session import BaseSession, Session
from systems.scene.notices import notify
from systems.world import the

if TYPE_CHECKING:
    from game.editor.desk import Desk
    from game.visit import Visit


@dataclass(frozen=True)
class Purpose:
    """What a mode's set-up screen is for: a match on this machine, or one for a room. It is a component there."""

    first: Options  # what it starts from
    start: Callable[[Mode, Options], None]
    back: Callable[[], None]
    online: str = ""  # for a room, the words on its main button


@dataclass(frozen=True)
class Screens:
    """A mode's scenes. Each function fills the current world and returns its systems in order."""

    lobby: Callable[[App], list[esper.Processor]]
    match: Callable[[App, BaseSession, int], list[esper.Processor]]  # for one seat
    summary: str  # one line, untranslated
    describe: Callable[[Options, Any], list[str]]  # a match's options in a few lines, given its briefing too
    title: Callable[[App], list[esper.Processor]] | None = None  # the first mode to have one provides it
    backdrop: Callable[[], list[esper.Processor]] | None = None  # and likewise the scenery behind it
    overlays: Mapping[str, Overlay] = field(default_factory=OVERLAYS.copy)
    editor: str = ""  # import path of what makes its `components.editor.Kit`, if it has maps to edit


def screens_of(mode: Mode) -> Screens:
    screens: Screens = resolve_name(mode.screens)
    return screens


def backdrop() -> list[esper.Processor]:
    """Fill the current world with the title screen's scenery."""
    return next(filter(None, (screens_of(find_mode(name)).backdrop for name in MODES)))()


def new_seed() -> int:
    return secrets.randbits(63)


class App:
    def __init__(self, settings: Settings, keeps: bool = False) -> None:
        """With `keeps` it autosaves, and survives an unexpected error. A picture or a benchmark wants neither."""
        self.input, self.viewport, self.settings = Input(), Viewport(), settings
        self.session: BaseSession | None = None
        self.visit: Visit | None = None  # while the player is in a room
        self.desk: Desk | None = None  # while a map is being edited or playtested
        self.options = Options()  # of the latest new match
        self.running, self.keeps, self.failed = True, keeps, False
        self.autosave: Autosave | None = None
        self._refuge: Scene | None = None  # where the latest unexpected error led
        self._scenes: dict[int | None, Scene] = {None: self._new_scene(list)}  # in a match, one for each seat
        self.seat: int | None = None
        self._next: Callable[[], None] | None = None

    @property
    def scene(self) -> Scene:
        return self._scenes[self.seat]

    def frame(self, seconds: float, last: Iterable[esper.Processor] = ()) -> None:
        try:
            with suppress(Cancelled):
                self._frame(seconds, last)
        except Exception as error:
            if not self.keeps or self.scene is self._refuge:
                raise
            print(words := self.rescue(error), file=sys.stderr)
            self.open_title()
            self.ask(words)
            self._refuge = self.scene

    def _frame(self, seconds: float, last: Iterable[esper.Processor]) -> None:
        if self.visit:
            self.visit.follow()
        self.scene.frame(seconds, last)
        if self.autosave and isinstance(self.session, Session) and self.seat is not None:
            match = self.session.match
            if trouble := self.autosave.follow((match.round, match.to_move, self.session.stalled), self.seat):
                self.tell(_("The autosave failed. {cause}").format(cause=trouble))
        going, self._next = self._next, None
        if going:
            try:
                going()
            except UserError as error:
                self.tell(str(error))

    def go(self, where: Callable[[], None]) -> None:
        """Change scenes once this frame's systems have run."""
        self._next = where

    def leave(self, where: Callable[[], None]) -> None:
        """Like `go`, once the match is saved. If it cannot be, the player decides."""

        def when_saved() -> None:
            try:
                self.keep()
            except UserError as error:
                words = _("The match could not be saved.\n{cause}").format(cause=error)
                self.ask(words, _("Leave anyway"), Action("abandon", where))
            else:
                where()

        self.go(when_saved)

    def keep(self) -> None:
        """Bring the autosave up to the latest command, or raise `UserError`."""
        if self.autosave and self.seat is not None:
            self.autosave.finish(self.seat)

    def rescue(self, error: Exception) -> str:
        """Save the last good state in a file of its own, and log the error. Returns what to tell the player."""
        session, record = self.session, None
        if isinstance(session, Session) and session.live and self.seat is not None and not self.desk:
            record = session.recorder.record(self.seat, illustrated=False)  # drawing may be what went wrong
        self.failed, self.autosave, self._next = True, None, None
        with suppress(UserError):
            self._close_desk()
        return rescue(error, record)

    def ask(self, words: str, answer: str = "", action: Action | None = None) -> None:
        with self.scene.world:
            ask(words, answer, action)

    def announce(self, words: str) -> None:
        """In a dialog, unless that would replace one that has not been read."""
        with self.scene.world:
            (notify if QUESTION in the(Menu).pages else ask)(words)

    def tell(self, words: str) -> None:
        with self.scene.world:
            notify(words)

    def open_page(self, name: str) -> None:
        with self.scene.world:
            the(Menu).pages += [name] * (name not in the(Menu).pages)
        self.input.focus = None

    def ask_to_quit(self) -> None:
        """What the Quit button and closing the window both do."""
        self.leave(lambda: None if self.questions_quitting() else self.quit())

    def questions_quitting(self) -> bool:
        """Whether quitting has to wait for an answer, in which case it asks."""
        return bool((self.visit and self.visit.questions_quitting()) or (self.desk and self.desk.detains(self.quit)))

    def _close_desk(self) -> None:
        """Work that is still unsaved stays in its recovery file."""
        if self.desk:
            self.desk.close()
        self.desk = None

    def end_visit(self) -> None:
        visit, self.visit = self.visit, None
        if visit:
            visit.close()

    def open_title(self) -> None:
        if self.desk and self.desk.detains(self.open_title):
            return
        self.end_visit()
        title = next(filter(None, (screens_of(find_mode(name)).title for name in MODES)))
        self.open_scene(lambda: title(self))

    def open_lobby(self, mode: Mode, purpose: Purpose | None = None) -> None:
        def fill() -> list[esper.Processor]:
            esper.create_entity(purpose or Purpose(replace(self.options, seed=new_seed()), self._play, self.open_title))
            return screens_of(mode).lobby(self)

        self.open_scene(fill)

    def _play(self, mode: Mode, options: Options) -> None:
        self.open_match(Session(mode, options))

    def open_scene(self, fill: Callable[[], list[esper.Processor]]) -> None:
        """Show a scene that has no match. `fill` is called with its world current, and returns its systems."""
        scene = self._new_scene(fill)
        self._close_desk()
        self._replace({None: scene})

    def open_match(self, session: BaseSession) -> None:
        if self.desk and not self.desk.is_trying(session):
            self._close_desk()
        self._replace({seat: self._match_scene(session, seat) for seat in session.links})
        self.session = session
        if self.desk:  # a playtest leaves no trace
            return
        self.options = self.options if session.source or session.online else session.options
        if self.keeps and isinstance(session, Session) and session.live:
            self.autosave = Autosave(session.recorder, session.source)

    def restage(self) -> None:
        """A replay or a match online has jumped, so its one link needs a new scene."""
        assert self.session
        (seat,) = self.session.links
        old, new = self.scene, self._match_scene(self.session, seat)
        new.succeed(old)
        old.close()
        self._scenes, self.seat = {seat: new}, seat

    def _match_scene(self, session: BaseSession, seat: int) -> Scene:
        def fill() -> list[esper.Processor]:
            systems = screens_of(session.mode).match(self, session, seat)
            return self.desk.dress(session, seat, systems) if self.desk else systems

        return self._new_scene(fill)

    def hand_over(self, seat: int) -> None:
        self.seat = seat

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        """Raises `UserError` if the match could not be saved."""
        try:
            self.keep()
        finally:
            self.end_visit()
            self.open_scene(list)

    def _new_scene(self, fill: Callable[[], list[esper.Processor]]) -> Scene:
        scene = Scene(self.input, self.viewport, self.settings)
        try:
            with scene.world:
                scene.schedule = fill()
        except UserError, Cancelled:
            scene.close()
            raise
        return scene

    def _replace(self, scenes: dict[int | None, Scene]) -> None:
        if self.session:
            self.session.close()
        for scene in self._scenes.values():
            scene.close()
        self.session, self.autosave, self._scenes, self.seat = None, None, scenes, next(iter(scenes))
        self.input.pressed = self.input.focus = None
