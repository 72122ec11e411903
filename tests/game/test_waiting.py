from threading import Event

import pytest

from components.errors import UserError
from components.input import Signal
from components.match import Options
from game.app import Purpose
from game.long_work import WAITER, Cancelled, long_work
from game.modes import find_mode
from game.waiting import wait_for
from tests.game.editor.kit import editing
from tests.game.frontline.kit import at_title, live_spots


def waiter(app, present):
    """The work is held up until `present`, which is called for each frame of the dialog, returns True."""

    def wait(words, work):
        free = Event()

        def shown():
            if present():
                free.set()
            return app.running

        try:
            return wait_for(app, words, lambda: free.wait() and work(), 0, shown)
        finally:
            free.set()

    return wait


def escape(app):
    app.input.signals.extend((Signal("press", "ESCAPE"), Signal("release", "ESCAPE")))


def click_cancel(app):
    (x, y, *_size), *_others = (spot.rect for spot in live_spots() if spot.action)
    app.input.signals.extend(Signal(kind, "mouse_left", x + 5, y + 5) for kind in ("press", "release"))


def test_long_work_gives_its_result_or_its_error_and_leaves_the_scene_as_it_was():
    def fail():
        raise UserError("no")

    author = editing()
    with author.app.scene.world:
        before = live_spots()
        with WAITER.set(waiter(author.app, lambda: author.shows("Busy"))):
            assert long_work("Busy", lambda: long_work("Within", lambda: 5)) == 5
            with pytest.raises(UserError, match="no"):
                long_work("Busy", fail)
        assert live_spots() == before and not author.app.input.modal


@pytest.mark.parametrize("give_up", [escape, click_cancel, lambda app: app.quit()])
def test_it_can_be_cancelled(give_up):
    app = editing().app
    with WAITER.set(waiter(app, lambda: give_up(app))), pytest.raises(Cancelled):
        long_work("Busy", list)


def test_a_cancelled_save_writes_nothing_and_the_next_one_works(tmp_path):
    author, path = editing(), tmp_path / "map.toml"
    save = Signal("files", "save to", paths=(path,))
    author.app.input.signals.append(save)
    with WAITER.set(waiter(author.app, lambda: escape(author.app))):
        author.app.frame(0.01)
    assert not path.exists()
    author.app.input.signals.append(save)
    with WAITER.set(waiter(author.app, lambda: True)):
        author.app.frame(0.01)
    assert path.exists() and not author.app.desk.unsaved


def test_new_match_opens_on_a_plain_map_when_the_last_one_is_cancelled():
    def cancel_the_last(_words, work):
        if work.args[:2] == (38, 46):
            cancelled.append(work)
            raise Cancelled
        return work()

    player, cancelled = at_title(), []
    with WAITER.set(cancel_the_last):
        player.app.open_lobby(find_mode("frontline"), Purpose(Options(map="large"), print, print))
    assert cancelled and player.the(Options).map == Options().map
