"""Time passing in a scene: things that glide, flick through frames, and vanish."""

import esper

from components.scene import Animation, Camera, Clock, Glide, Level, Lifetime, Position, Sprite, Viewport
from components.settings import Settings
from systems.scene.camera import to_window
from systems.world import put, the

AMBIENT_RATE = 8  # frames a second
MARGIN = 160  # pixels beyond the window's edge from which a sprite may reach into it


class ClockSystem(esper.Processor):
    def process(self) -> None:
        clock = the(Clock)
        clock.now += clock.step
        if not clock.paused:
            clock.played += clock.step * clock.hurry * the(Settings).animation_speed


class GlideSystem(esper.Processor):
    def process(self) -> None:
        played = the(Clock).played
        for entity, (position, glide) in esper.get_components(Position, Glide):
            share = min(max((played - glide.begins) / glide.lasts, 0), 1)
            position.x = glide.start[0] + (glide.end[0] - glide.start[0]) * share
            position.y = glide.start[1] + (glide.end[1] - glide.start[1]) * share - 4 * glide.arc * share * (1 - share)
            if share == 1:
                esper.remove_component(entity, Glide)


class AnimationSystem(esper.Processor):
    def process(self) -> None:
        clock = the(Clock)
        for entity, (life, level) in esper.get_components(Lifetime, Level):
            share = (clock.played - life.begins) / life.lasts
            level.opacity = 0 if share < 0 else min(1, 2.5 * (1 - share)) if life.fades else 1
            if share >= 1:
                esper.delete_entity(entity, immediate=True)
        for entity, animation in esper.get_component(Animation):
            if once := esper.try_component(entity, Lifetime):
                frame = int(max(0, clock.played - once.begins) / once.lasts * len(animation.frames))
            elif esper.has_component(entity, Sprite) and not _is_near_window(entity):
                continue  # a change would have the frame drawn again for nothing
            else:
                frame = (0 if the(Settings).reduced_motion else int(clock.now * AMBIENT_RATE)) + animation.phase
            put(entity, animation.frames[frame % len(animation.frames)])


def _is_near_window(entity: int) -> bool:
    at, viewport = esper.try_component(entity, Position), the(Viewport)
    x, y = to_window(the(Camera), viewport, at.x, at.y) if at else (0, 0)
    return -MARGIN < x < viewport.width + MARGIN and -MARGIN < y < viewport.height + MARGIN
