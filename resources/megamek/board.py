"""Reads a MegaMek .board as a map with no starts or relays. `docs/imports.md` says what becomes of each part."""

from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path

import numpy as np
from msgspec import Struct

from components.errors import UserError
from components.frontline.board import Board
from components.frontline.tables import Tables, Terrain
from components.language import N_, _, grouped, ngettext
from resources.megamek.board_shape import fit_levels, fit_size, joined_roads
from resources.megamek.board_terrain import Change, Site, site_of
from resources.megamek.board_text import BoardText, read_board_text
from resources.typed_files import naming, printable

MOST_CHANGES = 40  # that are named
CAUSEWAY = N_("a bridge over dry land, or high over water, becomes a paved causeway")


class ImportedBoard(Struct, frozen=True):
    title: str
    description: str
    columns: int  # as read, like the rows and the terrain
    rows: int
    terrain: dict[str, int]  # hexes of each
    board: Board  # within the limits of a map
    warnings: tuple[str, ...]


def read_board(path: Path, tables: Tables) -> ImportedBoard:
    with naming(path.name or path):
        text = read_board_text(path)
        sites, which = _sites(text, tables.terrain)
    legend, shape, warnings = tuple(tables.terrain), (text.rows, text.columns), text.warnings
    terrain, changes = Counter[str](), Counter[Change]()
    rows = []
    for site, count in zip(sites, np.bincount(which).tolist(), strict=True):
        causeway = site.terrain == "bridge" and (not site.over_water or site.deck > tables.rules.moving.max_climb)
        terrain[site.terrain] += count
        changes.update(dict.fromkeys((*site.changes, *[(CAUSEWAY, "", "")] * causeway), count))
        kind, depth, deck = ("pavement", 0, site.deck) if causeway else (site.terrain, site.depth, 0)
        rows.append((legend.index(kind), depth, deck, site.road, -1 if site.exits is None else site.exits))
    warnings += _in_words(changes, tables.terrain)

    layers = np.array(rows, np.int64)[which].T.reshape(-1, *shape)
    layers[2] += np.array([statement.elevation for statement in text.hexes]).reshape(shape)
    kinds, depths, levels, roads, masks = fit_size(layers, warnings)
    paved = (kinds == legend.index("pavement")) & text.roads_join_pavement
    exits = joined_roads(roads > 0, masks, paved)
    stranded = (kinds == legend.index("bridge")) & (exits == 0)  # ours is a road over water, so it needs one
    kinds[stranded], depths[stranded] = legend.index("pavement"), 0
    grids = (grid.astype(np.uint8).tobytes() for grid in (kinds, fit_levels(levels, warnings), depths, exits))
    board = Board(kinds.shape[1], kinds.shape[0], legend, next(grids), next(grids), next(grids), next(grids), ())
    title, description = (
        printable(" ".join(words.split())) for words in (path.stem.replace("_", " "), text.description)
    )
    counts = {key: terrain[key] for key in legend if terrain[key]}
    return ImportedBoard(title[:60], description[:200], text.columns, text.rows, counts, board, tuple(warnings))


def _sites(text: BoardText, table: Mapping[str, Terrain]) -> tuple[list[Site], list[int]]:
    """Each different list of terrains is worked out once. Returns those, and which of them each hex has."""
    sites, which, known = list[Site](), [], dict[str, int]()
    for statement in text.hexes:
        if statement.terrains not in known:
            known[statement.terrains] = len(sites)
            try:
                sites.append(site_of(statement.terrains, table))
            except UserError as error:
                raise UserError(f"{text.line_of(statement.offset)}: {error}") from error
        which.append(known[statement.terrains])
    return sites, which


def _in_words(changes: Counter[Change], table: Mapping[str, Terrain]) -> Iterator[str]:
    for (sentence, theirs, ours), count in changes.most_common(MOST_CHANGES):
        change = _(sentence).format(theirs=printable(theirs), ours=ours and _(table[ours].name))
        yield ngettext("{change} ({count} hex)", "{change} ({count} hexes)", count).format(
            change=change, count=grouped(count)
        )
    if (rest := len(changes) - MOST_CHANGES) > 0:
        yield ngettext("{count} rarer terrain is changed too", "{count} rarer terrains are changed too", rest).format(
            count=grouped(rest)
        )
