"""From the keys and pads of the people at this screen to their commands."""

import esper

from components.blast.commands import Controls
from components.blast.scene import Pilot, Stage
from components.blast.view import Phase
from components.input import Input
from components.link import Link
from components.scene import Clock
from systems.world import each, the

HURRY = 4  # how much faster the bots finish a round


class OrderSystem(esper.Processor):
    """A menu cannot pause a server's match, so there it lets go of the keys."""

    def process(self) -> None:
        state, view, pilots = the(Input), the(Stage).view, [pilot for _entity, pilot in each(Pilot)]
        pressed = [action.value for action in state.actions if action.name == "steer"]
        link = the(Link)
        for pilot in () if view.outcome or (state.modal and not link.remote) else pilots:
            controls = Controls() if state.modal else _controls(pilot, pressed, state.held)
            if controls != pilot.sent or controls.plant:
                pilot.sent = controls
                link.commands.append((pilot.seat, controls))
        the(Clock).hurry = HURRY if may_hurry() and any(pilot.triggers & state.held for pilot in pilots) else 1


def may_hurry() -> bool:
    """Once everyone at this screen is out, unless a server keeps the time."""
    view = the(Stage).view
    all_out = not any(view.bodies[pilot.seat] for _entity, pilot in each(Pilot))
    return view.phase is Phase.FIGHT and all_out and not the(Link).remote


def _controls(pilot: Pilot, pressed: list[str], held: set[str]) -> Controls:
    """The newest direction wins. One pressed and let go within a frame still counts for that frame."""
    kept = [key for key in pilot.held if key in held]
    keys = [*sorted(held.intersection(pilot.headings).difference(kept)), *kept, *pressed]
    pilot.held = [key for key in dict.fromkeys(reversed(keys)) if key in pilot.headings][::-1]
    newest, older, *_rest = *dict.fromkeys(pilot.headings[key] for key in reversed(pilot.held)), None, None
    return Controls(newest, older, not pilot.triggers.isdisjoint(pressed))
