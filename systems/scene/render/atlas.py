"""A texture that fills with images as they are first drawn, and the quads that draw from it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise, product
from math import inf
from struct import pack
from time import perf_counter

from arcade.gl import Context

from components.images import ImageId, Picture
from components.scene import Layer, Sprite, Text
from components.shapes import Solid
from systems.scene.render.solids import BLANK, as_disc, patches

Pictures = Callable[[ImageId, float], Picture]
QUAD = "20f"  # pivot, two top corners, two bottom corners, texels, colour, angle, fade
QUAD_BYTES = 80
DENSITIES = 0.5, 1.0, 1.5, 2.0  # at which a smooth atlas holds images
REMEMBERED = 16384  # sprites, texts, solids and layers whose quads are kept


class AtlasFull(Exception):
    pass


class OutOfTime(Exception):
    """This tick has spent long enough on new images or chunks. Those that it made are kept."""


class Atlas:
    """A smooth atlas filters its images to any scale. A sharp one holds each at its exact size, and draws faster."""

    def __init__(self, context: Context, pictures: Pictures, smooth: bool) -> None:
        self._context, self._pictures, self._smooth = context, pictures, smooth
        self.deadline = inf  # on `perf_counter`
        self._allocate(2048 if smooth else 1536)

    def grow(self) -> None:
        side = self.texture.width * 5 // 4
        self.texture.delete()  # type: ignore[no-untyped-call]  # first, so that memory never holds both
        self._allocate(side)

    def _allocate(self, side: int) -> None:
        sampling = self._context.LINEAR if self._smooth else self._context.NEAREST
        self.texture = self._context.texture((side, side), filter=(sampling, sampling))
        self.texture.wrap_x = self.texture.wrap_y = self._context.CLAMP_TO_EDGE
        self.empty()

    @contextmanager
    def sampling(self, filtered: bool) -> Iterator[None]:
        """Where filtering would change nothing, a software driver is a third quicker without it."""
        usual = self.texture.filter
        self.texture.filter = usual if filtered else (self._context.NEAREST, self._context.NEAREST)
        try:
            yield
        finally:
            self.texture.filter = usual

    def empty(self) -> None:
        self._shelves: dict[int, tuple[int, int]] = {}  # by height, the next free spot
        self._floor = 0  # below the last shelf
        self._placed: dict[tuple[ImageId, float], tuple[int, int, int, int, float, float]] = {}
        self._quads: dict[tuple[Sprite | Text | Solid | Layer, float], bytes] = {}

    def quads(self, drawn: Sprite | Text | Solid | Layer, scale: float) -> bytes:
        """In device pixels from the entity's position."""
        quads = self._quads.get((drawn, scale))
        if quads is None:
            if isinstance(drawn, Layer):
                quads = b"".join(self._cut(drawn, scale))
            elif isinstance(drawn, Solid):
                quads = b"".join(self._cut_solid(drawn, scale))
            elif isinstance(drawn, Sprite):
                quads = b"".join([self.quads(layer, scale) for layer in drawn.layers])
            else:
                quads = b"".join([self.quads(Layer(it.lettering, it.x, it.y, it.colour), scale) for it in drawn.labels])
            if len(self._quads) >= REMEMBERED:
                self._quads.clear()
            self._quads[drawn, scale] = quads
        return quads

    def _cut(self, layer: Layer, scale: float) -> Iterator[bytes]:
        """One quad, or up to nine for an image that is stretched through its middle."""
        shown = scale * layer.scale
        density = _density_for(shown) if self._smooth else shown
        u, v, width, height, origin_x, origin_y = self._place(layer.image, density)
        x, y, (grow_x, grow_y) = layer.x * scale, layer.y * scale, layer.grow
        grow_x, grow_y = grow_x * scale, grow_y * scale
        if not self._smooth:
            grow_x, grow_y = round(x + grow_x) - round(x), round(y + grow_y) - round(y)
            x, y, origin_x, origin_y = round(x), round(y), round(origin_x), round(origin_y)
        across = _spans(u, width, origin_x, shown / density, grow_x)
        down = _spans(v, height, origin_y, shown / density, grow_y)
        style = *_colour(layer.tint), layer.angle, layer.fade
        for ((x0, u0), (x1, u1)), ((y0, v0), (y1, v1)) in product(across, down):
            yield pack(QUAD, x, y, x0, y0, x1, y0, x0, y1, x1, y1, u0, v0, u1, v1, *style)

    def _cut_solid(self, solid: Solid, scale: float) -> Iterator[bytes]:
        if disc := as_disc(solid, scale):
            yield from self._cut(disc, 1)
            return
        u, v, *_size = self._place(BLANK, 1)
        colour, clear = _colour(solid.colour), v - 0.5  # the middle of the border's texel; the next one down is white
        for (a, b, c, d), top, bottom in patches(solid, scale):
            yield pack(QUAD, 0, 0, *a, *b, *c, *d, u + 2, clear + top, u + 2, clear + bottom, *colour, 0, 0)

    def _place(self, image: ImageId, density: float) -> tuple[int, int, int, int, float, float]:
        placed = self._placed.get((image, density))
        if placed is None:
            picture = self._pictures(image, density)
            width, height = picture.size
            u, v = self._allot(width + 2, height + 2)  # a clear border keeps neighbours out of filtered edges
            self.texture.write(bytes(4 * (width + 2) * (height + 2)), viewport=(u, v, width + 2, height + 2))
            self.texture.write(picture.pixels, viewport=(u + 1, v + 1, width, height))
            placed = self._placed[image, density] = u + 1, v + 1, width, height, *picture.origin
            if perf_counter() > self.deadline:
                raise OutOfTime
        return placed

    def _allot(self, width: int, height: int) -> tuple[int, int]:
        """Each height has its own shelves. pyglet's allocator puts short strings on tall ones, and soon fills up."""
        side, height = self.texture.width, height + -height % (8 if height < 48 else 32)
        u, v = self._shelves.get(height, (side, 0))
        if u + width > side:
            u, v, self._floor = 0, self._floor, self._floor + height
        if self._floor > side or width > side:
            raise AtlasFull(self)
        self._shelves[height] = u + width, v
        return u, v


def _density_for(shown: float) -> float:
    """The least that is hardly enlarged."""
    return next((density for density in DENSITIES if shown <= 1.07 * density), DENSITIES[-1])


Stop = tuple[float, float]  # a device pixel, and the texel there


def _spans(start: int, length: int, origin: float, ratio: float, grow: float) -> list[tuple[Stop, Stop]]:
    first, last = (-origin * ratio, start), ((length - origin) * ratio + grow, start + length)
    return list(pairwise([first, (0, start + origin), (grow, start + origin), last] if grow else [first, last]))


@lru_cache(maxsize=1024)
def _colour(code: str) -> tuple[float, ...]:
    """Premultiplied."""
    red, green, blue, alpha = (channel / 255 for channel in bytes.fromhex(code[1:].ljust(8, "F")))
    return red * alpha, green * alpha, blue * alpha, alpha
