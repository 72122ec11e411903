"""Shows events one after another. The match does not wait for it; it hurries when it falls behind."""

import esper
from msgspec.structs import replace

from components.frontline.board import Hex
from components.frontline.events import Blocked, Event, Lost, Scarred, Sighted, Volley, Wrecked
from components.frontline.mech import Gait
from components.frontline.scene import Ground, Knowledge, Playback, Shown
from components.frontline.view import Scar, Unit, View
from components.language import _
from components.link import Link
from components.scene import Clock, Glide
from systems.frontline.rules.hexes import distance
from systems.frontline.rules.land import scarred
from systems.scene.camera import look_at
from systems.scene.frontline import effects
from systems.scene.frontline.layout import centre
from systems.scene.frontline.units import TURN_TIME, shown_by_handle, spawn_unit
from systems.world import the

STEP_TIME, JUMP_TIME, SLIDE_TIME = 0.2, 0.7, 0.5  # seconds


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
        playback, clock, ground = the(Playback), the(Clock), the(Ground)
        playback.started.clear()
        if the(Link).caught_up:
            playback.free_at = clock.played
        while playback.queue and playback.free_at <= clock.played:
            item = playback.queue.popleft()
            if isinstance(item, View):
                playback.shown, ground.land = item, scarred(ground.land, item.scars)
            else:
                playback.started.append(
                    (item, {handle: shown.unit for handle, (_entity, shown) in shown_by_handle().items()})
                )
                playback.free_at += _show(ground, item, playback.free_at)
        clock.hurry = min(4, max(1, sum(isinstance(item, View) for item in playback.queue)))
        the(Link).caught_up = not playback.queue and playback.free_at <= clock.played


def _show(ground: Ground, event: Event, now: float) -> float:
    """Start an event's animation, and return how long the next must wait."""
    units, playback = shown_by_handle(), the(Playback)
    match event:
        case Sighted(unit) if unit.handle in units:
            return _change(ground, *units[unit.handle], unit, now)
        case Sighted(unit):
            spawn_unit(ground, unit)
            effects.ping(centre(ground, unit.hex), unit.seat, now)
        case Lost(handle):
            esper.delete_entity(units[handle][0], immediate=True)
        case Blocked(handle):
            effects.caption(centre(ground, units[handle][1].unit.hex), _("Blocked"), now)
        case Volley(attacker, target):
            place: Hex = units[target][1].unit.hex if isinstance(target, int) else target
            origin = centre(ground, units[attacker][1].unit.hex)
            look_at(centre(ground, place), origin)
            return effects.volley(ground, units[attacker][1].unit, place, event, now)
        case Wrecked(handle, wreck):
            esper.delete_entity(units[handle][0], immediate=True)
            playback.shown = replace(playback.shown, wrecks=(*playback.shown.wrecks, wreck))
            return effects.explosion(centre(ground, wreck.hex), now)
        case Scarred(scar):
            return _collapse(ground, scar, now)
    return 0


def _change(ground: Ground, entity: int, shown: Shown, unit: Unit, now: float) -> float:
    old, shown.unit, shown.turned_at = shown.unit, unit, now
    card = unit.card
    if card and not old.card:
        shown.heading = 2 * card.facing
        effects.ping(centre(ground, unit.hex), unit.seat, now)
    if card and old.card and card.heat.shutdown > old.card.heat.shutdown:
        effects.caption(centre(ground, unit.hex), _("Shut down"), now)
    turning = TURN_TIME if card and old.card and card.facing != old.card.facing else 0
    if unit.hex == old.hex:
        return turning
    start, end = centre(ground, old.hex), centre(ground, unit.hex)
    if unit.seat != the(Knowledge).view.seat:
        look_at(end)
    if not (card and old.card):
        glide = Glide(start, end, now, SLIDE_TIME)
    elif card.stride.gait is Gait.JUMP:
        glide = Glide(start, end, now, JUMP_TIME, arc=40 + 14 * distance(old.hex, unit.hex))
        effects.jets(glide)
    else:
        glide = Glide(start, end, now + turning, STEP_TIME)
    esper.add_component(entity, glide)
    return glide.begins + glide.lasts - now


def _collapse(ground: Ground, scar: Scar, now: float) -> float:
    """A building falls with a blast if its hex is lit; one that is found in ruins just changes."""
    land, playback = ground.land, the(Playback)
    playback.shown = replace(playback.shown, scars=(*playback.shown.scars, scar))
    ground.land = scarred(land, playback.shown.scars)
    watched = ground.lit is None or scar.hex in ground.lit
    return effects.explosion(centre(ground, scar.hex), now) if ground.land is not land and watched else 0
