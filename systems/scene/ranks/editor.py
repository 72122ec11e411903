"""The set-up editor."""

from random import Random
from typing import Protocol

import esper
from msgspec.structs import replace

from components.input import Action, Input
from components.language import _
from components.link import Link
from components.ranks.commands import Deploy, Sketch
from components.ranks.pieces import SIDE, Rank
from components.ranks.scene import Cursor, Draft, Hand, Knowledge
from systems.ranks.rules.armies import BARE, HOME, missing
from systems.ranks.rules.board import turned
from systems.scene.cues import cue
from systems.scene.notices import notify
from systems.scene.ranks.cursor import lets_go
from systems.scene.ranks.knowing import is_setting_up
from systems.world import swap, the


class Filler(Protocol):
    def __call__(self, army: str, ranks: tuple[Rank, ...], random: Random) -> tuple[Rank, ...]:
        """Keep the pieces that are placed, and place the rest."""


class EditorSystem(esper.Processor):
    """A piece is dragged, or clicked and then its new square. One dropped off the home rows goes back to the tray."""

    def __init__(self, fill: Filler, random: Random) -> None:
        self._fill, self._random = fill, random

    def process(self) -> None:
        known, state = the(Knowledge), the(Input)
        if not is_setting_up(known) or known.awaited:
            return
        square, before = the(Cursor).square, the(Draft).ranks
        index = None if square is None else turned(square, known.view.seat)
        hand = the(Hand)
        if hand.dragging and "mouse_left" not in state.held:
            unmoved = square == hand.square if hand.rank is None else square is None
            swap(replace(hand, dragging=False) if unmoved else _drop(known, hand, index))
        if lets_go(state) and index is not None and index < HOME:
            _change({index: Rank.EMPTY})
            swap(Hand())
        for action in state.actions:
            self._act(known, action, index)
        if the(Draft).ranks != before:
            the(Link).commands.insert(0, Sketch(the(Draft).ranks))

    def _act(self, known: Knowledge, action: Action, index: int | None) -> None:
        draft, hand, army = the(Draft), the(Hand), known.briefing.army
        left = missing(army, draft.ranks)
        match action.name:
            case "click" if hand != Hand():
                swap(_drop(known, hand, index))
            case "click" if index is not None and index < HOME and draft.ranks[index] is not Rank.EMPTY:
                swap(Hand(the(Cursor).square, dragging=True))
                cue("select")
            case "rank" if action.value in left:
                swap(Hand(rank=action.value, dragging="mouse_left" in the(Input).held))
                cue("select")
            case "fill":
                _replace(self._fill(army, draft.ranks if left else BARE, self._random))
            case "mirror":
                _replace(tuple(draft.ranks[index - 2 * (index % SIDE) + SIDE - 1] for index in range(HOME)))
            case "clear":
                _replace(BARE)
            case "use_setup":
                _replace(action.value)
            case "undo":
                swap(draft.before or draft)
                swap(Hand())
            case "confirm" if left:
                notify(_("Place every piece first, or press Fill."))
                cue("refuse")
            case "confirm":
                the(Link).commands.append(Deploy(draft.ranks))
                swap(Hand())
                cue("order")


def _drop(known: Knowledge, hand: Hand, index: int | None) -> Hand:
    """Returns what is left in the hand: a rank from the tray stays there while there are more of it."""
    ranks, at_home = the(Draft).ranks, index is not None and index < HOME
    if hand.square is not None:
        origin = turned(hand.square, known.view.seat)
        _change({origin: ranks[index], index: ranks[origin]} if index is not None and at_home else {origin: Rank.EMPTY})
    elif hand.rank is not None and index is not None and at_home:
        _change({index: hand.rank})
        if not hand.dragging and hand.rank in missing(known.briefing.army, the(Draft).ranks):
            return hand
    return Hand()


def _change(squares: dict[int, Rank]) -> None:
    draft = the(Draft)
    ranks = tuple(squares.get(index, rank) for index, rank in enumerate(draft.ranks))
    if ranks != draft.ranks:
        swap(Draft(ranks, draft))
        cue("plan")


def _replace(ranks: tuple[Rank, ...]) -> None:
    _change(dict(enumerate(ranks)))
    swap(Hand())
