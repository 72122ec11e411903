"""How each event about a unit is shown. Each function starts an animation, and returns how long the next must wait."""

import esper
from msgspec.structs import replace

from components.frontline.commands import KICK
from components.frontline.events import Blocked, Lost, Repaired, Sighted, Volley, Wrecked
from components.frontline.mech import Gait
from components.frontline.scene import Ground, Knowledge, Playback, Shown
from components.frontline.view import Unit
from components.language import _
from components.palette import GOOD
from components.scene import Glide
from systems.frontline.rules.hexes import distance
from systems.scene.camera import look_at
from systems.scene.cues import cue
from systems.scene.effects import caption, explosion
from systems.scene.frontline import effects
from systems.scene.frontline.layout import centre
from systems.scene.frontline.planning import is_enemy
from systems.scene.frontline.units import TURN_TIME, shown_by_handle, spawn_unit
from systems.world import the

STEP_TIME, JUMP_TIME, SLIDE_TIME = 0.2, 0.7, 0.5  # seconds


def show_unit_event(ground: Ground, event: Sighted | Lost | Blocked | Volley | Wrecked | Repaired, now: float) -> float:
    units, playback = shown_by_handle(), the(Playback)
    match event:
        case Sighted(unit) if unit.handle in units:
            return _change(ground, *units[unit.handle], unit, now)
        case Sighted(unit):
            spawn_unit(ground, unit)
            effects.ping(centre(ground, unit.hex), unit.seat, now)
            if is_enemy(the(Knowledge), unit):
                cue("contact", centre(ground, unit.hex), now)
        case Lost(handle):
            esper.delete_entity(units[handle][0], immediate=True)
        case Blocked(handle):
            caption(centre(ground, units[handle][1].unit.hex), _("Blocked"), now)
            cue("refuse", when=now)
        case Repaired(handle, points):
            caption(centre(ground, units[handle][1].unit.hex), f"+{points}", now, GOOD)
            cue("repair", centre(ground, units[handle][1].unit.hex), now)
        case Volley():
            return _volley(ground, event, {handle: shown.unit for handle, (_entity, shown) in units.items()}, now)
        case Wrecked(handle, wreck):
            esper.delete_entity(units[handle][0], immediate=True)
            playback.shown = replace(playback.shown, wrecks=(*playback.shown.wrecks, wreck))
            effects.wreckage(ground, wreck.hex, units[handle][1].unit.seat, now)
            return explosion(centre(ground, wreck.hex), now)
    return 0


def _volley(ground: Ground, volley: Volley, units: dict[int, Unit], now: float) -> float:
    tables, attacker, target = ground.land.tables, volley.attacker, volley.target
    if isinstance(attacker, int):
        unit = units[attacker]
        assert unit.card, "a team is told only of volleys by mechs that it has identified"
        origin, seat, weapons = unit.hex, unit.seat, [mount.weapon for mount in tables.mechs[unit.card.design].mounts]
    else:
        turret = next(each for each in the(Playback).shown.structures if each.hex == attacker)
        origin, seat, weapons = attacker, turret.seat, list(tables.structures[turret.kind].weapons)
    start, end = centre(ground, origin), centre(ground, units[target].hex if isinstance(target, int) else target)
    look_at(end, start)
    shots = (
        ("kick" if shot.mount == KICK else tables.weapons[weapons[shot.mount]].effect, shot) for shot in volley.shots
    )
    return effects.volley(start, end, seat, list(shots), now)


def _change(ground: Ground, entity: int, shown: Shown, unit: Unit, now: float) -> float:
    old, shown.unit, shown.turned_at = shown.unit, unit, now
    card = unit.card
    if card and not old.card:
        shown.heading = 2 * card.facing
        effects.ping(centre(ground, unit.hex), unit.seat, now)
    if card and old.card and card.heat.shutdown > old.card.heat.shutdown:
        caption(centre(ground, unit.hex), _("Shut down"), now)
        cue("shutdown", centre(ground, unit.hex), now)
    turning = TURN_TIME if card and old.card and card.facing != old.card.facing else 0
    if turning:
        cue("turn", centre(ground, unit.hex), now)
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
        cue("step", end, glide.begins + STEP_TIME / 2)
    esper.add_component(entity, glide)
    return glide.begins + glide.lasts - now
