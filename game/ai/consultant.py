"""A bot's opinion on a position that may change before it has answered."""

from collections.abc import Callable

from game.ai.worker import BotCrash, Worker


class Consultant[Question, Answer]:
    """Its process starts with the first question, and is given one at a time, so that none pile up."""

    def __init__(self, prepare: Callable[[], Callable[[Question], Answer]]) -> None:
        self.prepare = prepare
        self._worker: Worker[Question, Answer] | None = None
        self._pending: Question | None = None
        self._latest: tuple[Question, Answer] | None = None

    def consult(self, question: Question) -> tuple[Question, Answer] | None:
        """Call it every frame. Returns the latest answer with its question, which may be an earlier one.

        After a `BotCrash`, the next call starts another process.
        """
        worker = self._worker = self._worker or Worker(self.prepare)
        try:
            if self._pending is not None and (answer := worker.poll()) is not None:
                self._latest, self._pending = (self._pending, answer), None
        except BotCrash:
            self.close()
            raise
        if self._pending is None and not (self._latest and self._latest[0] == question):
            self._pending = question
            worker.ask(question)
        return self._latest

    def close(self) -> None:
        if self._worker:
            self._worker.close()
        self._worker = self._pending = None
