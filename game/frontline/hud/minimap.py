"""The minimap. Its picture is made per pixel and not per hex, so that its cost does not grow with the map."""

from functools import lru_cache

import esper
import numpy as np
from numpy.typing import NDArray

from components.frontline.board import Hex, Land
from components.frontline.scene import Ground, Plan, Playback
from components.images import Bitmap, Point
from components.input import Action, Input, Rect
from components.palette import INK, NEUTRAL, PANEL, SEATS, WHITE
from components.scene import Camera, Tier, Viewport
from game.frontline.hud.layout import layout
from game.ui.panel import Panel
from game.ui.sheet import Sheet
from systems.scene.camera import to_world
from systems.scene.drawing import figure, polygon
from systems.scene.frontline.layout import HEX_HEIGHT, HEX_WIDTH, pitch
from systems.scene.frontline.units import shown_by_handle
from systems.world import the

ROAD = "#CFCBBC"
FINE = 2  # samples a pixel, each way
PLOT = figure(polygon([(-7, -7), (7, -7), (7, 7), (-7, 7)], INK, WHITE))  # round a structure's mark
MAST = figure(polygon([(0, -5), (4, 0), (0, 5), (-4, 0)], WHITE, INK))  # a diamond, which is no side's shape


def fit(land: Land, frame: Rect) -> Rect:
    """The largest rectangle of the map's shape inside a frame."""
    width, height = (land.board.columns + 1 / 3) * HEX_WIDTH * 0.75, (land.board.rows + 0.5) * HEX_HEIGHT
    scale = min((frame.width - 10) / width, (frame.height - 10) / height)
    width, height = max(4, round(width * scale)), max(4, round(height * scale))
    return Rect(frame.x + (frame.width - width) // 2, frame.y + (frame.height - height) // 2, width, height)


def spot_of(land: Land, rect: Rect, place: Hex) -> Point:
    across, down = (
        (place[0] + 2 / 3) / (land.board.columns + 1 / 3),
        (place[1] + 0.5 + (place[0] & 1) / 2) / (land.board.rows + 0.5),
    )
    return rect.x + across * rect.width, rect.y + down * rect.height


@lru_cache(maxsize=2)
def _samples(columns: int, rows: int, width: int, height: int) -> tuple[NDArray[np.int32], NDArray[np.intp]]:
    """The hexes that the picture samples, and which of them each sample shows; one past the last is off the map."""
    x = (np.arange(width * FINE, dtype=np.float32) + 0.5) / (width * FINE) * (columns + 1 / 3) - 2 / 3
    y = (np.arange(height * FINE, dtype=np.float32)[:, None] + 0.5) / (height * FINE) * (rows + 0.5) - 0.5
    west = np.floor(x).astype(np.int32)
    lift = (west & 1).astype(np.float32) / 2
    row_west, row_east = np.rint(y - lift), np.rint(y - 0.5 + lift)
    gap_west = 0.75 * (x - west) ** 2 + (y - lift - row_west) ** 2
    is_east = 0.75 * (x - west - 1) ** 2 + (y - 0.5 + lift - row_east) ** 2 < gap_west
    column, row = west + is_east, np.where(is_east, row_east, row_west).astype(np.int32)
    index = np.where(
        (column >= 0) & (column < columns) & (row >= 0) & (row < rows), row * columns + column, columns * rows
    )
    used = np.zeros(columns * rows + 1, bool)
    used[index] = used[-1] = True
    return np.flatnonzero(used[:-1]).astype(np.int32), (np.cumsum(used) - 1)[index]


def map_picture(land: Land, lit: frozenset[Hex] | None, width: int, height: int) -> Bitmap:
    board = land.board
    hexes, which = _samples(board.columns, board.rows, width, height)
    table = np.array(
        [list(bytes.fromhex(code[1:])) for code in (*(kind.colour for kind in land.kinds), ROAD, PANEL)], np.float32
    )
    kinds = np.where(
        np.frombuffer(board.roads, np.uint8)[hexes], len(land.kinds), np.frombuffer(land.terrain, np.uint8)[hexes]
    )
    light = 0.92 + 0.11 * np.clip(np.asarray(land.floor)[hexes], -2, 3).astype(np.float32)
    colours = table[kinds] * light[:, None]
    if lit is not None:
        dark = ~np.isin(hexes, [row * board.columns + column for column, row in lit])
        colours[dark] = colours[dark] * 0.38 + table[-1] * 0.62
    pixels = np.vstack([np.clip(colours, 0, 255), table[-1]]).astype(np.uint8).take(which, axis=0)
    return Bitmap(pixels.tobytes(), (width * FINE, height * FINE), (width, height))


class Minimap(Panel):
    def shows(self) -> object:
        ground = the(Ground)
        return ground.lit, ground.land.fallen

    def paint(self, sheet: Sheet) -> None:
        ground, frame = the(Ground), layout(sheet).minimap
        rect = fit(ground.land, frame)
        sheet.panel(frame)
        sheet.image(map_picture(ground.land, ground.lit, int(rect.width), int(rect.height)), rect.x, rect.y)
        sheet.spot(rect, Action("minimap"), drags=True)


class MinimapMarks(Panel):
    """Units as the screen has them, and the window's rectangle."""

    tier = Tier.HUD + 1

    def shows(self) -> object:
        camera, (_west, _north, width, height) = the(Camera), pictured()
        units = [(shown.unit.hex, shown.unit.card is None) for _entity, shown in shown_by_handle().values()]
        return (
            round(camera.x / width * 400),
            round(camera.y / height * 400),
            camera.zoom,
            units,
            the(Plan).mech,
            the(Playback).shown,
        )

    def paint(self, sheet: Sheet) -> None:
        land, view, camera, viewport = the(Ground).land, the(Playback).shown, the(Camera), the(Viewport)
        frame = layout(sheet).minimap
        rect, (west, north, width, height) = fit(land, frame), pictured()
        for relay in view.relays:
            x, y = spot_of(land, rect, relay.hex)
            sheet.image(MAST, x, y, NEUTRAL)
            if relay.seat is not None:
                sheet.side(relay.seat, x, y - 6, 0.6)
        for structure in view.structures:
            size = 1 if structure.kind == land.tables.rules.bases.headquarters else 0.7
            sheet.image(PLOT, *spot_of(land, rect, structure.hex), SEATS[structure.seat], size)
            sheet.side(structure.seat, *spot_of(land, rect, structure.hex), 0.7 * size)
        for ghost in view.ghosts:
            sheet.side(ghost.seat, *spot_of(land, rect, ghost.hex), 0.7, SEATS[ghost.seat] + "60", hollow=True)
        for handle, (_entity, shown) in sorted(shown_by_handle().items()):
            unit = shown.unit
            tint = WHITE if handle == the(Plan).mech else SEATS[unit.seat]
            sheet.side(unit.seat, *spot_of(land, rect, unit.hex), 0.7, tint, hollow=unit.card is None)
        (left, top), (right, bottom) = (
            (
                round(min(max(rect.x + (x - west) / width * rect.width, frame.x + 3), frame.x + frame.width - 3)),
                round(min(max(rect.y + (y - north) / height * rect.height, frame.y + 3), frame.y + frame.height - 3)),
            )
            for x, y in (to_world(camera, viewport, 0, 0), to_world(camera, viewport, viewport.width, viewport.height))
        )
        sheet.box(Rect(left, top, max(4, right - left), max(4, bottom - top)), line=WHITE, radius=1)


class MinimapJumpSystem(esper.Processor):
    """A press or a drag on the minimap puts the camera there."""

    def process(self) -> None:
        for action in the(Input).actions:
            if action.name == "minimap":
                camera, (west, north, width, height) = the(Camera), pictured()
                camera.x, camera.y = west + action.value[0] * width, north + action.value[1] * height
                camera.heading = None


def pictured() -> Rect:
    """The part of the world that the picture covers."""
    ground = the(Ground)
    (across, down), board = pitch(ground), ground.land.board
    return Rect(-across * 2 / 3, -down / 2, (board.columns + 1 / 3) * across, (board.rows + 0.5) * down)
