"""Invented boards, written as MegaMek writes them."""


def board_lines(columns=10, rows=8, hexes=None):
    """`hexes` gives `(elevation, terrains)` by `(column, row)`, counted from 0."""
    cells = [(column, row) for row in range(rows) for column in range(columns)]
    given = [(column + 1, row + 1, *(hexes or {}).get((column, row), (0, ""))) for column, row in cells]
    return [f"size {columns} {rows}", *('hex {:02}{:02} {} "{}" ""'.format(*each) for each in given), "end"]


def board_file(folder, lines=None, name="Côte nord.board"):
    (folder / name).write_bytes("\n".join(lines or board_lines(hexes={(2, 3): (1, "swamp:1")})).encode())
    return folder / name
