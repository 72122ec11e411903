"""Keeps the window alive through `long_work`, with a dialog that can cancel it."""

import sys
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextvars import Context
from math import cos
from threading import Thread
from time import perf_counter

import esper

from components.input import Input, Rect
from components.language import _
from components.palette import BLUE, ICE, INK, LINE
from components.scene import Tier
from game.app import App
from game.long_work import Cancelled
from game.screens.menus import BACK
from game.ui.panel import Panel
from game.ui.sheet import CENTRE, Sheet
from game.ui.widgets import button, dialog
from systems.scene.input import InputSystem
from systems.world import the

PAUSE = 1 / 30  # seconds between two frames of the dialog
SWITCH = 0.0001  # seconds that a frame waits for the work's thread after each OpenGL call, in place of Python's 0.005
WIDTH, BAR, RUNNER = 400, 352, 90  # pixels


class WaitingPanel(Panel):
    tier = max(Tier) + 1

    def __init__(self, words: str) -> None:
        super().__init__()
        self._words, self._begun = words, perf_counter()

    def shows(self) -> int:
        """How far along the bar its runner is. How much of the work is left is not known."""
        return round((BAR - RUNNER) * (1 - cos(3 * (perf_counter() - self._begun))) / 2)

    def paint(self, sheet: Sheet) -> None:
        page = sheet.blank()
        page.text(WIDTH / 2, 36, self._words, 18, ICE, "SemiBold", CENTRE, room=BAR)
        page.box(Rect(24, 64, BAR, 8), INK, LINE, 4)
        page.box(Rect(24 + self.shows(), 64, RUNNER, 8), BLUE, radius=4)
        button(page, Rect(WIDTH / 2 - 80, 94, 160, 36), _("Cancel"), BACK, size=16)
        dialog(sheet, page, WIDTH, 152)


def wait_for[T](app: App, words: str, work: Callable[[], T], grace: float, present: Callable[[], bool]) -> T:
    """`present` shows the scene and takes the window's events. It says whether the window is to stay open."""
    result: Future[T] = Future()
    Thread(target=_carry_out, args=(work, result), name="long work", daemon=True, context=Context()).start()
    if wait([result], grace).not_done:
        interval = sys.getswitchinterval()
        sys.setswitchinterval(SWITCH)
        try:
            with app.scene.world:
                _show_until(result, WaitingPanel(words), present)
        finally:
            sys.setswitchinterval(interval)
    return result.result()


def _carry_out[T](work: Callable[[], T], result: Future[T]) -> None:
    try:
        result.set_result(work())
    except BaseException as error:
        result.set_exception(error)


def _show_until[T](result: Future[T], panel: WaitingPanel, present: Callable[[], bool]) -> None:
    """The scene is halfway through a frame, so none of its systems runs, and its actions are put back afterwards."""
    state, reader = the(Input), InputSystem()
    actions, focus, modal, typing = state.actions, state.focus, state.modal, state.typing
    state.actions, state.focus = [], None
    try:
        while not result.done():
            panel.process()
            staying = present()
            reader.process()
            if BACK in state.actions or not staying:
                raise Cancelled
            wait([result], PAUSE)
    finally:
        state.actions, state.focus, state.modal, state.typing = actions, focus, modal, typing
        esper.delete_entity(panel.entity, immediate=True)
