"""What is wrong with a draft. It yields between slices of about a millisecond on the largest map."""

from collections.abc import Iterator

import numpy as np

from components.editor import TERRAIN, Check, Draft, Marker, Problem
from components.errors import UserError
from components.frontline.board import Land
from components.frontline.scenario import MOST_OBJECTIVES, MOST_UNITS
from components.frontline.tables import Tables
from components.language import _
from components.match import SIDE_NAMES
from game.frontline.editor.drafts import board_of
from game.frontline.editor.missions import ON_A_UNIT, scenario_of
from game.frontline.editor.roads import BEGUN, EXITS
from game.frontline.editor.words import HEXES, OBJECTIVE, RELAY, ROADS, START, UNIT
from resources.frontline_maps import MAX_RELAYS
from resources.scenario_checks import scenario_faults
from systems.frontline.rules.deployment import berths
from systems.frontline.rules.hexes import distance, within
from systems.frontline.rules.land import looked_up, survey, terrain_at
from systems.scene.editor.drafts import cell_of, holds, index, layer
from systems.scene.editor.lattice import flood

NEAREST_STARTS = 6  # hexes
MOST_ALIKE = 5  # problems of one kind that are listed


def check(tables: Tables, draft: Draft) -> Check:
    land = survey(board_of(draft), tables)
    starts = {marker.seat or 0: marker for marker in draft.markers if marker.kind == START}
    yield
    problems = [*_starts(starts), *_sites(land, draft), *_roads(tables, draft)]
    yield
    if len(starts) < 2 or max(starts) >= len(starts):
        return problems
    problems += _room(land, starts)
    yield
    problems += _mission(land, draft, starts)
    yield
    open_ = looked_up(land.terrain, [not kind.strength for kind in land.kinds]) > 0
    open_[[index(draft, place) for place in land.board.relays]] = False
    floor, climb = np.asarray(land.floor), tables.rules.moving.max_climb
    reached = yield from flood(HEXES, draft, starts[0].cell, open_, floor, climb)
    for marker in draft.markers:
        near = within(marker.cell, marker.kind != START)
        if not any(holds(draft, place) and reached[index(draft, place)] for place in near):
            if marker.kind == START:
                words = _("No mech can walk from {first}'s start to {side}'s.")
                problems.append(Problem(words.format(first=_side(0), side=_side(marker.seat)), marker.cell))
            elif marker.kind == RELAY:
                problems.append(Problem(_("{side} cannot walk to this relay.").format(side=_side(0)), marker.cell))
            elif marker.kind == OBJECTIVE and marker.what in ("reach", "hold") and marker.seat == 0:
                problems.append(Problem(_("{side} cannot walk to this objective.").format(side=_side(0)), marker.cell))
    return problems


def _side(seat: int | None) -> str:
    return _(SIDE_NAMES[seat or 0])


def _starts(starts: dict[int, Marker]) -> Iterator[Problem]:
    for seat in range(max([1, *starts]) + 1):
        if seat not in starts:
            yield Problem(_("{side} has no start.").format(side=_side(seat)), blocks=True)
        elif any(distance(starts[seat].cell, starts[other].cell) < NEAREST_STARTS for other in starts if other < seat):
            yield Problem(_("{side} starts very close to another side.").format(side=_side(seat)), starts[seat].cell)


def _sites(land: Land, draft: Draft) -> Iterator[Problem]:
    for marker in draft.markers:
        kind = terrain_at(land, marker.cell)
        if marker.kind in (START, RELAY) and (kind.wet or kind.strength):
            start = _("{side}'s start needs dry ground with no building.").format(side=_side(marker.seat))
            yield Problem(
                start if marker.kind == START else _("A relay needs dry ground with no building."), marker.cell, True
            )
    limits = (
        (RELAY, MAX_RELAYS, _("A map has at most {most} relays.")),
        (UNIT, MOST_UNITS, _("A map has at most {most} units.")),
        (OBJECTIVE, MOST_OBJECTIVES, _("A map has at most {most} objectives.")),
    )
    for name, most, words in limits:
        if extra := [marker.cell for marker in draft.markers if marker.kind == name][most:]:
            yield Problem(words.format(most=most), extra[-1], True)


def _roads(tables: Tables, draft: Draft) -> Iterator[Problem]:
    spans = looked_up(draft.layers[TERRAIN], [kind.wet and not kind.wades for kind in tables.terrain.values()]) > 0
    for at in np.flatnonzero(spans & (layer(draft, ROADS) & EXITS == 0))[:MOST_ALIKE]:
        yield Problem(_("A bridge needs a road over it."), cell_of(draft, at), True)
    for at in np.flatnonzero(layer(draft, ROADS) == BEGUN)[:MOST_ALIKE]:
        yield Problem(_("A road of one hex is not saved. Draw it further."), cell_of(draft, at))


def _room(land: Land, starts: dict[int, Marker]) -> Iterator[Problem]:
    """As a skirmish sets up. A scenario may need less, so this stops nothing."""
    rules = land.tables.rules.bases
    taken = {*land.board.relays, *(place for start in land.board.starts for place in within(start, 1))}
    for seat in sorted(starts):
        try:
            taken.update(place for place, _facing in berths(land, seat, len(rules.force + rules.structures), taken))
        except UserError:
            yield Problem(_("{side} has no room to set up at its start.").format(side=_side(seat)), starts[seat].cell)


def _mission(land: Land, draft: Draft, starts: dict[int, Marker]) -> Iterator[Problem]:
    """The commonest faults in plain words, and otherwise as the file's reader would put them."""
    units, plain = {marker.cell: marker.seat for marker in draft.markers if marker.kind == UNIT}, []
    for marker in draft.markers:
        kind = terrain_at(land, marker.cell)
        if marker.kind in (UNIT, OBJECTIVE) and marker.seat not in starts:
            plain.append((_("{side} has no start.").format(side=_side(marker.seat)), marker.cell))
        elif marker.kind == UNIT and kind.strength:
            plain.append((_("A unit cannot stand in a building."), marker.cell))
        elif marker.kind == UNIT and kind.wet and marker.what in land.tables.structures:
            plain.append((_("A structure needs dry ground."), marker.cell))
        elif marker.kind == OBJECTIVE and marker.entry is None:
            if marker.what in ON_A_UNIT and marker.cell not in units:
                plain.append((_("This objective needs a unit on its hex."), marker.cell))
            elif marker.what == "destroy" and units[marker.cell] == marker.seat:
                plain.append((_("{side} is to destroy its own unit.").format(side=_side(marker.seat)), marker.cell))
            elif marker.what == "relays" and not land.board.relays:
                plain.append((_("This objective needs a relay on the map."), marker.cell))
    yield from (Problem(words, place, True) for words, place in plain[:MOST_ALIKE])
    if not plain and (scenario := scenario_of(draft)):
        yield from (
            Problem(str(fault), place, True) for place, fault in scenario_faults(scenario, land.board, land.tables)
        )
