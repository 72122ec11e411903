"""`python -m tools.art.arena_sheet OUT.png THEME` shows Blast's sprites together, as in the middle of a round."""

import argparse
import itertools
from pathlib import Path

from PIL import Image

from components.palette import SEATS
from tools.art.sheet import draw
from tools.art.spec import BAKE, CELL_H, CELL_W
from tools.art.store import ART, Store

# `#` wall, `x` crate, `_` hole, `~` ice, `*` flame, `o` bomb, `0` to `3` mechs by facing; the rest is in the tables.
PLAN = (
    "########___####",
    "#2.oxx.*..xx.3#",
    "#.#x#x#*#x#x#o#",
    "#bxx.*****.rxx#",
    "#x#.#.#*#.#.#x#",
    "_.>.v..*.~~~.x_",
    "_.^.<.__.~~~.*_",
    "#x#m#.__#.#w#.#",
    "#xxs.k.h..*xx.#",
    "#o#x#x#.#x*##0#",
    "#1.xx.2.****.o#",
)
FITTINGS = {"~": "ice", "m": "mortar", "w": "wreck"} | {sign: f"arrow_{i}" for i, sign in enumerate("^>v<")}
PICKUPS = {"b": "bomb", "r": "range", "s": "speed", "k": "kick", "h": "shield"}
SIGNS = {(x, y): sign for y, line in enumerate(PLAN) for x, sign in enumerate(line)}
COLUMNS, ROWS = len(PLAN[0]) + 4, len(PLAN) + 2


def arena(store: Store, theme: str, frame: int) -> Image.Image:
    sheet = Image.new("RGBA", (COLUMNS * CELL_W * BAKE, ROWS * CELL_H * BAKE))

    def put(name: str, x: float, y: float, tint: str = "white") -> None:
        draw(sheet, store, f"blast/{name}", (round((x + 2.5) * CELL_W), round((y + 1.5) * CELL_H)), tint)

    for column, row in itertools.product(range(-2, COLUMNS, 4), range(-1, ROWS, 4)):
        put(f"{theme}/background", column + 1.5, row + 1.5)
    for (x, y), sign in SIGNS.items():
        put(f"{theme}/hole" if sign == "_" else f"{theme}/floor_{(x + y) % 2}", x, y)
        if sign in FITTINGS:
            put(FITTINGS[sign], x, y)
    for (x, y), sign in SIGNS.items():
        if sign != "_" and SIGNS.get((x, y + 1), "_") == "_":
            put(f"{theme}/rim", x, y + 1)
    for layer, ((x, y), sign) in itertools.product((".shadow", ""), SIGNS.items()):
        if sign in "#x":
            put(f"{theme}/{'wall' if sign == '#' else 'crate'}{layer}", x, y)
    mechs, bombs = itertools.cycle(SEATS), itertools.cycle(SEATS)
    for (x, y), sign in SIGNS.items():
        if sign == "*":
            sides = (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)
            put(f"flame_{sum((SIGNS.get(side) == '*') << bit for bit, side in enumerate(sides))}_{frame}", x, y)
        elif sign in PICKUPS:
            put("pickup.shadow", x, y)
            put(f"pickup_{PICKUPS[sign]}", x, y)
        elif sign in "o0123":
            body, tint = (f"bomb_{frame}", next(bombs)) if sign == "o" else (f"mech_{sign}", next(mechs))
            put("bomb.shadow" if sign == "o" else f"{body}.shadow", x, y)
            put(body, x, y)
            put(f"{body}.team", x, y, tint)
    put("shield", 6, 10)
    return sheet.convert("RGB")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art.arena_sheet", description="Draw a Blast arena.")
    parser.add_argument("out", type=Path, help="the PNG to write")
    parser.add_argument("theme", choices=("foundry", "meadow", "glacier"))
    parser.add_argument("--folder", type=Path, default=ART, help="where the sprites are (default: resources/art)")
    parser.add_argument("--frame", type=int, choices=range(4), default=1, help="of flames and bombs")
    parser.add_argument("--zoom", type=float, default=1)
    arguments = parser.parse_args()
    sheet = arena(Store(arguments.folder), arguments.theme, arguments.frame)
    size = round(sheet.width * arguments.zoom / BAKE), round(sheet.height * arguments.zoom / BAKE)
    sheet.resize(size, Image.Resampling.LANCZOS).save(arguments.out)


if __name__ == "__main__":
    main()
