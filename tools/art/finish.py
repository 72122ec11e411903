"""Image work after the render: cleaning, outlines, shadows, team layers, scorch marks and halos."""

import itertools
import math
import random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

from tools.art.spec import ANCHOR, BAKE, FRAME, PITCH, PPU

INK, SHADOW, SOOT, HALO = "#10151F", "#101C30", "#17130F", "#FF6A14"
NOISE = 14  # neighbours that differ by less than this in every channel are taken for one surface
COLOUR_STEP, ALPHA_STEP = 4, 15


def cleaned(render: Image.Image) -> Image.Image:
    """Average sampling noise away within each facet, since noise is most of a PNG's size."""
    box = render.getchannel("A").getbbox()
    assert box, "the model lies outside the frame"
    pixels = np.array(render.crop(box), dtype=np.float32)
    height, width = pixels.shape[:2]
    padded = np.pad(pixels, ((2, 2), (2, 2), (0, 0)))
    total, count = np.zeros_like(pixels), np.zeros_like(pixels[..., :1])
    for y, x in itertools.product(range(5), repeat=2):
        neighbour = padded[y : y + height, x : x + width]
        alike = np.abs(neighbour - pixels).max(axis=2, keepdims=True) < NOISE
        total += neighbour * alike
        count += alike
    pixels[..., :3] = (total / count)[..., :3]
    result = Image.new("RGBA", render.size)
    result.paste(Image.fromarray(pixels.round().astype(np.uint8)), box)
    return result


def stepped(image: Image.Image) -> Image.Image:
    """Round to fewer levels than the eye can tell apart, which compresses far better."""
    steps = np.array([COLOUR_STEP] * 3 + [ALPHA_STEP])
    return Image.fromarray(np.minimum(np.round(np.asarray(image) / steps) * steps, 255).astype(np.uint8))


def outlined(body: Image.Image) -> Image.Image:
    spread = _blurred(np.asarray(body.getchannel("A")) / 255, 1.5)
    return Image.alpha_composite(_wash(INK, np.clip(spread * 5, 0, 0.92)), body)


def team_layer(body: Image.Image, mask: NDArray[np.float64]) -> Image.Image:
    """The body's shading in grey, showing only where the mask does."""
    layer = body.convert("L").convert("RGBA")
    layer.putalpha(_grey(mask))
    return layer


def shadow_layer(darkness: NDArray[np.float64]) -> Image.Image:
    """The faint skirt of ambient occlusion is cut off: it cannot be seen, and it would double the sprite."""
    alpha = np.clip(_blurred(darkness, 1.8) - 0.1, 0, 1) * 0.78
    return _wash(SHADOW, np.round(alpha * 51) / 51)


def scorched(body: Image.Image, size: float = 1) -> Image.Image:
    """Put a ragged burn mark on the ground under the body."""
    rng, spikes = random.Random(3), 26
    mark = Image.new("L", FRAME)
    for radius, darkness in ((0.86, 105), (0.68, 185)):
        outline = []
        for i in range(spikes):
            reach = size * radius * PPU * (rng.uniform(0.9, 1.05) if i % 2 else rng.uniform(0.68, 0.82))
            angle = math.tau * i / spikes
            outline.append((ANCHOR[0] + reach * math.cos(angle), ANCHOR[1] + reach * math.sin(angle) * math.sin(PITCH)))
        ImageDraw.Draw(mark).polygon(outline, darkness)
    return Image.alpha_composite(_wash(SOOT, _blurred(np.asarray(mark) / 255, 1.5)), body)


def haloed(body: Image.Image) -> Image.Image:
    spread = _blurred(np.asarray(body.getchannel("A")) / 255, 4.5)
    return Image.alpha_composite(_wash(HALO, np.clip(spread * 1.5, 0, 1)), body)


def clipped(body: Image.Image, width: int, height: int) -> Image.Image:
    """Cut ground down to a size in screen pixels, plus one pixel all round that hides seams at any zoom."""
    (x, y), across, up = ANCHOR, (width // 2 + 1) * BAKE, (height // 2 + 1) * BAKE
    return cut(body, (x - across, y - up, x + across, y + up))


def cut(body: Image.Image, box: tuple[int, int, int, int]) -> Image.Image:
    result = Image.new("RGBA", FRAME)
    result.paste(body.crop(box), box)
    return result


def hazed(body: Image.Image, colour: str, share: float) -> Image.Image:
    """As if seen from far above, through air of this colour."""
    return Image.blend(body, Image.new("RGBA", FRAME, colour), share)


def sunk(body: Image.Image, colour: str, top: int, bottom: int) -> Image.Image:
    """Darken to a colour and then fade away, between two heights in screen pixels below the anchor."""
    depth = np.clip(((np.indices(FRAME[::-1])[0] - ANCHOR[1]) / BAKE - top) / (bottom - top), 0, 1)
    result = Image.alpha_composite(body, _wash(colour, 0.15 + 0.8 * depth))
    result.putalpha(_grey(np.asarray(body.getchannel("A")) / 255 * np.clip((1 - depth) * 3, 0, 1)))
    return result


def faded(body: Image.Image, opacity: float) -> Image.Image:
    result = body.copy()
    result.putalpha(_grey(np.asarray(body.getchannel("A")) / 255 * opacity))
    return result


def _grey(values: NDArray[np.float64]) -> Image.Image:
    return Image.fromarray(np.round(values * 255).astype(np.uint8))


def _blurred(values: NDArray[np.float64], radius: float) -> NDArray[np.float64]:
    return np.asarray(_grey(values).filter(ImageFilter.GaussianBlur(radius)), dtype=np.float64) / 255


def _wash(colour: str, alpha: NDArray[np.float64]) -> Image.Image:
    image = Image.new("RGBA", FRAME, colour)
    image.putalpha(_grey(alpha))
    return image
