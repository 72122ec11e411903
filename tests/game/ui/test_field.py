import pytest

from components.input import Action, Field, Rect
from game.ui.field import SIZE, text_field, typed
from game.ui.sheet import Sheet, measure


def after(field, *steps):
    for step in steps:
        field = typed(field, Action("edit", f"MOTION_{step}") if step.isupper() else Action("text", step), 5)
    return field


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        (["é", "北"], Field("é北", 2)),
        (["BACKSPACE"], Field()),
        ([" ", "\r", "\x1b"], Field("old", 3, selected=True)),
        (["LEFT", "x"], Field("xold", 1)),
        (["RIGHT", "LEFT", "BACKSPACE"], Field("od", 1)),
        (["BEGINNING_OF_LINE", "DELETE", "BACKSPACE", "END_OF_LINE", " "], Field("ld ", 3)),
        (["RIGHT", "est", "x"], Field("oldes", 5)),
    ],
)
def test_typing_replaces_what_is_selected_and_then_edits_at_the_caret(steps, expected):
    assert after(Field("old", 3, selected=True), *steps) == expected


@pytest.mark.parametrize(("caret", "letter"), [(0, "A"), (40, "Z")])
def test_a_long_line_slides_to_keep_the_caret_in_its_box(caret, letter):
    text_field(sheet := Sheet(640, 480), Rect(0, 0, 120, 30), Field("A" + "W" * 38 + "Z", caret), "")
    (label,) = sheet.labels
    assert letter in label.lettering.words and label.x + measure(label.lettering.words, SIZE) < 120


def test_what_is_pasted_becomes_one_plain_line_that_fits():
    assert typed(Field("<>", 1), Action("paste", " a\r\nb\x1b cdefg"), 7) == Field("<a b? >", 6)
