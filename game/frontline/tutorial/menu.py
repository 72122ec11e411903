"""The ways into a lesson."""

from functools import partial

import esper

from components.input import Action, Input
from components.language import _
from components.settings import Settings
from game.app import App
from game.learn.menu import TUTORIAL, Course
from systems.world import the
lazy from game.frontline.tutorial.lessons import LESSONS, file_of, open_lesson

AGAIN = Action("lesson again")


def courses() -> list[Course]:
    done = the(Settings).lessons_done
    return [
        Course(_(file_of(lesson).title), _(file_of(lesson).description), lesson.key in done, Action("lesson", number))
        for number, lesson in enumerate(LESSONS)
    ]


class LessonMenuSystem(esper.Processor):
    """Opens the lesson that a button names, or else the `current` one."""

    def __init__(self, app: App, current: int = 0) -> None:
        self._app, self._current = app, current

    def process(self) -> None:
        for action in the(Input).actions:
            if action.name == "lesson" or action in (TUTORIAL, AGAIN):
                number = self._current if action.value is None else action.value
                self._app.go(partial(open_lesson, self._app, LESSONS[number]))
