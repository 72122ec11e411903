import os
import shutil
from random import Random

import pytest
from msgspec.msgpack import encode

from components.editor import Hand
from components.input import Signal
from components.scene import Camera
from game.blast.arenas import arena_choices
from game.cli import main
from game.editor.controls import CHORDS, EDITOR_KEYS
from game.editor.kits import read
from game.editor.opening import open_editor
from game.editor.recovery import orphans
from game.frontline.maps import other_maps
from resources.blast_arenas import read_arena, shipped_arenas
from resources.frontline_maps import read_map_file, shipped_maps, shipped_scenarios
from tests.game.editor.kit import Author, editing, opened
from tests.game.frontline.kit import at_title, live_spots

BOARD = 'size 9 9\nhex 0505 0 "woods:1" ""\n' + "end\n"
SCENARIO = """
[[units]]
kind = "scout"
tag = "help"
reserve = true

[[units]]
kind = "turret"
side = 2
hex = [9, 2]
known = true

[[triggers]]
when = "reach"
hex = [7, 3]
deploy = "help"
"""


@pytest.fixture
def changed():
    author = editing()
    author.drag((8, 3))
    return author


def test_the_title_screen_leads_to_a_new_map_and_back():
    player = at_title()
    player.click("editor")
    player.frames()
    player.click("kit", "blast")
    player.click("generated", True)
    player.click("submit")
    assert b"+" in player.app.desk.work.draft.layers["terrain"]
    player.press("ESCAPE")
    player.click("title")
    assert player.app.desk is None and player.spots("editor")


def test_what_is_saved_is_offered_in_match_set_up(changed, home):
    changed.save_as("río-grande")
    (path,) = (path for path in other_maps().values() if home in path.parents)
    assert read_map_file(path).title == "Río grande" and not changed.shows("Unsaved")
    arena = editing("blast")
    arena.save_as("pit")
    assert ("pit", "Pit") in arena_choices()


def test_whatever_ships_is_written_back_with_the_same_meaning():
    desk = editing().app.desk
    for reader, paths in (read_map_file, shipped_maps() | shipped_scenarios()), (read_arena, shipped_arenas()):
        for path in paths.values():
            desk.kit, file = read(path)
            assert not file.own and reader(desk.proof(file.draft)[1]) == reader(path), path.name


def test_triggers_and_the_opening_comment_outlive_an_edit_and_follow_a_resize(changed, home):
    changed.save_as("ford")
    path = home / "maps/ford.toml"
    path.write_text("# By me.\n" + path.read_text() + SCENARIO)
    author = opened(path)
    author.click("page", "resize")
    author.type("22")
    author.chord("LCTRL", "S")
    scenario = read_map_file(path).scenario
    assert path.read_text().startswith("# By me.\n")
    assert [(trigger.hex, trigger.deploy) for trigger in scenario.triggers] == [((9, 3), "help")]
    assert [(unit.hex, unit.known) for unit in scenario.units] == [(None, False), ((11, 2), True)]


def test_a_unit_and_a_worded_objective_are_saved_as_a_scenario(home):
    author = editing()
    author.take("units", "turret")
    author.click("seat", 1)
    author.drag((9, 2))
    author.take("objectives", "destroy")
    author.click("seat", 0)
    author.drag((9, 2))
    author.drag((9, 2))
    author.type('Silence "the gun"')
    author.save_as("gun")
    scenario = read_map_file(home / "maps/gun.toml").scenario
    ((unit,), (objective,)) = scenario.units, scenario.objectives
    assert (unit.side, objective.side, objective.text) == (2, 1, 'Silence "the gun"')
    assert unit.tag == objective.tag != ""


def test_a_dropped_board_is_saved_as_our_own_file_and_left_alone(home, tmp_path):
    (board := tmp_path / "old.board").write_text(BOARD)
    author = editing()
    author.drop(board)
    author.pages.clear()
    assert author.count("light_woods") == 1
    author.chord("LCTRL", "S")
    author.chord("ENTER")
    assert board.read_text() == BOARD and [path.suffix for path in (home / "maps").iterdir()] == [".toml"]


def test_news_at_launch_does_not_replace_what_an_import_changed(tmp_path):
    (board := tmp_path / "old.board").write_text(BOARD.replace("woods", "swamp"))
    author = editing()
    author.drop(board)
    author.app.announce("A mod is left out")
    author.frames(2)
    assert author.shows("swamp becomes") and author.shows("A mod is left out")


def test_a_file_that_cannot_be_read_leaves_the_work_as_it_is(changed, tmp_path, capsys):
    (bad := tmp_path / "bad.toml").write_text("terrain = [")
    before = changed.draft
    changed.drop(bad)
    assert changed.shows("bad.toml") and changed.draft is before
    assert main(["edit", str(bad)]) == 1 and "bad.toml" in capsys.readouterr().err


def test_another_file_is_not_replaced_without_asking(changed, home):
    (home / "maps").mkdir()
    (path := home / "maps/mine.toml").write_text("precious")
    changed.save_as("mine")
    changed.chord("ENTER")
    assert path.read_text() == "precious"
    changed.save_as("mine")
    changed.click("overwrite")
    assert read_map_file(path).title == "Mine"


def test_nor_is_one_that_another_program_has_changed(changed, home):
    changed.save_as("mine")
    os.utime(home / "maps/mine.toml", (1, 1))
    changed.chord("LCTRL", "S")
    assert changed.shows("Another program has changed mine.toml")


def test_opening_the_file_in_hand_and_answering_save_opens_what_was_saved(changed, home):
    changed.save_as("mine")
    changed.drag((8, 5))
    changed.drop(home / "maps/mine.toml")
    changed.frames()
    changed.click("save")
    changed.frames()
    assert changed.count("light_woods") == 2 and not changed.app.desk.work.done


def test_a_read_only_file_opens_as_a_copy(changed, home):
    changed.save_as("mine")
    (path := home / "maps/mine.toml").chmod(0o444)
    if os.access(path, os.W_OK):
        pytest.skip("this user may write to any file")
    assert opened(path).app.desk.work.path is None


def test_a_save_that_fails_says_so_and_the_work_stays_unsaved(changed, home):
    changed.save_as("mine")
    shutil.rmtree(home / "maps")
    (home / "maps").touch()
    changed.drag((8, 5))
    changed.chord("LCTRL", "S")
    assert changed.shows("Cannot write") and changed.app.desk.unsaved


def test_closing_the_window_asks_and_enter_means_no(changed):
    changed.app.ask_to_quit()
    changed.frames(2)
    changed.press("ENTER")
    assert changed.app.running and not changed.pages


@pytest.mark.parametrize("answer", ["discard", "save"])
def test_either_answer_quits_and_leaves_nothing_to_recover(changed, home, answer):
    changed.app.questions_quitting()
    changed.frames()
    changed.click(answer)
    if answer == "save":
        changed.type("last")
    assert not changed.app.running
    changed.app.close()
    assert not orphans() and (home / "maps/last.toml").exists() == (answer == "save")


def test_an_invalid_map_is_not_saved_but_can_be_kept_and_recovered(home):
    author = editing()
    author.take("starts")
    author.drag((3, 7), button="mouse_right")
    draft = author.draft
    author.chord("LCTRL", "S")
    assert author.shows("Blue has no start") and not author.pages
    author.press("ESCAPE")
    author.click("title")
    author.frames()
    author.click("keep")
    author.click("editor")
    author.frames()
    author.click("recover")
    assert author.draft == draft and author.app.desk.unsaved


def recovered_after_a_crash(author):
    desk = author.app.desk
    desk.recovery.finish(desk.keepsake())
    desk.recovery.release()
    heir = Author()
    open_editor(heir.app)
    heir.frames(2)
    heir.click("recover")
    return heir


@pytest.mark.parametrize("mode", ["frontline", "blast"])
def test_undo_and_redo_survive_a_crash(mode):
    author = editing(mode)
    drafts = [author.draft]
    for cell in ((3, 1), (5, 3), (7, 3)):
        author.drag(cell)
        drafts.append(author.draft)
    author.chord("LCTRL", "Z")
    heir = recovered_after_a_crash(author)
    heir.chord("LCTRL", "Y")
    for draft in reversed(drafts):
        assert heir.draft == draft and drafts.count(draft) == 1
        heir.chord("LCTRL", "Z")


def test_a_stroke_that_a_crash_cut_short_is_one_step(changed):
    first = changed.draft
    changed.press("RIGHT")
    changed.send(Signal("press", "SPACE"))
    heir = recovered_after_a_crash(changed)
    assert heir.draft == changed.draft != first
    heir.chord("LCTRL", "Z")
    assert heir.draft == first


def test_a_history_too_large_to_keep_loses_its_oldest_steps(changed, monkeypatch):
    changed.drag((5, 3))
    last = changed.app.desk.work.done[-1]
    monkeypatch.setattr("game.editor.kept_history.MOST_BYTES", len(encode(last)))
    assert recovered_after_a_crash(changed).app.desk.work.done == [last]


def test_another_window_s_work_is_not_offered(changed):
    changed.app.desk.recovery.finish(changed.app.desk.keepsake())
    assert not orphans()
    changed.app.close()
    assert len(orphans()) == 1


def test_a_damaged_recovery_file_can_only_be_deleted(home):
    (home / "recovery").mkdir()
    (home / "recovery/a.draft").write_bytes(b"x\x9cnonsense")
    author = Author()
    open_editor(author.app)
    author.frames(2)
    assert not author.spots("recover")
    author.click("delete")
    author.click("forget")
    assert author.pages == ["new"] and not list((home / "recovery").iterdir())


@pytest.mark.parametrize("mode", ["frontline", "blast"])
def test_a_playtest_comes_back_to_everything_as_it_was_and_leaves_no_trace(mode, home):
    author = editing(mode)
    author.app.keeps, options = True, author.app.options
    author.drag((8, 3))
    author.press("EQUAL")
    author.press("B")
    camera = author.the(Camera)
    author.chord("F2")
    briefing = author.app.session.briefing
    assert (briefing.board.terrain if mode == "frontline" else briefing.arena.cells.encode()) == author.draft.layers[
        "terrain"
    ]
    author.press("ESCAPE")
    author.click("again")
    author.chord("F2")
    assert author.app.session is None and (author.the(Camera), author.the(Hand).radius) == (camera, 1)
    author.chord("LCTRL", "Z")
    assert not author.app.desk.unsaved and author.app.options is options
    author.app.close()
    assert not [path for path in home.rglob("*") if path.is_file()]


def test_closing_the_window_in_a_playtest_asks_too(changed):
    changed.chord("F2")
    assert changed.app.session and changed.app.questions_quitting()
    changed.frames()
    assert changed.spots("discard")


def test_a_scenario_with_fewer_sides_than_starts_keeps_its_sides(tmp_path):
    (path := tmp_path / "duel.toml").write_text(shipped_maps()["three-crowns"].read_text() + "[[sides]]\n" * 2)
    author = opened(path)
    author.click("save")
    file = read_map_file(path)
    assert author.shows("Saved as duel.toml") and len(file.scenario.sides) == 2 < len(file.board.starts)


@pytest.mark.parametrize(("mode", "window"), [("frontline", (640, 480)), ("blast", (1280, 720))])
def test_no_run_of_keys_and_clicks_leaves_changed_work_without_an_answer(mode, window, monkeypatch):
    """It stays out of the picker, which reaches beyond its home."""
    monkeypatch.setattr("game.editor.filing.pick", lambda _picking: None)
    author, random = editing(mode, window=window), Random(0)
    keys = [*CHORDS, "ESCAPE", "F1", "F2", *(control.keys[0] for control in EDITOR_KEYS.controls.values())]
    for _step in range(250):
        desk = author.app.desk
        unsaved, asked = desk.unsaved, "unsaved" in author.pages
        if (luck := random.random()) < 0.5:
            author.chord(*random.choice(keys).replace("Ctrl", "LCTRL").replace("Shift", "LSHIFT").split("+"))
        elif luck < 0.75:
            author.click_at(random.randrange(window[0]), random.randrange(window[1]))
        elif luck < 0.8:
            author.send(Signal("text", random.choice(["9", "12", "é"])))
        else:
            x, y, *_size = random.choice(author.ask(live_spots)).rect
            author.click_at(x + 3, y + 3)
        if author.app.desk is not desk or not author.app.running:
            assert asked or not unsaved
            author.app.close()
            author = editing(mode, window=window)


def test_a_file_whose_comments_would_be_lost_is_kept_beside_the_new_one(changed, home):
    changed.save_as("ford")
    path, typed = home / "maps/ford.toml", []
    for note in "the bridge is the point", "or is it?":
        path.write_text(path.read_text().replace("\nstarts", f"\n# {note}\nstarts"))
        typed.append(path.read_bytes())
        author = opened(path)
        author.click("save")
        assert author.shows("is kept as ford.toml")
        author.click("save")
    assert sorted(file.read_bytes() for file in path.parent.glob("*.bak")) == sorted(typed)


def test_walls_titles_and_opening_comments_need_no_backup(home):
    author = editing("blast")
    author.save_as("pit #1")
    (path,) = (home / "arenas").iterdir()
    path.write_text("# By me.\n" + path.read_text())
    author = opened(path)
    author.drag((5, 0), button="mouse_right")
    author.click("save")
    assert not author.app.desk.unsaved and [*path.parent.iterdir()] == [path]


def test_a_file_that_is_dropped_on_a_playtest_leaves_it_running(changed):
    changed.chord("F2")
    session, desk = changed.app.session, changed.app.desk
    changed.drop(shipped_maps()["kiln-pass"])
    assert (changed.app.session, changed.app.desk) == (session, desk) and changed.shows("Go back to the editor")


def test_a_dropped_file_that_the_game_cannot_open_asks_nothing(changed, tmp_path):
    (path := tmp_path / "mech.mtf").write_text("nothing")
    changed.drop(path)
    assert changed.shows("not a MegaMek mech") and not changed.spots("discard")


def test_the_menus_quit_asks_as_closing_the_window_does(changed):
    changed.press("ESCAPE")
    changed.click("quit")
    changed.frames()
    assert changed.app.running and changed.spots("discard")


def test_quit_in_a_playtest_asks_about_the_work(changed):
    changed.chord("F2")
    changed.press("ESCAPE")
    changed.click("quit")
    changed.frames()
    assert changed.app.running and changed.spots("discard")
