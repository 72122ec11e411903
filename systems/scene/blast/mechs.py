from collections.abc import Iterator

from components.blast.arena import WALL
from components.blast.events import Cause
from components.blast.scene import Loss, Stage
from components.blast.tables import CELL
from components.blast.things import Body
from components.scene import Tier
from systems.scene.blast.mirror import Look, MirrorSystem
from systems.scene.blast.places import art, between, centre, feet, liveried, unit
from systems.scene.effects import is_calm
from systems.scene.insignia import insignia

STRIDE = CELL // 4  # steps for each frame of the walk
FALL = 30  # ticks to vanish down a hole
BLINK = 5  # ticks
BADGE = 63  # pixels from a mech's feet up to its side's shape


class MechSystem(MirrorSystem):
    """Mechs, and what is left where the scene saw one fall."""

    def looks(self, stage: Stage) -> Iterator[Look]:
        for seat, body in enumerate(stage.view.bodies):
            if body:
                yield (look := _standing(stage, seat, body))
                badge = insignia(seat, 0, -BADGE * unit(stage), 1.3 * unit(stage))
                yield Look((seat, "insignia"), look.cell, look.at, Tier.MARKS, (badge,))
            elif seat in stage.losses:
                yield from _fallen(stage, seat, stage.losses[seat])


def _standing(stage: Stage, seat: int, body: Body) -> Look:
    gear, was, own = stage.view.gear[seat], stage.before.bodies[seat], stage.foreseen
    walking = bool(was and (was.x, was.y) != (body.x, body.y))
    if own and own.seat == seat:
        body, walking = own.body, own.walking
    pose, walk = f"mech_{body.facing}", f"_walk{(body.x + body.y) // STRIDE % 4}" * walking
    layers = art(stage, f"{pose}.shadow") + liveried(stage, pose + walk, seat) + art(stage, "shield") * gear.shield
    blinking = stage.view.tick < gear.safe_until and (is_calm() or stage.view.tick // BLINK % 2)
    at = feet(stage, seat) or centre(stage, body.cell)
    return Look(seat, body.cell, (at[0], at[1] + 1), Tier.UNITS, layers, 1, 0.4 if blinking else 1)  # before its bomb


def _fallen(stage: Stage, seat: int, loss: Loss) -> Iterator[Look]:
    share = max(0, stage.now - loss.tick) / FALL
    if loss.cause is Cause.HOLE and share < 1:
        layers = liveried(stage, "mech_2", seat, scale=1 - 0.07 * int(10 * share))
        at = between(loss.at, centre(stage, loss.cell), min(1, 3 * share))
        yield Look(seat, loss.cell, at, Tier.UNITS, layers, -14 * share * unit(stage), 1 - share * share)
    elif loss.cause is Cause.FLAME and stage.view.ground[loss.cell] != WALL:
        yield Look(seat, loss.cell, loss.at, Tier.GROUND, art(stage, "wreck"))
