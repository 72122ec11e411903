"""What every shipped or generated arena promises."""

from components.blast.arena import ARROWS, CHANCE, CRATE, FLOOR, HOLE, ICE, WALL

STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))


def grounds(arena):
    return {(cell % arena.columns, cell // arena.columns): ground for cell, ground in enumerate(arena.cells)}


def walks(start, cells, most=10**6):
    """The cells within so many steps."""
    seen = front = {start}
    while front and (most := most - 1) >= 0:
        front = {(x + east, y + south) for x, y in front for east, south in STEPS} & cells - seen
        seen = seen | front
    return seen


def symmetries(arena):
    """Those mirrors and turns that leave the arena as it is, arrows included."""
    right, bottom, cells = arena.columns - 1, arena.rows - 1, grounds(arena)
    moves = [
        (lambda x, y: (x, y), "^>v<"),
        (lambda x, y: (right - x, y), "^<v>"),
        (lambda x, y: (x, bottom - y), "v>^<"),
        (lambda x, y: (right - x, bottom - y), "v<^>"),
        (lambda x, y: (right - y, x), ">v<^"),
        (lambda x, y: (y, bottom - x), "<^>v"),
    ]
    for move, arrows in moves:
        turned = str.maketrans(ARROWS, arrows)
        if cells == {move(*cell): ground.translate(turned) for cell, ground in cells.items()}:
            yield move


def check_arena(arena):
    cells = grounds(arena)
    assert len(cells) == arena.columns * arena.rows and len(set(arena.spawns)) == 4
    assert {move(*arena.spawns[0]) for move in symmetries(arena)} == set(arena.spawns), "unfair"
    land = {cell for cell, ground in cells.items() if ground not in WALL + HOLE}
    assert walks(arena.spawns[0], land) == land, "not connected"
    bare = {cell for cell, ground in cells.items() if ground in FLOOR + ICE}
    flames = {(x + east * far, y + south * far) for x, y in arena.spawns for east, south in STEPS for far in range(3)}
    for spawn in arena.spawns:
        assert cells[spawn] == FLOOR and walks(spawn, bare, most=3) - flames, "no refuge from the first bombs"
    assert set(cells.values()) & {CRATE, CHANCE} or min(arena.columns, arena.rows) < 9
