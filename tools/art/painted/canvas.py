"""A frame as arrays: where each pixel is, and how colours and cover become an image."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from tools.art.spec import ANCHOR, BAKE, FRAME

Field = NDArray[np.float64]
REACH = 56  # screen pixels round the anchor that can be painted
# Screen pixels from the anchor, rightwards and downwards.
Y, X = (np.indices((2 * REACH * BAKE,) * 2) + 0.5) / BAKE - REACH


def step(values: Field, width: float) -> Field:
    """Rises smoothly from 0 to 1 over `width`, as the values pass zero."""
    share = np.clip(values / width + 0.5, 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def mixed(under: Field, over: Field, share: Field) -> Field:
    return under + (over - under) * share[..., None]


def framed(colour: Field, cover: Field) -> Image.Image:
    pixels = np.dstack([np.broadcast_to(colour, (*cover.shape, 3)), cover * 255]).clip(0, 255).round()
    frame = Image.new("RGBA", FRAME)
    frame.paste(Image.fromarray(pixels.astype(np.uint8)), (ANCHOR[0] - REACH * BAKE, ANCHOR[1] - REACH * BAKE))
    return frame
