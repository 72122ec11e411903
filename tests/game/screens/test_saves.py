import os

import pytest

from components.input import Signal
from components.link import Notice
from components.scene import Menu
from game.records import saves
from game.records.reader import Reader
from tests.game.frontline.kit import Player, at_title
from tests.game.records.kit import advance, parts_of, played, repack, save
from tests.game.screens.test_hand_over import is_veiled


def write(player, words):
    """As a window sends them: the key, then its letter."""
    for letter in words:
        key = "SPACE" if letter == " " else letter.upper()
        player.send(Signal("press", key), Signal("text", letter), Signal("release", key))


def at_page(player, name):
    player.click("page", name)
    return player


@pytest.fixture
def saving():
    player = Player().open(played(2))
    player.press("ESCAPE")
    return at_page(player, "save")


def names():
    return sorted(Reader(entry.path).header.name for entry in saves.listing())


def shelf(count):
    """Saves called "Save 0" and so on, newest first."""
    session = played(0)
    for number in range(count):
        path = save(session, saves.path_for(str(number)), f"Save {number}")
        os.utime(path, (1e9 - number, 1e9 - number))


def test_a_match_is_saved_under_any_letters_and_loads_as_it_was(saving):
    write(saving, "Żółć {0} ../Река")
    saving.press("ENTER")
    assert names() == ["Żółć {0} ../Река"] and saving.the(Menu).pages == ["pause"]
    later = at_page(at_title(), "load")
    assert later.shows("Żółć {0} ../Река")
    later.click("load")
    assert later.view == saving.view


def test_a_name_in_use_asks_before_it_is_replaced_whatever_its_case(saving):
    before = save(played(0), path := saves.path_for("ridge"), "ridge").read_bytes()
    write(saving, "RIDGE")
    saving.press("ENTER")
    assert saving.shows("Replace it?")
    saving.press("ENTER")
    assert path.read_bytes() == before and saving.the(Menu).pages == ["pause", "save"]
    saving.click("save")
    saving.click("replace")
    assert names() == ["RIDGE"] and Reader(path).header.commands == 2


def test_an_empty_name_saves_nothing(saving):
    saving.send(Signal("edit", "MOTION_BACKSPACE"))
    saving.press("ENTER")
    assert names() == [] and "name" in saving.the(Notice).words


def test_a_save_that_fails_says_so_and_keeps_the_page(saving):
    saves.folder().write_text("not a folder")
    saving.press("ENTER")
    assert saving.shows("was not saved") and saving.the(Menu).pages == ["pause", "save", "question"]


def test_deleting_asks_first_and_takes_continue_off_the_title_screen():
    shelf(1)
    player = at_title()
    assert player.spots("continue")
    at_page(player, "load").click("delete?")
    player.press("ENTER")
    assert names() == ["Save 0"]
    player.click("delete?")
    player.click("delete")
    assert names() == [] and player.shows("Nothing is saved")
    player.press("ESCAPE")
    assert player.spots("lobby") and not player.spots("continue")


def test_the_list_scrolls_by_the_wheel_the_buttons_and_the_bar_and_reads_only_what_it_shows(monkeypatch):
    def first():
        return next(words for words in player.words() if words.startswith("Save "))

    shelf(30)
    player, read, cover_for = at_title((640, 480)), [], saves.cover_for
    monkeypatch.setattr(saves, "cover_for", lambda path: read.append(path) or cover_for(path))
    at_page(player, "load")
    assert (first(), len(read)) == ("Save 0", 4)
    player.send(Signal("scroll", y=-2))
    assert first() == "Save 2"
    player.click("rows", 1)
    assert first() == "Save 6"
    x, y, _width, height = player.spots("scrollbar")[0].rect
    player.send(Signal("press", "mouse_left", x + 5, y + 5), Signal("move", "", x, y + 2 * height))
    assert first() == "Save 26"


def test_the_keyboard_reaches_every_button_of_the_list():
    shelf(2)
    player, reached = at_page(at_title(), "load"), []
    for _press in range(7):
        player.press("TAB")
        reached.append(player.app.input.focus.name)
    assert reached == [*2 * ["load", "watch", "delete?"], "escape"]


def test_damaged_files_show_as_such_beside_the_others():
    shelf(3)
    cut, deep = saves.path_for("0"), saves.path_for("1")
    cut.write_bytes(cut.read_bytes()[:900])
    repack(deep, parts_of(deep) | {"state.msgpack": b"\x80"})
    player = at_page(at_title(), "load")
    assert player.shows("cut short") and len({spot.action.value.path for spot in player.spots("load")}) == 2
    player.click("load", next(spot.action.value for spot in player.spots("load") if spot.action.value.path == deep))
    assert player.shows("the record is damaged") and player.app.session is None
    player.press("ENTER")
    assert player.words().count("Cannot be opened") == 2
    player.click("load")
    assert player.app.session.source == saves.path_for("2")


@pytest.mark.parametrize("way", ["load", "watch"])
def test_a_loaded_match_of_several_people_starts_behind_the_hand_over_screen(way):
    session = played(0, seats=("human", "human"))
    while session.match.to_move == (0,):
        advance(session, 1)
    save(session, saves.path_for("Both"))
    player = at_page(at_title(), "load")
    player.click(way)
    for _frame in range(20):
        assert player.ask(is_veiled)
        player.frames()
    player.take_over()
    assert not player.ask(is_veiled) and player.view.seat == (1 if way == "load" else 0)
