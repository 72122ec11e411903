"""Where hexes lie in the world, in pixels at zoom 1."""

from collections.abc import Iterator
from math import ceil, cos, floor, pi, sin

from components.frontline.board import Hex, Land
from components.frontline.scene import Ground
from components.images import Point
from systems.frontline.rules.hexes import neighbour
from systems.frontline.rules.land import depth_at, index_of, on_map, terrain_at

HEX_WIDTH, HEX_HEIGHT = 112, 70
LEVEL, WATER = 20, 8  # how far one level rises, and water sinks
TILT = 0.7217  # how much the camera foreshortens the ground


def pitch(ground: Ground) -> Point:
    """From one column to the next, and from one row to the next."""
    return HEX_WIDTH * 0.75 + ground.gap, HEX_HEIGHT + ground.gap


def flat(ground: Ground, place: Hex) -> Point:
    """A hex's centre before elevation. Its y is its depth in the picture."""
    across, down = pitch(ground)
    return place[0] * across, (place[1] + (place[0] & 1) / 2) * down


def bounds_of(ground: Ground) -> tuple[float, float, float, float]:
    board = ground.land.board
    return 0, 0, *flat(ground, (board.columns - 1, board.rows - 1))


def elevation(land: Land, place: Hex) -> int:
    return (land.board.elevation[index_of(land, place)] ^ 128) - 128


def rise(land: Land, place: Hex) -> int:
    """The height of the tile's surface."""
    return elevation(land, place) * LEVEL - WATER * terrain_at(land, place).wet


def centre(ground: Ground, place: Hex) -> Point:
    """Where a mech's feet are drawn."""
    x, y = flat(ground, place)
    if not on_map(ground.land, place):
        return x, y
    return x, y - elevation(ground.land, place) * LEVEL + WATER * bool(depth_at(ground.land, place))


def hexagon(scale: float = 1) -> list[Point]:
    """Corners clockwise from the north-west, so that edge f starts at corner f and looks towards facing f."""
    x, y = HEX_WIDTH / 2 * scale, HEX_HEIGHT / 2 * scale
    return [(-x / 2, -y), (x / 2, -y), (x, 0), (x / 2, y), (-x / 2, y), (-x, 0)]


def along(facing: float, forward: float, right: float = 0) -> Point:
    """A point on the ground near a hex's centre, measured in hex radii."""
    east, north = sin(facing * pi / 3), cos(facing * pi / 3)
    return (east * forward + north * right) * HEX_WIDTH / 2, (east * right - north * forward) * HEX_WIDTH / 2 * TILT


def hexes_in(ground: Ground, left: float, top: float, right: float, bottom: float) -> Iterator[Hex]:
    """Hexes of the map whose flat centres lie in a rectangle, north to south."""
    (across, down), board = pitch(ground), ground.land.board
    first, last = max(0, ceil(left / across)), min(board.columns - 1, floor(right / across))
    for half_row in range(max(0, ceil(2 * top / down)), min(2 * board.rows - 1, floor(2 * bottom / down)) + 1):
        for column in range(first + (first + half_row) % 2, last + 1, 2):
            yield column, half_row // 2


def hex_at(ground: Ground, x: float, y: float) -> Hex | None:
    """The hex whose top or cliff shows at a point: the southernmost one there."""
    across, down = pitch(ground)
    half_width = across * 2 / 3
    for place in reversed(list(hexes_in(ground, x - half_width, y - 128 * LEVEL, x + half_width, y + 128 * LEVEL))):
        centre_x, centre_y = centre(ground, place)
        half_height = down * min(0.5, 1 - abs(x - centre_x) / half_width)
        if y >= centre_y - half_height and half_height > 0:
            below = (neighbour(place, facing) for facing in (2, 3, 4))
            foot = flat(ground, place)[1] + max(centre(ground, other)[1] - flat(ground, other)[1] for other in below)
            if y <= max(centre_y, foot) + half_height:
                return place
    return None
