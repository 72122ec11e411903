from math import atan2

from hypothesis import assume, given
from hypothesis import strategies as st
from pytest import approx

from systems.scene.outlines import area, centroid, clockwise, crossing, mitres, triangles

ELL = (0, 0), (2, 0), (2, 1), (1, 1), (1, 2), (0, 2)
grid_points = st.lists(st.tuples(st.integers(0, 5), st.integers(0, 5)), min_size=4, max_size=12, unique=True)


def round_the_middle(points):
    return sorted(points, key=lambda point: atan2(point[1] - 2.4, point[0] - 2.3))


def test_the_area_and_centre_of_a_concave_polygon():
    assert (area(ELL), area(ELL[::-1]), clockwise(ELL[::-1])) == (3, -3, ELL)
    assert centroid(ELL) == approx((5 / 6, 5 / 6)) == centroid(ELL[::-1])


def test_corners_move_out_so_that_every_edge_moves_by_one():
    assert mitres(ELL) == [(-1, -1), (1, -1), (1, 1), (1, 1), (1, 1), (-1, 1)]


def test_crossing_names_the_two_edges():
    assert (crossing(ELL), crossing([(0, 0), (1, 1), (1, 0), (0, 1)])) == (None, (0, 2))


@given(grid_points.map(round_the_middle))
def test_triangles_fill_a_polygon_exactly_even_with_corners_in_line(points):
    assume(crossing(points) is None)
    points = clockwise([(x * 0.7, y * 0.7) for x, y in points])
    areas = [area([points[index] for index in corners]) for corners in triangles(points)]
    assert min(areas) > -1e-9 and sum(areas) == approx(area(points))
