"""The window's menus, and the files that it opens."""

from functools import partial
from random import Random

from components.input import Signal
from components.match import Options
from game.modes import MODES
from game.replay import Replay
from tools.benchmark import inputs
from tools.benchmark.bench import Bench
from tools.benchmark.frames import Player, Script, labelled, play

PAGES = "load", "settings", "mods", "about"
LONG = {  # by mode, the options of a match that takes many commands
    "frontline": ("--seats=random,random,random,random", "--map=large"),
    "ranks": ("--seats=random,random",),
    "blast": ("--seats=normal,normal,normal,normal", "--rules=wins=2"),
}


def menus(bench: Bench) -> None:
    play(bench, _menus)


def records(bench: Bench) -> None:
    play(bench, _records)


def imports(bench: Bench) -> None:
    play(bench, _imports)


def _menus(player: Player) -> Script:
    yield from player.wait("the title")
    for page in PAGES:
        yield from player.click("page", page, "the title's pages", 15)
        yield from player.tap("ESCAPE", "the title's pages")
    for mode in MODES:
        yield from player.click("lobby", mode, "opening set-up")
        if mode == "frontline":
            yield from player.click("map", "large", "choosing a map")
        yield from player.click("start", None, "starting a match")
        for page in ("controls", "settings", "guide", "load"):
            yield from player.tap("ESCAPE", "the pause menu")
            yield from player.click("page", page, "the pause menu", 15)
            yield from player.tap("ESCAPE", "the pause menu")
            yield from player.tap("ESCAPE", "the pause menu")
        yield from _save(player, mode)
        yield from player.click("title", None, "back to the title")


def _save(player: Player, name: str) -> Script:
    yield from player.tap("ESCAPE", "saving")
    yield from player.click("page", "save", "saving", 15)
    player.send(Signal("text", name))
    yield "saving"
    yield from player.click("save", None, "saving")


def _records(player: Player) -> Script:
    for side in (40, 512):
        yield from labelled(f"{side}x{side}", _save_and_load(player, side))
    for mode, options in LONG.items():
        path = inputs.replay_file(player.bench, mode, mode, *options)
        yield from player.drop(path, f"{mode}: opening a replay")
        replay = player.app.session
        assert isinstance(replay, Replay)
        yield from labelled(f"{mode}, {replay.reader.header.commands:,} commands", _seek(player))
        yield from player.go(player.app.open_title)


def _save_and_load(player: Player, side: int) -> Script:
    yield from player.start("frontline", Options(map=f"{side}x{side}", seed=player.bench.seed))
    yield from _save(player, str(side))
    assert player.app.autosave
    path = player.app.autosave.path
    yield from player.click("title", None, "leaving")
    yield from player.click("continue", path, "loading")
    yield from player.go(player.app.open_title)


def _seek(player: Player) -> Script:
    (x, y, width, height), dice = player.button("seek"), Random(player.bench.seed)
    for _jump in range(10):
        yield from player.tap("mouse_left", "seeking", x + width * dice.random(), y + height / 2, 10)
    along = partial(Signal, y=y + height / 2)
    player.send(along("press", "mouse_left", x))
    for step in range(60):
        player.send(along("move", "", x + width * step / 60))
        yield "dragging the bar"
    player.send(along("release", "mouse_left", x + width * 0.9))
    yield "dragging the bar"


def _imports(player: Player) -> Script:
    for make in (inputs.map_file, inputs.board_file):
        for side in (50, 160, 512):
            path = make(player.bench, side)
            yield from player.drop(path, f"{path.name}: dropping")
            yield from player.click("start", None, f"{path.name}: starting")
            assert player.app.session and player.app.session.options.map == str(path)
            yield from player.go(player.app.open_title)
