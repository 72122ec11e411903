"""Every sprite id under `blast/`."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tools.art import finish
from tools.art.kit import Model
from tools.art.models.blast import badges, blocks, bomber, depths, floors
from tools.art.models.gait import WALK_FRAMES
from tools.art.painted import flames, plain
from tools.art.recipe import FLAT, PROP, TILE, UNIT, UNIT_FRAME, Entries, Look, Painting, Recipe
from tools.art.spec import BAKE, CELL_H, CELL_W


class Theme(NamedTuple):
    floor: Callable[[int], Model]
    wall: Callable[[], Model]
    crate: Callable[[], Model]
    face: depths.Part
    land: depths.Part
    dark: str  # of a pit, and of the air over the land


THEMES = {
    "foundry": Theme(
        floors.foundry, blocks.foundry_wall, blocks.foundry_crate, depths.girders, depths.works, "#10141C"
    ),
    "meadow": Theme(floors.meadow, blocks.meadow_wall, blocks.meadow_crate, depths.earth, depths.forest, "#101C20"),
    "glacier": Theme(floors.glacier, blocks.glacier_wall, blocks.glacier_crate, depths.crag, depths.sea, "#0C182C"),
}
ONE_CELL = partial(finish.clipped, width=CELL_W, height=CELL_H)
GROUND = TILE._replace(touches=(finish.cleaned, ONE_CELL))
OUTLINED = Look(touches=(finish.outlined,))
CRATE = OUTLINED._replace(shadow=True)
WRECK = Look(touches=(finish.outlined, partial(finish.scorched, size=0.62)))
SHADOW_ALONE = Look(shadow=True, body=False)  # shared by several bodies
HAZE = 0.7  # how much of the land's colour the air takes


def entries() -> Entries:
    for name, theme in THEMES.items():
        for part, recipe in _theme(theme):
            yield f"{name}/{part}", recipe
    yield "ice", Recipe(GROUND, floors.ice)
    yield "mortar", Recipe(FLAT, floors.mortar)
    for facing in range(4):
        yield f"arrow_{facing}", Recipe(FLAT, partial(floors.arrow, facing))
        yield f"mech_{facing}", Recipe(UNIT, partial(bomber.leaning, facing), partial(bomber.standing, facing))
        for frame in range(WALK_FRAMES):
            yield f"mech_{facing}_walk{frame}", Recipe(UNIT_FRAME, partial(bomber.leaning, facing, frame / WALK_FRAMES))
    yield "portrait", Recipe(UNIT_FRAME, bomber.portrait)
    yield "wreck", Recipe(WRECK, bomber.wreck)
    yield "shield", Painting(plain.shield)
    yield "bomb", Recipe(SHADOW_ALONE, bomber.bomb_caster)
    for frame in range(len(bomber.PULSE)):
        yield f"bomb_{frame}", Recipe(UNIT_FRAME, partial(bomber.bomb, frame))
    yield "pickup", Recipe(SHADOW_ALONE, badges.shadow_caster)
    for name, design in badges.DESIGNS.items():
        yield f"pickup_{name}", Recipe(OUTLINED, partial(badges.badge, design))
    for arms in range(16):
        for frame in range(len(flames.STAGES)):
            yield f"flame_{arms}_{frame}", Painting(partial(flames.flame, arms, frame))


def _theme(theme: Theme) -> Entries:
    for variant in range(2):
        yield f"floor_{variant}", Recipe(GROUND, partial(theme.floor, variant))
    yield "wall", Recipe(PROP, theme.wall)
    yield "crate", Recipe(CRATE, theme.crate)
    yield "hole", Painting(partial(plain.hole, theme.dark))
    sunk = partial(finish.sunk, colour=theme.dark, top=-CELL_H // 2, bottom=depths.DROP - CELL_H // 2)
    yield "rim", Recipe(Look(touches=(sunk, ONE_CELL)), partial(depths.rim, theme.face))
    (x, y), across, up = depths.LAND_ANCHOR, depths.LAND_W * BAKE // 2, depths.LAND_H * BAKE // 2
    hazed = partial(finish.hazed, colour=theme.dark, share=HAZE)
    cut = partial(finish.cut, box=(x - across, y - up, x + across, y + up))
    look = TILE._replace(touches=(finish.cleaned, hazed, cut), anchor=depths.LAND_ANCHOR)
    yield "background", Recipe(look, partial(depths.land, theme.land))
