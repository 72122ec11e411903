"""Four in a row: a whole mode in one file. docs/modes.md says how to run it."""

from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Literal

import esper
from msgspec import Struct
from msgspec.structs import replace

from components.errors import Refusal, UserError
from components.input import Action, Rect
from components.match import REFEREE, Options, Outcome, Update
from components.palette import HOVER, INK, NAVY
from game.modes import Bot, Mode
from game.records.kit import RecordKit
from game.screens.plain import ORDER, plain_screens
from game.ui.sheet import Sheet
from systems.world import each, swap, the

COLUMNS, ROWS = 7, 6
WAYS = (1, 0), (0, 1), (1, 1), (1, -1)  # in which a line can run
FORESIGHT = {"random": 0, "easy": 1, "normal": 2, "hard": 3}  # moves, by a bot's level


class Drop(Struct, frozen=True):
    column: int | None  # None resigns


class Disc(Struct, frozen=True):
    seat: Literal[0, 1]
    column: int
    row: int  # from the bottom


class View(Struct, frozen=True):  # nothing is secret, so it is also the state that is saved
    seat: int = REFEREE
    round: int = 1
    to_move: tuple[int, ...] = (0,)
    outcome: Outcome | None = None
    discs: tuple[Disc, ...] = ()  # oldest first


def landings(discs: tuple[Disc, ...]) -> dict[Drop, Disc]:
    """Each legal drop, and the disc that it leaves."""
    rows = [sum(disc.column == x for disc in discs) for x in range(COLUMNS)]
    return {Drop(x): Disc(1 if len(discs) % 2 else 0, x, y) for x, y in enumerate(rows) if y < ROWS}


def last_wins(discs: tuple[Disc, ...]) -> bool:
    own = {(disc.column, disc.row) for disc in discs if disc.seat == discs[-1].seat}
    return any(all((x + n * dx, y + n * dy) in own for n in (1, 2, 3)) for x, y in own for dx, dy in WAYS)


def on_board() -> tuple[Disc, ...]:
    return tuple(disc for _entity, disc in each(Disc))


class DropSystem(esper.Processor):
    def process(self) -> None:
        for entity, drop in each(Drop):
            esper.delete_entity(entity, immediate=True)
            discs, waiting = on_board(), 1 - the(View).to_move[0]
            if drop.column is None:
                swap(replace(the(View), to_move=(), outcome=Outcome((waiting,), "The loser resigned.")))
            else:
                esper.create_entity(landings(discs)[drop])
                swap(replace(the(View), round=len(discs) // 2 + 1, to_move=(waiting,)))


class VictorySystem(esper.Processor):
    def process(self) -> None:
        if last_wins(discs := on_board()):
            swap(replace(the(View), to_move=(), outcome=Outcome((discs[-1].seat,), "Four in a row.")))
        elif not landings(discs):
            swap(replace(the(View), to_move=(), outcome=Outcome((), "The board is full.")))


class Rules:
    briefing, schedule = None, (DropSystem(), VictorySystem())

    def __init__(self, state: View, _seed: int = 0) -> None:
        for component in (replace(state, discs=()), *state.discs):
            esper.create_entity(component)

    def accept(self, seat: int, command: Drop) -> None:
        if command not in self.legal_commands(seat):
            raise Refusal("That column is full." if seat in the(View).to_move else "It is not your turn.")
        esper.create_entity(command)

    def busy(self) -> bool:
        return False

    def collect(self) -> dict[int, Update]:
        return {seat: Update((), replace(self.snapshot(), seat=seat)) for seat in (0, 1, REFEREE)}

    def legal_commands(self, seat: int) -> list[Drop]:
        return [*landings(on_board()), Drop(None)] if seat in the(View).to_move else []

    def snapshot(self) -> View:
        return replace(the(View), discs=on_board())


@dataclass
class Searcher(Bot):
    foresight: int
    briefing: None
    seat: int
    seed: int

    def decide(self, view: View) -> Drop:
        random, drops = Random(self.seed + len(view.discs)), landings(view.discs)
        return max(drops, key=lambda drop: (worth((*view.discs, drops[drop]), self.foresight), random.random()))


def worth(discs: tuple[Disc, ...], foresight: int) -> int:
    """Of the last move, to whoever made it."""
    if not foresight or last_wins(discs):
        return foresight
    return -max((worth((*discs, disc), foresight - 1) for disc in landings(discs).values()), default=0)


def paint(sheet: Sheet, room: Rect, view: View) -> None:
    cell = min(room.width // COLUMNS, room.height // ROWS)
    left, seats = room.x + (room.width - COLUMNS * cell) // 2, {(it.column, it.row): it.seat for it in view.discs}
    for column in range(COLUMNS):
        slot, action = Rect(left + column * cell, room.y, cell - 4, ROWS * cell), Action(ORDER, Drop(column))
        sheet.box(slot, HOVER if action == sheet.lit else NAVY, radius=8)
        sheet.spot(slot, action)
        for row in range(ROWS):
            hole = Rect(slot.x + 6, room.y + (ROWS - 1 - row) * cell + 8, cell - 16, cell - 16)
            sheet.box(hole, INK, radius=8)
            if (column, row) in seats:
                sheet.side(seats[column, row], hole.x + hole.width / 2, hole.y + hole.height / 2, cell / 24)


def prepare(options: Options) -> View:
    if len(options.seats) != 2:
        raise UserError("Four has two seats.")
    return View()


BOTS = {level: partial(Searcher, moves) for level, moves in FORESIGHT.items()}
FOUR = Mode("four", "Four", prepare, Rules, BOTS, f"{__name__}:SCREENS", f"{__name__}:RECORDS", secrets=False)
SCREENS = plain_screens(FOUR, "Drop discs, and be the first with four in a row.", paint, resign=Drop(None))
RECORDS = RecordKit(briefing=None, state=View, view=View, event=None, command=Drop, resume=lambda _, it: Rules(it))
