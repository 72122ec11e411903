from itertools import product

import pytest

from components.frontline.scene import Cursor, Ground, Plan, Preview
from components.input import Hotspot, Input, Rect
from components.scene import Camera, Viewport
from systems.scene.camera import to_window
from systems.scene.frontline.cursor import HEAD, LEGS, CursorSystem
from systems.scene.frontline.layout import HEX_HEIGHT, LEVEL, centre, flat, hex_at, hexagon
from systems.world import swap, the
from tests.systems.frontline.kit import column, land_of, mech, plain
from tests.systems.scene.kit import field

PANEL = Hotspot(Rect(0, 0, 1, 1))


@pytest.mark.parametrize("gap", [0, 8, 16])
@pytest.mark.parametrize("terrain", [".", ".3", ".-2", "w"])
def test_each_hex_is_found_from_its_centre_to_its_corners(terrain, gap):
    ground = Ground(land_of(plain(5, 4).replace(".", terrain)), gap)
    for place, (across, down) in product(product(range(5), range(4)), [(0, 0), *hexagon(0.95)]):
        x, y = centre(ground, place)
        assert hex_at(ground, x + across, y + down) == place


@pytest.mark.parametrize("gap", [0, 16])
def test_no_point_inside_the_map_falls_between_hexes(gap):
    ground = Ground(land_of(". .1 . w .\n. .3 .-1 W .\n.2 . .1 . .\n. . w . .1"), gap)
    right, bottom = flat(ground, (4, 2))
    points = product(range(0, int(right), 7), range(HEX_HEIGHT, int(bottom), 5))
    assert [point for point in points if hex_at(ground, *point) is None] == []


def test_there_is_no_hex_off_the_map():
    ground = Ground(land_of(plain(3, 3)))
    assert {hex_at(ground, *flat(ground, place)) for place in [(-1, 1), (3, 1), (1, -1), (1, 3), (900, -900)]} == {None}


def test_a_hill_hides_the_hex_behind_it_and_its_cliff_counts_as_the_hill():
    ground = Ground(land_of(column(f". .{HEX_HEIGHT // LEVEL} .")))
    assert [hex_at(ground, *flat(ground, (0, row))) for row in range(3)] == [(0, 1), (0, 1), (0, 2)]


def point(place, above=0, **state):
    x, y = centre(the(Ground), place)
    x, y = to_window(the(Camera), the(Viewport), x, y - above)
    swap(Input(x=x, y=y, **{"inside": True} | state))
    CursorSystem().process()
    return the(Cursor)


@pytest.fixture
def _field():
    field(plain(8, 8), mech(0, (2, 6)), mech(1, (2, 3)))


@pytest.mark.usefixtures("_field")
class TestCursor:
    @pytest.mark.parametrize("zoom", [0.4, 1.0, 2.0])
    def test_it_finds_the_hex_under_the_pointer(self, zoom):
        swap(Camera(123, 456, zoom))
        assert point((5, 4)) == Cursor((5, 4))

    @pytest.mark.parametrize("state", [{"inside": False}, {"modal": True}, {"over": PANEL}, {"pressed": PANEL}])
    def test_there_is_none_outside_the_window_or_on_the_interface(self, state):
        assert point((5, 4), **state) == Cursor(None)

    @pytest.mark.parametrize("state", [{"inside": False}, {"over": PANEL}])
    def test_a_right_drag_keeps_measuring_there(self, state):
        assert point((5, 4), held={"mouse_right"}, **state) == Cursor((5, 4), ranging=True)

    def test_a_units_body_picks_it_up_to_its_head(self):
        assert point((2, 3), above=HEAD - 1).hex == (2, 3)

    def test_the_hex_behind_a_unit_keeps_its_centre_if_the_mech_could_go_there(self):
        swap(Preview(paths={(2, 2): None}))
        assert point((2, 3), above=LEGS - 1).hex == (2, 3)
        assert point((2, 2)).hex == (2, 2)

    def test_the_selected_mech_is_not_in_the_way_of_the_hex_behind_it(self):
        swap(Plan(1))
        assert point((2, 6), above=HEAD - 1).hex == (2, 5)
