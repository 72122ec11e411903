from collections.abc import Iterator

from components.blast.scene import Stage
from components.scene import Tier
from systems.scene.blast.mirror import Look, MirrorSystem
from systems.scene.blast.places import art, centre
from systems.scene.effects import is_calm

FLARE, FLICKER, DYING = 3, 4, 6  # ticks


class FlameSystem(MirrorSystem):
    """A flame is drawn on each cell that kills, for as long as it does, and on no other."""

    def looks(self, stage: Stage) -> Iterator[Look]:
        view, lasts, steps = stage.view, stage.briefing.tables.bombs.flame, tuple(enumerate(stage.layout.steps))
        burning = {flame.cell for flame in view.flames}
        for flame in view.flames:
            left, cell = flame.until - view.tick, flame.cell
            frame = 0 if lasts - left < FLARE else 3 if left <= DYING else 1 + view.tick // FLICKER % 2
            frame = 1 if is_calm() else frame
            arms = flame.arms & sum([1 << heading for heading, step in steps if cell + step in burning])
            yield Look(cell, cell, centre(stage, cell), Tier.PLATES, art(stage, f"flame_{arms}_{frame}"))
