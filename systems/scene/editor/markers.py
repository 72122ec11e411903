"""Keeps sprites for whatever stands on the draft."""

from collections.abc import Callable, Iterable

import esper

from components.editor import Draft, Kit, Marker, Work
from components.images import Point
from components.scene import Layer, Level, Position, Sprite
from systems.world import the

type Looks = Iterable[tuple[int, tuple[Layer, ...]]]  # each with its tier


class MarkerSystem(esper.Processor):
    def __init__(self, looks: Callable[[Marker], Looks]) -> None:
        self._looks = looks
        self._drawn: Draft | None = None
        self._entities: dict[tuple[Marker, Point], list[int]] = {}

    def process(self) -> None:
        draft, centre = the(Work).draft, the(Kit).surface.centre
        if draft is self._drawn:
            return
        before, self._drawn = self._drawn, draft
        wanted = dict.fromkeys((marker, centre(marker.cell)) for marker in draft.markers)
        restyled = before and before.details != draft.details  # a theme is one of them
        for gone in self._entities.keys() - (() if restyled else wanted):
            for entity in self._entities.pop(gone):
                esper.delete_entity(entity, immediate=True)
        for marker, at in wanted:
            if (marker, at) not in self._entities:
                self._entities[marker, at] = [
                    esper.create_entity(Position(*at), Level(tier, at[1]), Sprite(layers))
                    for tier, layers in self._looks(marker)
                ]
