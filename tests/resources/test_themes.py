import re
from pathlib import Path

import pytest
from PIL import Image

from components.errors import UserError
from components.images import Cutout
from resources import theme_files
from resources.pictures import extent, picture
from resources.theme_roles import ROLES
from resources.themes import load_theme, theme_facts, theme_names

MANUAL = (Path(__file__).parents[2] / "docs" / "themes.md").read_text("utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]
RED, BLUE = (255, 0, 0, 255), (0, 0, 255, 255)


@pytest.fixture
def folder(home):
    (folder := home / "themes" / "garden").mkdir(parents=True)
    Image.new("RGB", (8, 8), "red").save(folder / "red.png")
    Image.new("RGB", (8, 8), "blue").save(folder / "blue.png")
    return folder


@pytest.fixture
def load(folder):
    def load(text, base='base = "glacier"\n'):
        (folder / "theme.toml").write_bytes((base + text).encode())
        return load_theme("garden")

    return load


def drawn(image):
    made = picture(image, 1.0)
    return Image.frombytes("RGBA", made.size, made.pixels)


def middle(theme, role):
    image = drawn(theme.frames(role)[0])
    return image.getpixel((image.width // 2, image.height // 2))


def box(image):
    """Left, top, right and bottom from the centre of the cell."""
    (width, height), (x, y) = image.size, image.origin
    return pytest.approx((-x, -y, width - x, height - y))


def test_the_manuals_example_loads_and_its_mistake_gets_the_manuals_message(folder, load):
    Image.new("RGB", (640, 480), "blue").save(folder / "sky.bmp")
    Image.new("L", (128, 32), 128).save(folder / "acorn-alpha.bmp")
    Image.new("RGB", (128, 32), "red").save(folder / "acorn.bmp")
    Image.new("1", (32, 32)).save(folder / "hedge-mask.bmp")
    Image.new("RGB", (32, 32), "#ff00ff").save(folder / "pot.bmp")
    for name in ("lawn.png", "hedge.bmp", "gnome.png", "gnome-hat.png"):
        Image.new("RGB", (32, 32), "red").save(folder / name)
    theme = load(EXAMPLE, base="")
    assert (theme.tile, theme.debris, theme.frames("hole")) == (
        (64, 52),
        ("#d9a066", "#8f563b"),
        ("blast/meadow/hole",),
    )
    assert (theme.backdrop.size, theme.backdrop.origin, theme.frames("background")) == ((640, 480), (320, 240), ())
    assert [middle(theme, role) for role in ("wall", "crate", "bomb_2")] == [RED, (0, 0, 0, 0), (128, 0, 0, 128)]
    assert (len(theme.frames("bomb_0")), theme.rate("bomb_0"), theme.rate("wall")) == (4, 8, 0)
    assert middle(theme, "mech_3_walk1.team") == RED
    Image.new("1", (16, 16)).save(folder / "hedge-mask.bmp")
    with pytest.raises(UserError) as error:
        load_theme("garden")
    assert f"```\n{error.value}\n```" in MANUAL


def test_a_theme_is_found_by_its_name_its_folder_or_its_file(folder, load):
    theme = load('floor = "red.png"')
    for name in (" Garden", str(folder), str(folder / "theme.toml")):
        found = load_theme(name)
        assert found.strips == theme.strips and found.name == name.replace(" Garden", "garden")
    assert theme_facts(folder / "theme.toml") == {"kind": "theme", "name": "garden", "tile": (64, 52)}
    (folder.parent / "empty").mkdir()
    assert theme_names() == ["foundry", "meadow", "glacier", "garden"]
    for name in ("", "empty", "x" * 5000):
        with pytest.raises(UserError, match=r"There is no theme .*glacier, garden"):
            load_theme(name)


def test_a_file_as_people_type_it_reads_like_a_clean_one(load):
    typed = load('\r\n[Floor] \r\nFILE = " RED.PNG "\r\n', base='\ufeff  Base = "Glacier "\r\n')
    assert typed == load('floor = "red.png"')


def test_a_family_is_replaced_whole_and_a_narrower_name_wins(load):
    theme = load('flame_1 = "blue.png"\nflame = "red.png"\nmech = "red.png"\nmech_2_walk = "blue.png"')
    replaced = {role for role in ROLES if re.fullmatch(r"(flame|mech)\w+", role)}
    assert {role for role in ROLES if any(isinstance(it, Cutout) for it in theme.frames(role))} == replaced
    blue = {role for role in replaced if middle(theme, role) == BLUE}
    assert blue == {f"{name}{step}" for name in ("flame_1_", "mech_2_walk") for step in range(4)}


@pytest.mark.parametrize(
    ("text", "dropped"),
    [
        ('wall = "red.png"', {"wall.shadow"}),
        ('hole = "red.png"', {"rim"}),
        ('bomb_1 = "red.png"', {"bomb_1.team"}),
        ('bomb = "red.png"', {"bomb.shadow", "bomb_0.team", "bomb_1.team", "bomb_2.team", "bomb_3.team"}),
        ('bomb = "red.png"\n"bomb.team" = "blue.png"', {"bomb.shadow"}),
        ('pickup_kick = "red.png"\nmech.team = "blue.png"', set()),
    ],
)
def test_only_layers_made_for_a_replaced_image_are_dropped(load, text, dropped):
    theme = load(text)
    assert {role for role in ROLES if not theme.frames(role)} == dropped


@pytest.mark.parametrize("zoom", [1, 250])
@pytest.mark.parametrize(
    ("role", "shape", "more", "edges"),
    [
        ("floor_0", (1, 3), "", (-32.5, -26.5, 32.5, 26.5)),
        ("flame_0_0", (1, 3), "", (-32, -26, 32, 26)),
        ("wall", (1, 1), "", (-32, -38, 32, 26)),
        ("wall", (3, 1), "", (-32, -26, 32, 26)),
        ("mech_0", (2, 3), "", (-32, -70, 32, 26)),
        ("mech_0", (1, 4), "", (-13, -78, 13, 26)),
        ("bomb_0", (1, 1), "", (-26, -26, 26, 26)),
        ("bomb_0", (1, 1), "scale = 0.5", (-13, -13, 13, 13)),
        ("background", (1, 1), "repeat = true", (-128.5, -104.5, 128.5, 104.5)),
    ],
)
def test_an_image_is_fitted_to_its_cell_whatever_its_pixels(folder, load, zoom, role, shape, more, edges):
    Image.new("RGB", (shape[0] * zoom, shape[1] * zoom), "red").save(folder / "a.bmp")
    (image,) = load(f'[{role}]\nfile = "a.bmp"\n{more}').frames(role)
    assert box(image) == edges and drawn(image).size == (edges[2] - edges[0], edges[3] - edges[1])


def test_a_layer_lines_up_with_its_scaled_image(load):
    theme = load('mech = { file = "red.png", scale = 1.5, team = "blue.png" }')
    assert [theme.frames(role)[0].size for role in ("mech_0", "mech_0.team")] == [(96, 96)] * 2


def test_one_arrow_is_turned_to_every_heading(folder, load):
    Image.frombytes("RGBA", (1, 2), bytes(RED + BLUE)).save(folder / "up.png")
    theme = load('arrow = "up.png"')
    for heading, tip in enumerate([(32, 2), (61, 26), (32, 49), (2, 26)]):
        image = drawn(theme.frames(f"arrow_{heading}")[0])
        assert (image.getpixel(tip), image.getpixel((63 - tip[0], 51 - tip[1]))) == (RED, BLUE)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('flor = "red.png"', "the key 'flor' is neither a setting nor an image: try floor"),
        ('floor.team = "red.png"', "'floor.team' is neither"),
        ('floor = "red.png"\nFloor = "red.png"', "given twice"),
        ('floor = { file = "red.png", alfa = "red.png" }', "floor: the key 'alfa' is not one of"),
        ('floor = { file = "red.png", key = "pink" }', "floor: key: expected a colour"),
        ('floor = { file = "red.png", frames = 2, rate = nan }', "floor: rate: expected"),
        ("floor = 3", "floor: expected a file's name"),
        ("[floor]", "floor: file is missing"),
        ('floor = "absent.png"', "floor: absent.png: there is no such file"),
        ('floor = "../garden/red.png"', "outside the folder"),
        ('floor = "theme.toml"', "not a PNG or BMP"),
        ('background = { file = "red.png", frames = 2, rate = 1 }', "one still picture"),
        ("tile = [0, 52]", "tile: expected [width, height]"),
        ('debris = ["brown"]', "debris: expected"),
        ("floor = red.png", "line 2"),
        ("format = 2\nwind = 1", "needs a newer one"),
    ],
)
def test_a_mistake_names_the_file_and_the_key(load, text, cause):
    with pytest.raises(UserError, match=r"^garden/theme\.toml: .*" + re.escape(cause)):
        load(text)


def test_the_base_is_a_shipped_theme(load):
    with pytest.raises(UserError, match="base: expected one of foundry, meadow, glacier, found 'garden'"):
        load("", base='base = "garden"')


def test_all_of_a_themes_images_count_towards_its_limit(load, monkeypatch):
    monkeypatch.setattr(theme_files, "MAX_THEME_PIXELS", 20_000)
    load('floor = "red.png"')
    with pytest.raises(UserError, match="ice: too large"):
        load('floor = "red.png"\nice = "red.png"')


@pytest.mark.parametrize("name", ["foundry", "meadow", "glacier"])
def test_a_shipped_theme_has_baked_art_for_every_role(name):
    theme = load_theme(name)
    assert theme.tile == (64, 52) and theme.debris and theme.backdrop is None
    assert all(drawn(image).getbbox() for role in ROLES for image in theme.frames(role))


def test_another_tile_stretches_the_ground_and_keeps_the_proportions_of_what_stands_on_it(load):
    theme = load('tile = [32, 52]\nmortar = "red.png"')
    assert theme.frames("mortar")[0].size == theme.tile == (32, 52) and theme.frames("portrait") == ("blast/portrait",)
    for role, name, down in (("wall", "glacier/wall", 1), ("flame_5_0", "flame_5_0", 1), ("mech_1", "mech_1", 0.5)):
        left, top, right, bottom = extent(f"blast/{name}")
        assert box(theme.frames(role)[0]) == (left / 2, top * down, right / 2, bottom * down)


def test_a_portrait_fills_the_room_of_the_shipped_one(folder, load):
    Image.new("RGB", (300, 200)).save(folder / "face.png")
    (image,), (left, top, right, bottom) = load('portrait = "face.png"').frames("portrait"), extent("blast/portrait")
    assert (image.size[0], image.origin[0]) == pytest.approx((right - left, -left)) and image.size[1] <= bottom - top
