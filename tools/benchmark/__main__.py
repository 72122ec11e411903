"""Times the game through each of its interfaces. It needs Linux, and most parts a display."""

import os
import subprocess
import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from pathlib import Path
from pkgutil import resolve_name
from tempfile import TemporaryDirectory

from tools.benchmark.bench import Bench

USUAL = {
    "launch": ("outside:launch", "the first frame, scrolling, idle and minimised load and memory, from outside"),
    "menus": ("browsing:menus", "every page of the title screen, set-up, starting and saving"),
    "frontline": ("playing:frontline", "scrolling, zooming, jumps, paths, fog and turns, on 40x40 and 400x400"),
    "crowd": ("playing:crowd", "turns with 48 mechs"),
    "ranks": ("playing:ranks", "setting up and playing"),
    "blast": ("playing:blast", "a fight, and a chain of bombs"),
    "records": ("browsing:records", "loading, saving, and seeking in long replays"),
    "imports": ("browsing:imports", "maps and boards dropped on the window"),
    "editor": ("editor:editor", "generating, painting, saving, opening and playtesting 512x512"),
    "shapes": ("shapes:shapes", "the shapes API, with 50 and 500 bodies"),
    "commands": ("commands:commands", "the command line, at one size and at ten times it"),
    "blast-rules": ("blast_rules:blast_rules", "ticks a second"),
    "network": ("server:network", "a server's latency and load, at one size and at ten times it"),
}
BY_NAME = {
    "games": ("games:games", "checking the Gravon files in --games"),
    "ordeal": ("server:cuts_and_kills", "play through cut connections and killed servers"),
    "server-memory": ("server:memory", "a server's memory over ten minutes"),
}
PARTS = USUAL | BY_NAME


def parser() -> ArgumentParser:
    usual, rest = (
        "".join(f"\n  {name:<15}{words}" for name, (_path, words) in parts.items()) for parts in (USUAL, BY_NAME)
    )
    made = ArgumentParser(
        "python -m tools.benchmark",
        description=__doc__,
        epilog=f"parts:{usual}\n\nonly when named:{rest}",
        formatter_class=RawDescriptionHelpFormatter,
    )
    made.add_argument("parts", nargs="*", choices=PARTS, metavar="PART", help="(default: all the usual ones)")
    made.add_argument("--window", choices=("1280x720", "1920x1080"), default="1280x720")
    made.add_argument("--seed", type=int, default=7, help="of the maps and matches (default: %(default)s)")
    made.add_argument("--beside", default="", metavar="'SCRIPT ARG...'", help="an Arcade program to launch in turn")
    made.add_argument("--games", type=Path, metavar="FOLDER")
    made.add_argument("--seconds", type=float, default=10, help="of each load on a server (default: %(default)s)")
    return made


def main() -> str | None:
    """Each part has a process and a home of its own, so that none finds anything warmed up by another."""
    given = parser().parse_args()
    if len(parts := given.parts or list(USUAL)) > 1:
        options = [f"--{name}={value}" for name, value in vars(given).items() if name != "parts" and value is not None]
        failed = [part for part in parts if subprocess.call([sys.executable, "-m", __package__, part, *options])]
        return f"These parts failed: {', '.join(failed)}" if failed else None
    with TemporaryDirectory() as home:
        os.environ["CINDERHEX_HOME"] = home
        width, height = map(int, given.window.split("x"))
        print(f"\n{parts[0]}: {PARTS[parts[0]][1]}", flush=True)
        bench = Bench(Path(home), (width, height), given.seed, given.beside, given.games, given.seconds)
        resolve_name(f"{__package__}.{PARTS[parts[0]][0]}")(bench)
    return None


if __name__ == "__main__":
    sys.exit(main())
