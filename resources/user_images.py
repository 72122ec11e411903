"""Reads a player's image, for any mode: a PNG or a BMP, what makes it see-through, and its frames."""

import struct
import zlib
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from msgspec import Meta, Struct
from PIL import Image, ImageChops, ImageColor

from components.errors import UserError
from components.language import N_, _, grouped, ngettext
from resources.bitmaps import decode_bitmap, is_bitmap
from resources.pngs import PNG, decode_png
from resources.typed_files import Shapes, file_within, missing, naming, read_bytes

MAX_BYTES, MAX_SIDE, MAX_PIXELS, MAX_FRAMES = 70_000_000, 8192, 4096 * 4096, 32

Colour = Annotated[str, Meta(pattern=r"^\s*#[0-9a-fA-F]{6}\s*$")]
_FILE = Annotated[str, Meta(pattern=r"\S")], N_("a file's name in quotes")
IMAGE_KEYS: Shapes = {
    "file": _FILE,
    "alpha": _FILE,
    "mask": _FILE,
    "key": (Colour, N_('a colour such as "#ff00ff"')),
    "frames": (Annotated[int, Meta(ge=1, le=MAX_FRAMES)], N_("a whole number from 1 to 32")),
    "rate": (Annotated[float, Meta(gt=0, le=60)], N_("frames a second, above 0 and at most 60")),
}


class UserImage(Struct, frozen=True):
    frames: list[Image.Image]  # RGBA
    rate: float  # frames a second; 0 for a still


def load_image(folder: Path, keys: dict[str, Any]) -> UserImage:
    """From the values of `IMAGE_KEYS`. No file outside the folder is read."""
    if "file" not in keys:
        raise missing("file", IMAGE_KEYS)
    count, ways = keys.get("frames", 1), [way for way in ("alpha", "mask", "key") if way in keys]
    if len(ways) > 1:
        raise UserError(_("give only one of alpha, mask and key"))
    if "rate" in keys and "frames" not in keys:
        raise missing("frames", IMAGE_KEYS)
    if count > 1 and "rate" not in keys:
        raise missing("rate", IMAGE_KEYS)
    image = read_image(file_within(folder, keys["file"]))
    for way in ways:
        with naming(way):
            if way == "key":
                opacity = _unlike(image, keys[way])
            else:
                opacity = _opacity(file_within(folder, keys[way]), image.size, inverse=way == "mask")
        image.putalpha(ImageChops.darker(image.getchannel("A"), opacity))
    width, spare = divmod(image.width, count)
    if spare:
        message = ngettext(
            "frames: {file} is {width} pixel wide, which is not {count} equal frames side by side",
            "frames: {file} is {width} pixels wide, which is not {count} equal frames side by side",
            image.width,
        )
        raise UserError(message.format(file=keys["file"], width=image.width, count=count))
    frames = [image.crop((left, 0, left + width, image.height)) for left in range(0, image.width, width)]
    return UserImage(frames, keys["rate"] if count > 1 else 0)


def read_image(path: Path, side: int = MAX_SIDE) -> Image.Image:
    """As RGBA. The contents tell the format, whatever the name."""
    with naming(path.name):
        data = read_bytes(path, MAX_BYTES)
        if not (data.startswith(PNG) or is_bitmap(data)):
            raise UserError(_("this is not a PNG or BMP image"))
        try:
            image = (decode_png if data.startswith(PNG) else decode_bitmap)(data, partial(_check_size, side))
            if image.mode == "P" and 3 * np.asarray(image).max().item() >= len(image.getpalette() or ()):
                raise ValueError(_("it uses a colour that its palette lacks"))
            return image.convert("RGBA")
        except EOFError as error:
            raise UserError(_("the image is cut short")) from error
        except (OSError, SyntaxError, ValueError, IndexError, struct.error, zlib.error) as error:
            raise UserError(_("the image is damaged ({cause})").format(cause=str(error)[:160])) from error


def _check_size(side: int, width: int, height: int) -> None:
    if not (1 <= min(width, height) <= max(width, height) <= side and width * height <= MAX_PIXELS):
        message = _("an image has 1 to {side} pixels a side, and at most {total} in all, not {width}x{height}")
        raise UserError(
            message.format(side=grouped(side), total=grouped(min(MAX_PIXELS, side * side)), width=width, height=height)
        )


def _unlike(image: Image.Image, colour: str) -> Image.Image:
    differs = np.asarray(image)[..., :3] != np.array(ImageColor.getrgb(colour.strip()), "u1")
    return Image.fromarray(differs.any(axis=2)).convert("L")


def _opacity(path: Path, size: tuple[int, int], inverse: bool) -> Image.Image:
    """White is opaque in an alpha image, and see-through in an AND mask."""
    image = read_image(path)
    with naming(path.name):
        if image.size != size:
            message = _("it is {found} pixels, and must be the size of its image, {wanted}")
            raise UserError(message.format(found="{}x{}".format(*image.size), wanted="{}x{}".format(*size)))
        grey, green, blue, alpha = image.split()
        if not grey == green == blue or any(alpha.histogram()[:255]):
            raise UserError(_("expected an opaque image without colour"))
        if inverse and any(grey.histogram()[1:255]):
            raise UserError(_("a mask has only black and white; for shades of grey, use alpha"))
    return ImageChops.invert(grey) if inverse else grey
