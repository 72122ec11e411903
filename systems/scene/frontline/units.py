"""How units look: the mech or contact, its plate and its health bar, and what is left behind."""

from functools import lru_cache
from math import ceil

import esper

from components.frontline.scene import Ground, Preview, Shown
from components.frontline.tables import Design, Part
from components.frontline.view import Card, Unit
from components.images import Lettering
from components.palette import SEATS, WHITE
from components.scene import Clock, Glide, Label, Layer, Level, Position, Sprite, Text, Tier
from systems.frontline.rules.body import new_body, points_left
from systems.scene.frontline import emblems
from systems.scene.frontline.layout import centre, flat
from systems.scene.insignia import insignia
from systems.world import put, the

TURN_TIME = 0.12  # seconds for one facing
STRIDE_RATE = 11  # walk frames a second
BAR_HEIGHT = 92  # above the feet


def spawn_unit(ground: Ground, unit: Unit) -> int:
    shown = Shown(unit, 2 * unit.card.facing if unit.card else 0)
    return esper.create_entity(shown, Position(*centre(ground, unit.hex)), Sprite(), Level(Tier.UNITS))


def shown_by_handle() -> dict[int, tuple[int, Shown]]:
    return {shown.unit.handle: (entity, shown) for entity, shown in esper.get_component(Shown)}


@lru_cache(maxsize=1024)
def mech_sprite(model: str, seat: int, heading: int, stride: int | None = None, dark: bool = False) -> Sprite:
    standing = f"mechs/{model}_{heading // 2}"
    pose = f"{standing}_half" if heading % 2 else standing if stride is None else f"{standing}_walk{stride}"
    team = Layer(f"{pose}.team", tint=SEATS[seat] + ("70" if dark else ""))
    return Sprite((Layer(f"{standing}.shadow"), Layer(pose, tint="#707888" if dark else WHITE), team))


@lru_cache(maxsize=256)
def plate_sprite(seat: int, selected: bool, heading: int) -> Sprite:
    return Sprite((Layer(emblems.plate(seat, selected)), Layer(emblems.prow(seat, selected, heading))))


def contact_look(seat: int) -> tuple[Sprite, Text]:
    sprite = Sprite((Layer(emblems.contact(seat)), insignia(seat, 0, -68, 1.4)))
    return sprite, Text((Label(Lettering("?", 22, "Bold", 0.5), 0, -38, SEATS[seat]),))


def condition(design: Design, card: Card) -> float:
    """From 1 to 0. The centre torso counts double, since a mech dies with it however whole its limbs are."""
    whole, body = new_body(design), card.body
    core = (body.armour[Part.CENTRE] + body.structure[Part.CENTRE]) / (design.armour.centre + design.structure.centre)
    overall = points_left(body) / points_left(whole)
    return min(overall, (overall + core) / 2)


class TurningSystem(esper.Processor):
    """Swings each mech's picture round to its facing, half a facing at a time."""

    def process(self) -> None:
        played = the(Clock).played
        for _entity, shown in esper.get_component(Shown):
            while shown.unit.card and shown.heading != 2 * shown.unit.card.facing and played >= shown.turned_at:
                shown.heading = (
                    shown.heading + (1 if (2 * shown.unit.card.facing - shown.heading) % 12 <= 6 else -1)
                ) % 12
                shown.turned_at += TURN_TIME / 2


class UnitLookSystem(esper.Processor):
    """Gives each unit its sprite, and keeps a plate under it and a bar over it."""

    def __init__(self) -> None:
        self._extras: dict[int, tuple[int, int]] = {}  # a unit's plate and bar
        self._looks: dict[int, object] = {}

    def process(self) -> None:
        ground, preview, played = the(Ground), the(Preview), the(Clock).played
        units = esper.get_components(Shown, Position, Level)
        for gone in self._extras.keys() - {entity for entity, _parts in units}:
            del self._looks[gone]
            for extra in self._extras.pop(gone):
                esper.delete_entity(extra, immediate=True)
        for entity, (shown, position, level) in units:
            glide = esper.try_component(entity, Glide)
            selected = preview.unit is not None and preview.unit.handle == shown.unit.handle
            planned = selected and len(preview.trail) > 1
            stride = int(played * STRIDE_RATE) % 4 if glide and not glide.arc and played >= glide.begins else None
            look = shown.unit, shown.heading, stride, selected, planned, glide is None, ground.gap
            if look != self._looks.get(entity):
                self._looks[entity] = look
                if entity not in self._extras:
                    plate = esper.create_entity(position, Level(Tier.PLATES))
                    self._extras[entity] = plate, esper.create_entity(position, Level(Tier.MARKS))
                if not glide:
                    position.x, position.y = centre(ground, shown.unit.hex)
                level.depth, level.opacity = flat(ground, shown.unit.hex)[1], 0.35 if planned else 1
                self._dress(entity, shown, stride, selected, bare=planned or bool(glide and glide.arc))

    def _dress(self, entity: int, shown: Shown, stride: int | None, selected: bool, bare: bool) -> None:
        (plate, bar), seat, card = self._extras[entity], shown.unit.seat, shown.unit.card
        if card is None:
            for part in contact_look(seat):
                put(entity, part)
            return
        design = the(Ground).land.tables.mechs[card.design]
        pips = Layer(emblems.health_bar(seat, ceil(condition(design, card) * emblems.PIPS)), 0, -BAR_HEIGHT)
        put(entity, Text())
        put(entity, mech_sprite(design.model, seat, shown.heading, stride, card.heat.shutdown))
        put(plate, Sprite() if bare else plate_sprite(seat, selected, shown.heading))
        pointer = (Layer(emblems.POINTER, 0, -BAR_HEIGHT),) if selected else ()
        put(bar, Sprite(() if bare else (pips, insignia(seat, -32, -BAR_HEIGHT, 1.4), *pointer)))
