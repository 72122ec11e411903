"""What a Frontline draft calls its layers, markers and details."""

from components.editor import Lattice

ELEVATION, DEPTH, ROADS = "elevation", "depth", "roads"  # as on a board
START, RELAY, UNIT, OBJECTIVE = "start", "relay", "unit", "objective"
BASES = "bases"  # all, none or some
SPARE = "spare"  # how many starts a scenario has no side for

HEXES = Lattice(True, ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)))  # by facing
