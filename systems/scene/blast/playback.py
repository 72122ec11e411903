"""From updates to the latest view, and from their events to sounds and effects."""

import esper

from components.blast import events
from components.blast.scene import Loss, Stage
from components.blast.view import Phase, View
from components.link import Link
from components.palette import ICE, SEATS
from components.scene import Clock, Glide, Lifetime, Sprite
from systems.scene.backlog import cue_result
from systems.scene.blast.places import art, centre, true_feet, unit
from systems.scene.blast.timing import count_shown, in_sudden_death
from systems.scene.cues import cue
from systems.scene.debris import shatter
from systems.scene.effects import blast, puff, spawn
from systems.world import the

SOUNDS = {events.Planted: "plant", events.Kicked: "punt", events.Lobbed: "lob", events.Exploded: "boom"}
SCRAP = "#D9D8D0", "#5A6372", "#262B35"


class PlaybackSystem(esper.Processor):
    """Real time does not wait, so there is no backlog: each event is shown as it comes."""

    def __init__(self, player: int | None) -> None:
        """`player` is the seat of the only person playing, if there is one."""
        self._player = player

    def process(self) -> None:
        link, stage, now = the(Link), the(Stage), the(Clock).played
        while link.updates:
            update = link.updates.popleft()
            for event in update.events:
                _show(stage, event, now)
            stage.before, stage.view, stage.now = stage.view, update.view, update.view.tick
            self._announce(stage, stage.before, stage.view)
        stage.now = max(stage.before.tick, stage.view.tick - link.lead)

    def _announce(self, stage: Stage, before: View, view: View) -> None:
        table = stage.briefing.tables.rounds
        if view.outcome:
            cue_result(view.outcome.winners, self._player, 0)
        elif view.phase is Phase.COUNTDOWN and (
            not before.tick or count_shown(table, view) != count_shown(table, before)
        ):
            cue("count")
        elif view.phase is not before.phase:
            cue("go" if view.phase is Phase.FIGHT else "round")
        elif in_sudden_death(table, view) and not in_sudden_death(table, before):
            cue("alarm")


def _show(stage: Stage, event: events.Event, now: float) -> None:
    at, size = centre(stage, event.cell), unit(stage)
    match event:
        case events.CrateBroke():
            cue("crate", at)
            shatter(at, stage.theme.debris, now, 6, size)
        case events.Collected(_cell, _seat, kind):
            cue("pickup", at)
            rise = Glide((at[0], at[1] - 30 * size), (at[0], at[1] - 76 * size), now, 0.5)
            spawn(rise.start, Lifetime(now, 0.5, fades=True), Sprite(art(stage, f"pickup_{kind}", scale=0.7)), rise)
        case events.ShieldBroke():
            cue("shield", at)
            shatter(at, (ICE,), now, 10, size)
        case events.Planted(cell) if any(bomb.cell == cell for bomb in stage.early_bombs):
            pass  # it has been heard already
        case events.BombLost():
            cue("fall", at)
            puff(at, now)
        case events.WallFell():
            cue("thud", at)
            puff((at[0], at[1] + 20 * size), now)
        case events.Wrecked(cell, seat, cause):
            x, y = true_feet(stage, seat) or at
            stage.losses[seat] = Loss(cell, (x, y), cause, stage.view.tick)
            cue("fall" if cause is events.Cause.HOLE else "explosion", at)
            if cause is not events.Cause.HOLE:
                blast((x, y - 20 * size), now, 1.1 * size, 0.6)
                shatter((x, y), (SEATS[seat], *SCRAP), now, 14, size)
        case _:
            cue(SOUNDS[type(event)], at)
