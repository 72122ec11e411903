"""The fight behind the title screen. It is for show: no rules world stands behind it."""

from dataclasses import dataclass
from itertools import cycle
from random import Random

import esper

from components.frontline.board import Hex
from components.frontline.events import Shot
from components.frontline.scene import Ground
from components.frontline.tables import Design
from components.scene import Camera, Clock, Glide, Level, Position, Tier, Viewport
from components.settings import Settings
from components.sound import Cues
from systems.frontline.rules.hexes import distance, facing_towards, within
from systems.frontline.rules.land import depth_at, is_open, on_map, terrain_at
from systems.scene.frontline.effects import volley
from systems.scene.frontline.layout import centre, flat
from systems.scene.frontline.units import STRIDE_RATE, mech_sprite
from systems.world import each, put, the

POSED = (("assault", 2, 1), ("trooper", 3, -2))  # each side's mechs, and their hexes from the middle
STEP_TIME, REST = 0.6, 1.6  # seconds; a still screen costs nothing, so the rests keep it cheap


@dataclass(slots=True)
class Actor:
    design: Design
    seat: int
    home: Hex  # it keeps within a hex of this
    hex: Hex
    facing: int


def _is_bare(ground: Ground, place: Hex) -> bool:
    land = ground.land
    return on_map(land, place) and is_open(land, place) and not (depth_at(land, place) or terrain_at(land, place).props)


def cast(ground: Ground) -> None:
    """Stand each side's mechs round the middle of the map."""
    middle = ground.land.board.columns // 2, ground.land.board.rows // 2
    spots = [place for place in within(middle, 4) if _is_bare(ground, place) and abs(place[1] - middle[1]) < 4]
    for seat, across in enumerate((-1, 1)):
        for design, column, row in POSED:
            wanted = middle[0] + across * column, middle[1] + across * row
            place = min(spots, key=lambda spot: distance(spot, wanted))
            spots = [spot for spot in spots if distance(spot, place) > 1]
            actor = Actor(ground.land.tables.mechs[design], seat, place, place, facing_towards(place, middle))
            sprite = mech_sprite(actor.design.model, seat, 2 * actor.facing)
            esper.create_entity(
                actor, Position(*centre(ground, place)), sprite, Level(Tier.UNITS, flat(ground, place)[1])
            )


class PageantSystem(esper.Processor):
    """One mech at a time takes a step and fires, and the sides take turns. With reduced motion they stand still."""

    def __init__(self) -> None:
        self._dice, self._due = Random(1), REST
        actors = each(Actor)
        self._deeds = cycle((deed, *actors[index]) for index in (0, 3, 1, 2) for deed in (self._step, self._fire))

    def process(self) -> None:
        now, width = the(Clock).played, the(Viewport).width
        the(Camera).zoom = 1.0 if width >= 1100 else 0.7 if width >= 800 else 0.5
        if now >= self._due and not the(Settings).reduced_motion:
            deed, entity, actor = next(self._deeds)
            self._due = now + deed(entity, actor, now)
            the(Cues).waiting.clear()  # the music has the title screen to itself
        for entity, actor in esper.get_component(Actor):
            stride = int(now * STRIDE_RATE) % 4 if esper.has_component(entity, Glide) else None
            put(entity, mech_sprite(actor.design.model, actor.seat, 2 * actor.facing, stride))

    def _step(self, entity: int, actor: Actor, now: float) -> float:
        ground, taken = the(Ground), {other.hex for _entity, other in each(Actor)}
        near = (place for place in within(actor.home, 1) if distance(place, actor.hex) == 1 and place not in taken)
        if not (ways := [place for place in near if _is_bare(ground, place)]):
            return 0
        start, actor.hex = actor.hex, self._dice.choice(ways)
        actor.facing = facing_towards(start, actor.hex)
        esper.add_component(entity, Glide(centre(ground, start), centre(ground, actor.hex), now, STEP_TIME))
        esper.component_for_entity(entity, Level).depth = flat(ground, actor.hex)[1]
        return STEP_TIME + 0.3

    def _fire(self, _entity: int, actor: Actor, now: float) -> float:
        ground = the(Ground)
        target = self._dice.choice([other.hex for _entity, other in each(Actor) if other.seat != actor.seat])
        actor.facing = facing_towards(actor.hex, target)
        weapons = [ground.land.tables.weapons[mount.weapon] for mount in actor.design.mounts[:3]]
        hits = [self._dice.random() < 0.7 for _weapon in weapons]
        shots = ((weapon.effect, Shot(0, hit, weapon.damage * hit)) for weapon, hit in zip(weapons, hits, strict=True))
        return volley(centre(ground, actor.hex), centre(ground, target), actor.seat, list(shots), now) + REST
