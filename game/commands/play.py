"""`cinderhex`, `cinderhex play` and `cinderhex open`. Each returns its exit status."""

import signal
from pathlib import Path

from components.errors import UserError
from components.match import Options
from components.settings import Settings
from game.app import App
from game.display import open_window
from game.modes import find_mode
from game.replay import open_record
from game.session import Session
from resources.settings import load_settings, set_settings_aside

ENDINGS = [number for number in signal.Signals if number.name in ("SIGINT", "SIGTERM", "SIGHUP")]  # Windows has no HUP


def run(mode: str | None, options: Options | None, window: tuple[int, int]) -> int:
    return _show(Session(find_mode(mode), options) if mode and options else None, window)


def run_record(path: Path, watch: bool, window: tuple[int, int]) -> int:
    return _show(open_record(path, watch), window)


def _show(session: Session | None, window: tuple[int, int]) -> int:
    """The session comes first, so that a mistake opens no window."""
    try:
        app, trouble = App(load_settings(), keeps=True), ""
    except UserError as error:
        app, trouble = App(Settings(), keeps=True), set_settings_aside(error)
    caught: list[int] = []

    def end(number: int, _frame: object) -> None:
        """Quit between frames, so that the match is saved whole. The same signal again ends a game that hangs."""
        signal.signal(number, signal.SIG_DFL)
        caught.append(number)
        app.quit()

    try:
        opened = open_window(app, window)
        for number in ENDINGS:
            signal.signal(number, end)
        if session:
            app.open_match(session)
        else:
            app.open_title()
        if trouble:
            app.tell(trouble)
        opened.on_update(0)
        if app.running:
            opened.run()
    except UserError:
        raise
    except Exception as error:
        raise UserError(app.rescue(error).replace("\n", "  ")) from error
    finally:
        app.close()
    return 128 + caught[0] if caught else int(app.failed)
