import csv
import struct
import zlib
from contextlib import suppress
from io import BytesIO

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from components.errors import UserError
from resources.pngs import PNG
from resources.user_images import load_image, read_image

BLACK, WHITE, RED, BLUE = (0, 0, 0, 255), (255, 255, 255, 255), (255, 0, 0, 255), (0, 0, 255, 255)
INKS = BLACK, WHITE, RED, BLUE


def bmp(width, height, bits, pixels, palette=(), compression=0, masks=(), length=40):
    header = struct.pack("<IiiHHI12xI4x", length, width, height, 1, bits, compression, len(palette))
    header = (header + struct.pack(f"<{len(masks)}I", *masks)).ljust(length, b"\0")
    header += b"".join(bytes([blue, green, red, 0]) for red, green, blue, _alpha in palette)
    return b"BM" + struct.pack("<I4xI", 14 + len(header) + len(pixels), 14 + len(header)) + header + bytes(pixels)


def png(width, bits, kind, row, height=1, interlaced=0, **chunks):
    header = struct.pack(">IIBB2xB", width, height, bits, kind, interlaced)
    chunks = {"IHDR": header, **chunks, "IDAT": zlib.compress(bytes([0, *row])), "IEND": b""}
    parts = (name.encode() + bytes(body) for name, body in chunks.items())
    return PNG + b"".join(struct.pack(f">I{len(it)}sI", len(it) - 4, it, zlib.crc32(it)) for it in parts)


def saved(image, form, **options):
    image.save(file := BytesIO(), form, **options)
    return file.getvalue()


BITMAPS = {
    "bottom row first": (bmp(1, 2, 24, [255, 0, 0, 0, 0, 0, 255, 0]), [RED, BLUE]),
    "top row first": (bmp(1, -2, 24, [255, 0, 0, 0, 0, 0, 255, 0]), [BLUE, RED]),
    "a needless palette": (bmp(1, 1, 24, [0, 0, 255, 0], INKS), [RED]),
    "one bit, white first": (bmp(2, 1, 1, [0x80, 0, 0, 0], [WHITE, BLACK]), [BLACK, WHITE]),
    "two bits": (bmp(4, 1, 2, [0b00011011, 0, 0, 0], INKS), INKS),
    "four bits of black and white": (bmp(2, 1, 4, [0x10, 0, 0, 0], INKS[:2]), [WHITE, BLACK]),
    "eight bits of black and white": (bmp(2, 1, 8, [1, 0, 0, 0], INKS[:2]), [WHITE, BLACK]),
    "an odd run": (bmp(5, 1, 4, [0, 3, 0x12, 0x30, 2, 0x21, 0, 1], INKS, 2), [WHITE, RED, BLUE, RED, WHITE]),
    "a jump": (bmp(2, 2, 8, [1, 2, 0, 2, 0, 1, 1, 3, 0, 1], INKS, 1), [BLACK, BLUE, RED, BLACK]),
    "a spare byte": (bmp(1, -2, 32, [255, 0, 0, 0, 0, 0, 255, 9]), [BLUE, RED]),
    "odd fields": (bmp(1, 1, 32, [0, 0, 0xC0, 0xFF], (), 3, (0xFFC00000, 0x3FF, 0xFFC00)), [RED]),
    "declared alpha": (bmp(1, 1, 16, [0, 0x3F, 0, 0], (), 3, (0xF00, 0xF0, 0xF, 0xF000), 108), [(255, 0, 0, 51)]),
    "unused alpha": (bmp(1, 1, 16, [0, 0x0F, 0, 0], (), 3, (0xF00, 0xF0, 0xF, 0xF000), 124), [RED]),
}
PNGS = {
    "16-bit grey": (png(2, 16, 0, [128, 0, 128, 1], tRNS=[128, 1]), [(128, 128, 128, 255), (128, 128, 128, 0)]),
    "2-bit grey": (png(2, 2, 0, [0b01110000], tRNS=[0, 1]), [(85, 85, 85, 0), WHITE]),
    "1-bit grey": (png(2, 1, 0, [0x80], tRNS=[0, 1]), [(255, 255, 255, 0), BLACK]),
    "16-bit grey and alpha": (png(1, 16, 4, [64, 64, 128, 128]), [(64, 64, 64, 128)]),
    "16-bit colour": (png(1, 16, 6, [255, 255, 0, 0, 64, 64, 128, 128]), [(255, 0, 64, 128)]),
    "a see-through colour": (png(2, 8, 2, [0, 0, 9, 0, 0, 255], tRNS=[0] * 5 + [9]), [(0, 0, 9, 0), BLUE]),
    "interlaced": (png(2, 8, 0, [255, 0, 0, 0, 0, 255], height=2, interlaced=1), [WHITE, BLACK, BLACK, WHITE]),
    "a palette": (png(2, 4, 3, [0x01], PLTE=[255, 0, 0, 0, 0, 255], tRNS=[7]), [(255, 0, 0, 7), BLUE]),
}
SOUND = BITMAPS | {f"DIB, {name}": (data[14:], pixels) for name, (data, pixels) in BITMAPS.items()} | PNGS
STILLS = [Image.new("RGB", (1, 1), colour) for colour in ("red", "blue")]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("images") / "image.dib"

    def read(data):
        path.write_bytes(data)
        return read_image(path)

    return read


@pytest.mark.parametrize("name", SOUND)
def test_an_image_has_its_pixels_and_any_part_of_it_is_the_same_or_refused(read, name):
    data, pixels = SOUND[name]
    assert list(read(data).get_flattened_data()) == list(pixels)
    for length in range(len(data) - 1, 0, -3):
        with suppress(UserError):
            assert list(read(data[:length]).get_flattened_data()) == list(pixels)


@given(st.sampled_from(sorted(SOUND)), st.integers(0, 999), st.integers(0, 255))
def test_a_damaged_image_is_read_or_refused(read, name, at, byte):
    data = bytearray(SOUND[name][0])
    data[at % len(data)] = byte
    with suppress(UserError):
        assert read(data).mode == "RGBA"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (bmp(2, 2, 24, bytes(15)), "cut short"),
        (bmp(2, 2, 8, [2, 1, 0, 0], INKS, 1), "cut short"),
        (bmp(2, 1, 8, [9, 1, 0, 1], INKS, 1), "past the end of its row"),
        (bmp(1, 1, 8, [4, 0, 0, 0], INKS), "palette lacks"),
        (bmp(1, 1, 16, bytes(4), (), 3, (0b101, 0, 0)), "colour masks"),
        (bmp(1, 1, 0, bytes(4), (), 4), "compression 4 is not supported"),
        (bmp(-1, 1, 24, bytes(4)), "not -1x1"),
        (bmp(8000, 8000, 8, [0, 1], INKS, 1), "at most 16,777,216 in all"),
        (png(100_000, 8, 0, [], height=100_000), "8,192 pixels a side"),
        (png(1, 8, 0, [9], height=2), "cut short"),
        (png(1, 8, 0, [9])[:-20], "cut short"),
        (png(1, 8, 3, [1], PLTE=[0, 0, 0]), "palette lacks"),
        (png(1, 16, 2, bytes(6), tRNS=bytes(6)), "save it with an alpha channel"),
        (saved(STILLS[0], "PNG", save_all=True, append_images=STILLS[1:]), "animated"),
        (saved(STILLS[0], "JPEG"), "not a PNG or BMP"),
        (b"", "not a PNG or BMP"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_rightly_is_refused_with_the_reason(read, data, cause):
    with pytest.raises(UserError, match=f"^image.dib: .*{cause}"):
        read(data)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "a.bmp").write_bytes(bmp(4, 1, 8, range(4), INKS))
    Image.frombytes("L", (4, 1), bytes([0, 100, 200, 255])).save(tmp_path / "grey.bmp")
    Image.frombytes("1", (4, 1), bytes([0b10010000])).save(tmp_path / "mask.bmp")
    Image.new("1", (4, 2)).save(tmp_path / "tall.bmp")
    return tmp_path


@pytest.mark.parametrize(
    ("keys", "alphas"),
    [
        ({}, [255, 255, 255, 255]),
        ({"alpha": "grey.bmp"}, [0, 100, 200, 255]),
        ({"mask": "MASK.BMP"}, [0, 255, 255, 0]),
        ({"key": "#FF0000"}, [255, 255, 0, 255]),
    ],
)
def test_a_bitmap_is_see_through_as_told(folder, keys, alphas):
    (frame,) = load_image(folder, {"file": "a.bmp", **keys}).frames
    assert list(frame.get_flattened_data()) == [(*ink[:3], alpha) for ink, alpha in zip(INKS, alphas, strict=True)]


def test_a_strip_is_cut_from_left_to_right(folder):
    image = load_image(folder, {"file": "a.bmp", "frames": 2, "rate": 5})
    assert ([tuple(frame.get_flattened_data()) for frame in image.frames], image.rate) == ([INKS[:2], INKS[2:]], 5)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"mask": "tall.bmp"}, "mask: tall.bmp: it is 4x2 pixels, and must be the size of its image, 4x1"),
        ({"alpha": "tall.bmp"}, "alpha: tall.bmp: it is 4x2"),
        ({"mask": "grey.bmp"}, "only black and white"),
        ({"alpha": "a.bmp"}, "without colour"),
        ({"alpha": "../grey.bmp"}, "outside the folder"),
        ({"alpha": "grey.bmp", "key": "#000000"}, "only one of"),
        ({"frames": 3, "rate": 1}, "4 pixels wide, which is not 3 equal frames"),
        ({"frames": 2}, "rate is missing"),
        ({"rate": 2}, "frames is missing"),
    ],
)
def test_keys_that_do_not_suit_the_image_are_refused(folder, keys, cause):
    with pytest.raises(UserError, match=cause):
        load_image(folder, {"file": "a.bmp", **keys})


def test_every_sample_bitmap_matches_its_reference_with_or_without_its_file_header(samples, read):
    lines = (samples / "bmp" / "pillow-11.3-results.tsv").read_text().splitlines()
    references = {row["file"]: row["reference"] for row in csv.DictReader(lines[1:], delimiter="\t")}
    assert references.keys() == {path.name for path in (samples / "bmp" / "g").iterdir()}
    for name, reference in references.items():
        with Image.open(samples / "bmp" / "reference" / reference) as image:
            wanted = np.asarray(image.convert("RGBA"), int)
        data = (samples / "bmp" / "g" / name).read_bytes()
        assert all(abs(np.asarray(read(form)) - wanted).max() <= 1 for form in (data, data[14:])), name
