"""Sudden death: when each wall of the spiral lands."""

from components.blast.game import Layout
from components.blast.tables import Rounds


def walls_landing(layout: Layout, table: Rounds, first: int, last: int) -> list[tuple[int, int]]:
    """Each cell whose wall lands between these two ticks of the fight, both included, and its tick."""
    if last < table.sudden_death:
        return []
    cells = len(layout.spiral)
    span = min(table.collapse, cells * table.wall_gap)

    def landed_before(tick: int) -> int:
        return min(cells, max(0, -((table.sudden_death - tick) * cells // span)))

    numbers = range(landed_before(first), landed_before(last + 1))
    return [(layout.spiral[number], table.sudden_death + number * span // cells) for number in numbers]
