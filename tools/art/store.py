"""A folder of trimmed sprites, with the anchors.json that says where each one's hex centre is."""

import json
import struct
import zlib
from pathlib import Path

import numpy as np
from PIL import Image

from tools.art.spec import ANCHOR

ART = Path(__file__).resolve().parents[2] / "resources" / "art"
GRID = 4  # anchors and sizes are multiples of this, so that they stay whole at half and quarter size


class Store:
    def __init__(self, folder: Path = ART) -> None:
        self._folder = folder
        self._index = folder / "anchors.json"
        self.anchors: dict[str, list[int]] = json.loads(self._index.read_text()) if self._index.exists() else {}

    def load(self, sprite_id: str) -> Image.Image:
        return Image.open(self._path(sprite_id)).convert("RGBA")

    def save(self, sprite_id: str, frame: Image.Image, square: int = 0, anchor: tuple[int, int] = ANCHOR) -> None:
        """File a whole frame, trimmed to what is visible or to a `square` of that side around the anchor.

        A frame with nothing in it becomes one blank cell.
        """
        x, y = anchor
        left, top, right, bottom = frame.getchannel("A").getbbox() or (x, y, x + 1, y + 1)
        if square:
            left, top, right, bottom = x - square // 2, y - square // 2, x + square // 2, y + square // 2
        box = left - left % GRID, top - top % GRID, right + -right % GRID, bottom + -bottom % GRID
        path = self._path(sprite_id)
        path.parent.mkdir(parents=True, exist_ok=True)
        _replace(path, _png(frame.crop(box)))
        self.anchors[sprite_id] = [x - box[0], y - box[1]]
        lines = ",\n".join(f'  "{name}": {spot}' for name, spot in sorted(self.anchors.items()))
        _replace(self._index, f"{{\n{lines}\n}}\n".encode())

    def _path(self, sprite_id: str) -> Path:
        return self._folder / f"{sprite_id}.png"


def _replace(path: Path, data: bytes) -> None:
    """Write in one step, so that an interrupted bake leaves no half-written file."""
    draft = path.with_suffix(".tmp")
    draft.write_bytes(data)
    draft.replace(path)


def _png(image: Image.Image) -> bytes:
    """Encode without row filters. Pillow always applies them, and they make flat-shaded art larger."""
    pixels = np.array(image)
    pixels[pixels[..., 3] == 0] = 0
    rows = b"".join(b"\0" + row.tobytes() for row in pixels)
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", *image.size, 8, 6, 0, 0, 0),
        b"IDAT" + zlib.compress(rows, 9),
        b"IEND",
    )
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)
