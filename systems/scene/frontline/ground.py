import esper

from components.frontline.board import Hex
from components.frontline.scene import Ground, Knowledge, Playback, Shown
from components.match import REFEREE
from components.scene import Camera, Clock
from components.settings import Settings
from systems.frontline.rules.sight import field_of_view, sight_range, structure_sight
from systems.scene.frontline.layout import bounds_of
from systems.scene.frontline.planning import is_kept_in_the_dark
from systems.world import the

EYES_A_FRAME = 2  # when a building falls every field of view is worked out again, and an army's would stall a frame


class GroundSystem(esper.Processor):
    """Lights the hexes that the team sees from where the screen has it, and applies the gap setting."""

    def __init__(self) -> None:
        self._fields: dict[tuple[Hex, int, frozenset[Hex]], frozenset[Hex]] = {}

    def process(self) -> None:
        ground, known = the(Ground), the(Knowledge)
        land, teams = ground.land, known.briefing.teams
        ground.gap = the(Settings).hex_gap
        the(Camera).bounds = bounds_of(ground)
        if known.view.seat == REFEREE or not known.briefing.fog or the(Playback).shown.outcome:
            ground.lit = frozenset() if is_kept_in_the_dark(known) else None
            return
        eyes = [
            (shown.unit.hex, sight_range(land.tables, land.tables.mechs[shown.unit.card.design]), land.fallen)
            for _entity, shown in esper.get_component(Shown)
            if shown.unit.card and teams[shown.unit.seat] == teams[known.view.seat]
        ]
        eyes += (
            (each.hex, structure_sight(land.tables, land.tables.structures[each.kind]), land.fallen)
            for each in the(Playback).shown.structures
            if teams[each.seat] == teams[known.view.seat]
        )
        if ground.lit is None or set(eyes) != self._fields.keys():
            new = [eye for eye in eyes if eye not in self._fields]
            for eye in new[:EYES_A_FRAME] if the(Clock).step else new:
                self._fields[eye] = field_of_view(land, *eye[:2])
            if self._fields.keys() >= set(eyes):
                self._fields = {eye: self._fields[eye] for eye in eyes}
                ground.lit = frozenset().union(*self._fields.values())
            elif ground.lit is None:
                ground.lit = frozenset()
