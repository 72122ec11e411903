"""Everywhere that a mech can be, beat by beat, and the first step of the way to any of it."""

from itertools import chain, repeat

from components.blast.tables import CELL, Mechs
from components.blast.things import HEADINGS, Body
from game.ai.blast.board import Board, Cells
from game.ai.blast.outlook import THOUGHT, Outlook
from systems.blast.rules.walking import HALF, past_centre, speed_on


class Gait:
    """How soon a mech can leave its cell by each side, and cross each cell after that."""

    def __init__(self, board: Board, body: Body, speed: int, table: Mechs, hopeful: bool = False) -> None:
        """A crossing takes whole beats, rounded up so that a plan can be kept, or down if `hopeful`."""
        self.cell = body.cell
        self.stride = max(1, CELL // (speed * THOUGHT) if hopeful else -(-CELL // (speed * THOUGHT)))
        pace = speed_on(board.ground[body.cell], speed, table) * THOUGHT
        north, east = past_centre(body, 0), past_centre(body, 1)
        ways = abs(east) - north, abs(north) - east, abs(east) + north, abs(north) + east
        self.exits = [(HALF + way) // pace for way in ways]  # the beat, by heading


class Routes:
    def __init__(self, board: Board, outlook: Outlook, gait: Gait, idle: int = 0) -> None:
        """The mech stands still for `idle` beats first."""
        self._board, self.outlook, self._gait = board, outlook, gait
        deadly, here = outlook.deadly, 1 << gait.cell
        self.settled = not outlook.threatened[0] & here  # it could stay where it is
        self._leave_by = next((beat for beat, cells in enumerate(deadly) if cells & here), len(deadly) + 99)
        self._exits = [idle + beat for beat in gait.exits]
        self._beats = self._search()

    def _search(self) -> list[Cells]:
        """A flame outlasts a crossing, so a cell that is safe at both ends of one is safe throughout."""
        board, stride, width, leave_by = self._board, self._gait.stride, self._board.width, self._leave_by
        doors: dict[int, Cells] = {}
        for step, beat in zip(board.layout.steps, self._exits, strict=True):
            doors[beat] = doors.get(beat, 0) | 1 << self._gait.cell + step
        deadly, shut = self.outlook.deadly, self.outlook.shut
        more = max(0, max(doors) + 1 - len(deadly)) + stride
        beats, cells, first_steps, free = [0] * stride, 0, 0, board.open
        for beat, (fatal, barred) in enumerate(zip(deadly + deadly[-1:] * more, shut + shut[-1:] * more, strict=True)):
            safe = free & ~fatal
            first_steps = first_steps | doors.get(beat, 0) if beat < leave_by else 0
            old = beats[beat] & safe
            cells = (cells | (old << 1 | old >> 1 | old << width | old >> width | first_steps) & ~barred) & safe
            beats.append(cells)
        return beats[stride:]

    @property
    def survives(self) -> bool:
        return self.settled or bool(self._beats[-1])

    def at(self, beat: int) -> Cells:
        """The cells that it can have walked into by then, alive."""
        return self._beats[min(beat, len(self._beats) - 1)]

    def havens(self) -> list[tuple[int, Cells]]:
        """The cells in which it could stay for good, soonest first, with the beat in which it gets there."""
        self._walk_on()
        threatened, seen = self.outlook.threatened, self.settled << self._gait.cell
        havens = [(0, seen)] if seen else []
        for beat, (cells, unsafe) in enumerate(
            zip(self._beats, chain(threatened, repeat(threatened[-1])), strict=False)
        ):
            if found := cells & ~(unsafe | seen):
                seen |= found
                havens.append((beat, found))
        return havens

    def _walk_on(self) -> None:
        """Past the end of the outlook, until there is nowhere new."""
        beats, stride, width = self._beats, self._gait.stride, self._board.width
        cells, safe = beats[-1], self._board.open & ~self.outlook.deadly[-1]
        while cells != beats[-1 - stride]:
            old = beats[-stride]
            cells |= (old << 1 | old >> 1 | old << width | old >> width) & safe
            beats.append(cells)

    def last_stand(self) -> tuple[int, int]:
        """For a mech that cannot survive: the cell in which it lasts longest, and its last beat there."""
        for beat in range(len(self._beats) - 1, self._leave_by - 1, -1):
            if self._beats[beat]:
                return self._beats[beat].bit_length() - 1, beat
        return self._gait.cell, self._leave_by - 1

    def heading_to(self, cell: int, beat: int) -> int | None:
        """What to press now in order to be in that cell in that beat. None is to wait."""
        steps, stride, deadly = self._board.layout.steps, self._gait.stride, self.outlook.deadly
        if cell == self._gait.cell and beat < self._leave_by:
            return None
        beat = self._entered(cell, beat)
        while True:
            for heading in HEADINGS:
                if self._gait.cell + steps[heading] == cell and self._exits[heading] <= beat < self._leave_by:
                    return heading if beat == self._exits[heading] else None
            before = self._beats[beat - stride] & ~deadly[min(beat, len(deadly) - 1)]
            sides = [cell + step for step in steps if before >> cell + step & 1]
            beat, cell = min((self._entered(side, beat - stride), side) for side in sides)

    def _entered(self, cell: int, beat: int) -> int:
        """The first beat of an unbroken stay."""
        while beat and self._beats[beat - 1] >> cell & 1:
            beat -= 1
        return beat
