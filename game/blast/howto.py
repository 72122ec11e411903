"""How to play Blast, with scraps of arena made of the game's own sprites."""

from functools import partial

from components.blast.tables import TICK_RATE
from components.blast.view import Briefing
from components.input import Rect
from components.language import _
from components.palette import SEATS
from game.blast.controls import SCHEMES, WAYS
from game.learn.book import Chapter, Drawing, Entry
from game.ui.sheet import Sheet
from resources.blast import load_tables
from systems.scene.keys import keys_named

CELL = 64, 52  # pixels
SCALE = 0.6
FRAME = 204, 108
ARMS = (0, -1), (1, 0), (0, 1), (-1, 0)  # by heading
THINGS = {"#": "meadow/wall", "x": "meadow/crate", "o": "meadow/hole", "i": "ice", ">": "arrow_1", "m": "mortar"}
LIVERIED = {"1": ("mech_2", 0), "2": ("mech_2", 1), "b": ("bomb_0", 0)}
FLAME = "*"


def _arena(*rows: str) -> Drawing:
    """A cell is `.`, a flame, a key of `THINGS` or `LIVERIED`, or else an image's name."""
    return partial(_draw, {(x, y): word for y, row in enumerate(rows) for x, word in enumerate(row.split())})


def _draw(cells: dict[tuple[int, int], str], sheet: Sheet, frame: Rect) -> None:
    columns, rows = max(cells)
    scale = SCALE if rows else 0.8

    def put(image: str, column: int, row: int, seat: int | None = None) -> None:
        x = frame.x + frame.width / 2 + (column - columns / 2) * CELL[0] * scale
        y = frame.y + frame.height / 2 + (row - rows / 2) * CELL[1] * scale + 2
        sheet.image(f"blast/{image}", x, y, scale=scale)
        if seat is not None:
            sheet.image(f"blast/{image}.team", x, y, SEATS[seat], scale)

    for column, row in cells:
        put(f"meadow/floor_{(column + row) % 2}", column, row)
    for (column, row), word in cells.items():
        if word == FLAME:
            arms = sum(1 << way for way, (x, y) in enumerate(ARMS) if cells.get((column + x, row + y)) == FLAME)
            put(f"flame_{arms}_1", column, row)
        elif word in LIVERIED:
            put(LIVERIED[word][0], column, row, LIVERIED[word][1])
        elif word != ".":
            put(THINGS.get(word, word), column, row)


def chapters(briefing: Briefing | None) -> list[Chapter]:
    tables = briefing.tables if briefing else load_tables()
    goal = _("The last side left takes the round. The first player walks with {ways} and plants bombs with {key}.")
    fuse = _("It goes off after {seconds:g} s. Plant one beside a crate, and walk round a corner.")
    walls = _("After {seconds:g} s, walls fall in a spiral until one side is left.")
    basics = [
        Entry(
            _("Be the last one standing"),
            goal.format(ways=keys_named(SCHEMES[0], *WAYS), key=keys_named(SCHEMES[0], "bomb")),
            drawing=_arena("1 . x . .", ". # x # .", ". . x . 2"),
        ),
        Entry(
            _("Plant a bomb"),
            fuse.format(seconds=round(tables.bombs.fuse / TICK_RATE, 1)),
            drawing=_arena(". . b x .", "1 # . # .", ". . x . ."),
        ),
        Entry(
            _("Mind the flames"),
            _("They run in straight lines up to a wall or a crate, set off other bombs, and spare nobody."),
            drawing=_arena(". # * # 1", "* * * * x", ". # * # ."),
        ),
        Entry(
            _("Sudden death"),
            walls.format(seconds=round(tables.rounds.sudden_death / TICK_RATE)),
            drawing=_arena("# # # # #", "# 1 . 2 #", "# . # # #"),
        ),
    ]
    pickups = (
        ("pickup_bomb", _("Bomb"), _("One more bomb out at once. Crates hide pick-ups, which last for the round.")),
        ("pickup_range", _("Flame"), _("Your flames reach one cell further.")),
        ("pickup_speed", _("Bolt"), _("You walk faster.")),
        ("pickup_kick", _("Boot"), _("Walk into a bomb to send it sliding.")),
        ("pickup_shield", _("Shield"), _("You survive one flame.")),
    )
    ground = (
        ("o", _("Hole"), _("Swallows mechs and bombs. Flames cross it.")),
        ("i", _("Ice"), _("Makes a mech faster.")),
        (">", _("Arrow"), _("Sends a bomb sliding its way.")),
        ("m", _("Mortar"), _("Lobs a bomb to a random cell.")),
    )
    return [
        Chapter(_("The basics"), basics, FRAME),
        *(
            Chapter(title, [Entry(name, words, drawing=_arena(f". {cell} .")) for cell, name, words in rows], (168, 56))
            for title, rows in ((_("Pick-ups"), pickups), (_("Ground"), ground))
        ),
    ]
