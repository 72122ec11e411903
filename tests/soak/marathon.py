"""Run as a program: matches one after another in one real window. After each, it prints what is still held."""

import gc
import json
import sys
import threading
from copy import copy
from pathlib import Path

import esper
from msgspec.structs import replace
lazy from arcade.gl import Texture2D

from game.app import App
from game.display import open_window
from game.match import Match
from game.modes import HUMAN, MODES, find_mode
from game.scene import Scene
from game.session import Session
from tests.conformance.play import adapter_for
from tests.game.frontline.kit import SETTINGS

MOST_FRAMES = 20_000


def frames(window, count):
    for _frame in range(count):
        window.dispatch_events()
        window.on_update(0.1)


def play(app, window, seed, whole):
    """A bot gives the player's orders, but in real time, where the player stands still. The enemy is the game's own."""
    mode = find_mode(list(MODES)[seed % len(MODES)])
    session = Session(mode, replace(adapter_for(mode.name).options, seats=(HUMAN, "easy"), seed=seed))
    app.open_match(session)
    match, link, bot = session.match, session.links[0], mode.seat_bot("normal", session.briefing, 0, seed)
    for _frame in range(MOST_FRAMES if whole else 8):
        frames(window, 1)
        if match.outcome and link.caught_up:
            break
        if not mode.pace and 0 in match.to_move and link.caught_up:
            link.commands.append(bot.decide(match.view(0)))
    assert match.outcome or not whole, f"match {seed} hangs"
    frames(window, 30 * whole)  # the result page
    app.leave(app.open_title)
    frames(window, 3)


def held(window):
    gc.collect()
    window.ctx.gc()
    things, process = gc.get_objects(), Path("/proc/self")
    made = {kind: getattr(window.ctx.stats, kind) for kind in ("texture", "framebuffer", "buffer", "vertex_array")}
    return {
        **{kind: created - freed for kind, (created, freed) in made.items()},
        **{kind.__name__: sum(isinstance(it, kind) for it in things) for kind in (Scene, Session, Match)},
        "worlds": len(esper.list_worlds()),
        "texels": sum(it.width * it.height for it in things if isinstance(it, Texture2D)),
        "threads": threading.active_count(),
        "files": len(list((process / "fd").iterdir())),
        "MiB": int((process / "status").read_text().split("VmRSS:")[1].split()[0]) / 1024,
    }


def main(first, end, whole):
    app = App(copy(SETTINGS), keeps=True)
    window = open_window(app, (1280, 720))
    gc.unfreeze()  # or what start-up made could not be counted
    for seed in range(first, end):
        play(app, window, seed, whole)
        assert not app.failed
        print(json.dumps(held(window)), flush=True)
    app.close()
    window.close()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
