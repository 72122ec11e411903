"""`cinderhex edit`."""

from pathlib import Path

from game.app import App
from game.commands.play import show
from game.editor.kits import read
from game.editor.opening import offer_recovery, open_editor, open_file


def run(path: Path | None, window: tuple[int, int] | None) -> int:
    """The file comes first, so that a mistake opens no window."""
    if not path:
        return show(open_editor, window)
    kit, opened = read(path)

    def begin(app: App) -> None:
        open_file(app, path, kit, opened)
        offer_recovery(app)

    return show(begin, window)
