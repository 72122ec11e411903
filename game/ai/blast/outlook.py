"""The forecast cut into beats, with a set of cells for each. A beat is the time from one decision to the next."""

from collections.abc import Iterable
from itertools import accumulate
from operator import or_
from typing import NamedTuple

from game.ai.blast.board import Cells, cell_set
from systems.blast.rules.danger import Spell

THOUGHT = 4  # ticks in a beat, in which even the fastest mech on ice cannot cross a cell


class Outlook(NamedTuple):
    """Beat 0 begins with the coming tick. The last beat stands for all that follow."""

    deadly: list[Cells]
    shut: list[Cells]  # by bombs, to a mech that would walk in
    threatened: list[Cells]  # deadly in this beat or any later one


def outlook_of(now: int, deadly: Iterable[Spell], barred: Iterable[Spell], walled: Iterable[Spell]) -> Outlook:
    flames, bombs, walls = (_by_beats(now, spells) for spells in (deadly, barred, walled))
    count = 1 + max([end for _first, end in (*flames, *bombs)] + [first for first, _end in walls], default=0)
    flames |= {(first, count): cells | flames.get((first, count), 0) for (first, _end), cells in walls.items()}
    beats = _spread(flames, count)
    return Outlook(beats, _spread(bombs, count), list(accumulate(beats[::-1], or_))[::-1])


def either(one: Outlook, other: Outlook) -> Outlook:
    """The worst of both."""
    count = max(len(one.deadly), len(other.deadly))
    padded = ([beats + beats[-1:] * (count - len(beats)) for beats in each] for each in (one, other))
    return Outlook(*(list(map(or_, *pair, strict=True)) for pair in zip(*padded, strict=True)))


def with_margin(outlook: Outlook, beats: int) -> Outlook:
    """As if everything came that many beats sooner and lasted as long."""
    deadly = outlook.deadly
    return outlook._replace(deadly=list(map(or_, deadly, deadly[beats:] + deadly[-1:] * beats, strict=False)))


def _by_beats(now: int, spells: Iterable[Spell]) -> dict[tuple[int, int], Cells]:
    """The cells for each first beat and end."""
    spans: dict[tuple[int, int], Cells] = {}
    for cells, start, until in spells:
        span = max(0, (start - now - 1) // THOUGHT), (until - now - 2) // THOUGHT + 1
        spans[span] = spans.get(span, 0) | cell_set(cells)
    return spans


def _spread(spans: dict[tuple[int, int], Cells], count: int) -> list[Cells]:
    beats = [0] * count
    for (first, end), cells in spans.items():
        for beat in range(first, end):
            beats[beat] |= cells
    return beats
