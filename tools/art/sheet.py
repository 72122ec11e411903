"""Contact sheet: `python -m tools.art.sheet OUT.png PATTERN...` shows sprites on ground tiles, in team colours."""

import argparse
import math
from fnmatch import fnmatch
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw

from tools.art.spec import BAKE, WATER_PX
from tools.art.store import ART, Store

CELL, CENTRE = (144, 180), (72, 128)  # at zoom 1: a cell's size, and its hex centre
BACKDROP, TEAMS = "#334156", ("#3D9BFF", "#FF8A24")
# The tile under a sprite, by a word in its id.
GROUNDS = {"bridge": "shallow", "glint": "deep", "building": "paved", "rubble": "ash", "rough": "dirt"}


def draw(sheet: Image.Image, store: Store, sprite_id: str, at: tuple[int, int], tint: str = "white") -> None:
    if sprite_id in store.anchors:
        image, (x, y) = store.load(sprite_id), store.anchors[sprite_id]
        tinted = ImageChops.multiply(image, Image.new("RGBA", image.size, tint))
        sheet.alpha_composite(tinted, (at[0] * BAKE - x, at[1] * BAKE - y))


def contact_sheet(store: Store, sprite_ids: list[str], columns: int, zoom: int) -> Image.Image:
    width, height = CELL[0] * columns, CELL[1] * math.ceil(len(sprite_ids) / columns)
    sheet = Image.new("RGBA", (width * BAKE, height * BAKE), BACKDROP)
    tiles = Store()
    for i, sprite_id in enumerate(sprite_ids):
        row, column = divmod(i, columns)
        x, y = column * CELL[0] + CENTRE[0], row * CELL[1] + CENTRE[1]
        ground = next((tile for word, tile in GROUNDS.items() if word in sprite_id), "grass")
        draw(sheet, tiles, f"terrain/{ground}_0", (x, y + WATER_PX * ("bridge" in sprite_id)))
        draw(sheet, store, f"{sprite_id}.shadow", (x, y))
        draw(sheet, store, sprite_id, (x, y))
        draw(sheet, store, f"{sprite_id}.team", (x, y), TEAMS[row % 2])
        label = sprite_id.rpartition("/")[2]
        ImageDraw.Draw(sheet).text((x * BAKE, (y + 46) * BAKE), label, anchor="mm", font_size=10 * BAKE)
    return sheet.convert("RGB").resize((width * zoom, height * zoom), Image.Resampling.BOX)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art.sheet", description="Draw a contact sheet.")
    parser.add_argument("out", type=Path, help="the PNG to write")
    parser.add_argument("patterns", nargs="+", metavar="PATTERN", help="ids to show, such as 'mechs/*_2'")
    parser.add_argument("--folder", type=Path, default=ART, help="where the sprites are (default: resources/art)")
    parser.add_argument("--columns", type=int, default=12)
    parser.add_argument("--zoom", type=int, choices=(1, 2), default=1)
    arguments = parser.parse_args()
    store = Store(arguments.folder)
    bodies = [sprite_id for sprite_id in store.anchors if "." not in sprite_id]
    chosen = [sprite_id for pattern in arguments.patterns for sprite_id in bodies if fnmatch(sprite_id, pattern)]
    if not chosen:
        parser.error("no sprite id matches")
    contact_sheet(store, chosen, min(arguments.columns, len(chosen)), arguments.zoom).save(arguments.out)


if __name__ == "__main__":
    main()
