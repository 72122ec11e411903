"""Blast's own debug overlays."""

from collections.abc import Iterator

import esper

from components.blast.arena import OUTSIDE, PITS, SOLID
from components.blast.scene import Piece, Stage
from components.blast.tables import TICK_RATE
from components.blast.things import ALOFT, Bomb, Flame, PickUp
from components.common import Owner
from components.images import Lettering
from components.input import Input
from components.language import N_
from components.overlays import OVERLAYS, Overlay
from components.palette import DANGER, GOLD, GOOD, ICE, ORANGE, SEATS, TEXT, WHITE
from components.scene import Anchor, Camera, Label, Level, Overlays, Position, Text, Tier, Viewport
from game.screens.inspector import Inspector
from game.session import BaseSession
from systems.blast.rules.danger import danger_map
from systems.scene import shapes
from systems.scene.blast.places import cell_at, centre, feet
from systems.scene.camera import to_world
from systems.world import each, put, the

BLAST_OVERLAYS = {
    **{name: OVERLAYS[name] for name in ("panel", "grid")},
    "danger": Overlay("F5", N_("Danger map")),
    "collision": Overlay("F6", N_("Collision cells")),
    **{name: OVERLAYS[name] for name in ("inspector", "frames", "chunks", "bot")},
}
Mark = tuple[int, str, float]  # a cell, a colour, and the width of its outline; 0 fills it
Note = tuple[int, str, str]  # a cell, words and their colour
SMALLEST_LETTERED = 26  # pixels across a cell


class CellOverlaySystem(esper.Processor):
    """Marks and writes on the cells whatever the overlays that are on have to say."""

    def __init__(self, session: BaseSession) -> None:
        self._session = session
        self._marks: dict[Mark, int] = {}
        self._dots: list[int] = []
        self._notes = esper.create_entity(Position(0, 0), Level(Tier.TAGS, anchor=Anchor.PINNED))

    def process(self) -> None:
        stage, on = the(Stage), the(Overlays).on
        danger = danger_map(stage.briefing, stage.view) if "danger" in on else {}
        waits = {cell: (ticks & -ticks).bit_length() - 1 for cell, ticks in danger.items() if ticks}
        weighed = (self._session.explanation or ()) if "bot" in on and the(Overlays).secrets_allowed else ()
        self._mark(stage, [*_marks(stage, on, waits), *((cell, GOLD, 3) for cell, _score in weighed[:1])])
        self._write(stage, [*_notes(stage, on, waits), *((cell, f"{score:z.1f}", GOOD) for cell, score in weighed)])
        while self._dots:
            esper.delete_entity(self._dots.pop(), immediate=True)
        places = (feet(stage, seat) for seat in range(len(stage.view.bodies)) if "collision" in on)
        self._dots = [shapes.circle(*at, 4, WHITE, Tier.MARKS + 1) for at in places if at]

    def _mark(self, stage: Stage, marks: list[Mark]) -> None:
        gone, self._marks, (width, height) = self._marks, {}, stage.theme.tile
        for mark in dict.fromkeys(marks):
            cell, colour, line = mark
            x, y = centre(stage, cell)
            corner = x - width / 2 + line / 2, y - height / 2 + line / 2
            self._marks[mark] = gone.pop(mark, 0) or shapes.box(
                *corner, width - line, height - line, colour, Tier.MARKS, line
            )
        for entity in gone.values():
            esper.delete_entity(entity, immediate=True)

    def _write(self, stage: Stage, notes: list[Note]) -> None:
        zoom, labels, lines = the(Camera).zoom, [], dict.fromkeys((cell for cell, *_rest in notes), 0)
        for cell, words, colour in notes if zoom * stage.theme.tile[0] >= SMALLEST_LETTERED else ():
            x, y = centre(stage, cell)
            lettering = Lettering(words, 11 if zoom < 0.8 else 13, "Bold", 0.5, outlined=True)
            labels.append(Label(lettering, round(x * zoom), round((y - 15 + 16 * lines[cell]) * zoom), colour))
            lines[cell] += 1
        put(self._notes, Text(tuple(labels)))


def _marks(stage: Stage, on: frozenset[str], waits: dict[int, int]) -> Iterator[Mark]:
    view = stage.view
    for cell, wait in waits.items():
        yield cell, (DANGER if wait < TICK_RATE // 2 else ORANGE if wait < 3 * TICK_RATE // 2 else GOLD) + "80", 0
    for cell, letter in enumerate(view.ground) if on & {"grid", "collision"} else ():
        if "grid" in on and letter != OUTSIDE:
            yield cell, WHITE + "50", 1
        if "collision" in on and letter != OUTSIDE and letter in SOLID + PITS:
            yield cell, ICE if letter in SOLID else DANGER, 2
    if "collision" in on:
        yield from ((bomb.cell, GOLD, 3) for bomb, _motion in view.bombs if bomb.cell != ALOFT)
        yield from ((flame.cell, DANGER, 3) for flame in view.flames)
        yield from ((body.cell, SEATS[seat] + "90", 0) for seat, body in enumerate(view.bodies) if body)


def _notes(stage: Stage, on: frozenset[str], waits: dict[int, int]) -> Iterator[Note]:
    for cell, letter in enumerate(stage.view.ground) if "grid" in on else ():
        if letter != OUTSIDE:
            yield cell, f"{cell % stage.layout.width},{cell // stage.layout.width}", TEXT
    yield from ((cell, f"{wait / TICK_RATE:.1f}", WHITE) for cell, wait in waits.items())


class CellInspector(Inspector):
    def found(self) -> tuple[list[int], object] | None:
        """With no pointer in the window, it takes the first mech's cell."""
        stage, state = the(Stage), the(Input)
        view, first = stage.view, next((body.cell for body in stage.view.bodies if body), None)
        cell = cell_at(stage, *to_world(the(Camera), the(Viewport), state.x, state.y)) if state.inside else first
        if not cell:
            return None
        mechs = [Owner(seat) for seat, body in enumerate(view.bodies) if body and body.cell == cell]
        things: list[Bomb | Flame | PickUp] = [*(bomb for bomb, _motion in view.bombs), *view.flames, *view.pickups]
        clue = next(iter([*mechs, *(thing for thing in things if thing.cell == cell)]), None)
        return [entity for entity, piece in each(Piece) if piece.cell == cell], clue
