"""A scene: one screen's world, and the order of its systems."""

from collections.abc import Iterable
from copy import copy

import esper

from components.input import Action, Bindings, Input, Question
from components.link import Notice
from components.scene import Camera, Chunk, Clock, Menu, Overlays, Viewport
from components.settings import Settings
from components.sound import Cues
from systems.world import World, each, run_schedule, swap, the

FRAMES_KEPT = 120  # for the frame graph
QUESTION = "question"  # the page that shows one


class Holder(esper.Processor):
    """A system that holds something outside its world, such as a socket."""

    def close(self) -> None:
        """Called when its scene ends."""


class Scene:
    """Fill its `world` and `schedule`. The input, the viewport and the settings are shared by all scenes."""

    def __init__(self, state: Input, viewport: Viewport, settings: Settings) -> None:
        self.world = World("scene")
        self.schedule: list[esper.Processor] = []
        self.clock, self.overlays, self.notice = Clock(), Overlays(), Notice()
        with self.world:
            esper.create_entity(
                state,
                viewport,
                settings,
                self.clock,
                self.overlays,
                self.notice,
                Camera(),
                Bindings({}),
                Menu(),
                Question(),
                Cues(),
            )

    def frame(self, seconds: float, last: Iterable[esper.Processor] = ()) -> None:
        """Run every system once, and then those of the window."""
        self.clock.step = seconds
        times: dict[str, float] = {}
        with self.world:
            run_schedule((*self.schedule, *last), times)
        self.overlays.frames.append(times)
        del self.overlays.frames[:-FRAMES_KEPT]

    def close(self) -> None:
        for system in self.schedule:
            if isinstance(system, Holder):
                system.close()
        self.world.close()

    def succeed(self, other: Scene) -> None:
        """Take the place of another scene of the same map, with its camera, its overlays and its backdrop's pixels."""
        with other.world:
            camera = copy(the(Camera))
            chunks = sorted((chunk for _entity, chunk in each(Chunk)), key=lambda chunk: not chunk.stale)
        self.clock.now, self.overlays.on = other.clock.now, other.overlays.on
        with self.world:
            camera.heading = None
            swap(camera)
            self.schedule.append(StandInSystem({(chunk.column, chunk.row, chunk.scale): chunk for chunk in chunks}))


class StandInSystem(esper.Processor):
    """Shows another scene's chunks until this one has drawn its own, so that it need not draw them all at once."""

    def __init__(self, chunks: dict[tuple[int, int, float], Chunk]) -> None:
        self._entities = {}
        for cell, chunk in chunks.items():
            chunk.stale = True
            self._entities[cell] = esper.create_entity(chunk)
        self._fresh: list[Chunk] | None = None

    def process(self) -> None:
        if self._entities:
            fresh = [chunk for _entity, chunk in esper.get_component(Chunk) if not chunk.stale]
            done = self._entities.keys() if fresh == self._fresh else {(c.column, c.row, c.scale) for c in fresh}
            for cell in done & self._entities.keys():
                esper.delete_entity(self._entities.pop(cell), immediate=True)
            self._fresh = fresh


def ask(words: str, answer: str = "", action: Action | None = None) -> None:
    """Open a dialog in the current scene. With no answer to give, it only tells."""
    swap(Question(words, answer, action))
    the(Menu).pages += [QUESTION] * (the(Menu).pages[-1:] != [QUESTION])
    the(Input).focus = None
