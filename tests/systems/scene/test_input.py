import esper
import pytest

from components.input import Action, Bindings, Hotspot, Hotspots, Input, Rect, Signal
from components.scene import Level
from systems.scene.input import InputSystem
from systems.world import the
from tests.systems.scene.kit import stage

FIRST, SECOND, THIRD, HOTKEY = (Action(name) for name in ("first", "second", "third", "hotkey"))
SQUARE = Rect(10, 10, 100, 100)


@pytest.fixture(autouse=True)
def _scene():
    stage(Bindings({"H": HOTKEY}))


def panel(*spots, level=0, modal=False):
    esper.create_entity(Hotspots(spots, modal), Level(level))


def menu():
    actions = enumerate((FIRST, None, SECOND, THIRD))
    panel(*(Hotspot(SQUARE._replace(y=10 + 100 * row), action) for row, action in actions), modal=True)


def frame(*signals):
    the(Input).signals.extend(signals)
    InputSystem().process()
    return list(the(Input).actions)


def press(name, x=50, y=50):
    return Signal("press", name, x, y)


def test_a_bound_key_gives_its_action_for_one_frame():
    assert frame(press("H")) == [HOTKEY]
    assert frame() == []
    assert frame(press("UNBOUND")) == []


def test_a_key_is_held_until_it_is_released():
    frame(press("H"))
    assert the(Input).held == {"H"}
    frame(Signal("release", "H"))
    assert the(Input).held == set()


@pytest.mark.parametrize(("x", "action"), [(9, Action("click")), (10, FIRST), (109, FIRST), (110, Action("click"))])
def test_a_click_goes_to_the_hotspot_under_it_or_else_to_the_map(x, action):
    panel(Hotspot(SQUARE, FIRST))
    assert frame(press("mouse_left", x)) == [action]


def test_only_the_left_button_clicks():
    panel(Hotspot(SQUARE, FIRST))
    assert frame(press("mouse_right")) == frame(press("mouse_other", 500)) == []


def test_a_hotspot_with_no_action_keeps_the_click_from_the_map():
    panel(Hotspot(SQUARE))
    assert frame(press("mouse_left")) == []


def test_the_topmost_hotspot_takes_the_click():
    panel(Hotspot(SQUARE, FIRST), Hotspot(SQUARE, SECOND), level=2)
    panel(Hotspot(SQUARE, THIRD), level=1)
    assert frame(press("mouse_left")) == [SECOND]


def test_the_pointer_is_over_nothing_once_it_leaves_the_window():
    panel(spot := Hotspot(SQUARE, FIRST))
    frame(Signal("move", "", 50, 50))
    assert the(Input).over == spot
    frame(Signal("leave"))
    assert the(Input).over is None


def test_each_press_and_drop_has_a_frame_of_its_own_and_none_is_lost():
    click = press("mouse_left", 200), Signal("release", "mouse_left", 200, 50)
    assert frame(*click, *click, Signal("move", "", 300, 50), press("H")) == [Action("click")]
    later = [(frame(), the(Input).x) for _frame in range(4)]
    assert later == [([], 200), ([Action("click")], 200), ([], 200), ([HOTKEY], 300)]


def test_a_modal_panel_takes_clicks_and_keys_from_all_below():
    panel(Hotspot(SQUARE, FIRST))
    panel(level=1, modal=True)
    assert frame(press("mouse_left")) == frame(press("mouse_left", 500)) == frame(press("H")) == []
    assert frame(press("ESCAPE")) == [Action("escape")]


def test_a_panel_above_a_modal_one_still_works():
    panel(Hotspot(SQUARE, FIRST), level=2)
    panel(level=1, modal=True)
    assert frame(press("mouse_left")) == [FIRST]


@pytest.mark.parametrize(
    ("keys", "chosen"),
    [("", FIRST), ("DOWN", FIRST), ("DOWN TAB", SECOND), ("UP", THIRD), ("UP DOWN", FIRST), ("UP UP", SECOND)],
)
def test_the_keyboard_walks_round_a_menu_and_skips_disabled_entries(keys, chosen):
    menu()
    for key in keys.split():
        assert frame(press(key)) == []
    assert frame(press("ENTER")) == [chosen]


def test_moving_the_mouse_drops_the_keyboards_focus():
    menu()
    frame(press("UP"))
    assert the(Input).focus == THIRD
    frame(Signal("move", "", 500, 500))
    assert the(Input).focus is None


def test_a_dragging_hotspot_follows_the_pointer_until_release_even_outside_it():
    panel(Hotspot(SQUARE, FIRST, drags=True))
    assert frame(press("mouse_left", 35, 60)) == [Action("first", (0.25, 0.5))]
    assert frame(Signal("move", "", 210, 10)) == [Action("first", (2, 0))]
    frame(Signal("release", "mouse_left", 210, 10))
    assert frame(Signal("move", "", 50, 50)) == []


def test_a_middle_drag_says_how_far_the_pointer_went():
    assert frame(press("mouse_middle", 50, 50)) == []
    assert frame(Signal("move", "", 60, 45)) == [Action("drag", (10, -5))]
    frame(Signal("release", "mouse_middle", 60, 45))
    assert frame(Signal("move", "", 0, 0)) == []


def test_the_wheel_zooms_the_map_but_scrolls_a_panel():
    panel(Hotspot(SQUARE))
    assert frame(Signal("move", "", 500, 50), Signal("scroll", y=-1)) == [Action("zoom", -1)]
    assert frame(Signal("move", "", 50, 50), Signal("scroll", y=2)) == [Action("scroll", 2)]


def test_losing_the_focus_lets_go_of_keys_and_drags():
    panel(Hotspot(SQUARE, FIRST, drags=True))
    frame(press("LEFT"))
    frame(press("mouse_left"))
    assert frame(Signal("blur")) == []
    assert (the(Input).held, the(Input).pressed) == (set(), None)
