"""From the name of an arena to the arena, and the list of arenas to choose from."""

import re
from pathlib import Path

from components.blast.arena import Arena
from components.language import N_
from resources.blast_arenas import check_size, read_arena, shipped_arenas
from resources.typed_files import naming
from systems.blast.generator import SMALLEST_GENERATED, generate

GENERATED = {"quick": (N_("Quick"), 15, 11), "small": (N_("Small"), 11, 9), "large": (N_("Large"), 17, 13)}


def find_arena(name: str, seed: int) -> Arena:
    """The arena with that key, size or path."""
    key = re.sub(r"[\s_]+", "-", name.strip().lower())
    if key in GENERATED:
        return generate(*GENERATED[key][1:], seed)
    if size := re.fullmatch(r"(\d{1,9})-?[x×]-?(\d{1,9})", key):
        with naming("--map"):
            check_size(int(size[1]), int(size[2]), SMALLEST_GENERATED)
        return generate(int(size[1]), int(size[2]), seed)
    return read_arena(shipped_arenas().get(key) or Path(name)).arena


def arena_choices() -> list[tuple[str, str]]:
    """Each key for `find_arena`, with its untranslated title."""
    choices = [(key, title) for key, (title, *_size) in GENERATED.items()]
    return choices + [(key, read_arena(path).arena.name) for key, path in shipped_arenas().items()]
