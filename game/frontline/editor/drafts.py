"""From a map file to a draft and back."""

from functools import partial
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from components.editor import TERRAIN, Cell, Draft, Marker, Opened
from components.errors import UserError
from components.frontline.board import Board
from components.frontline.scenario import MINE
from components.frontline.tables import Tables
from components.language import _
from game.frontline.editor.missions import bases_of, kept_of, mission_markers, scenario_of, shifted
from game.frontline.editor.roads import EXITS, mended
from game.frontline.editor.words import BASES, DEPTH, ELEVATION, RELAY, ROADS, SPARE, START, UNIT
from game.frontline.maps import designed, generated_map, read_any_map
from game.long_work import long_work
from resources.file_kinds import Kind, kind_of
from resources.frontline_maps import MapFile, check_size
from resources.map_writer import map_text
from resources.scenario_checks import parties
from systems.frontline.rules.land import looked_up
from systems.scene.editor.drafts import layer


def blank(tables: Tables, columns: int, rows: int) -> Draft:
    """With two starts, so that it can be played at once."""
    check_size(columns, rows)
    flat, west = bytes(columns * rows), columns // 6
    starts = (west, rows // 2), (columns - 1 - west, rows - 1 - rows // 2)
    return draft_of(
        tables, MapFile("", "", Board(columns, rows, tuple(tables.terrain), flat, flat, flat, flat, starts))
    )


def generated(tables: Tables, columns: int, rows: int, seed: int) -> Draft:
    return draft_of(tables, generated_map(columns, rows, seed))


def read(tables: Tables, path: Path) -> Opened:
    """The game's own maps and a mod's are opened as copies."""
    file, warnings = read_any_map(path)
    own = kind_of(path) is Kind.MAP and path.resolve() not in map(Path.resolve, designed().values())
    return Opened(draft_of(tables, file), own, warnings)


def draft_of(tables: Tables, file: MapFile) -> Draft:
    board = file.board
    layers = {TERRAIN: board.terrain, ELEVATION: board.elevation, DEPTH: board.depth, ROADS: board.roads}
    markers = (
        *(Marker(START, place, seat) for seat, place in enumerate(board.starts)),
        *(Marker(RELAY, place) for place in board.relays),
        *mission_markers(file.scenario, board),
    )
    details = {"title": file.title, "description": file.description, BASES: bases_of(file.scenario)}
    details[SPARE] = str(len(board.starts) - len(parties(file.scenario, board)) if file.scenario else 0)
    return recalled(
        tables, Draft(board.columns, board.rows, layers, markers, details, board.legend, kept_of(file.scenario))
    )


def recalled(tables: Tables, draft: Draft) -> Draft:
    """With the terrain table as its legend."""
    keys, used = tuple(tables.terrain), np.flatnonzero(np.bincount(layer(draft, TERRAIN)))
    units = {marker.what for marker in draft.markers if marker.kind == UNIT} - {*tables.mechs, *tables.structures, MINE}
    if lacking := [*(draft.legend[kind] for kind in used if draft.legend[kind] not in keys), *units]:
        raise UserError(_("That map needs the mod that has {name}.").format(name=lacking[0]))
    terrain = looked_up(draft.layers[TERRAIN], (keys.index(key) if key in keys else 0 for key in draft.legend))
    return replace(draft, layers=draft.layers | {TERRAIN: terrain.tobytes()}, legend=keys)


def moved(draft: Draft, shift: Cell) -> Draft:
    return shifted(mended(draft), shift)


def board_of(draft: Draft) -> Board:
    starts = sorted((marker.seat, marker.cell) for marker in draft.markers if marker.kind == START)
    relays = tuple(marker.cell for marker in draft.markers if marker.kind == RELAY)
    terrain, elevation, depth, roads = (draft.layers[name] for name in (TERRAIN, ELEVATION, DEPTH, ROADS))
    places = tuple(place for _seat, place in starts)
    return Board(draft.columns, draft.rows, draft.legend, terrain, elevation, depth, roads, places, relays)


def write(draft: Draft) -> bytes:
    board = replace(board_of(draft), roads=(layer(draft, ROADS) & EXITS).tobytes())
    file = MapFile(draft.details["title"], draft.details["description"], board, scenario_of(draft))
    return long_work(_("Writing the map…"), partial(map_text, file)).encode()
