import pytest

from components.input import Action, Hotspot, Rect
from game.ui.sheet import Sheet, measure, wrap
from game.ui.widgets import choice
from resources.fonts import paint_lettering, width_of

WORDS = "A mech has one of six facings and steps only forward or backward"


@pytest.mark.parametrize("room", [30, 100, 250])
def test_words_wider_than_their_room_are_shortened_to_fit(room):
    sheet = Sheet(640, 480)
    sheet.text(0, 0, WORDS, room=room)
    (label,) = sheet.labels
    assert label.lettering.words.endswith("…") and room - 20 < width_of(label.lettering) <= room


@pytest.mark.parametrize(("room", "shown"), [(measure(WORDS), [WORDS]), (0, []), (-5, [])])
def test_words_that_fit_are_whole_and_with_no_room_there_are_none(room, shown):
    sheet = Sheet(640, 480)
    sheet.text(0, 0, WORDS, room=room)
    assert [label.lettering.words for label in sheet.labels] == shown


def test_wrapping_keeps_every_word_within_the_room_and_honours_line_breaks():
    lines = wrap(WORDS, 120, 13)
    assert " ".join(lines) == WORDS and all(measure(line, 13) <= 120 for line in lines)
    assert wrap("one\ntwo", 120, 13) == ["one", "two"]


def test_pasting_moves_labels_and_hotspots_together():
    sheet, part = Sheet(640, 480), Sheet(640, 480)
    part.text(1, 2, "Go")
    part.spot(Rect(1, 2, 3, 4))
    sheet.paste(part, 10, 20)
    assert (sheet.labels[0].x, sheet.labels[0].y, sheet.spots) == (11, 22, [Hotspot(Rect(11, 22, 3, 4))])


def test_a_row_of_choices_fills_its_rectangle_with_one_action_each():
    sheet = Sheet(640, 480)
    choice(sheet, Rect(10, 0, 200, 20), "size", [(1, "S"), (2, "M"), (3, "L")], 2)
    first, _middle, last = (spot.rect for spot in sheet.spots)
    assert [spot.action for spot in sheet.spots] == [Action("size", value) for value in (1, 2, 3)]
    assert (first.x, last.x + last.width) == (10, 210)


@pytest.mark.parametrize(("share", "size"), [(0.9, 14), (0.7, 11)])
def test_words_a_little_too_wide_are_condensed_and_then_made_smaller_but_stay_whole(share, size):
    sheet, room = Sheet(640, 480), share * measure(WORDS)
    sheet.text(0, 0, WORDS, room=room)
    lettering = sheet.labels[0].lettering
    assert (lettering.words, lettering.size) == (WORDS, size) and lettering.stretch < 1
    left, _top, right, _bottom = paint_lettering(lettering, 1)[0].getbbox()
    assert room - 10 < right - left <= room + 1


def test_a_paragraph_is_set_tighter_to_keep_within_its_lines():
    sheet = Sheet(640, 480)
    sheet.paragraph(0, 0, WORDS, 150, lines=2)
    lines = [label.lettering for label in sheet.labels]
    assert len(wrap(WORDS, 150, 13)) == 3 and len(lines) == 2
    assert " ".join(line.words for line in lines) == WORDS and max(map(width_of, lines)) <= 150
