"""Nothing is lost: not by leaving, not by a new match, and not by an error."""

import threading

import pytest

from components.frontline.commands import EndTurn, Resign
from components.link import Notice
from components.scene import Menu
from game.match import Match
from game.records import autosave, saves
from game.records.reader import Reader
from game.replay import open_record
from tests.game.frontline.kit import is_waiting
from tests.game.records.kit import advance, keeper, played, save


@pytest.fixture
def player():
    player = keeper().open(played(0))
    yield player
    settle(player)


def settle(player):
    """Let the autosave's thread catch up with the match."""
    for _pass in range(2):
        for thread in threading.enumerate():
            if thread.name == "autosave":
                thread.join()
        player.frames()


def kept():
    return sorted(Reader(entry.path).header.commands for entry in saves.listing())


def test_every_turn_is_saved_into_the_matchs_one_file(player):
    for round_now in (2, 3):
        player.click("end_turn")
        player.until(is_waiting)
        settle(player)
        (entry,) = saves.listing()
        assert open_record(entry.path).match.view(0) == player.view and player.view.round == round_now


def test_frames_go_on_while_the_disk_is_slow(player, monkeypatch):
    release, write = threading.Event(), autosave.write_record
    monkeypatch.setattr(autosave, "write_record", lambda *given: release.wait(60) and write(*given))
    player.click("end_turn")
    player.until(is_waiting)
    assert player.view.round == 2 and kept() == []
    release.set()
    settle(player)
    assert kept() == [player.app.session.recorder.commands]


@pytest.mark.parametrize("way", ["quit", "title", "close"])
def test_leaving_in_the_middle_of_a_turn_asks_nothing_and_continue_goes_on_from_there(player, way):
    view = advance(player.app.session, 2).match.view(0)
    player.press("ESCAPE")
    player.app.close() if way == "close" else player.click(way)
    assert not player.app.running if way == "quit" else player.app.session is None
    later = keeper()
    later.app.open_title()
    later.frames()
    later.click("continue")
    assert later.view == view


def test_a_new_match_leaves_the_last_ones_autosave_and_a_continued_one_stays_in_its_own(player):
    advance(player.app.session, 2)
    player.app.keep()
    player.open(played(1, seed=2)).app.keep()
    assert kept() == [1, 2]
    advance(player.open(open_record(saves.latest_unfinished().path)).app.session, 2)
    player.app.keep()
    assert len(kept()) == 2 and sum(kept()) == 5


def test_playing_on_from_a_named_save_leaves_it_as_it_is(player):
    path = save(played(1), saves.path_for("Mine"), "Mine")
    player.open(open_record(path)).app.keep()
    assert kept() == [1]
    advance(player.app.session, 2)
    player.app.close()
    assert kept() == [1, 3]


def test_a_match_whose_autosave_was_deleted_is_saved_again_on_leaving(player):
    player.app.keep()
    saves.delete(player.app.autosave.path)
    player.app.close()
    assert kept() == [0]


def test_a_finished_match_stays_as_a_replay(player):
    player.order(0, Resign())
    settle(player)
    (entry,) = saves.listing()
    assert not open_record(entry.path).live and saves.latest_unfinished() is None


def test_a_failed_autosave_tells_the_player_and_leaving_then_asks(player):
    saves.folder().write_text("not a folder")
    player.click("end_turn")
    settle(player)
    assert "autosave failed" in player.the(Notice).words
    player.press("ESCAPE")
    player.click("title")
    assert player.shows("could not be saved") and player.app.session
    player.press("ENTER")
    assert player.the(Menu).pages == ["pause"]
    player.click("title")
    player.click("abandon")
    assert player.app.session is None


def test_an_unexpected_error_writes_the_last_good_state_and_a_log_and_says_where(player, monkeypatch, home, capsys):
    session, settle_rules = advance(player.app.session, 2), Match._settle
    good = session.match.view(0)
    with monkeypatch.context() as patch:
        patch.setattr(Match, "_settle", lambda match: settle_rules(match)["\x1b[31m"])  # once the world has changed
        session.links[0].commands.append(EndTurn())
        player.frames(2)
    (rescued,), (log,) = saves.folder().iterdir(), (home / "logs").iterdir()
    assert open_record(rescued).match.view(0) == good
    assert "KeyError" in log.read_text() and "in serve" in log.read_text() and "\x1b" not in log.read_text()
    for told in (capsys.readouterr().err, "".join(player.words())):
        assert str(rescued) in told and str(log) in told
    player.press("ENTER")
    player.click("continue")
    assert player.view == good and player.app.failed


def test_an_error_that_the_title_screen_has_too_ends_the_game(player, monkeypatch):
    monkeypatch.setattr("systems.scene.input.InputSystem.process", lambda _system: 1 / 0)
    player.frames()
    with pytest.raises(ZeroDivisionError):
        player.frames()
    monkeypatch.undo()
