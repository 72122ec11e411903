from fractions import Fraction
from math import atan2, degrees, sqrt

import pytest

from systems.frontline.rules.hexes import bearing, crossings, distance, facing_towards, neighbour, within

STARTS = [(0, 0), (1, 0), (-3, 5)]
CORNERS = [(2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1)]  # clockwise, on a grid stretched to whole numbers


def centre(place):
    return 3 * place[0], 2 * place[1] + place[0] % 2


def clip(start, end, place):
    """How far along the line it enters a hex and whether it only follows an edge, or None if it has no length there."""
    (x, y), (end_x, end_y), (hex_x, hex_y) = centre(start), centre(end), centre(place)
    enters, leaves, on_edge = Fraction(0), Fraction(1), False
    for (ax, ay), (bx, by) in zip(CORNERS, CORNERS[1:] + CORNERS[:1], strict=True):
        inside = (bx - ax) * (y - hex_y - ay) - (by - ay) * (x - hex_x - ax)
        rate = (bx - ax) * (end_y - y) - (by - ay) * (end_x - x)
        if rate > 0:
            enters = max(enters, Fraction(-inside, rate))
        elif rate < 0:
            leaves = min(leaves, Fraction(-inside, rate))
        elif inside < 0:
            return None
        elif inside == 0:
            on_edge = True
    return (enters, on_edge) if enters < leaves else None


def sides_by_clipping(start, end):
    (x, y), (end_x, end_y) = centre(start), centre(end)
    columns, rows = sorted((start[0], end[0])), sorted((start[1], end[1]))
    box = {(c, r) for c in range(columns[0] - 1, columns[1] + 2) for r in range(rows[0] - 1, rows[1] + 2)}
    cuts = sorted((cut, place) for place in box - {start, end} if (cut := clip(start, end, place)))

    def on_left(place):
        return (end_x - x) * (centre(place)[1] - y) < (end_y - y) * (centre(place)[0] - x)

    left, right = ([p for (_at, on_edge), p in cuts if not on_edge or on_left(p) == side] for side in (True, False))
    return [left] if left == right else [left, right]


@pytest.mark.parametrize("start", STARTS[:2])
def test_crossings_are_the_hexes_that_the_exact_line_cuts_in_order(start):
    for end in set(within(start, 9)) - {start} | {(13, 5), (-14, 0), (16, -11), (7, 17)}:
        sides = crossings(start, end)
        places = [[(start[0] + over.columns, start[1] + over.rows) for over in side] for side in sides]
        assert places == sides_by_clipping(start, end), end
        for side, hexes in zip(sides, places, strict=True):
            assert [over[2:] for over in side] == [(distance(start, p) == 1, distance(end, p) == 1) for p in hexes]


def test_odd_columns_are_lower():
    assert [neighbour((2, 2), facing) for facing in range(6)] == [(2, 1), (3, 1), (3, 2), (2, 3), (1, 2), (1, 1)]
    assert [neighbour((3, 2), facing) for facing in range(6)] == [(3, 1), (4, 2), (4, 3), (3, 3), (2, 3), (2, 2)]


@pytest.mark.parametrize("start", STARTS)
def test_distance_and_range_count_steps_between_neighbours(start):
    seen = ring = {start}
    for radius in range(1, 8):
        ring = {neighbour(place, facing) for place in ring for facing in range(6)} - seen
        seen = seen | ring
        assert {distance(start, place) for place in ring} == {radius}
        assert sorted(within(start, radius)) == sorted(seen)


@pytest.mark.parametrize("start", STARTS)
def test_a_bearing_is_exact_on_the_spokes_and_halfway_between_them_elsewhere(start):
    for end in set(within(start, 12)) - {start}:
        across, down = (b - a for a, b in zip(centre(start), centre(end), strict=True))
        angle = round(degrees(atan2(across, -down * sqrt(3))), 6) % 360
        expected = angle if angle % 30 == 0 else angle // 30 * 30 + 15
        assert [bearing(start, end, facing) for facing in (0, 2)] == [expected, (expected - 120) % 360]
        assert abs((60 * facing_towards(start, end) - angle + 180) % 360 - 180) <= 30
