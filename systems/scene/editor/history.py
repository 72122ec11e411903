"""Undo and redo. A step keeps only what differs, so there is no limit to their number."""

import zlib

import esper
import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from components.editor import Draft, Edit, Hand, Work
from components.input import Input
from systems.world import the


class HistorySystem(esper.Processor):
    def process(self) -> None:
        work = the(Work)
        for action in () if the(Hand).stroke else the(Input).actions:
            if action.name == "undo" and work.done:
                work.undone.append(edit := work.done.pop())
                work.draft = _patched(work.draft, edit, edit.before)
            elif action.name == "redo" and work.undone:
                work.done.append(edit := work.undone.pop())
                work.draft = _patched(work.draft, edit, edit.after)


def change(work: Work, draft: Draft) -> None:
    """Replace the draft, as one step."""
    before, work.draft = work.draft, draft
    remember(work, before)


def remember(work: Work, before: Draft) -> None:
    """Make one step of all that has happened since."""
    after = work.draft
    if after == before:
        return
    patches, length = {}, max(before.columns * before.rows, after.columns * after.rows)
    for name, old in before.layers.items():
        if old != after.layers[name]:
            difference = _padded(old, length) ^ _padded(after.layers[name], length)
            differs = difference != 0
            first, end = int(differs.argmax()), length - int(differs[::-1].argmax())
            patches[name] = first, zlib.compress(difference[first:end].tobytes(), 1)
    work.done.append(Edit(replace(before, layers={}), replace(after, layers={}), patches))
    work.undone.clear()


def _patched(draft: Draft, edit: Edit, goal: Draft) -> Draft:
    layers, length = dict(draft.layers), goal.columns * goal.rows
    for name, (first, packed) in edit.patches.items():
        grid, difference = _padded(layers[name], length), np.frombuffer(zlib.decompress(packed), np.uint8)
        grid[first : first + len(difference)] ^= difference
        layers[name] = grid[:length].tobytes()
    return replace(goal, layers=layers)


def _padded(grid: bytes, length: int) -> NDArray[np.uint8]:
    return np.frombuffer(grid.ljust(length, b"\0"), np.uint8).copy()
