from contextlib import suppress
from dataclasses import replace

import esper

from components.errors import Refusal
from components.frontline.scene import Aids, Cursor, Knowledge, Plan, Preview
from components.link import Link
from systems.frontline.rules.hexes import within
from systems.frontline.rules.moving import posed
from systems.frontline.rules.orders import aim_from, is_fixed_target, poses, why_not_sap
from systems.scene.frontline.planning import (
    awaiting,
    clicked,
    may_order,
    onward,
    situation_of,
    target_hex,
    targeting,
    unit_at,
)
from systems.world import swap, the


class PreviewSystem(esper.Processor):
    """Works out what the plan and the pointer come to, with the same functions that will judge the order."""

    def __init__(self) -> None:
        self._planned: object = None
        self._pointed: object = None
        self._view: object = None
        self._base = Preview()

    def process(self) -> None:
        known, plan, cursor = the(Knowledge), the(Plan), the(Cursor)
        if the(Link).unanswered and known.view is self._view:  # the path stays drawn until the mech sets off on it
            return None
        self._view = known.view
        planned = known.view, plan.mech, plan.steps, plan.jump, plan.jumping, plan.sapping
        pointed = planned, plan.target, plan.mounts, cursor.hex, cursor.ranging, the(Aids).placing
        if planned != self._planned:
            try:
                self._base = _of_plan(known, plan)
            except Refusal:  # the mech is gone, or the last order revealed something in its way
                swap(Plan(plan.mech if target_hex(known, plan.mech) else None))
                return self.process()
            self._planned = planned
        if pointed != self._pointed:
            self._pointed = pointed
            swap(_of_pointer(known, plan, cursor, replace(self._base)))
        return None


def _of_plan(known: Knowledge, plan: Plan) -> Preview:
    if plan.mech is None:
        return Preview(awaiting=awaiting(known))
    at = situation_of(known, plan.mech)
    trail = tuple(poses(at, plan.steps, plan.jump))
    paths = onward(at, plan, trail[-1]) if may_order(known) else {}
    saps = tuple(place for place in within(trail[-1].hex, 1) if plan.sapping and not why_not_sap(at, trail[-1], place))
    return Preview(at.unit, posed(at.card, trail[-1]), at.pace, trail, paths, saps=saps, awaiting=awaiting(known))


def _of_pointer(known: Knowledge, plan: Plan, cursor: Cursor, preview: Preview) -> Preview:
    if plan.mech is None or plan.sapping or the(Aids).placing:
        return preview
    at, end, place = situation_of(known, plan.mech), preview.trail[-1], cursor.hex
    active = may_order(known) and not at.card.armament.fired
    chosen = target_hex(known, plan.target) if active else None
    hostile = place in at.enemies or place in at.structures
    aimed = place if cursor.ranging or (active and hostile) else chosen
    if aimed and aimed != end.hex:
        preview.targeting = targeting(at, end, aimed, plan.mounts)
    unit = unit_at(known, place)
    free = place and (unit is None or unit is at.unit) and not is_fixed_target(at, place)
    if place and free and active and not cursor.ranging:
        with suppress(Refusal):
            after = clicked(at, plan, preview.paths, place)
            if after is not plan:
                trail = poses(at, after.steps, after.jump)
                preview.hover = (end, trail[-1]) if after.jump else tuple(trail[len(plan.steps) :])
                preview.hover_ways = chosen and max(odds.ways for odds in aim_from(at, trail[-1], chosen).odds)
    return preview
