"""Reads a PNG file with Pillow, and puts right what it would get wrong without a word."""

import zlib
from collections.abc import Callable, Iterator
from io import BytesIO

import numpy as np
from PIL import Image
from PIL.PngImagePlugin import PngImageFile

from components.errors import UserError
from components.language import _

PNG = b"\x89PNG\r\n\x1a\n"

_CHANNELS = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}  # by colour type
_WHOLE = ((0, 0, 1, 1),)  # a pass's first column and row, and its steps across and down
_INTERLACED = ((0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2))


def decode_png(data: bytes, check_size: Callable[[int, int], None]) -> Image.Image:
    """Raises `EOFError` if it is cut short."""
    if b"IEND" not in data:
        raise EOFError
    if data[12:16] != b"IHDR":
        raise ValueError(_("it does not begin with its header"))
    image = PngImageFile(BytesIO(data))
    check_size(*image.size)
    PngImageFile(BytesIO(data)).verify()  # loading does not look at the pixels' checksums
    if image.n_frames > 1:
        raise UserError(_("an animated PNG is not supported: put its frames side by side"))
    bits, kind, interlaced = data[24], data[25], data[28]
    _check_rows(data, image.size, bits * _CHANNELS.get(kind, 0), bool(interlaced))
    image.load()
    clear = image.info.get("transparency")
    if kind == 0:  # Pillow would clip 16 bits, and may look for the see-through grey at the wrong depth
        greys = np.asarray(image if bits == 16 else image.convert("L"))
        if clear is not None and bits < 8:
            clear = min(255, int.from_bytes(next(_chunks(data, b"tRNS"))[:2]) * 255 // (2**bits - 1))
        grey = Image.fromarray((greys >> max(0, bits - 8)).astype("u1"))
        return Image.merge("LA", (grey, Image.fromarray(greys != (-1 if clear is None else clear)).convert("L")))
    if bits == 16 and clear is not None:
        raise UserError(_("a 16-bit PNG with one see-through colour is not supported: save it with an alpha channel"))
    return image


def _check_rows(data: bytes, size: tuple[int, int], bits: int, interlaced: bool) -> None:
    """Pillow would leave missing rows black."""
    needed = 0
    for left, top, across, down in _INTERLACED if interlaced else _WHOLE:
        if columns := len(range(left, size[0], across)):
            needed += len(range(top, size[1], down)) * (1 + (columns * bits + 7) // 8)
    inflater = zlib.decompressobj()
    for chunk in _chunks(data, b"IDAT"):
        if needed:
            needed -= len(inflater.decompress(chunk, needed))
    if needed:
        raise EOFError


def _chunks(data: bytes, kind: bytes) -> Iterator[bytes]:
    at = len(PNG)
    while at < len(data):
        length = int.from_bytes(data[at : at + 4])
        if data[at + 4 : at + 8] == kind:
            yield data[at + 8 : at + 8 + length]
        at += length + 12
