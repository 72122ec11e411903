"""A fight: both pieces step out face up, clash, and whoever lost fades away."""

import esper

from components.images import Point
from components.ranks.events import Fought
from components.ranks.pieces import SIDE, Rank
from components.scene import Anchor, Animation, Glide, Layer, Level, Lifetime, Position, Sprite, Tier
from systems.ranks.rules.fights import survivors
from systems.scene.cues import cue
from systems.scene.effects import explosion, flash, puff
from systems.scene.ranks.knowing import numeral
from systems.scene.ranks.layout import WIDTH, centre
from systems.scene.ranks.tokens import piece_sprite, plaque

APPROACH, STARE, CLASH, SETTLE = 0.25, 0.55, 0.12, 0.4  # seconds
APART, LARGER = 42, 1.4  # pixels from the square's centre, and the pieces' size
SPARKS = tuple(Sprite((Layer(f"effects/clash_{frame}", scale=1.3),)) for frame in range(6))


def show_fight(fight: Fought, start: Point, now: float) -> float:
    """Returns how long it lasts."""
    (x, y), strikes = centre(fight.target), now + APPROACH + STARE + CLASH
    way, middle = 1 if start[0] > x else -1, min(max(x, APART), (SIDE - 1) * WIDTH - APART)  # clear of the panels
    sides = (fight.attacker, fight.seat, start, way), (fight.defender, 1 - fight.seat, (x, y), -way)
    for (rank, seat, origin, side), survives in zip(sides, survivors(fight.attacker, fight.defender), strict=True):
        ready, met = (middle + side * APART, y), (middle + side * APART / 2, y)
        _leg(rank, seat, Glide(origin, ready, now, APPROACH, arc=12))
        _leg(rank, seat, Glide(ready, ready, now + APPROACH, STARE))
        _leg(rank, seat, Glide(ready, met, strikes - CLASH, CLASH))
        end: Point = (x, y) if survives else (middle + side * APART * 1.6, y + 6)
        _leg(rank, seat, Glide(met, end, strikes, SETTLE, arc=0 if survives else 16), fades=not survives)
        if not survives:
            puff(ready, strikes + SETTLE / 2)
    cue("contact", (x, y), now)
    if fight.defender is Rank.BOMB and fight.attacker is not Rank.MINER:
        explosion((x, y), strikes)
    else:
        cue({Rank.FLAG: "capture", Rank.BOMB: "lay"}.get(fight.defender, "kick"), (x, y), strikes)
        flash((middle, y - 30), Lifetime(strikes, 0.3), Animation(SPARKS))
    return strikes + SETTLE - now


def _leg(rank: Rank, seat: int, glide: Glide, fades: bool = False) -> None:
    life, at = Lifetime(glide.begins, glide.lasts, fades), Position(*glide.start)
    esper.create_entity(at, Level(Tier.EFFECTS - 2, opacity=0), life, glide, piece_sprite(rank, seat, scale=LARGER))
    esper.create_entity(
        at, Level(Tier.EFFECTS - 1, anchor=Anchor.PINNED, opacity=0), life, plaque(numeral(rank), scale=LARGER)
    )
