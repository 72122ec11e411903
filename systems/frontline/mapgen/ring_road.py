"""The road that joins three or four bases."""

import numpy as np

from systems.frontline.mapgen.draft import Draft
from systems.frontline.mapgen.grid import Mask
from systems.frontline.mapgen.roadworks import FORBIDDEN, Roadworks

SOUTH = 3


def ring_road(draft: Draft) -> None:
    """It keeps to ground that every side has, so its copies are whole and there is a dry way between any two bases."""
    grid, symmetry, works = draft.grid, draft.symmetry, Roadworks(draft)
    works.avoid(~symmetry.shared, FORBIDDEN)
    own, out = grid.distances(grid.cell(symmetry.starts[0])), grid.distances(symmetry.centre)
    radius = int(own[symmetry.centre])

    def site(among: Mask, ideal: int) -> int:
        """Low, dry ground about that many hexes from the centre, and not at a relay."""
        cells = np.flatnonzero(among & symmetry.shared)
        faults = np.abs(out - ideal) + 3 * draft.depth + 2 * (draft.elevation > 1) + 4 * draft.outskirts
        faults[draft.relays] += FORBIDDEN
        return int(cells[faults[cells].argmin()])

    gate = site(own == draft.base_radius, radius - draft.dice.roll(1, 2))
    if draft.sides == 3:
        junction = site(own + out == radius, radius * draft.dice.roll(4, 6) // 10)
        works.avoid(out < out[junction])  # or the three would run side by side through the centre
        works.lay(junction, symmetry.twin(junction))
        works.lay(gate, junction, join=True)
        return
    _, neighbours, opponents = (grid.distances(image.cells) + FORBIDDEN * ~image.lands for image in symmetry.images)
    works.avoid((neighbours <= 2) | (opponents <= 2))  # or a road would run beside its copy
    near = own <= radius
    crossing = site((opponents == 0) & near, radius * draft.dice.roll(2, 4) // 10)
    cells = works.lay(gate, crossing)
    link = site((neighbours == 0) & near, radius * draft.dice.roll(4, 7) // 10)
    goal = cells[len(cells) // 3]
    works.lay(link, goal, join=True, heading=SOUTH)
