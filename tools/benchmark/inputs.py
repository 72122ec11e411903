"""Files to time the game with, made afresh from the seed."""

import subprocess
from itertools import product
from pathlib import Path
from random import Random

from msgspec.structs import replace

from resources.frontline_maps import MapFile
from resources.map_writer import map_text
from systems.frontline.mapgen.generator import generate
from tools.benchmark.bench import CINDERHEX, Bench

GROUND = "", "", "", "", "", "", "woods:1;foliage_elev:2", "woods:2;foliage_elev:2", "rough:1", "water:1", "swamp:1"
MECHS = "scout", "jumper", "trooper", "brawler", "sniper", "assault"


def written(bench: Bench, name: str, text: str) -> Path:
    (bench.home / name).write_text(text, "utf-8")
    return bench.home / name


def map_file(bench: Bench, side: int) -> Path:
    return written(bench, f"{side}.toml", map_text(MapFile("Country", "", generate(side, side, bench.seed))))


def board_file(bench: Bench, side: int) -> Path:
    """MegaMek's format."""
    dice, lines = Random(bench.seed), [f"size {side} {side}"]
    for row, column in product(range(1, side + 1), repeat=2):
        lines.append(f'hex {column:02}{row:02} {(column // 7 + row // 5) % 2} "{dice.choice(GROUND)}" ""')
    return written(bench, f"{side}.board", "\n".join([*lines, "end"]))


def crowded_map(bench: Bench, mechs: int) -> Path:
    """Two sides that have so many between them, near enough to fight at once."""
    board = replace(generate(24, 20, bench.seed), relays=())
    units = (f'[[units]]\nside = {n % 2 + 1}\nkind = "{MECHS[n // 2 % len(MECHS)]}"\n' for n in range(mechs))
    text = "\n".join([map_text(MapFile("Crowd", "", board)), *["[[sides]]\nbase = false"] * 2, *units])
    return written(bench, f"crowd-{mechs}.toml", text)


def replay_file(bench: Bench, name: str, mode: str, *options: str) -> Path:
    folder = bench.home / name
    words = "simulate", mode, "--games=1", f"--seed={bench.seed}", f"--records={folder}", *options
    subprocess.run([*CINDERHEX, *words], check=True, stdout=subprocess.DEVNULL)
    return next(folder.iterdir())
