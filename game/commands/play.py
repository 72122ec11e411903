"""`cinderhex`, `cinderhex play` and `cinderhex open`. Each returns its exit status."""

import signal
from collections.abc import Callable
from pathlib import Path

from components.errors import UserError
from components.language import _
from components.match import Options
from components.settings import Settings
from game.app import App
from game.commands.notes import warn
from game.controls import all_schemes
from game.display import open_window
from game.modes import find_mode
from game.replay import open_record
from game.session import Session
from resources.mods import mod_faults
from resources.settings import load_settings, set_settings_aside
lazy from game.net.invitation import Invitation
lazy from game.net.tickets import ticket_for
lazy from game.screens.notes import in_brief
lazy from game.screens.online.opening import call

ENDINGS = [number for number in signal.Signals if number.name in ("SIGINT", "SIGTERM", "SIGHUP")]  # Windows has no HUP


def run(mode: str | None, options: Options | None, window: tuple[int, int] | None) -> int:
    if not (mode and options):
        return show(App.open_title, window)
    session = Session(find_mode(mode), options)
    notes = session.mode.notes(options)
    warn(Path(options.map).name, notes)

    def begin(app: App) -> None:
        app.open_match(session)
        if notes:
            app.tell(in_brief(notes))

    return show(begin, window)


def run_record(path: Path, watch: bool, window: tuple[int, int] | None) -> int:
    return _play(open_record(path, watch), window)


def run_online(
    invitation: Invitation, watch: bool, name: str | None, trust: str, window: tuple[int, int] | None
) -> int:
    return show(lambda app: call(app, ticket_for(invitation, watch, trust=trust), name or ""), window)


def _play(session: Session, window: tuple[int, int] | None) -> int:
    """The session comes first, so that a mistake opens no window."""
    return show(lambda app: app.open_match(session), window)


def show(begin: Callable[[App], None], window: tuple[int, int] | None) -> int:
    try:
        app, trouble = App(load_settings(all_schemes), keeps=True), ""
    except UserError as error:
        app, trouble = App(Settings(tutorial_offered=True), keeps=True), set_settings_aside(error)  # no newcomer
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
        begin(app)
        faults = mod_faults()
        more = [_("Other mods are left out too. The Mods page says why.")] * (len(faults) > 1)
        if words := "\n".join(filter(None, (trouble, *faults[:1], *more))):
            app.announce(words)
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
