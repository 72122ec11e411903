"""A script's own window. It opens at the first `run`, and frames are drawn only while the script is in one."""

import atexit
import sys
from math import inf
from pathlib import Path
from time import perf_counter, sleep
from typing import TYPE_CHECKING

import esper

from components.errors import UserError
from components.input import Action
from components.language import _
from components.settings import Settings
from game.app import App
from game.commands.options import WINDOW
from game.display import open_window
from game.sandbox.scene import FramePanel, bind_keys, stage_systems, whole_window
from game.sandbox.stage import Stage
from game.screens.menus import MenuSystem
from systems.scene.stepping import advance

if TYPE_CHECKING:
    from game.window import GameWindow

FRAME = 1 / 60  # seconds


class OwnWindow:
    def __init__(self, title: str, size: tuple[int, int]) -> None:
        self.app, self._size = App(Settings(sound_volume=0, music_volume=0)), size
        self.window: GameWindow | None = None
        self._drawn = self._due = 0.0  # on `perf_counter`: the latest frame, and the next
        self.app.open_scene(lambda: self._fill(title))

    @classmethod
    def for_this_program(cls) -> Stage:
        own = cls(Path(sys.argv[0]).name, WINDOW)
        atexit.register(own.close)
        esper.switch_world(own.app.scene.world.name)
        return own.stage

    def _fill(self, title: str) -> list[esper.Processor]:
        self.stage, leave = Stage(self._play), Action("quit")
        bind_keys(leave)
        return [*stage_systems(whole_window, MenuSystem(self.app, None)), FramePanel(title, "", _("Quit"), leave)]

    def _play(self, stage: Stage, seconds: float | None) -> None:
        """Esc ends this run, so that the script can say how it went, and the next run ends the script."""
        if not self.app.running:
            raise SystemExit(0)
        stage.space.ends = inf if seconds is None else stage.space.now + seconds
        window = self.window or self._open()
        while self.app.running and self.app.scene.clock.played < stage.space.ends:
            sleep(max(0, self._due - perf_counter()))
            window.dispatch_events()
            now = perf_counter()
            step, self._drawn, self._due = now - self._drawn, now, max(self._due, now - FRAME) + FRAME
            window.on_update(step)
        if self.app.running:
            advance(stage.space, stage.space.ends)

    def _open(self) -> GameWindow:
        try:
            self.window = open_window(self.app, self._size)
        except UserError as error:
            hint = _("`cinderhex sandbox SCRIPT --headless` runs a script with no window.")
            raise SystemExit(f"cinderhex: {error} {hint}") from error
        self.window.on_update(0)
        self._drawn = self._due = perf_counter()
        return self.window

    def close(self) -> None:
        self.app.quit()
        if self.window and not self.window.closed:
            self.window.close()
