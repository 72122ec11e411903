"""One room's match in the store: its record as far as the last whole chapter, and an entry for each command since."""

from msgspec import Struct
from msgspec.msgpack import decode, encode

from game.net.store import Store
from game.records.format import CHAPTER, Chapter, Entry, Header, Record
from game.records.recorder import Recorder, enter

MATCH = "match/"
type Turn = tuple[int, tuple[int, ...]]  # the round, and who is to move


class _Progress(Struct, frozen=True):
    header: Header
    state: bytes
    memories: dict[int, bytes]
    done: dict[int, int]


class Ledger:
    def __init__(self, store: Store, room: str) -> None:
        self._store, self._room = store, room
        self._chapters = 0  # that are stored whole
        self.resigning: set[int] = set()  # the seats that have resigned out of turn
        self.spent: tuple[Turn | None, float] = None, 0  # a turn, and its seconds so far

    def save(self, recorder: Recorder, seat: int, done: dict[int, int]) -> None:
        """Bring it up to date, however far behind it is. `seat` is any person's."""
        record = recorder.record(seat, illustrated=False)
        parts = {f"{MATCH}chapter/{n:06}": it for n, it in enumerate(record.chapters) if n >= self._chapters}
        parts |= {} if self._chapters else {f"{MATCH}briefing": record.briefing}
        stale = f"{MATCH}entry/" if self._chapters else MATCH  # which at the start is the room's last match
        self._store.write(self._room, parts | _progress(recorder, seat, done), dropping=stale)
        self._chapters = len(record.chapters) - 1

    def add(self, recorder: Recorder, seat: int, done: dict[int, int], entry: Entry) -> None:
        """When it is one command behind."""
        if recorder.commands % CHAPTER == 0:
            self.save(recorder, seat, done)
        else:
            parts = {f"{MATCH}entry/{recorder.commands:08}": encode(entry)}
            self._store.write(self._room, parts | _progress(recorder, seat, done))

    def resign(self, seat: int) -> None:
        self._store.write(self._room, {f"{MATCH}resigning/{seat}": encode(seat)})
        self.resigning.add(seat)

    def keep_spent(self) -> None:
        self._store.write(self._room, {f"{MATCH}spent": encode(self.spent)})

    def load(self) -> tuple[Record, dict[int, int]]:
        """The match, and each seat's latest order. No command is run again."""
        (briefing,), (packed,), chapters, entries = (
            self._store.read(self._room, MATCH + name) for name in ("briefing", "progress", "chapter/", "entry/")
        )
        progress, last = decode(packed, type=_Progress), decode(chapters.pop(), type=Chapter)
        for number, entry in enumerate(entries, progress.header.commands - len(entries) + 1):
            enter(last, number, decode(entry, type=Entry))
        self._chapters = len(chapters)
        self.resigning = {decode(seat, type=int) for seat in self._store.read(self._room, f"{MATCH}resigning/")}
        for spent in self._store.read(self._room, f"{MATCH}spent"):
            self.spent = decode(spent, type=tuple[Turn, float])
        record = Record(progress.header, None, briefing, progress.state, progress.memories, (*chapters, encode(last)))
        return record, progress.done


def _progress(recorder: Recorder, seat: int, done: dict[int, int]) -> dict[str, bytes]:
    return {f"{MATCH}progress": encode(_Progress(recorder.header(seat), recorder.state, recorder.memories, done))}
