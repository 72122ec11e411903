"""Each check of the layout test can fail."""

import pytest

from components.input import Rect
from components.language import _, ngettext, speak
from components.scene import Tier
from game.ui.panel import Panel
from game.ui.sheet import measure
from game.ui.widgets import button
from tests.game.frontline.kit import Player
from tests.layout.inspection import SMALLEST, Inspection
from tests.layout.pseudo import PSEUDO

WORDS = "Hold the bridge until dawn"
BOX = Rect(100, 100, 80, 30)


def found(*paints, own=()):
    """Each function paints a panel, the later over the earlier."""
    player, check = Player(), Inspection([SMALLEST])
    kinds = [type("Sample", (Panel,), {"paint": staticmethod(it), "tier": Tier.HUD + n}) for n, it in enumerate(paints)]
    player.app.open_scene(lambda: [kind() for kind in kinds])
    player.frames()
    check.own += own
    check.look(player)
    return check.found


def writes(x, y, words=WORDS, boxed=False):
    def paint(sheet):
        if boxed:
            sheet.panel(BOX)
        sheet.text(x, y, words)

    return paint


def in_button(sheet):
    button(sheet, BOX, WORDS, None)


@pytest.mark.parametrize(
    ("paints", "said"),
    [
        ([writes(600, 50)], "leaves the window by"),
        ([writes(50, 2)], "leaves the window by 3 px"),
        ([writes(110, 115, boxed=True)], "spills out of its box"),
        ([writes(20, 115, boxed=True)], "runs into a box"),
        ([writes(110, 130, "Go", boxed=True)], "crosses the top or the bottom"),
        ([lambda sheet: (writes(10, 50)(sheet), writes(60, 54, "Go")(sheet))], "overlaps 'Go'"),
        ([writes(110, 115), lambda sheet: sheet.panel(BOX)], "is hidden under Sample"),
        ([in_button], "is cut short"),
        ([writes(10, 50, "Go 橋")], r"the font lacks: '\u6a4b'"),
    ],
)
def test_each_kind_of_flaw_is_found(paints, said):
    (flaw,) = found(*paints)
    assert said in flaw


def test_a_flaw_names_the_language_the_size_the_panel_the_string_and_its_room():
    (flaw,) = found(in_button)
    assert flaw.startswith(f"[en] 640x480 Sample: {WORDS!r}")
    assert f"it is {measure(WORDS):.0f} px, and has room for 72" in flaw


def test_sound_text_passes_and_only_a_users_own_may_be_cut():
    assert not found(writes(110, 115, "Größe, ход", boxed=True))
    assert not found(in_button, own=["bridge"])


def test_the_made_up_language_is_a_third_longer_and_keeps_fields():
    speak(PSEUDO)
    assert 1.25 < measure(_(WORDS)) / measure(WORDS) < 1.45
    assert ngettext("{count} round", "{count} rounds", 2).format(count=2).startswith("2 roundsä")
