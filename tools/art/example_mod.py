"""Bake the example mod's art: `python -m tools.art.example_mod`, in the same environment as `tools.art.bake`."""

import tempfile
from functools import partial
from pathlib import Path

from PIL import Image

from tools.art.bake import layers
from tools.art.catalogue import WRECK
from tools.art.kit import Model
from tools.art.models import ground, wrecks
from tools.art.models.gait import WALK_FRAMES, Joints, Pose, Rig
from tools.art.models.parts import canopy, claw, hinge, vents
from tools.art.palette import DARK, GLASS, HULL, STEEL, TEAM, Paint
from tools.art.recipe import PROP, TILE, UNIT, UNIT_FRAME, Entries, Recipe
from tools.art.spec import ANCHOR, FACINGS, SIDES
from tools.art.store import ART
from tools.art.studio import Studio

FOLDER = ART.parent / "mods" / "example" / "art"
CRYSTALS = Paint("#B99BF2", glow=0.12, edge=0.3), Paint("#9377DC", glow=0.1, edge=0.3), Paint("#A6DDF0", glow=0.12)


def crystals(variant: int) -> Model:
    m = Model(variant + 3)
    for index, (x, y) in enumerate(m.scatter(6, 0.6, 0.42)):
        size, paint = m.rng.uniform(0.75, 0.95) if index < 2 else m.rng.uniform(0.3, 0.5), m.rng.choice(CRYSTALS)
        for lean, share in ((0, 1), (-0.55, 0.6), (0.6, 0.5)):
            across, along = lean + m.rng.uniform(-0.12, 0.12), m.rng.uniform(-0.3, 0.1)
            foot, neck, tip = (
                (x + across * size * (0.12 + share * up), y + along * size * share * up, size * share * up - 0.03)
                for up in (0, 0.75, 1)
            )
            radius = 0.03 + 0.1 * size * share
            m.cyl(foot, neck, radius * 0.8, paint, end=radius, sides=6, bevel=0, vary=0.12)
            m.cyl(neck, tip, radius, paint, end=0, sides=6, bevel=0, vary=0.12)
    return m


def lancer(pose: Pose) -> Model:
    """A hunched runner with a forked lance and a bank of cooling fins."""
    m = Model()
    rig = Rig(pose, Joints((0.22, 0, 0.9), (0.32, -0.28, 0.55), (0.33, 0.03, 0.1)), stagger=0.09, stride=0.3, slump=10)
    for leg in rig.legs():
        m.limb(leg.hip, leg.knee, 0.18, 0.28, HULL, 0.65)
        m.limb(leg.knee, leg.ankle, 0.14, 0.17, TEAM, 0.8)
        for joint in (leg.hip, leg.knee, leg.ankle):
            hinge(m, joint, 0.21, 0.085)
        with m.placed(leg.foot):
            claw(m, 0.28, 0.11)
    with m.placed(rig.torso):
        m.box((0, 0, 0.9), (0.34, 0.28, 0.2), STEEL)
        m.box((0, 0.02, 1.2), (0.52, 0.62, 0.4), TEAM, 0.05, nose=(0.6, 0.55), top=(0.8, 0.9))
        canopy(m, (0, 0.22, 1.35), (0.28, 0.26), (0.7, 0.7), 18)
        vents(m, (0, -0.02, 1.4), 0.2, 3)
        for fin in (-1, 0, 1):
            m.box((0.17 * fin, -0.32, 1.5), (0.04, 0.26, 0.48), HULL, 0.01, top=(1, 0.4), rot=(24, 20 * fin, 0))
        m.box((0.44, 0, 1.24), (0.28, 0.46, 0.3), TEAM, 0.04, top=(0.8, 0.85))
        m.cyl((0.44, 0.2, 1.22), (0.44, 0.72, 1.22), 0.045, CRYSTALS[0]._replace(glow=0.8), end=0.02, sides=6)
        for side in SIDES:
            m.box((0.44 + 0.1 * side, 0.55, 1.22), (0.06, 0.78, 0.15), HULL, 0.015, nose=(0.6, 0.3))
        m.box((-0.4, 0.04, 1.2), (0.2, 0.36, 0.22), HULL, 0.03)
        m.cyl((-0.4, 0.2, 1.2), (-0.4, 0.4, 1.2), 0.055, DARK)
        m.ball((-0.4, 0.4, 1.2), 0.04, GLASS)
    return m


def _posed(facing: int, phase: float | None = None) -> Model:
    return lancer(Pose(phase)).facing(facing)


def entries() -> Entries:
    yield "glass", Recipe(TILE, partial(ground.tile, ground.Soil("#8C86A3", stones=7), 3))
    for variant in range(2):
        yield f"crystals_{variant}", Recipe(PROP, partial(crystals, variant))
    for facing in FACINGS:
        yield f"lancer/lancer_{facing}", Recipe(UNIT, partial(_posed, facing))
    yield "lancer/lancer_wreck", Recipe(WRECK, partial(wrecks.fallen_mech, lancer))
    for facing in FACINGS:
        for frame in range(WALK_FRAMES):
            yield (
                f"lancer/lancer_{facing}_walk{frame}",
                Recipe(UNIT_FRAME, partial(_posed, facing, frame / WALK_FRAMES)),
            )


def centred(frame: Image.Image) -> Image.Image:
    """Trimmed evenly round the centre of the hex, as a mod's pictures are."""
    (x, y), (left, top, right, bottom) = ANCHOR, frame.getchannel("A").getbbox() or (*ANCHOR, *ANCHOR)
    across, down = max(x - left, right - x, 1), max(y - top, bottom - y, 1)
    return frame.crop((x - across, y - down, x + across, y + down))


def main() -> None:
    (FOLDER / "lancer").mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        studio = Studio(Path(scratch))
        for name, recipe in entries():
            for suffix, image in layers(studio, recipe):
                centred(image).save(FOLDER / f"{name}{suffix}.png", optimize=True)


if __name__ == "__main__":
    main()
