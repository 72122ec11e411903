"""How a Frontline draft looks: the battle's own tiles and sprites."""

from functools import cache, partial

import esper

from components.editor import Cell, Marker, Surface, Work
from components.frontline.scenario import MINE
from components.frontline.scene import Ground
from components.frontline.tables import Tables
from components.images import Figure, Lettering
from components.language import _
from components.palette import INK, NEUTRAL, SEATS, WHITE
from components.scene import Layer, Tier
from game.editor import icons
from game.frontline.editor.drafts import board_of
from game.frontline.editor.missions import TASKS
from game.frontline.editor.words import OBJECTIVE, RELAY, START
from game.frontline.hud.minimap import map_picture, pictured
from game.ui import icons as usual
from systems.frontline.rules.land import index_of, survey, terrain_at
from systems.scene.drawing import figure, oval, polygon
from systems.scene.editor.markers import Looks, MarkerSystem
from systems.scene.frontline import emblems
from systems.scene.frontline.fixtures import RELAY_FRAMES, painted, structure_images
from systems.scene.frontline.layout import centre, elevation, hex_at, hexagon
from systems.scene.frontline.tiles import TileSystem
from systems.scene.frontline.units import mech_sprite, plate_sprite
from systems.scene.insignia import insignia
from systems.world import the

MENDS = 2  # chunks that a frame redraws, so that the widest brush costs it no more than the finest
BADGE = figure(oval(0, 0, 19, 19, INK + "F0", WHITE, 2))
TASK_ICONS = {
    "reach": icons.FLAG,
    "hold": icons.TARGET,
    "destroy": usual.SIGHTS,
    "protect": icons.SHIELD,
    "survive": icons.CLOCK,
    "relays": usual.MAST,
}


class GroundSystem(esper.Processor):
    def __init__(self, tables: Tables) -> None:
        self._tables, self._draft = tables, the(Work).draft
        esper.create_entity(Ground(survey(board_of(self._draft), tables)))

    def process(self) -> None:
        draft = the(Work).draft
        if draft is not self._draft:
            self._draft, the(Ground).land = draft, survey(board_of(draft), self._tables)


def surface(tables: Tables) -> Surface:
    return Surface(
        systems=lambda: [GroundSystem(tables), TileSystem(MENDS), MarkerSystem(partial(_badged, tables))],
        bounds=pictured,
        centre=lambda place: centre(the(Ground), place),
        cell_at=lambda x, y: hex_at(the(Ground), x, y),
        outline=_outline,
        picture=lambda width, height: map_picture(the(Ground).land, None, width, height),
        describe=_describe,
    )


@cache
def _outline() -> Figure:
    return figure(polygon(hexagon(0.94), WHITE + "30", INK + "70", 6), polygon(hexagon(0.94), line=WHITE, width=3))


def _describe(place: Cell) -> list[str]:
    land = the(Ground).land
    kind, depth = terrain_at(land, place), land.board.depth[index_of(land, place)]
    level = _("Level {number}").format(number=elevation(land, place))
    return [_(kind.name), level, *[_("Depth {number}").format(number=depth)] * kind.wet]


def _badged(tables: Tables, marker: Marker) -> Looks:
    yield from looks(tables, marker)
    if marker.seat is not None and marker.kind != OBJECTIVE:
        yield Tier.MARKS, (insignia(marker.seat, -32, 30, 1.4),)


def looks(tables: Tables, marker: Marker) -> Looks:
    """The last is the thing itself."""
    seat, colour = marker.seat or 0, NEUTRAL if marker.seat is None else SEATS[marker.seat]
    if marker.kind == OBJECTIVE:
        name = next((_(words[0]) for task, words in TASKS.items() if task == marker.what), marker.what)
        slot = ([*TASKS, marker.what].index(marker.what) + 3 * seat) % 6  # so that two on one hex can both be read
        x, y = 46 - 92 * (slot % 2), -50 + 64 * (slot // 2)
        label = Layer(Lettering(name, 22, "SemiBold", 0.5, outlined=True), x, y - 32)
        icon = Layer(TASK_ICONS.get(marker.what, icons.TARGET), x, y, scale=1.35)
        return (Tier.PLATES + 1, (Layer(emblems.ring(colour)),)), (
            Tier.MARKS,
            (Layer(BADGE, x, y, colour), icon, insignia(seat, x + 20, y + 14, 1.4), label),
        )
    if marker.kind in (START, RELAY):
        images = (
            RELAY_FRAMES
            if marker.kind == RELAY
            else structure_images(tables.structures[tables.rules.bases.headquarters])
        )
        return (Tier.PLATES, (Layer(emblems.claim(colour)),)), (Tier.UNITS, painted(images[:1], colour)[0].layers)
    if marker.what in tables.mechs:
        heading = 2 * (marker.facing % 6)
        mech = mech_sprite(tables.mechs[marker.what].model, seat, heading)
        return (Tier.PLATES, plate_sprite(seat, False, heading).layers), (Tier.UNITS, mech.layers)
    images = (
        ["base/mine"] if marker.what == MINE else structure_images(tables.structures[marker.what], marker.facing % 6)
    )
    return [(Tier.UNITS, painted(images[:1], colour)[0].layers)]
