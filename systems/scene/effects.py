"""Blasts, smoke and captions: entities that live for a moment. Nothing here touches the rules' dice."""

from random import Random

import esper

from components.images import Lettering, Point
from components.palette import TEXT, WHITE
from components.scene import Anchor, Animation, Glide, Label, Layer, Level, Lifetime, Position, Sprite, Text, Tier
from components.settings import Settings
from systems.scene.cues import cue
from systems.world import the

BLAST_FRAMES = tuple(f"effects/blast_{frame}" for frame in range(8))
SMOKES = tuple(f"effects/smoke_{number}" for number in range(3))
SOOT = "#555A66"
scatter = Random(0)


def spawn(at: Point, life: Lifetime, *parts: object) -> None:
    esper.create_entity(Position(*at), Level(Tier.EFFECTS, opacity=0), life, *parts)


def is_calm() -> bool:
    """Whether the player has asked for reduced motion."""
    return the(Settings).reduced_motion


def flash(at: Point, life: Lifetime, *parts: object) -> None:
    """For what is bright and brief."""
    if not is_calm():
        spawn(at, life, *parts)


def near(point: Point, spread: float) -> Point:
    return point[0] + scatter.uniform(-spread, spread), point[1] + scatter.uniform(-spread, spread) * 0.7


def blast(at: Point, now: float, scale: float = 1, lasts: float = 0.45) -> None:
    frames = tuple(Sprite((Layer(frame, scale=scale),)) for frame in BLAST_FRAMES)
    flash(at, Lifetime(now, lasts), Animation(frames))
    if is_calm():
        puff(at, now, SOOT)


def puff(at: Point, now: float, tint: str = WHITE) -> None:
    smoke = Sprite((Layer(scatter.choice(SMOKES), tint=tint),))
    spawn(at, Lifetime(now, 0.5, fades=True), smoke, Glide(at, (at[0], at[1] - 14), now, 0.5))


def caption(feet: Point, words: str, now: float, colour: str = TEXT, shift: float = 0) -> None:
    start = feet[0], feet[1] - 70
    text = Text((Label(Lettering(words, 20, "Bold", 0.5, outlined=True), shift, 0, colour),))
    level, glide = Level(Tier.TAGS, anchor=Anchor.PINNED, opacity=0), Glide(start, (start[0], start[1] - 100), now, 1.1)
    esper.create_entity(Position(*start), level, Lifetime(now, 1.1, fades=True), text, glide)


def explosion(feet: Point, now: float, sound: str = "explosion") -> float:
    cue(sound, feet, now)
    blast((feet[0], feet[1] - 34), now, 1.9, 0.75)
    for index in range(4):
        blast(near((feet[0], feet[1] - 24), 34), now + 0.09 * index, 1, 0.55)
        puff(near(feet, 40), now + 0.3 + 0.08 * index)
    return 0.6
