"""From an arena to a draft and back, and the tools that change one. The terrain layer holds the arena's letters."""

from pathlib import Path

from components.blast.arena import ARROWS, FLOOR, WALL, Arena
from components.editor import COMMENTS, TERRAIN, Dab, Draft, Lattice, Marker, Opened, Stroke
from game.blast.arenas import read_any_arena
from resources.blast_arenas import USUAL_THEME, arena_text, check_size, shipped_arenas
from resources.mods import mod_files
from resources.typed_files import printable
from systems.blast.generator import SMALLEST_GENERATED, generate
from systems.scene.editor.drafts import added, index, marked, painted

SQUARES = Lattice(False, ((0, -2), (1, 0), (0, 2), (-1, 0)))
SPAWN = "spawn"
FLIPPED = str.maketrans("<>", "><"), str.maketrans("^v", "v^")  # as a dab's flips


def blank(columns: int, rows: int) -> Draft:
    """Walled in, with a spawn in each corner."""
    check_size(columns, rows)
    cells = WALL * columns + (FLOOR * (columns - 2)).center(columns, WALL) * (rows - 2) + WALL * columns
    corners = dict.fromkeys((column, row) for row in (1, rows - 2) for column in (1, columns - 2))
    return draft_of(Arena("", USUAL_THEME, columns, rows, cells, (*corners,)))


def generated(columns: int, rows: int, seed: int) -> Draft:
    check_size(columns, rows, SMALLEST_GENERATED)
    return draft_of(generate(columns, rows, seed), name="")


def read(path: Path) -> Opened:
    """The game's own arenas and a mod's are opened as copies, as are Granatier's."""
    file, others = read_any_arena(path), map(Path.resolve, (*shipped_arenas().values(), *mod_files("arenas").values()))
    draft = draft_of(file.arena, **{COMMENTS: "".join(f"# {printable(note)}\n" for note in file.notes)})
    return Opened(draft, path.suffix.lower() == ".toml" and path.resolve() not in others, file.warnings)


def draft_of(arena: Arena, **details: str) -> Draft:
    markers = tuple(Marker(SPAWN, cell) for cell in arena.spawns)
    details = {"name": arena.name, "theme": arena.theme} | details
    return Draft(arena.columns, arena.rows, {TERRAIN: arena.cells.encode()}, markers, details)


def arena_of(draft: Draft) -> Arena:
    spawns, cells = tuple(marker.cell for marker in draft.markers), draft.layers[TERRAIN].decode()
    return Arena(draft.details["name"], draft.details["theme"], draft.columns, draft.rows, cells, spawns)


def write(draft: Draft) -> bytes:
    return arena_text(arena_of(draft)).encode()


def paint(draft: Draft, dab: Dab, _stroke: Stroke) -> Draft:
    """A spawn is floor, so anything else replaces it. Arrows are mirrored with the ground."""
    letter = FLOOR if dab.opposite else dab.swatch
    for flips, table in zip(dab.flips, FLIPPED, strict=True):
        letter = letter.translate(table) if flips and letter in ARROWS else letter
    draft = marked(draft, lambda marker: letter != FLOOR and index(draft, marker.cell) in dab.cells)
    return painted(draft, TERRAIN, dab.cells, ord(letter))


def place_spawn(draft: Draft, dab: Dab, _stroke: Stroke) -> Draft:
    spawn = Marker(SPAWN, dab.at)
    if dab.opposite:
        return marked(draft, lambda marker: marker == spawn)
    return draft if spawn in draft.markers else added(painted(draft, TERRAIN, dab.cells, ord(FLOOR)), spawn)
