import esper
import pytest

from components.input import Action, Hotspot, Hotspots, Input, Rect
from components.scene import Clock, Text, Viewport
from game.ui.hints import TIP_DELAY, NoticePanel, Tooltip
from game.ui.panel import Panel
from game.ui.widgets import button
from systems.scene.notices import notify
from systems.world import the
from tests.systems.scene.kit import stage

RECT, GO = Rect(100, 100, 80, 30), Action("go")


class Sign(Panel):
    words, paintings = "Go", 0

    def shows(self):
        return self.words

    def paint(self, sheet):
        self.paintings += 1
        button(sheet, RECT, self.words, GO)


@pytest.fixture(autouse=True)
def _scene():
    stage()


def written(panel):
    panel.process()
    return [label.lettering.words for label in (esper.try_component(panel.entity, Text) or Text()).labels]


@pytest.mark.parametrize(
    ("change", "paintings"),
    [
        (lambda _sign: None, 1),
        (lambda _sign: setattr(the(Input), "over", Hotspot(RECT, Action("another panel's"))), 1),
        (lambda _sign: setattr(the(Input), "over", Hotspot(RECT, GO)), 2),
        (lambda _sign: setattr(the(Input), "focus", GO), 2),
        (lambda _sign: setattr(the(Viewport), "width", 700), 2),
        (lambda sign: setattr(sign, "words", "Stop"), 2),
    ],
)
def test_a_panel_is_painted_again_only_when_its_picture_changes(change, paintings):
    sign = Sign()
    sign.process()
    change(sign)
    sign.process()
    assert sign.paintings == paintings


def test_a_hidden_panel_shows_nothing_and_takes_no_clicks():
    sign = Sign()
    assert written(sign) == ["Go"] and the(Hotspots).spots == (Hotspot(RECT, GO),)
    sign.words = None
    assert written(sign) == [] and the(Hotspots).spots == ()


def test_a_tooltip_waits_for_the_pointer_to_rest_and_goes_with_a_press():
    tooltip, the(Input).over = Tooltip(), Hotspot(RECT, tip="Why")
    assert written(tooltip) == []
    the(Clock).now += TIP_DELAY
    assert written(tooltip) == ["Why"]
    the(Input).pressed = the(Input).over
    assert written(tooltip) == []


def test_a_notice_shows_its_words_as_they_are_and_then_goes():
    panel, words = NoticePanel(), "{side} <b>%s</b> ü"
    notify(words)
    assert written(panel) == [words]
    the(Clock).now += 60
    assert written(panel) == []
