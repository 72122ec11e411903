"""`cinderhex sandbox`: runs a script that uses `game.shapes`."""

import sys
from pathlib import Path

from components.language import _
from game.sandbox.script import read_script, run_script
from game.sandbox.stage import Stage, play_at_once
from systems.world import World


def run(script: Path, headless: bool, window: tuple[int, int]) -> int:
    source = read_script(script)
    sys.argv[:] = [str(script)]
    sys.path.append(str(script.absolute().parent))  # last, so that no file there is taken for one of the game's
    if headless:
        with World("sandbox"):
            Stage(play_at_once)
            run_script(script, source)
        return 0
    from game.sandbox.own_window import OwnWindow

    own = OwnWindow(script.name, window)
    try:
        with own.app.scene.world:
            run_script(script, source)
    finally:
        own.close()
    if own.stage.entities and not own.window:
        print("cinderhex:", _("The script never calls run(), so its shapes were not shown."), file=sys.stderr)
    return 0
