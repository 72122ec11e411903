"""From updates to the latest view, and from their events to animations."""

import esper

from components.frontline.events import (
    Blast,
    Blocked,
    Captured,
    Delivered,
    Ended,
    Event,
    Lost,
    Razed,
    Repaired,
    Retreated,
    Sapped,
    Scarred,
    Sighted,
    Surveyed,
    TurnBegan,
    Volley,
    Wrecked,
)
from components.frontline.scene import Ground, Knowledge, Playback, Things
from components.frontline.view import View
from components.language import _
from components.link import Link
from components.match import SIDE_NAMES
from systems.frontline.rules.land import scarred
from systems.scene.backlog import cue_result, work_off
from systems.scene.cues import cue
from systems.scene.frontline.ground_events import show_ground_event
from systems.scene.frontline.unit_events import show_unit_event
from systems.scene.frontline.units import shown_by_handle
from systems.scene.notices import notify
from systems.world import the


class KnowledgeSystem(esper.Processor):
    """Takes in updates: the view at once, and the events into the queue."""

    def process(self) -> None:
        link, known = the(Link), the(Knowledge)
        while link.updates:
            update = link.updates.popleft()
            known.view, known.land = update.view, scarred(known.land, update.view.scars)
            the(Playback).queue.extend((*update.events, update.view))


class PlaybackSystem(esper.Processor):
    def process(self) -> None:
        the(Playback).started.clear()
        work_off(the(Playback), View, _start)


def _start(item: Event | View, now: float) -> float:
    playback, ground = the(Playback), the(Ground)
    if isinstance(item, View):
        playback.shown, ground.land = item, scarred(ground.land, item.scars)
        return 0
    things: Things = {structure.hex: structure for structure in playback.shown.structures}
    things.update((handle, shown.unit) for handle, (_entity, shown) in shown_by_handle().items())
    playback.started.append((item, things))
    return _show(ground, item, now)


def _show(ground: Ground, event: Event, now: float) -> float:
    """Start an event's animation, and return how long the next must wait."""
    known = the(Knowledge)
    match event:
        case Sighted() | Lost() | Blocked() | Volley() | Wrecked() | Repaired():
            return show_unit_event(ground, event, now)
        case Scarred() | Surveyed() | Razed() | Blast() | Sapped() | Delivered() | Captured():
            return show_ground_event(ground, event, now)
        case TurnBegan(seat) if known.playing and seat == known.view.seat:
            cue("your_turn", when=now)
        case Retreated(seat):
            notify(_("{side} is out of the fight.").format(side=_(SIDE_NAMES[seat])))
        case Ended(outcome):
            cue_result(outcome.winners, known.view.seat if known.playing else None, now)
    return 0
