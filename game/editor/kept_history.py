"""The latest steps of undo and redo, as they go into a recovery file and come back."""

from msgspec import Struct
from msgspec.msgpack import encode
from msgspec.structs import replace

from components.editor import Draft, Edit, Hand, Kit, Work
from systems.scene.editor.history import remember

MOST_STEPS, MOST_BYTES = 1000, 2_000_000  # each way; the file is written every second


class KeptHistory(Struct, frozen=True):
    done: list[Edit] = []
    undone: list[Edit] = []
    before_stroke: Draft | None = None  # a stroke in hand is no step yet
    swatches: tuple[str, ...] = ()  # what could be painted and placed, which mods change


def history_of(kit: Kit, work: Work, hand: Hand) -> KeptHistory:
    before = hand.stroke.before if hand.stroke else None
    return KeptHistory(work.done[-MOST_STEPS:], work.undone[-MOST_STEPS:], before, _swatches(kit))


def trimmed(history: KeptHistory) -> KeptHistory:
    return replace(history, done=_latest(history.done), undone=_latest(history.undone))


def with_history(work: Work, kit: Kit, history: KeptHistory) -> Work:
    """Under other mods the steps would mean other things, so the work goes on without them."""
    if history.swatches == _swatches(kit):
        work.done, work.undone = [*history.done], [*history.undone]
        remember(work, history.before_stroke or work.draft)
    return work


def _swatches(kit: Kit) -> tuple[str, ...]:
    return tuple(swatch.key for palette in kit.palettes.values() for swatch in palette)


def _latest(edits: list[Edit]) -> list[Edit]:
    size = 0
    for index in reversed(range(len(edits))):
        if (size := size + len(encode(edits[index]))) > MOST_BYTES:
            return edits[index + 1 :]
    return edits
