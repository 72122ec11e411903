"""Reads a BMP file, or a DIB, which is one without the first 14 bytes.

Pillow unpacks the rows, but its own reader is not used. It misreads, without a word, run-length images with odd runs or
jumps, 4- and 8-bit images whose palette is just black and white, and a DIB with a palette that it does not need.
"""

import struct
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from PIL import Image

from components.errors import UserError
from components.language import _, grouped, ngettext

CORE, INFO, OS2 = 12, 40, 64  # sizes of headers, in bytes
HEADERS = (CORE, INFO, 52, 56, OS2, 108, 124)
PLAIN, RUNS_8, RUNS_4, FIELDS, ALPHA_FIELDS = 0, 1, 2, 3, 6  # compressions
MAX_RUNS = 4_000_000  # bytes

_DEPTHS = {PLAIN: (1, 2, 4, 8, 16, 24, 32), RUNS_8: (8,), RUNS_4: (4,), FIELDS: (16, 32), ALPHA_FIELDS: (16, 32)}
_USUAL_FIELDS = {16: (0x7C00, 0x3E0, 0x1F), 32: (0xFF0000, 0xFF00, 0xFF)}


class _Header(NamedTuple):
    length: int
    width: int
    height: int  # negative if the top row comes first
    planes: int
    bits: int
    compression: int = PLAIN
    colours: int = 0


def is_bitmap(data: bytes) -> bool:
    return data.startswith(b"BM") or int.from_bytes(data[:4], "little") in HEADERS


def decode_bitmap(data: bytes, check_size: Callable[[int, int], None]) -> Image.Image:
    """Raises `EOFError` if it is cut short, and `ValueError` if it is damaged."""
    start = 14 if data.startswith(b"BM") else 0
    header = _header(data, start)
    size = header.width, abs(header.height)
    check_size(*size)
    masks, table = _fields(data, start, header)
    entry, colours = 3 if header.length == CORE else 4, header.colours or (header.bits <= 8) << header.bits
    offset = _numbers("<I", data, 10)[0] if start else table + entry * colours
    if header.length == CORE:  # it has no count, and its palette may stop early
        colours = min(colours, (offset - table) // entry)
    if offset < table + (entry * max(1, colours) if header.bits <= 8 else 0):
        raise ValueError(_("its pixels begin inside its header"))
    direction = 1 if header.height < 0 else -1
    if header.compression in (RUNS_8, RUNS_4):
        image = Image.frombytes("P", size, _runs(data[offset:], size, header.bits), "raw", "P", 0, direction)
    else:
        stride = (header.width * header.bits + 31) // 32 * 4
        rows = _part(data, offset, stride * size[1])
        if masks:
            words = np.frombuffer(rows, f"<u{header.bits // 8}").reshape(size[1], -1)
            return _unpacked(words[::direction, : header.width], masks)
        if header.bits == 24:
            return Image.frombytes("RGB", size, rows, "raw", "BGR", stride, direction)
        image = Image.frombytes("P", size, rows, "raw", f"P;{header.bits}".removesuffix(";8"), stride, direction)
    image.putpalette(_part(data, table, entry * min(colours, 256)), "BGRX"[:entry])
    return image


def _part(data: bytes, start: int, length: int) -> bytes:
    if start + length > len(data):
        raise EOFError
    return data[start : start + length]


def _numbers(layout: str, data: bytes, start: int) -> tuple[int, ...]:
    return struct.unpack(layout, _part(data, start, struct.calcsize(layout)))


def _header(data: bytes, start: int) -> _Header:
    (length,) = _numbers("<I", data, start)
    if length not in HEADERS:
        raise UserError(
            ngettext(
                "a BMP with a header of {length} byte is not supported",
                "a BMP with a header of {length} bytes is not supported",
                length,
            ).format(length=length)
        )
    header = _Header(*_numbers("<IHHHH" if length == CORE else "<IiiHHI12xI", data, start))
    if header.bits not in _DEPTHS.get(header.compression, ()) or (length == OS2 and header.compression > RUNS_4):
        message = ngettext(
            "a BMP of {bits} bit with compression {compression} is not supported",
            "a BMP of {bits} bits with compression {compression} is not supported",
            header.bits,
        )
        raise UserError(message.format(bits=header.bits, compression=header.compression))
    return header


def _fields(data: bytes, start: int, header: _Header) -> tuple[tuple[int, ...], int]:
    """The bits of each channel, if a pixel is one word, and where the palette begins."""
    end = start + header.length
    if header.compression not in (FIELDS, ALPHA_FIELDS):
        return _USUAL_FIELDS.get(header.bits, ()), end
    count = 4 if header.compression == ALPHA_FIELDS or header.length >= 56 else 3
    masks = _numbers(f"<{count}I", data, start + INFO)
    if not any(masks[:3]) or any(mask >> header.bits or "0" in f"{mask:b}".strip("0") for mask in masks):
        raise ValueError(_("its colour masks make no sense"))
    return masks, max(end, start + INFO + 4 * count)


def _unpacked(words: np.ndarray, masks: tuple[int, ...]) -> Image.Image:
    channels = [Image.fromarray(((words & mask) * np.float32(255 / (mask or 1)) + 0.5).astype("u1")) for mask in masks]
    # Some programs declare alpha and leave it all at zero, meaning none.
    return Image.merge("RGBA", channels) if masks[3:] and channels[3].getbbox() else Image.merge("RGB", channels[:3])


def _runs(data: bytes, size: tuple[int, int], bits: int) -> bytes:
    """A byte for each pixel. Those that are skipped have the palette's first colour."""
    if len(data) > MAX_RUNS:
        raise UserError(_("too large: a run-length BMP has at most {most} bytes").format(most=grouped(MAX_RUNS)))
    (width, height), at, x, y = size, 0, 0, 0
    pixels = bytearray(width * height)
    spread = [bytes(divmod(byte, 16) if bits == 4 else [byte]) for byte in range(256)]
    while y < height and (at < len(data) or (y, x) < (height - 1, width)):
        (count, value), at = _part(data, at, 2), at + 2
        if count:
            run = (spread[value] * count)[:count]
        elif value == 0:  # the end of a row
            x, y = 0, y + 1
            continue
        elif value == 1:  # the end of the image
            break
        elif value == 2:  # a jump
            (right, onward), at = _part(data, at, 2), at + 2
            x, y = x + right, y + onward
            continue
        else:
            length = (value * bits + 15) // 16 * 2
            run, at = b"".join(spread[byte] for byte in _part(data, at, length))[:value], at + length
        if x + len(run) > width + -width % (32 // bits):  # some programs pack a row's padding too
            raise ValueError(_("a run goes past the end of its row"))
        shown = run[: max(0, width - x)]
        pixels[y * width + x : y * width + x + len(shown)] = shown
        x += len(run)
    return bytes(pixels)
