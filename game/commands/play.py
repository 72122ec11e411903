"""`cinderhex` and `cinderhex play`."""

from components.errors import UserError
from components.match import Options
from components.settings import Settings
from game.app import App
from game.display import open_window
from game.modes import find_mode
from game.session import Session
from resources.settings import load_settings, set_settings_aside


def run(mode: str | None, options: Options | None, window: tuple[int, int]) -> None:
    session = (
        Session(find_mode(mode), options) if mode and options else None
    )  # first, so that a mistake opens no window
    try:
        app, trouble = App(load_settings()), ""
    except UserError as error:
        app, trouble = App(Settings()), set_settings_aside(error)
    try:
        opened = open_window(app, window)
        if session:
            app.open_match(session)
        else:
            app.open_title()
        if trouble:
            app.tell(trouble)
        opened.on_update(0)
        opened.run()
    finally:
        app.close()
