"""Shots, jump jets, sensor pings and debris."""

from collections.abc import Sequence
from math import atan2, dist

import esper

from components.frontline.board import Hex
from components.frontline.events import Shot
from components.frontline.scene import Ground
from components.images import Point
from components.language import _
from components.palette import GOLD, ICE, MUTED, SEATS, WHITE
from components.scene import Animation, Glide, Layer, Level, Lifetime, Position, Sprite, Tier
from systems.scene.cues import cue
from systems.scene.debris import shatter
from systems.scene.drawing import segment
from systems.scene.effects import blast, caption, flash, is_calm, near, puff, scatter, spawn
from systems.scene.frontline import emblems
from systems.scene.frontline.layout import centre, flat

CHEST = 44  # pixels above the feet
STAGGER = 0.16  # seconds between a volley's weapons
SHELL_SPEED, MISSILE_SPEED = 2200, 1100  # pixels a second
ARMOUR = "#2B303A", "#59616F", "#A9B1BD", "#FFB04A"  # the last is still glowing
MASONRY = "#D9D3C5", "#B0A999", "#7C7A78", "#4A4F59"


def wreckage(ground: Ground, place: Hex, seat: int, now: float) -> None:
    shatter(centre(ground, place), (*ARMOUR, SEATS[seat]), now + 0.1, 18, 1.3, flat(ground, place)[1])


def masonry(ground: Ground, place: Hex, now: float) -> None:
    shatter(centre(ground, place), MASONRY, now + 0.1, 22, 1.5, flat(ground, place)[1])


def ping(at: Point, seat: int, now: float) -> None:
    frames = tuple(Sprite((Layer(emblems.ring(SEATS[seat]), scale=0.6 + frame / 10),)) for frame in range(14))
    spawn(at, Lifetime(now, 0.6, fades=True), Animation(frames))


def jets(glide: Glide) -> None:
    cue("jump", glide.start, glide.begins)
    cue("land", glide.end, glide.begins + glide.lasts)
    flame = Sprite((Layer("effects/flash", 0, -26, scale=1.4),))
    life, level = Lifetime(glide.begins, glide.lasts, fades=True), Level(Tier.PLATES, opacity=0)
    if not is_calm():
        esper.create_entity(Position(*glide.start), level, life, flame, glide)
    for feet, when in ((glide.start, glide.begins), (glide.end, glide.begins + glide.lasts)):
        for _index in range(5):
            puff(near(feet, 28), when)


def volley(own: Point, feet: Point, seat: int, shots: Sequence[tuple[str, Shot]], now: float) -> float:
    """Fire each weapon in turn, by its effect, and return how long until the last has landed."""
    share = 34 / dist(own, feet)
    muzzle = own[0] + (feet[0] - own[0]) * share, own[1] + (feet[1] - own[1]) * share - CHEST
    landed = now
    for index, (effect, shot) in enumerate(shots):
        fired = now + 0.12 + STAGGER * index
        wide = feet[0] + scatter.choice((-52, 52)), feet[1] + scatter.uniform(-20, 20)
        end = near((feet[0], feet[1] - (14 if effect == "kick" else CHEST)), 9) if shot.hit else wide
        arrives = _fly(effect, near(muzzle, 7), end, seat, fired)
        cue(effect, own, fired)
        cue("hit" if shot.hit else "miss", feet, arrives)
        if shot.hit:
            blast(end, arrives, 0.7)
        else:
            puff(end, arrives, "#D8C8A8")
        landed = max(arrives, landed + STAGGER)
        caption(feet, _verdict(shot), landed, GOLD if shot.hit else MUTED, 24 * (-1) ** index * (len(shots) > 1))
    return landed + 0.3 - now


def _verdict(shot: Shot) -> str:
    return _("Miss") if not shot.hit else f"−{shot.damage}" if shot.damage else _("Hit")


def _fly(effect: str, start: Point, end: Point, seat: int, now: float) -> float:
    """Returns when it arrives."""
    across, down, length = end[0] - start[0], end[1] - start[1], max(1, dist(start, end))
    if effect == "kick":
        flash(end, Lifetime(now, 0.15), Sprite((Layer("effects/flash", scale=1.8),)))
        return now
    flash(start, Lifetime(now, 0.1), Sprite((Layer("effects/flash", scale=1.3),)))
    if effect in ("beam", "rail"):
        strokes: tuple[tuple[str, int], ...] = (
            ((SEATS[seat] + "50", 11), (SEATS[seat], 5), (WHITE, 2))
            if effect == "beam"
            else ((ICE + "60", 7), (WHITE, 3))
        )
        strokes = strokes[:1] if is_calm() else strokes  # the faint halo alone
        beam = Sprite(tuple(segment((0, 0), (across, down), *stroke) for stroke in strokes))
        spawn(start, Lifetime(now, 0.3, fades=True), beam)
        return now + 0.05
    if effect == "missile":
        sprite, speed, count = (
            Sprite((Layer("effects/missile", scale=1.3, angle=atan2(down, across)),)),
            MISSILE_SPEED,
            4,
        )
    else:
        tail, width = (-across / length * 26, -down / length * 26), 6 if effect == "shell" else 3
        sprite = Sprite((segment(tail, (0, 0), GOLD, width), segment(tail, (0, 0), WHITE, width / 3)))
        speed, count = SHELL_SPEED, 1 if effect == "shell" else 5
    lasts = 0.08 + length / speed
    for index in range(count):
        begins, arc = now + 0.04 * index, scatter.uniform(0.05, 0.16) * length if effect == "missile" else 0
        spawn(start, Lifetime(begins, lasts), sprite, Glide(start, near(end, 3 * index), begins, lasts, arc))
    return now + lasts
