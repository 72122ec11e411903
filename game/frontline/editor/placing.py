"""The tools that put things on the map. With the right button, each takes away what it would place."""

from msgspec.structs import replace

from components.editor import Cell, Dab, Draft, Hand, Marker, Stroke
from game.frontline.editor.missions import ON_A_UNIT, ON_THE_START, follows_start
from game.frontline.editor.words import OBJECTIVE, RELAY, START, UNIT
from systems.frontline.rules.hexes import facing_towards
from systems.scene.editor.drafts import added, marked


def place_site(draft: Draft, dab: Dab, _stroke: Stroke) -> Draft:
    """The swatch is a relay, or the seat of a start. Symmetry gives each copy to another side."""
    if dab.opposite:
        return _cleared(draft, dab)
    if dab.swatch == RELAY:
        return added(_cleared(draft, dab), Marker(RELAY, dab.at))
    start, draft = Marker(START, dab.at, int(dab.swatch) ^ dab.copy), _cleared(draft, dab)
    markers = (
        replace(marker, cell=dab.at) if marker.seat == start.seat and follows_start(marker, draft) else marker
        for marker in draft.markers
    )
    return added(
        marked(replace(draft, markers=(*markers,)), lambda it: (it.kind, it.seat) == (START, start.seat)), start
    )


def place_unit(draft: Draft, dab: Dab, _stroke: Stroke) -> Draft:
    """It faces the middle of the map, and a click on one that is already there turns it."""
    if dab.opposite:
        return _cleared(draft, dab)
    unit = Marker(UNIT, dab.at, _seat(dab), dab.swatch, facing_towards(dab.at, (draft.columns // 2, draft.rows // 2)))
    turn = -1 if dab.flips[0] != dab.flips[1] else 1

    def turned(marker: Marker) -> Marker:
        same = replace(marker, facing=unit.facing, entry=None) == unit
        return replace(marker, facing=(marker.facing + turn) % 6) if same else marker

    if (markers := tuple(map(turned, draft.markers))) != draft.markers:
        return replace(draft, markers=markers)
    return added(_cleared(draft, dab), unit)


def place_objective(draft: Draft, dab: Dab, _stroke: Stroke) -> Draft:
    if dab.opposite:
        return marked(draft, lambda marker: (marker.kind, marker.cell) == (OBJECTIVE, dab.at))
    place, seat = dab.at, _seat(dab)
    if dab.swatch in ON_THE_START:
        place = next((it.cell for it in draft.markers if (it.kind, it.seat) == (START, seat)), place)
    objective = Marker(OBJECTIVE, place, seat, dab.swatch)
    if any(replace(marker, entry=None, details=()) == objective for marker in draft.markers):
        return draft
    return added(draft, objective)


def objective_at(draft: Draft, place: Cell, hand: Hand) -> Marker | None:
    """The chosen side's there, unless the click would add one of those that share its start."""
    here = [it for it in draft.markers if (it.kind, it.cell, it.seat) == (OBJECTIVE, place, hand.seat)]
    alike = [marker for marker in here if marker.what == hand.swatches[OBJECTIVE]]
    return next(iter(alike or here * (hand.swatches[OBJECTIVE] not in ON_THE_START)), None)


def _seat(dab: Dab) -> int:
    return dab.seat ^ dab.copy


def _cleared(draft: Draft, dab: Dab) -> Draft:
    """Of whatever stands on the hex. An objective that is about a unit goes with that unit."""
    unit = any((marker.kind, marker.cell) == (UNIT, dab.at) for marker in draft.markers)
    return marked(draft, lambda it: it.cell == dab.at and (it.kind != OBJECTIVE or (unit and it.what in ON_A_UNIT)))
