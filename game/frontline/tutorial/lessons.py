"""Which lessons there are, and how one is begun."""

from dataclasses import replace
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from components.match import Options
from game.app import App
from game.frontline.mode import mode_for
from game.frontline.setup import fitted
from game.session import Session
from resources.frontline_maps import MapFile, read_map_file


class Lesson(NamedTuple):
    key: str  # the stem of its file
    fog: bool = False
    seed: int = 0  # fixed, so that a pupil who follows the pointer has a short but real fight


LESSONS = (Lesson("moving"), Lesson("shooting", seed=5), Lesson("bases", fog=True))


def _read(lesson: Lesson) -> MapFile:
    return read_map_file(Path(str(files("resources") / "lessons" / f"{lesson.key}.toml")))


file_of = cache(_read)  # for its words only: the board's legend goes by which mods are on


class LessonSession(Session):
    def __init__(self, lesson: Lesson) -> None:
        file = _read(lesson)
        mode = replace(mode_for(file), screens="game.frontline.tutorial.scene:SCREENS")
        super().__init__(mode, fitted(Options(map=file.title, seed=lesson.seed, fog=lesson.fog), file))
        self.lesson = lesson


def open_lesson(app: App, lesson: Lesson) -> None:
    """It leaves no autosave, and match set-up keeps the options that it had."""
    options = app.options
    app.open_match(LessonSession(lesson))
    app.options, app.autosave = options, None
