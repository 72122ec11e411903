"""Keeps one scene entity for each thing that the view lists."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable
from typing import NamedTuple

import esper

from components.blast.scene import Piece, Stage
from components.images import Point
from components.scene import Layer, Level, Position, Sprite
from systems.world import put, the


class Look(NamedTuple):
    key: Hashable  # the same from frame to frame
    cell: int
    at: Point
    level: int
    layers: tuple[Layer, ...]
    lift: float = 0  # pixels above the ground
    opacity: float = 1


class MirrorSystem(esper.Processor, ABC):
    def __init__(self) -> None:
        self._shown: dict[Hashable, tuple[int, Look]] = {}

    @abstractmethod
    def looks(self, stage: Stage) -> Iterable[Look]: ...

    def process(self) -> None:
        gone, self._shown = self._shown, {}
        for look in self.looks(the(Stage)):
            entity, was = gone.pop(look.key, None) or (esper.create_entity(), None)
            self._shown[look.key] = entity, look
            if look != was:
                put(entity, Piece(look.cell))
                put(entity, Position(look.at[0], look.at[1] - look.lift))
                put(entity, Level(look.level, look.at[1], opacity=look.opacity))
                put(entity, Sprite(look.layers))
        for entity, _look in gone.values():
            esper.delete_entity(entity, immediate=True)
