import pytest
from msgspec.structs import replace

from components.editor import Hand
from components.input import Signal
from components.scene import Camera
from game.frontline.editor import kit as frontline_kit
from resources.frontline import load_tables
from resources.pictures import picture
from tests.game.editor.kit import editing


def test_a_quick_drag_leaves_no_gap_and_is_one_step_of_undo():
    author = editing()
    blank = author.draft
    author.drag((8, 1), (8, 9))
    assert [author.terrain((8, row)) for row in range(11)] == ["clear", *["light_woods"] * 9, "clear"]
    drawn = author.draft
    author.chord("LCTRL", "Z")
    assert author.draft == blank and not author.shows("Unsaved")
    author.chord("LCTRL", "Y")
    assert author.draft == drawn


@pytest.mark.parametrize(("mode", "swatch", "count"), [("frontline", "rough", 19), ("blast", "+", 25)])
def test_a_brush_of_five_covers_a_hexagon_or_a_square(mode, swatch, count):
    author = editing(mode)
    author.take("paint", swatch)
    author.click("radius", 2)
    author.drag((7, 5))
    assert author.count(swatch) == count


def test_fill_stops_at_other_terrain_and_pick_takes_it_up():
    author = editing()
    author.drag((8, 0), (8, 13))
    author.take("fill", "rough")
    author.drag((1, 1))
    assert (author.count("rough"), author.count("light_woods")) == (8 * 14, 14)
    author.take("pick")
    author.drag((8, 3))
    author.drag((12, 3))
    assert (author.terrain((12, 3)), author.count("light_woods")) == ("light_woods", 15)


def test_a_stroke_raises_by_one_level_however_often_it_passes():
    author = editing()
    author.take("height")
    author.drag((5, 3), (5, 5), (5, 3), (5, 5))
    assert [author.byte("elevation", (5, row)) for row in (3, 4, 5)] == [1, 1, 1]
    author.drag((9, 9), button="mouse_right")
    assert author.byte("elevation", (9, 9)) == 255


def test_a_road_bridges_water_and_joins_the_road_that_it_meets():
    author = editing()
    author.take("water", "3")
    author.drag((8, 5))
    author.take("road")
    author.drag((8, 3), (8, 13))
    assert (author.terrain((8, 5)), author.byte("depth", (8, 5))) == ("bridge", 3)
    assert author.byte("roads", (8, 13)) == 0b001001  # and off the map
    author.drag((11, 9), (9, 8))
    assert author.byte("roads", (9, 8)).bit_count() == 2
    assert sorted(author.byte("roads", (8, row)).bit_count() for row in (8, 9)) == [2, 3]
    author.drag((8, 5), button="mouse_right")
    assert (author.terrain((8, 5)), author.byte("roads", (8, 4))) == ("water", 0b000001)


def test_every_junction_has_art():
    for family in {kind.road for kind in load_tables().terrain.values()}:
        assert all(any(picture(f"{family}_{exits}", 0.25).pixels) for exits in range(1, 64))


def test_symmetry_gives_the_copies_to_the_other_side():
    author = editing()
    author.press("M")
    author.take("starts", "0")
    author.drag((2, 2))
    assert {(it.seat, it.cell) for it in author.draft.markers} == {(0, (2, 2)), (1, (15, 11))}


def test_symmetry_turns_an_arena_s_arrows():
    author = editing("blast")
    author.the(Hand).symmetry = "four"
    author.take("paint", ">")
    author.drag((3, 3))
    assert [author.terrain(cell) for cell in ((3, 3), (11, 3), (3, 7), (11, 7))] == [*"><><"]


def test_an_unreachable_start_is_listed_and_a_click_goes_there():
    author = editing(size=(60, 14))
    assert author.problems() == []
    author.take("paint", "heavy_building")
    author.drag((30, 0), (30, 13))
    assert author.problems() == [("No mech can walk from Blue's start to Orange's.", (49, 6))]
    before = author.the(Camera).x
    author.click("problem", 0)
    author.frames(30)
    assert author.the(Hand).cell == (49, 6) and author.the(Camera).x > before + 500
    author.chord("LCTRL", "Z")
    assert author.problems() == []


def test_a_cliff_cuts_a_start_off_too():
    author = editing()
    author.take("height")
    for _level in range(load_tables().rules.moving.max_climb + 1):
        assert author.problems() == []
        author.drag((8, 0), (8, 13))
    assert len(author.problems()) == 1


def test_an_arena_s_walled_in_spawn_is_listed():
    author = editing("blast")
    author.drag((12, 9), (12, 8), (13, 8))
    assert [cell for _words, cell in author.problems()] == [(13, 9)] * 2


def test_the_keyboard_alone_draws_and_saves(home):
    author = editing(window=(640, 480))
    for key in ("E", "RIGHT"):
        author.press(key)
    author.send(Signal("press", "SPACE"))
    for key in ("DOWN", "DOWN"):
        author.press(key)
    author.send(Signal("release", "SPACE"))
    assert author.count("heavy_woods") == 3
    author.press("DELETE")
    assert author.count("heavy_woods") == 2
    author.save_as("keys")
    assert (home / "maps/keys.toml").exists()


def test_resizing_keeps_the_anchor_s_side_and_undo_brings_the_rest_back():
    author = editing()
    author.drag((17, 13))
    author.drag((0, 0))
    before = author.draft
    author.click("page", "resize")
    author.click("anchor", (2, 2))
    author.type("10")
    assert (author.draft.columns, author.terrain((9, 13)), author.count("light_woods")) == (10, "light_woods", 1)
    assert ("Blue has no start.", None) in author.problems()
    author.chord("LCTRL", "Z")
    assert author.draft == before


@pytest.mark.parametrize("words", ["3", "9999", "many"])
def test_a_size_that_cannot_be_is_refused_in_words(words):
    author = editing()
    author.click("page", "resize")
    author.type(words)
    assert author.pages == ["resize"] and author.shows("whole numbers" if words == "many" else "hexes a side")


def test_a_palette_of_many_terrains_has_pages(monkeypatch):
    tables = load_tables()
    more = {f"moss_{number}": replace(tables.terrain["rough"], name=f"Moss {number}") for number in range(50)}
    monkeypatch.setattr(frontline_kit, "load_tables", lambda: replace(tables, terrain=tables.terrain | more))
    author, seen = editing(window=(640, 480)), set()
    while author.spots("palette page", 1):
        author.click("palette page", 1)
        seen |= {spot.action.value for spot in author.spots("swatch")}
    assert seen >= more.keys()
    author.click("swatch", "moss_49")
    author.drag((8, 7))
    assert author.terrain((8, 7)) == "moss_49"


def test_tab_goes_from_one_field_of_a_form_to_the_next():
    author = editing()
    author.chord("LCTRL", "R")
    author.type("20", then="TAB")
    author.type("16")
    assert (author.draft.columns, author.draft.rows) == (20, 16)
