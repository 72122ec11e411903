"""The renderer, judged by its pixels. An image id here is a colour and a size, such as `FF0000 8`."""

import esper
import pytest
from PIL import Image, ImageColor

from components.images import Bitmap, Lettering, Picture
from components.palette import VOID
from components.scene import CHUNK, Anchor, Camera, Chunk, Clock, Label, Layer, Level, Position, Sprite, Text, Viewport
from resources.pictures import picture
from systems.world import swap, the
from tests.systems.scene.kit import stage

SIDE = 64
RED, GREEN, BLUE, WHITE, EMPTY = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255), ImageColor.getrgb(VOID)


class Canvas:
    def __init__(self, context):
        from systems.scene.render.system import RenderSystem

        stage(Viewport(SIDE, SIDE), Camera(SIDE / 2, SIDE / 2))
        self.target = context.framebuffer(color_attachments=[context.texture((SIDE, SIDE))])
        self.system, self.painted = RenderSystem(context, self._picture), []

    def _picture(self, image, density):
        self.painted.append(image)
        if not isinstance(image, str):
            return picture(image, density)
        colour, side = image.split()
        side = round(int(side) * density)
        return Picture(bytes.fromhex(colour + "FF") * side**2, (side, side), (0, 0))

    def draw(self):
        with self.target.activate():
            self.system.process()
        return Image.frombytes("RGB", self.target.size, self.target.read(components=3), "raw", "RGB", 0, -1)

    def pixel(self, x=4, y=4):
        return self.draw().getpixel((x, y))

    def covered(self):
        """The box round everything that was drawn."""
        return self.draw().getchannel("R").point(lambda red: red > 127).getbbox()


@pytest.fixture
def canvas(context):
    return Canvas(context)


def sprite(colour, side=8, **style):
    return Sprite((Layer(f"{bytes(colour).hex()} {side}", **style),))


def square(colour, level=None, at=(0, 0), **style):
    return esper.create_entity(Position(*at), sprite(colour, **style), level or Level(0))


def backdrop(*sprites):
    members = tuple(esper.create_entity(Position(0, 0), each) for each in sprites)
    return esper.create_entity(Chunk(0, 0, 1, members))


def test_a_sprite_is_drawn_at_its_position_with_y_running_down(canvas):
    square(RED, at=(10, 20), x=1, y=2)
    assert (canvas.covered(), canvas.pixel(12, 24), canvas.pixel(0, 0)) == ((11, 22, 19, 30), RED, EMPTY)


@pytest.mark.parametrize(
    ("first", "second", "top"),
    [
        (Level(1), Level(0, depth=99), RED),
        (Level(0, depth=99), Level(1), GREEN),
        (Level(0, depth=2), Level(0, depth=1), RED),
        (Level(0), Level(0), GREEN),
        (Level(1), Level(0, anchor=Anchor.SCREEN), RED),
        (Level(0, anchor=Anchor.SCREEN), Level(0), GREEN),
    ],
)
def test_it_draws_by_level_then_depth_then_order_of_creation(canvas, first, second, top):
    square(RED, first)
    square(GREEN, second)
    assert canvas.pixel() == top


def test_a_string_is_drawn_in_its_colour_over_its_entitys_sprite(canvas):
    text = Text((Label(Lettering("H", 40, "Bold", 0.5), 32, 32, "#FF0000"),))
    esper.create_entity(Position(0, 0), text, sprite(BLUE, SIDE), Level(0, anchor=Anchor.SCREEN))
    left, top, right, bottom = canvas.covered()
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx((32, 32), abs=1)
    assert (canvas.pixel(32, 32), canvas.pixel()) == (RED, BLUE)


def test_a_tint_multiplies_the_image(canvas):
    square((255, 255, 0), tint="#4080FF")
    assert canvas.pixel() == pytest.approx((64, 128, 0), abs=1)


@pytest.mark.parametrize(
    ("opacity", "tint", "share"), [(0.5, "#FFFFFF", 0.5), (1, "#FFFFFF40", 0.25), (0, "#FFFFFF", 0)]
)
def test_opacity_lets_what_is_below_show_through(canvas, opacity, tint, share):
    square(BLUE)
    square(RED, Level(1, opacity=opacity), tint=tint)
    assert canvas.pixel() == pytest.approx((255 * share, 0, 255 * (1 - share)), abs=2)


@pytest.mark.parametrize(
    ("anchor", "box"),
    [(Anchor.WORLD, (20, 32, 36, 48)), (Anchor.PINNED, (20, 32, 28, 40)), (Anchor.SCREEN, (30, 32, 38, 40))],
)
def test_the_anchor_says_what_the_camera_does_to_an_entity(canvas, anchor, box):
    square(RED, Level(0, anchor=anchor), (30, 32))
    the(Camera).x, the(Camera).zoom = 36, 2
    assert canvas.covered() == box


def test_the_backdrop_is_drawn_in_its_own_order_under_every_level_and_scrolls(canvas):
    square(GREEN, Level(-999), (8, 8))
    backdrop(sprite(BLUE, CHUNK), sprite(RED, 32))
    assert (canvas.pixel(), canvas.pixel(10, 10), canvas.pixel(40, 40)) == (RED, GREEN, BLUE)
    the(Camera).x += 12
    assert canvas.covered() == (0, 0, 20, 32)


def test_a_chunk_keeps_its_pixels_until_it_is_replaced(canvas):
    entity = backdrop(sprite(RED, 32))
    canvas.draw()
    members = the(Chunk).members
    esper.add_component(members[0], sprite(GREEN, 32))
    the(Camera).x += 1
    assert canvas.pixel() == RED
    esper.add_component(entity, Chunk(0, 0, 1, members))
    assert canvas.pixel() == GREEN


def test_a_stale_chunk_stands_in_at_the_new_zoom_until_a_fresh_one_covers_it(canvas):
    backdrop(sprite(RED, 16))
    canvas.draw()
    esper.delete_entity(the(Chunk).members[0], immediate=True)
    the(Chunk).stale = True
    swap(Camera(SIDE / 4 + 1, SIDE / 4, 2))
    assert canvas.covered() == (0, 0, 30, 32)
    esper.create_entity(Chunk(0, 0, 2, (esper.create_entity(Position(0, 0), sprite(GREEN)),)))
    assert canvas.pixel() == GREEN


def test_remembered_terrain_is_dim_and_blue(canvas):
    backdrop(sprite(WHITE, fade=1))
    red, green, blue = canvas.pixel()
    assert red < green < blue < 200


def test_an_unchanged_frame_is_not_drawn_again(canvas):
    square(RED)
    canvas.draw()
    canvas.target.clear(color=(*BLUE, 255))
    assert (canvas.pixel(), canvas.system.drew) == (BLUE, False)
    canvas.system.invalidate()
    assert (canvas.pixel(), canvas.system.drew) == (RED, True)


@pytest.mark.parametrize(
    "change",
    [
        lambda _entity: setattr(the(Position), "x", 20),
        lambda _entity: setattr(the(Level), "opacity", 0.5),
        lambda _entity: setattr(the(Camera), "y", 0),
        lambda entity: esper.add_component(entity, sprite(GREEN)),
        lambda entity: esper.delete_entity(entity, immediate=True),
    ],
    ids=["position", "opacity", "camera", "sprite", "deletion"],
)
def test_any_change_is_drawn(canvas, change):
    entity = square(RED)
    assert canvas.pixel() == RED
    change(entity)
    assert canvas.pixel() != RED


@pytest.mark.parametrize("anchor", [Anchor.WORLD, Anchor.SCREEN])
def test_a_full_atlas_starts_afresh_without_spoiling_a_frame(canvas, anchor):
    square(GREEN, Level(1, anchor=anchor))
    entity = square(RED, Level(0, anchor=anchor))
    for shade in range(10):
        esper.add_component(entity, sprite((shade, 0, 0), 700))
        assert (canvas.pixel(), canvas.pixel(20, 20)) == (GREEN, (shade, 0, 0))
    assert 1 < canvas.painted.count(sprite(GREEN).layers[0].image) < 10


def test_the_atlas_grows_for_a_frame_that_does_not_fit_in_it(canvas):
    for index in range(6):
        square((index, 0, 0), at=(8 * index, 0), side=700)
    assert [canvas.pixel(8 * index + 4, 20) for index in range(6)] == [(index, 0, 0) for index in range(6)]


def test_a_frame_with_many_new_images_is_made_over_several_ticks_and_comes_out_the_same(context, monkeypatch):
    def scene():
        canvas = Canvas(context)
        for place, colour in enumerate((RED, GREEN, BLUE)):
            square(colour, at=(10 * place, 20))
        return canvas

    whole = scene().draw()
    esper.clear_database()
    monkeypatch.setattr("systems.scene.render.system.PATIENCE", -1)
    canvas = scene()
    the(Clock).step = 1 / 60
    ticks = [(canvas.draw(), canvas.system.drew) for _ in range(4)]
    assert [drew for _frame, drew in ticks] == [False, False, False, True]
    assert ticks[-1][0] == whole and len(canvas.painted) == 3


def test_a_chunk_that_replaces_another_shows_what_changed_and_keeps_the_rest(canvas):
    kept = sprite(RED, 40), sprite(GREEN, tint="#FFFFFF80", x=20, y=20)
    old = backdrop(*kept, sprite(BLUE, x=16, y=16))
    canvas.draw()
    esper.component_for_entity(old, Chunk).stale = True
    backdrop(*kept, sprite(WHITE, x=50))
    patched = canvas.draw()
    canvas.system = type(canvas.system)(canvas.target.ctx, canvas._picture)
    assert patched.tobytes() == canvas.draw().tobytes() and patched.getpixel((17, 17)) == RED


def test_many_chunks_are_painted_over_several_ticks(canvas, monkeypatch):
    monkeypatch.setattr("systems.scene.render.backdrop.AT_ONCE", 3)
    monkeypatch.setattr("systems.scene.render.system.PATIENCE", 1000)
    the(Camera).x = the(Camera).y = the(Clock).step = 0.01  # where four chunks meet
    red = esper.create_entity(Position(-20, -20), sprite(RED, 40))
    for column, row in ((0, 0), (-1, 0), (0, -1), (-1, -1)):
        esper.create_entity(Chunk(column, row, 1, (red,)))
    canvas.draw()
    assert not canvas.system.drew and canvas.covered() == (12, 12, 52, 52)


def test_terrain_between_pixels_is_filtered(canvas):
    stripes = Bitmap(b"\xff\0\0\0\0\0" * 4, (8, 1), (8, 8))
    canvas.system = type(canvas.system)(canvas.target.ctx, picture)
    backdrop(Sprite((Layer(stripes),)), Sprite((Layer(stripes, 0.5, 20),)))
    assert (canvas.pixel(2, 4), canvas.pixel(3, 4)) == (RED, (0, 0, 0))
    assert canvas.pixel(3, 24) == pytest.approx((128, 0, 0), abs=3)
