"""The baked sprites keep the contract that the renderer is written against (docs/art.md)."""

from collections.abc import Iterable

import numpy as np
import pytest
from PIL import Image

from tools.art.spec import BAKE, CELL_H, CELL_W, SQUARE_H, SQUARE_W
from tools.art.store import ART, GRID, Store

STORE = Store()
MECHS = ("scout", "trooper", "assault", "jumper", "brawler", "sniper", "missile_boat", "sapper", "decoy")
BUILDINGS = tuple(f"{weight}_building" for weight in ("light", "medium", "heavy", "hardened"))
PIECES = tuple(f"ranks/piece_{piece_id}" for piece_id in (*range(12), 13))
THEMES = tuple(f"blast/{theme}" for theme in ("foundry", "meadow", "glacier"))
PICKUPS = tuple(f"blast/pickup_{kind}" for kind in ("bomb", "range", "speed", "kick", "shield"))
HALF_W, HALF_H = CELL_W // 2, CELL_H // 2
BODY, WITH_TEAM, WITH_SHADOW, WITH_BOTH = ("",), ("", ".team"), ("", ".shadow"), ("", ".team", ".shadow")


def missing(names: Iterable[str], layers: tuple[str, ...]) -> set[str]:
    return {name + layer for name in names for layer in layers} - STORE.anchors.keys()


def numbered(stem: str, count: int) -> list[str]:
    return [f"{stem}{i}" for i in range(count)]


def around_anchor(sprite_id: str, left: int, top: int, right: int, bottom: int) -> np.ndarray:
    """The pixels in a box given in screen pixels from the anchor, downwards."""
    x, y = STORE.anchors[sprite_id]
    box = x + left * BAKE, y + top * BAKE, x + right * BAKE, y + bottom * BAKE
    return np.asarray(STORE.load(sprite_id).crop(box), dtype=int)


def cell(sprite_id: str, margin: int = 0) -> np.ndarray:
    return around_anchor(sprite_id, -HALF_W - margin, -HALF_H - margin, HALF_W + margin, HALF_H + margin)


def reach(sprite_id: str) -> np.ndarray:
    """How far the sprite shows to the left of its anchor, above it, to the right and below, in screen pixels."""
    return (np.array(STORE.load(sprite_id).getbbox()) - STORE.anchors[sprite_id] * 2) * (-1, -1, 1, 1) / BAKE


def test_every_id_has_its_png_and_the_reverse() -> None:
    files = {path.relative_to(ART).as_posix().removesuffix(".png") for path in ART.rglob("*.png")}
    assert files == STORE.anchors.keys()


def test_sprites_are_rgba_and_aligned_to_the_grid() -> None:
    for sprite_id, anchor in STORE.anchors.items():
        with Image.open(ART / f"{sprite_id}.png") as image:
            assert image.mode == "RGBA", sprite_id
            assert all(value % GRID == 0 for value in (*anchor, *image.size)), sprite_id


def test_the_folder_stays_within_its_budget() -> None:
    assert sum(path.stat().st_size for path in ART.rglob("*.png")) < 12 * 2**20


@pytest.mark.parametrize("model", MECHS)
def test_a_mech_has_every_pose(model: str) -> None:
    standing = numbered(f"mechs/{model}_", 6)
    moving = [f"{name}_{pose}" for name in standing for pose in ("half", *numbered("walk", 4))]
    assert not missing(standing, WITH_BOTH)
    assert not missing(moving, WITH_TEAM)
    assert not missing([f"mechs/{model}_wreck"], WITH_SHADOW)


@pytest.mark.parametrize("kind", ["road", "bridge"])
def test_every_set_of_exits_has_a_piece(kind: str) -> None:
    assert not missing((f"terrain/{kind}_{mask}" for mask in range(1, 64)), BODY)


@pytest.mark.parametrize("prop", ["light_woods", "heavy_woods", "rough", "rubble", *BUILDINGS])
def test_a_prop_has_three_variants(prop: str) -> None:
    assert not missing(numbered(f"terrain/{prop}_", 3), WITH_SHADOW)


def test_structures_have_their_frames_and_layers() -> None:
    still = ["base/hq", "base/repair_pad", "base/mine", "base/bay_0", "base/relay_0", *numbered("base/turret_", 6)]
    assert not missing(still, WITH_BOTH)
    assert not missing(numbered("base/bay_", 4) + numbered("base/relay_", 4), WITH_TEAM)
    assert not missing(["base/wreck"], WITH_SHADOW)


def test_effects_have_their_frames() -> None:
    loops = numbered("effects/blast_", 8) + numbered("effects/smoke_", 3) + numbered("effects/glint_", 4)
    assert not missing([*loops, *numbered("effects/clash_", 6), "effects/flash", "effects/missile"], BODY)


def test_ranks_has_its_pieces_and_frame() -> None:
    assert not missing([*PIECES, "ranks/post"], WITH_BOTH)
    assert not missing((f"ranks/kerb_{side}" for side in "nsew"), BODY)


@pytest.mark.parametrize("piece", PIECES[:-1])
def test_a_piece_has_the_outline_and_shadow_of_a_covered_one(piece: str) -> None:
    shown, covered = (around_anchor(name, -40, -60, 40, 30)[..., 3] for name in (piece, PIECES[-1]))
    assert np.array_equal(shown, covered)
    assert STORE.load(f"{piece}.shadow") == STORE.load(f"{PIECES[-1]}.shadow")


@pytest.mark.parametrize("piece", PIECES)
def test_a_numeral_has_a_dark_plaque_that_the_piece_in_front_leaves_clear(piece: str) -> None:
    assert around_anchor(piece, -11, -2, 11, 10)[..., :3].max() < 128
    assert around_anchor(piece, -13, -4 - SQUARE_H, 13, 11 - SQUARE_H)[..., 3].max() < 128


@pytest.mark.parametrize(("stem", "count", "squares"), [("square", 6, 1), ("verge", 3, 1), ("lake", 2, 2)])
def test_ranks_ground_covers_its_squares(stem: str, count: int, squares: int) -> None:
    x, y = squares * SQUARE_W // 2, squares * SQUARE_H // 2
    for name in numbered(f"ranks/{stem}_", count):
        assert around_anchor(name, -x, -y, x, y)[..., 3].min() == 255, name


def test_blast_has_its_sprites() -> None:
    standing = numbered("blast/mech_", 4)
    walking = [frame for name in standing for frame in numbered(f"{name}_walk", 4)]
    assert not missing(standing, WITH_BOTH)
    assert not missing([*walking, *numbered("blast/bomb_", 4), "blast/portrait"], WITH_TEAM)
    assert not missing([*PICKUPS, *numbered("blast/arrow_", 4), "blast/mortar", "blast/wreck", "blast/shield"], BODY)
    assert not missing(["blast/bomb", "blast/pickup"], (".shadow",))
    assert not missing((f"{theme}/{block}" for theme in THEMES for block in ("wall", "crate")), WITH_SHADOW)


def test_blast_ground_covers_its_cell_and_a_pixel_more() -> None:
    for name in ("blast/ice", *(f"{theme}/{tile}" for theme in THEMES for tile in ("floor_0", "floor_1", "hole"))):
        assert cell(name, 1)[..., 3].min() == 255, name
        assert tuple(reach(name)) == (HALF_W + 1, HALF_H + 1) * 2, name


@pytest.mark.parametrize("theme", THEMES)
def test_a_block_fills_its_cell_and_hides_little_of_the_next(theme: str) -> None:
    for name in (f"{theme}/wall", f"{theme}/crate"):
        assert cell(name, -4)[..., 3].mean() > 250, name
        assert np.all(reach(name) <= (HALF_W + 1, HALF_H + 8, HALF_W + 1, HALF_H + 1)), name


@pytest.mark.parametrize("theme", THEMES)
def test_floor_wall_and_hole_differ_in_brightness_alone(theme: str) -> None:
    floor, wall, hole = (cell(f"{theme}/{name}")[..., :3].mean() for name in ("floor_1", "wall", "hole"))
    assert floor - 15 > wall > hole + 15


@pytest.mark.parametrize("theme", THEMES)
def test_a_rim_hangs_from_the_top_of_its_cell_and_fades_away(theme: str) -> None:
    cover = cell(f"{theme}/rim")[..., 3]
    assert cover[0].min() == 255 and cover[-1].max() == 0


@pytest.mark.parametrize("theme", THEMES)
def test_a_background_is_four_cells_square_and_has_no_seam(theme: str) -> None:
    name = f"{theme}/background"
    assert tuple(reach(name)) == (2 * CELL_W, 2 * CELL_H) * 2
    pixels = np.asarray(STORE.load(name), dtype=int)
    assert pixels[..., 3].min() == 255
    for lines in (pixels, pixels.swapaxes(0, 1)):
        assert abs(lines[0] - lines[-1]).mean() < abs(lines[0] - lines[-40]).mean() / 3


def test_a_blast_mech_keeps_to_its_lane_and_stands_on_its_anchor() -> None:
    for name in (f"blast/mech_{facing}{pose}" for facing in range(4) for pose in ("", *numbered("_walk", 4))):
        left, _, right, below = reach(name)
        assert max(left, right) < HALF_W and 0 < below <= 14, name


@pytest.mark.parametrize("frame", range(4))
def test_a_flame_covers_the_cell_that_it_kills_in_and_no_other(frame: int) -> None:
    for name in (f"blast/flame_{arms}_{frame}" for arms in range(16)):
        assert cell(name)[..., 3].mean() > 0.65 * 255, name
        assert np.all(reach(name) <= (HALF_W + 1, HALF_H + 1) * 2), name


@pytest.mark.parametrize("frame", range(4))
def test_flames_that_join_agree_where_they_overlap(frame: int) -> None:
    flames = [cell(f"blast/flame_{arms}_{frame}", 1) for arms in range(16)]
    for flipped, near, far in ((flames, 1, 4), ([flame.swapaxes(0, 1) for flame in flames], 8, 2)):
        seams = [flame[: 2 * BAKE] for arms, flame in enumerate(flipped) if arms & near]
        seams += [flame[-2 * BAKE :] for arms, flame in enumerate(flipped) if arms & far]
        assert seams[0][..., 3].mean() > 0.8 * 255
        assert max(abs(seam - seams[0]).mean() for seam in seams) < 1


def test_the_icon_is_a_centred_square() -> None:
    assert STORE.load("icon").size == (128, 128)
    assert STORE.anchors["icon"] == [64, 64]


def test_team_layers_lie_within_their_body() -> None:
    for team_id in (sprite_id for sprite_id in STORE.anchors if sprite_id.endswith(".team")):
        body_id = team_id.removesuffix(".team")
        team = STORE.load(team_id).getchannel("A")
        left, top = (body - layer for body, layer in zip(STORE.anchors[body_id], STORE.anchors[team_id], strict=True))
        under = STORE.load(body_id).getchannel("A").crop((left, top, left + team.width, top + team.height))
        assert team.getbbox(), team_id
        assert np.all(np.asarray(team) <= np.asarray(under)), team_id
