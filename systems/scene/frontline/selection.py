import esper

from components.frontline.scene import Ground, Knowledge, Plan, Preview
from components.frontline.view import View
from components.link import Link
from components.match import REFEREE
from systems.frontline.rules.hexes import distance
from systems.scene.camera import look_at
from systems.scene.frontline.layout import centre
from systems.scene.frontline.planning import is_enemy, target_hex
from systems.world import swap, the


class SelectionSystem(esper.Processor):
    """Moves on to a mech that awaits orders when a turn begins, and once the selected one has attacked or is lost."""

    def __init__(self) -> None:
        self._settled: View | None = None

    def process(self) -> None:
        known, plan, waiting = the(Knowledge), the(Plan), the(Preview).awaiting
        view = known.view
        if not the(Link).caught_up or view is self._settled:
            return
        turn_began = not self._settled or (self._settled.round, self._settled.to_move) != (view.round, view.to_move)
        self._settled = view
        card = next((unit.card for unit in view.units if unit.handle == plan.mech), None)
        untouched = plan == Plan(plan.mech)
        if waiting and untouched and (turn_began or card is None or card.armament.fired):
            chosen = waiting[0] if turn_began else min(waiting, key=lambda handle: (handle < (plan.mech or 0), handle))
            swap(Plan(chosen))
            show_mech(known, chosen)
        elif card is None:
            swap(Plan(next((unit.handle for unit in view.units if unit.seat == view.seat), None)))


def show_mech(known: Knowledge, handle: int | None, always: bool = False) -> None:
    """Bring a mech into view, with as much of the way to its nearest known enemy as fits."""
    home = known.briefing.board.starts[known.view.seat] if always and known.view.seat != REFEREE else None
    if place := target_hex(known, handle) or home:
        enemies = [unit.hex for unit in known.view.units if is_enemy(known, unit)]
        nearest = min(enemies, key=lambda enemy: distance(place, enemy), default=place)
        look_at(centre(the(Ground), place), centre(the(Ground), place if always else nearest), always)
