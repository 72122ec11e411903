from collections.abc import Iterator
from math import dist, inf

from components.blast.scene import Stage
from components.blast.things import Bomb, Flying, Loaded, Motion, Sliding
from components.scene import Tier
from systems.scene.blast.mirror import Look, MirrorSystem
from systems.scene.blast.places import art, between, centre, feet, liveried, unit
from systems.scene.effects import is_calm

PULSE, PANIC = 9, 45  # ticks for each frame, and before the blast when the pulse quickens
ARC, UNDERFOOT = 170, 44  # pixels


class BombSystem(MirrorSystem):
    def looks(self, stage: Stage) -> Iterator[Look]:
        for bomb, motion in stage.view.bombs:
            yield from _looks(stage, bomb, motion)
        for bomb in stage.early_bombs:
            yield from _looks(stage, bomb, None)


def _looks(stage: Stage, bomb: Bomb, motion: Motion | None) -> Iterator[Look]:
    table, at, left = stage.briefing.tables.bombs, centre(stage, bomb.cell), max(0, int(bomb.due - stage.now))
    pulse = -(left // (PULSE if left > PANIC else PULSE // 3)) % 4
    role = f"bomb_{2 * (left <= PANIC) if is_calm() else pulse}"
    shadow = art(stage, "bomb.shadow")
    match motion:
        case Flying(origin, target, lands):
            share = 1 - min(1, (lands - stage.now) / table.flight)
            at, lift = between(centre(stage, origin), centre(stage, target), share), 4 * ARC * share * (1 - share)
            yield Look((bomb.number, "shadow"), target, centre(stage, target), Tier.PLATES, shadow * 2, 0, share)
            yield Look(bomb.number, target, at, Tier.EFFECTS, liveried(stage, role, bomb.seat), lift * unit(stage))
            return
        case Loaded():
            yield Look(bomb.number, bomb.cell, at, Tier.UNITS, liveried(stage, role, bomb.seat, scale=0.65))
            return
        case Sliding(heading, arrives):
            behind = centre(stage, bomb.cell - stage.layout.steps[heading])
            at = between(at, behind, min(1, (arrives - stage.now) / table.slide))
    yield Look(bomb.number, bomb.cell, at, Tier.UNITS, shadow + liveried(stage, role, bomb.seat))
    gaps = (dist(at, mech) for seat in range(len(stage.view.bodies)) if (mech := feet(stage, seat)))
    if (hidden := 1 - min(gaps, default=inf) / (UNDERFOOT * unit(stage))) > 0:  # so it shows through the mech
        yield Look(
            (bomb.number, "through"),
            bomb.cell,
            at,
            Tier.UNITS + 1,
            liveried(stage, role, bomb.seat),
            0,
            min(0.85, 2 * hidden),
        )
