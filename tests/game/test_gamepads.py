"""pyglet's own `Controller`, on a made-up device, so that its events and their signs are the real ones."""

import pyglet
import pytest

pyglet.options.shadow_window = False  # as Arcade has it; otherwise the next import needs a display

from pyglet.input.base import AbsoluteAxis, Button, Controller, Device, DeviceOpenException  # noqa: E402
from pyglet.input.controller import _parse_mapping  # noqa: E402

from game.gamepads import Gamepads  # noqa: E402

MAPPING = "0,Test pad,a:b0,start:b1,dpup:b2,dpright:b3,leftx:a0,lefty:a1,righty:a2,lefttrigger:a3,"


class Plug(Device):
    def __init__(self):
        super().__init__(None, "Test pad")
        self.a, self.start, self.up, self.right = (Button(str(number)) for number in range(4))
        self.x, self.y = AbsoluteAxis("x", -100, 100), AbsoluteAxis("y", -100, 100)
        self.look, self.trigger = AbsoluteAxis("z", -100, 100), AbsoluteAxis("rx", 0, 100)
        self.pad = Controller(self, _parse_mapping(MAPPING))

    def get_controls(self):
        return [self.a, self.start, self.up, self.right, self.x, self.y, self.look, self.trigger]


class Desk:
    def __init__(self):
        self.signals, self.told = [], []
        self.pads = Gamepads(self.signals.append, self.told.append)

    def plug_in(self):
        self.pads.on_connect((plug := Plug()).pad)
        return plug

    def keys(self):
        keys = [("+" if signal.kind == "press" else "-") + signal.name for signal in self.signals]
        self.signals.clear()
        return keys


@pytest.fixture
def desk():
    return Desk()


def test_buttons_and_the_cross_become_keys_of_their_own_pad(desk):
    first, second = desk.plug_in(), desk.plug_in()
    first.a.value, second.up.value, second.right.value, first.a.value, second.up.value = 1, 1, 1, 0, 0
    assert desk.keys() == ["+PAD1_A", "+PAD2_UP", "+PAD2_RIGHT", "-PAD1_A", "-PAD2_UP"]


def test_a_stick_has_a_dead_zone_and_does_not_chatter_at_its_edge(desk):
    plug = desk.plug_in()
    for push in (20, 45, 55, 45, 55, 40):
        plug.y.value = push
    assert desk.keys() == ["+PAD1_DOWN"]
    plug.y.value = -90
    assert desk.keys() == ["-PAD1_DOWN", "+PAD1_UP"]


def test_on_a_slant_the_stronger_direction_is_pressed_last(desk):
    plug = desk.plug_in()
    plug.x.value, plug.y.value = 80, 55
    assert desk.keys() == ["+PAD1_RIGHT", "+PAD1_DOWN", "+PAD1_RIGHT"]
    plug.y.value = 90
    assert desk.keys() == ["+PAD1_DOWN"]


def test_a_pad_that_is_pulled_out_lets_go_and_leaves_its_number_for_the_next(desk):
    first, _second = desk.plug_in(), desk.plug_in()
    first.x.value = -100
    desk.pads.on_disconnect(first.pad)
    first.a.value, desk.plug_in().start.value = 1, 1
    assert desk.keys() == ["+PAD1_LEFT", "-PAD1_LEFT", "+PAD1_START"]
    assert desk.told[-2:] == ["Gamepad 1 is disconnected.", "Gamepad 1 is connected."]


def test_a_pad_that_cannot_be_opened_is_reported_and_takes_no_number(desk, monkeypatch):
    def refuse(*_given):
        raise DeviceOpenException

    with monkeypatch.context() as patch:
        patch.setattr(Plug, "open", refuse)
        desk.plug_in()
    desk.plug_in()
    assert desk.told == ["A gamepad was found, but it cannot be opened.", "Gamepad 1 is connected."]


def test_the_right_stick_and_the_triggers_are_keys_too(desk):
    plug = desk.plug_in()
    plug.look.value, plug.look.value = -100, 0
    for pull in 20, 60, 45, 90, 0:
        plug.trigger.value = pull
    assert desk.keys() == ["+PAD1_LOOK_UP", "-PAD1_LOOK_UP", "+PAD1_LEFTTRIGGER", "-PAD1_LEFTTRIGGER"]
