"""The application without its window: which scene is showing, and how one leads to the next."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pkgutil import resolve_name

import esper

from components.errors import UserError
from components.input import Input
from components.match import Options
from components.scene import Viewport
from components.settings import Settings
from game.modes import MODES, Mode, find_mode
from game.scene import Scene
from game.session import Session
from systems.scene.notices import notify


@dataclass(frozen=True)
class Screens:
    """A mode's scenes. Each function fills the current world and returns its systems in order."""

    title: Callable[["App"], list[esper.Processor]]
    lobby: Callable[["App"], list[esper.Processor]]
    match: Callable[["App", Session, int], list[esper.Processor]]  # for one seat


def screens_of(mode: Mode) -> Screens:
    screens: Screens = resolve_name(mode.screens)
    return screens


class App:
    def __init__(self, settings: Settings) -> None:
        self.input, self.viewport, self.settings = Input(), Viewport(), settings
        self.session: Session | None = None
        self.options = Options()  # of the latest match
        self.running = True
        self._scenes: dict[int | None, Scene] = {None: self._new_scene(list)}  # in a match, one for each seat
        self.seat: int | None = None
        self._next: Callable[[], None] | None = None

    @property
    def scene(self) -> Scene:
        return self._scenes[self.seat]

    def frame(self, seconds: float, last: Iterable[esper.Processor] = ()) -> None:
        self.scene.frame(seconds, last)
        going, self._next = self._next, None
        if going:
            try:
                going()
            except UserError as error:
                self.tell(str(error))

    def go(self, where: Callable[[], None]) -> None:
        """Change scenes once this frame's systems have run."""
        self._next = where

    def tell(self, words: str) -> None:
        with self.scene.world:
            notify(words)

    def open_title(self) -> None:
        screens = screens_of(find_mode(next(iter(MODES))))
        self._replace({None: self._new_scene(lambda: screens.title(self))})

    def open_lobby(self, mode: Mode) -> None:
        self._replace({None: self._new_scene(lambda: screens_of(mode).lobby(self))})

    def open_match(self, session: Session) -> None:
        def scene_for(seat: int) -> Scene:
            return self._new_scene(lambda: screens_of(session.mode).match(self, session, seat))

        self._replace({seat: scene_for(seat) for seat in session.links})
        self.session, self.options = session, session.options

    def hand_over(self, seat: int) -> None:
        self.seat = seat

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        self._replace({None: self._new_scene(list)})

    def _new_scene(self, fill: Callable[[], list[esper.Processor]]) -> Scene:
        scene = Scene(self.input, self.viewport, self.settings)
        with scene.world:
            scene.schedule = fill()
        return scene

    def _replace(self, scenes: dict[int | None, Scene]) -> None:
        if self.session:
            self.session.close()
        for scene in self._scenes.values():
            scene.world.close()
        self.session, self._scenes, self.seat = None, scenes, next(iter(scenes))
        self.input.pressed = self.input.focus = None
