import pytest

from components.input import Input
from components.scene import Camera, Clock, Viewport
from components.settings import Settings
from game.frontline.controls import FRONTLINE_KEYS
from systems.scene.camera import SPEED, ZOOMS, CameraSystem, in_clear_view, look_at, to_window, to_world
from systems.scene.keys import bind
from systems.world import the
from tests.systems.scene.kit import act, stage

SIDE, STEP = 10_000, 0.05
WIDTH, HEIGHT = Viewport().width, Viewport().height


def scene(*given, zoom=1.0):
    stage(Camera(SIDE / 2, SIDE / 2, zoom, (0, 0, SIDE, SIDE)), Clock(step=STEP), *given)


def shift():
    """How far one frame moves the camera."""
    x, y = the(Camera).x, the(Camera).y
    CameraSystem().process()
    return pytest.approx((the(Camera).x - x, the(Camera).y - y))


def on_screen(x, y):
    return to_window(the(Camera), the(Viewport), x, y)


@pytest.mark.parametrize(
    ("keys", "way"),
    [("LEFT", (-1, 0)), ("D", (1, 0)), ("W", (0, -1)), ("DOWN", (0, 1)), ("A S", (-1, 1)), ("A D", (0, 0))],
)
@pytest.mark.parametrize("zoom", [0.5, 1.0])
def test_keys_scroll_at_one_speed_on_the_screen(keys, way, zoom):
    scene(Input(held=set(keys.split()), inside=True), zoom=zoom)
    bind(FRONTLINE_KEYS)
    assert shift() == tuple(sign * SPEED * STEP / zoom for sign in way)


@pytest.mark.parametrize(
    ("x", "y", "way"), [(0, 300, (-1, 0)), (WIDTH - 1, HEIGHT - 1, (1, 1)), (300, 0, (0, -1)), (300, 300, (0, 0))]
)
def test_the_windows_edge_scrolls(x, y, way):
    scene(Input(x=x, y=y, inside=True), Settings(edge_scrolling=True))
    assert shift() == tuple(sign * SPEED * STEP for sign in way)


@pytest.mark.parametrize(
    "given",
    [
        (Input(inside=True), Settings(edge_scrolling=False)),
        (Input(inside=False),),
        (Input(inside=True, held={"mouse_right"}),),
        (Input(inside=True, held={"LEFT"}, modal=True),),
    ],
    ids=["switched off", "pointer outside", "during a drag", "under a menu"],
)
def test_when_the_edge_does_not_scroll(given):
    scene(*given)
    assert shift() == (0, 0)


def test_a_drag_carries_the_map_with_the_pointer():
    scene(zoom=0.5)
    x, y = on_screen(4000, 4000)
    act(CameraSystem(), "drag", (30, -20))
    assert on_screen(4000, 4000) == (x + 30, y - 20)


@pytest.mark.parametrize("notches", [1, -2])
def test_zooming_keeps_the_point_under_the_pointer(notches):
    scene(Input(x=200, y=500, inside=True))
    point = to_world(the(Camera), the(Viewport), 200, 500)
    act(CameraSystem(), "zoom", notches)
    assert the(Camera).zoom == ZOOMS[ZOOMS.index(1) + notches]
    assert on_screen(*point) == pytest.approx((200, 500))


@pytest.mark.parametrize(("notches", "zoom"), [(99, max(ZOOMS)), (-99, min(ZOOMS))])
def test_zoom_has_limits(notches, zoom):
    scene()
    act(CameraSystem(), "zoom", notches)
    assert the(Camera).zoom == zoom


def test_a_touchpads_fractions_add_up_to_a_notch():
    scene()
    system = CameraSystem()
    act(system, "zoom", 0.5)
    assert the(Camera).zoom == 1
    act(system, "zoom", 0.5)
    assert the(Camera).zoom > 1


@pytest.mark.parametrize("zoom", ZOOMS)
@pytest.mark.parametrize(("pull", "corner"), [(1e9, 0), (-1e9, SIDE)])
def test_scrolling_stops_with_the_maps_corner_in_the_window(pull, corner, zoom):
    scene(zoom=zoom)
    act(CameraSystem(), "drag", (pull, pull))
    x, y = on_screen(corner, corner)
    assert 0 < x < WIDTH and 0 < y < HEIGHT


def test_a_map_smaller_than_the_window_stays_whole_in_it():
    stage(Camera(bounds=(0, 0, 300, 200)))
    act(CameraSystem(), "drag", (5000, -5000))
    assert all(0 < x < WIDTH and 0 < y < HEIGHT for x, y in (on_screen(0, 0), on_screen(300, 200)))


@pytest.mark.parametrize("subject", [(7000, 2000), (0, 0), (SIDE, SIDE)])
def test_it_glides_to_a_subject_and_stops_even_at_the_maps_edge(subject):
    scene()
    look_at(subject)
    assert shift() != (0, 0)
    assert the(Camera).heading
    for _frame in range(60):
        CameraSystem().process()
    x, y = on_screen(*subject)
    assert the(Camera).heading is None and 0 < x < WIDTH and 0 < y < HEIGHT


def test_it_leaves_a_subject_in_clear_view_alone_unless_told():
    scene()
    subject = SIDE / 2 + 50, SIDE / 2
    look_at(subject)
    assert in_clear_view(subject) and the(Camera).heading is None
    look_at(subject, always=True)
    assert the(Camera).heading


def test_it_turns_back_for_a_subject_that_a_glide_would_carry_out_of_view():
    scene()
    subject = SIDE / 2, SIDE / 2
    look_at((SIDE / 2, SIDE))
    look_at(subject)
    for _frame in range(60):
        CameraSystem().process()
    assert in_clear_view(subject)


def test_the_player_scrolling_ends_a_glide():
    scene(Input(held={"LEFT"}, inside=True))
    bind(FRONTLINE_KEYS)
    look_at((9000, 9000))
    assert shift() == (-SPEED * STEP, 0)
    assert the(Camera).heading is None
