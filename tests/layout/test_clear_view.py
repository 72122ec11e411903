from itertools import product

import pytest

from components.scene import Camera, Viewport
from systems.scene.camera import in_clear_view, to_world
from systems.scene.input import contains
from systems.world import the
from tests.game.frontline.kit import live_spots, staged
from tests.layout.inspection import SIZES
from tests.systems.frontline.kit import mech, plain


@pytest.mark.parametrize("size", SIZES[:-1], ids="{0[0]}x{0[1]}".format)
def test_what_the_camera_takes_to_be_in_clear_view_is_under_no_panel(size):
    def covered():
        points, spots = product(range(0, size[0], 12), range(0, size[1], 12)), live_spots()
        clear = (point for point in points if in_clear_view(to_world(the(Camera), the(Viewport), *point)))
        return [point for point in clear if any(contains(spot.rect, *point) for spot in spots)]

    assert staged(plain(9, 30), mech(0, (4, 29)), mech(1, (4, 0)), size=size).ask(covered) == []
