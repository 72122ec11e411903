from collections.abc import Iterator

from components.blast.scene import Stage
from components.blast.view import Phase
from components.palette import DANGER, INK
from components.scene import Tier
from systems.blast.rules.collapse import walls_landing
from systems.scene.blast.mirror import Look, MirrorSystem
from systems.scene.blast.places import art, centre, unit
from systems.scene.drawing import box

DROP, HEIGHT = 16, 220  # ticks in the air, and pixels


class FallingWallSystem(MirrorSystem):
    """A shadow darkens on each cell that is about to be walled up, and then the wall drops onto it."""

    def looks(self, stage: Stage) -> Iterator[Look]:
        view, table, (width, height) = stage.view, stage.briefing.tables.rounds, stage.theme.tile
        if view.phase is not Phase.FIGHT or view.verdict_at is not None:
            return
        fought = view.tick - view.since
        for cell, lands in walls_landing(stage.layout, table, fought + 1, fought + table.wall_warning):
            at, left = centre(stage, cell), view.since + lands - stage.now
            shadow = box(2 - width / 2, 2 - height / 2, width - 4, height - 4, INK + "D8", DANGER, 6)
            yield Look(cell, cell, at, Tier.PLATES + 1, (shadow,), 0, min(1, 1.3 - left / table.wall_warning))
            if (up := left / DROP) < 1:
                lift = HEIGHT * unit(stage) * up * (2 - up)
                yield Look((cell, "wall"), cell, at, Tier.EFFECTS, art(stage, "wall"), lift, min(1, 3 * (1 - up)))
