"""A scene: one screen's world, and the order of its systems."""

from collections.abc import Iterable

import esper

from components.input import Bindings, Input
from components.link import Notice
from components.scene import Camera, Clock, Menu, Overlays, Viewport
from components.settings import Settings
from components.sound import Cues
from systems.world import World, run_schedule

FRAMES_KEPT = 120  # for the frame graph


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
