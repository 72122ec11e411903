import esper

from components.blast.scene import Stage
from components.scene import Layer, Level, Position, Sprite, Tier
from systems.scene.effects import BLAST_FRAMES, SMOKES
from systems.world import put, the

AT_ONCE = 3  # images a frame
OFF_STAGE = -100_000  # pixels


class RehearsalSystem(esper.Processor):
    """Draws each of the theme's images out of sight during the countdown, so that none is loaded in a chain."""

    def __init__(self) -> None:
        theme = the(Stage).theme
        self._waiting = [*BLAST_FRAMES, *SMOKES, *(image for strip in theme.strips.values() for image in strip.frames)]
        self._entity = esper.create_entity(Position(OFF_STAGE, OFF_STAGE), Level(Tier.GROUND))

    def process(self) -> None:
        put(self._entity, Sprite(tuple(map(Layer, self._waiting[-AT_ONCE:]))))
        del self._waiting[-AT_ONCE:]
