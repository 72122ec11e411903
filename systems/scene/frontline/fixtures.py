"""How the things that stay put look: structures, relays, mines, and the sites of queued jobs."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

import esper

from components.frontline.board import Hex
from components.frontline.scene import Aids, Cursor, Ground, Knowledge, Playback
from components.frontline.tables import Blueprint
from components.frontline.view import View
from components.palette import NEUTRAL, SEATS, WHITE
from components.scene import Animation, Layer, Level, Position, Sprite, Tier
from systems.frontline.rules.bases import sites
from systems.scene.frontline import emblems
from systems.scene.frontline.layout import centre, flat
from systems.scene.insignia import insignia
from systems.world import the

REMEMBERED = "#66758C"  # the tint of a structure that is out of sight
RELAY_FRAMES = tuple(f"base/relay_{frame // 2}" for frame in range(8))


class Look(NamedTuple):
    hex: Hex
    tier: int
    frames: tuple[Sprite, ...]
    opacity: float = 1


class FixtureSystem(esper.Processor):
    """Keeps one entity for each look that the shown view calls for."""

    def __init__(self) -> None:
        self._drawn: object = None
        self._entities: dict[tuple[Look, int], int] = {}  # by look and gap

    def process(self) -> None:
        view, ground, placing = the(Playback).shown, the(Ground), the(Aids).placing
        wanted = view, ground.lit, ground.gap, placing and (placing, the(Cursor).hex)
        if wanted == self._drawn:
            return
        self._drawn = wanted
        looks = dict.fromkeys((look, ground.gap) for look in (*_looks(ground, view), *_ghost(ground, placing)))
        for gone in self._entities.keys() - looks.keys():
            esper.delete_entity(self._entities.pop(gone), immediate=True)
        for look, gap in looks:
            if (look, gap) not in self._entities:
                level = Level(look.tier, flat(ground, look.hex)[1] - 1, opacity=look.opacity)
                entity = self._entities[look, gap] = esper.create_entity(
                    Position(*centre(ground, look.hex)), level, look.frames[0]
                )
                if len(look.frames) > 1:
                    esper.add_component(entity, Animation(look.frames, 2 * sum(look.hex)))


def structure_images(blueprint: Blueprint, facing: int = 2) -> list[str]:
    """Its idle loop, or its one image."""
    stem = f"base/{blueprint.model}"
    return [f"{stem}_{frame}" for frame in range(blueprint.frames)] or [f"{stem}_{facing}" if blueprint.turns else stem]


def painted(images: list[str] | tuple[str, ...], colour: str, tint: str = WHITE) -> tuple[Sprite, ...]:
    """All frames share the first one's shadow."""
    paint = colour if tint == WHITE else colour + "80"
    shadow = Layer(f"{images[0]}.shadow")
    return tuple(Sprite((shadow, Layer(image, tint=tint), Layer(f"{image}.team", tint=paint))) for image in images)


def _looks(ground: Ground, view: View) -> Iterator[Look]:
    blueprints = ground.land.tables.structures
    for structure in view.structures:
        blueprint, place, colour = blueprints[structure.kind], structure.hex, SEATS[structure.seat]
        images, tier = structure_images(blueprint, structure.facing), Tier.PLATES - 2 if blueprint.flat else Tier.UNITS
        lit = ground.lit is None or place in ground.lit
        yield Look(place, tier, painted(images, colour) if lit else painted(images[:1], colour, REMEMBERED))
        yield _owned(place, structure.seat)
        if structure.points < blueprint.points:
            bar = emblems.health_bar(structure.seat, ceil(structure.points / blueprint.points * emblems.PIPS))
            yield Look(place, Tier.MARKS, (Sprite((Layer(bar, 0, 30),)),))
    for relay in view.relays:
        colour = NEUTRAL if relay.seat is None else SEATS[relay.seat]
        yield Look(relay.hex, Tier.PLATES, (Sprite((Layer(emblems.claim(colour)),)),))
        yield Look(relay.hex, Tier.UNITS, painted(RELAY_FRAMES, colour))
        if relay.seat is not None:
            yield _owned(relay.hex, relay.seat)
    for mine in view.mines:
        yield Look(mine.hex, Tier.PLATES - 2, (Sprite((Layer(emblems.ring(SEATS[mine.seat]), scale=0.7),)),))
        yield Look(mine.hex, Tier.PLATES - 1, painted(["base/mine"], SEATS[mine.seat]))
        yield _owned(mine.hex, mine.seat)
    for base in view.bases:
        for job in base.queue:
            if job.site:
                yield Look(
                    job.site, Tier.UNITS, painted(structure_images(blueprints[job.kind])[:1], SEATS[base.seat]), 0.45
                )


def _owned(place: Hex, seat: int) -> Look:
    return Look(place, Tier.MARKS, (Sprite((insignia(seat, -32, 30, 1.4),)),))


def _ghost(ground: Ground, placing: str) -> Iterator[Look]:
    """The structure that a click would order."""
    known, place = the(Knowledge), the(Cursor).hex
    if placing and place and place in sites(known.land, known.view):
        images = structure_images(ground.land.tables.structures[placing])[:1]
        yield Look(place, Tier.UNITS, painted(images, SEATS[known.view.seat]), 0.85)
