"""Work that may outlast a frame, such as reading a very large map. Whoever asks for it just waits for its result."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Protocol


class Cancelled(Exception):
    """The player has stopped waiting. The rest of the frame is skipped."""


class Waiter(Protocol):
    def __call__[T](self, words: str, work: Callable[[], T]) -> T: ...


WAITER: ContextVar[Waiter | None] = ContextVar("waiter", default=None)  # the window's, during its frames


def long_work[T](words: str, work: Callable[[], T]) -> T:
    """In a window, the work runs on a thread while a dialog shows the words, and it may raise `Cancelled`.

    So `work` must touch no world, and change nothing: once cancelled, it runs on and its result is thrown away.
    """
    waiter = WAITER.get()
    return waiter(words, work) if waiter else work()
