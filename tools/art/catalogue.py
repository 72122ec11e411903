"""Every sprite id, with the model it shows and the layers it gets."""

from collections.abc import Callable
from functools import partial

from tools.art import blast_catalogue, finish
from tools.art.kit import Model
from tools.art.models import (
    base,
    board,
    buildings,
    effects,
    ground,
    heavy_mechs,
    light_mechs,
    nature,
    pieces,
    roads,
    wrecks,
)
from tools.art.models.gait import WALK_FRAMES, Pose
from tools.art.recipe import FLAT, PROP, TILE, UNIT, UNIT_FRAME, Entries, Look, Painting, Recipe
from tools.art.spec import FACINGS, SQUARE_H, SQUARE_W

SQUARE = TILE._replace(touches=(partial(finish.clipped, width=SQUARE_W, height=SQUARE_H),))
LAKE = TILE._replace(touches=(finish.cleaned, partial(finish.clipped, width=2 * SQUARE_W, height=2 * SQUARE_H)))
SHADE = Look(shade_only=True)
WRECK = Look(shadow=True, touches=(finish.outlined, finish.scorched))
ICON = Look(touches=(finish.haloed,), square=128)

VARIANTS = range(3)
MECHS = (
    light_mechs.scout,
    light_mechs.jumper,
    light_mechs.sniper,
    light_mechs.decoy,
    light_mechs.trooper,
    heavy_mechs.assault,
    heavy_mechs.brawler,
    heavy_mechs.missile_boat,
    heavy_mechs.sapper,
)
PROPS = (
    nature.light_woods,
    nature.heavy_woods,
    nature.rough,
    buildings.light_building,
    buildings.medium_building,
    buildings.heavy_building,
    buildings.hardened_building,
    buildings.rubble,
)


def catalogue() -> dict[str, Recipe | Painting]:
    folders = {
        "terrain": _terrain(),
        "mechs": _mechs(),
        "base": _base(),
        "ranks": _ranks(),
        "effects": _effects(),
        "blast": blast_catalogue.entries(),
    }
    recipes = {f"{folder}/{name}": recipe for folder, entries in folders.items() for name, recipe in entries}
    return recipes | {"icon": Recipe(ICON, effects.emblem)}


def _terrain() -> Entries:
    for name, soil in ground.SOILS.items():
        yield f"{name}_0", Recipe(TILE, partial(ground.tile, soil, 7))
    for variant in VARIANTS:
        for flat in (ground.grass, ground.cliff, ground.shallow, ground.deep):
            yield f"{flat.__name__}_{variant}", Recipe(TILE, partial(flat, variant))
        for prop in PROPS:
            yield f"{prop.__name__}_{variant}", Recipe(PROP, partial(prop, variant))
    for facing in FACINGS:
        yield f"shade_{facing}", Recipe(SHADE, partial(ground.column, facing))
        yield f"foam_{facing}", Recipe(FLAT, partial(ground.foam, facing))
    for mask in range(1, 64):
        yield f"road_{mask}", Recipe(FLAT, partial(roads.road, mask))
        yield f"bridge_{mask}", Recipe(FLAT, partial(roads.bridge, mask))


def _posed(mech: Callable[[Pose], Model], facing: float, phase: float | None = None) -> Model:
    return mech(Pose(phase)).facing(facing)


def _mechs() -> Entries:
    for mech in MECHS:
        for facing in FACINGS:
            name = f"{mech.__name__}_{facing}"
            yield name, Recipe(UNIT, partial(_posed, mech, facing))
            yield f"{name}_half", Recipe(UNIT_FRAME, partial(_posed, mech, facing + 0.5))
            for frame in range(WALK_FRAMES):
                yield f"{name}_walk{frame}", Recipe(UNIT_FRAME, partial(_posed, mech, facing, frame / WALK_FRAMES))
        yield f"{mech.__name__}_wreck", Recipe(WRECK, partial(wrecks.fallen_mech, mech))


def _base() -> Entries:
    for structure in (base.hq, base.repair_pad, base.mine):
        yield structure.__name__, Recipe(UNIT, structure)
    for frame in range(base.IDLE_FRAMES):
        for loop in (base.bay, base.relay):
            yield f"{loop.__name__}_{frame}", Recipe(UNIT_FRAME if frame else UNIT, partial(loop, frame))
    for facing in FACINGS:
        yield f"turret_{facing}", Recipe(UNIT, partial(base.turret, facing))
    yield "wreck", Recipe(WRECK, wrecks.ruined_structure)


def _ranks() -> Entries:
    for piece_id, design in pieces.DESIGNS.items():
        yield f"piece_{piece_id}", Recipe(UNIT, partial(pieces.piece, design), partial(pieces.piece, pieces.COVERED))
    for look, land, count in ((SQUARE, board.square, 6), (SQUARE, board.verge, 3), (LAKE, board.lake, 2)):
        for variant in range(count):
            yield f"{land.__name__}_{variant}", Recipe(look, partial(land, variant))
    for side in board.KERB_SIDES:
        yield f"kerb_{side}", Recipe(FLAT, partial(board.kerb, side))
    yield "post", Recipe(UNIT, board.post)


def _effects() -> Entries:
    for frame, stage in enumerate(effects.BLAST):
        look = Look(touches=(partial(finish.faded, opacity=stage.opacity),))
        yield f"blast_{frame}", Recipe(look, partial(effects.blast, stage))
    for variant in VARIANTS:
        yield f"smoke_{variant}", Recipe(FLAT, partial(effects.smoke, variant))
    for frame in range(effects.GLINT_FRAMES):
        yield f"glint_{frame}", Recipe(FLAT, partial(effects.glint, frame))
    for frame in range(len(effects.CLASH)):
        yield f"clash_{frame}", Recipe(FLAT, partial(effects.clash, frame))
    yield "flash", Recipe(FLAT, effects.flash)
    yield "missile", Recipe(FLAT, effects.missile)
