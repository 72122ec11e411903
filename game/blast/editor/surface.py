"""How an arena's draft looks: the fight's own tiles, in the arena's theme."""

from contextlib import closing
from functools import cache

import esper
from msgspec.structs import replace

from components.blast.arena import ARROWS, CHANCE, CRATE, FLOOR, HOLE, ICE, MORTAR, WALL
from components.blast.scene import Piece, Stage
from components.editor import TERRAIN, Cell, Draft, Marker, Surface, Swatch, Work
from components.images import Bitmap, Figure, Lettering, Point
from components.input import Rect
from components.language import N_, _
from components.match import REFEREE, Options
from components.palette import INK, WHITE
from components.scene import Layer, Position, Sprite, Tier
from game.blast.editor.drafts import arena_of
from game.blast.fight import stage_for, theme_for
from game.blast.mode import BLAST
from systems.blast.rules.layout import layout_of
from systems.scene.blast.places import art, liveried
from systems.scene.blast.tiles import BLOCKS, FITTINGS, TileSystem
from systems.scene.drawing import figure, polygon
from systems.scene.editor.drafts import holds, index
from systems.scene.editor.markers import Looks, MarkerSystem
from systems.world import the

ARROW = N_("A bomb slides this way until it is blocked.")
GROUNDS = {  # the name, the tip, and the colour on the minimap
    WALL: (N_("Wall"), N_("Stops mechs and flames."), "#39455A"),
    CRATE: (N_("Crate"), N_("A flame breaks it, and it may hold a pick-up."), "#C98A4B"),
    CHANCE: (N_("Maybe a crate"), N_("A crate in most rounds, and otherwise floor."), "#C4A57E"),
    FLOOR: (N_("Floor"), "", "#A9B2BC"),
    HOLE: (N_("Hole"), N_("Mechs and bombs fall in. Flames cross it."), "#06090E"),
    ICE: (N_("Ice"), N_("Mechs are faster on it."), "#BFE6FF"),
    MORTAR: (N_("Mortar"), N_("Lobs a bomb to somewhere else."), "#F2555F"),
    ARROWS[0]: (N_("Arrow north"), ARROW, "#FFD666"),
    ARROWS[1]: (N_("Arrow east"), ARROW, "#FFD666"),
    ARROWS[2]: (N_("Arrow south"), ARROW, "#FFD666"),
    ARROWS[3]: (N_("Arrow west"), ARROW, "#FFD666"),
}
DOTS = 8  # samples across a cell on the minimap, at most


class StageSystem(esper.Processor):
    """The tiles are drawn from a stage, so it keeps one on which the draft lies still."""

    def __init__(self) -> None:
        self._draft: Draft | None = None
        with closing(BLAST.start(Options())) as match:
            esper.create_entity(stage_for(match.briefing, match.view(REFEREE), theme_for(match.briefing)))
        self.process()

    def process(self) -> None:
        stage, before, draft = the(Stage), self._draft, the(Work).draft
        if draft is not before:
            self._draft, stage.briefing = draft, replace(stage.briefing, arena=arena_of(draft))
            stage.layout = layout_of(stage.briefing.arena)
            stage.view = replace(stage.view, ground=stage.layout.ground)
            if not before or before.details["theme"] != draft.details["theme"]:
                stage.theme = theme_for(stage.briefing)


class DraftTileSystem(TileSystem):
    """It also shows where there may be a crate, which a fight never has to."""

    def spawn(self, place: Cell) -> list[tuple[float, int]]:
        entities, draft, cell = super().spawn(place), the(Work).draft, (place[0] - 1, place[1] - 1)
        if holds(draft, cell) and letter_at(draft, cell) == CHANCE:
            maybe = esper.create_entity(Piece(0), Position(*_centre(cell)), Sprite(_maybe(the(Stage))))
            entities.append((place[1], maybe))
        return entities


def letter_at(draft: Draft, cell: Cell) -> str:
    return chr(draft.layers[TERRAIN][index(draft, cell)])


def _maybe(stage: Stage) -> tuple[Layer, ...]:
    mark = Lettering("?", stage.theme.tile[1] // 2, "Bold", 0.5, outlined=True)
    return *art(stage, "crate", tint=WHITE + "80"), Layer(mark, 0, -stage.theme.tile[1] // 6)


def swatch(letter: str) -> Swatch:
    def look(_seat: int) -> tuple[Layer, ...]:
        stage, role = the(Stage), (BLOCKS | FITTINGS).get(letter)
        over = art(stage, role) if role else _maybe(stage) * (letter == CHANCE)
        return art(stage, "hole") + art(stage, "rim") if letter == HOLE else art(stage, "floor_0") + over

    return Swatch(letter, _(GROUNDS[letter][0]), look, GROUNDS[letter][1] and _(GROUNDS[letter][1]))


def _looks(_spawn: Marker) -> Looks:
    return [(Tier.UNITS, art(the(Stage), "mech_2.shadow") + liveried(the(Stage), "mech_2", 0))]


def _centre(cell: Cell) -> Point:
    width, height = the(Stage).theme.tile
    return (cell[0] + 1) * width, (cell[1] + 1) * height


def _cell_at(x: float, y: float) -> Cell | None:
    width, height = the(Stage).theme.tile
    cell = round(x / width) - 1, round(y / height) - 1
    return cell if holds(the(Work).draft, cell) else None


def _bounds() -> Rect:
    (width, height), draft = the(Stage).theme.tile, the(Work).draft
    return Rect(width / 2, height / 2, draft.columns * width, draft.rows * height)


@cache
def _outline(width: int, height: int) -> Figure:
    corners = [(x * (width / 2 - 2), y * (height / 2 - 2)) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    return figure(polygon(corners, WHITE + "30", INK + "70", 5), polygon(corners, line=WHITE, width=2.5))


def _picture(width: int, height: int) -> Bitmap:
    draft = the(Work).draft
    dots, cells = min(DOTS, 2 * width // draft.columns + 1), draft.layers[TERRAIN].decode()
    colours = {letter: bytes.fromhex(colour[1:]) * dots for letter, (_name, _tip, colour) in GROUNDS.items()}
    rows = (cells[start : start + draft.columns] for start in range(0, len(cells), draft.columns))
    pixels = b"".join(b"".join(map(colours.__getitem__, row)) * dots for row in rows)
    return Bitmap(pixels, (draft.columns * dots, draft.rows * dots), (width, height))


SURFACE = Surface(
    systems=lambda: [StageSystem(), DraftTileSystem(), MarkerSystem(_looks)],
    bounds=_bounds,
    centre=_centre,
    cell_at=_cell_at,
    outline=lambda: _outline(*the(Stage).theme.tile),
    picture=_picture,
    describe=lambda cell: [_(GROUNDS[letter_at(the(Work).draft, cell)][0])],
)
