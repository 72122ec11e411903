"""A seed is a run of nonsense, begun on a screen of one tour. It raises no error, and leaves files that can be read."""

from contextlib import suppress
from random import Random

import pytest

from components.input import DROP, Bindings, Signal
from components.scene import Menu, Viewport
from game.controls import all_schemes
from game.modes import MODES
from game.records import saves
from game.screens.menus import change_settings
from game.screens.picker import PickerPage
from resources.languages import language_codes
from resources.pictures import picture
from resources.settings import load_settings
from tests.e2e.screen import display  # noqa: F401
from tests.game.blast import couch
from tests.game.editor.kit import editing
from tests.game.frontline.fixtures import repeatable  # noqa: F401
from tests.game.frontline.kit import live_spots
from tests.game.ranks.table import sit
from tests.game.records.kit import played, save
from tests.layout import online_tours as online
from tests.layout.inspection import SIZES
from tests.layout.tours import TOURS
from tests.resources.board_kit import board_file
from tests.resources.mtf_kit import written
from tests.systems.scene.render.conftest import context  # noqa: F401

STEPS, SOAK_STEPS = 50, 250
DRAWN = 50  # steps to a frame that is really drawn
KEYS = "ENTER", "ENTER", "TAB", "ESCAPE", "UP", "DOWN", "LEFT", "RIGHT", "PAGEDOWN", "H", "F1", "PAD1_A", "PAD2_START"
TYPED = [
    *(Signal("text", words) for words in ("a", "7", "ü", "Я", " ", "-", "{x}", "%s")),
    *(Signal("paste", words) for words in ("", "W" * 2000, "one\ntwo\t\x00")),
    *(Signal("edit", f"MOTION_{way}") for way in ("BACKSPACE", "LEFT", "DOWN", "END_OF_LINE")),
]
CHANCES = 0.3, 0.1, 0.03  # of taking over at any one screen, by the round of tours
STAGED = online.ways_online, online.crowded_rooms, online.calls  # their rooms and addresses are make-believe


class Done(Exception):
    pass


def give_up(_app, error):
    raise error


def unreadable_saves():
    return {entry.path for entry in map(saves.with_cover, saves.listing()) if entry.trouble}


class Monkey:
    """Stands in for an inspection, and takes over at one of the tour's screens."""

    def __init__(self, seed, steps, files, draw):
        self.random, self.own, self._chance = Random(seed), [], CHANCES[seed // len(STARTS) % len(CHANCES)]
        self._steps, self._files, self._draw = steps, files, draw

    def look(self, player):
        if self.random.random() < self._chance:
            self.run(player)

    read_tips = look

    def run(self, *players):
        damaged = unreadable_saves()
        for step in range(1, self._steps + 1):
            player = self.random.choice(players)
            player.app.keeps = True
            self._meddle(player, self.random)
            player.frames(self.random.choice((1, 1, 2, 10)))
            player.app.running = True
            if step % DRAWN == 0:
                self._draw(player)
        load_settings(all_schemes)
        player.app.close()
        assert unreadable_saves() <= damaged
        raise Done

    def _meddle(self, player, random):
        luck, spots, size = random.random(), player.ask(live_spots), player.the(Viewport)
        point = random.randrange(size.width), random.randrange(size.height)
        if player.the(Menu).pages and random.random() < 0.1:  # or most of the time would pass in menus
            player.press("ESCAPE")
        elif luck < 0.4 and spots:
            x, y, width, height = random.choice(spots).rect
            player.click_at(x + width * random.random(), y + height * random.random())
        elif luck < 0.55:
            player.press(random.choice(KEYS))
        elif luck < 0.7:
            player.press(random.choice([*player.the(Bindings).keys, "LCTRL", "user_key(22)"]))
        elif luck < 0.8:
            button = random.choice(("mouse_left", "mouse_left", "mouse_right", "mouse_middle"))
            player.send(Signal("press", button, *point), Signal("move", "", *point[::-1]))
            player.send(Signal("release", button, *point))
        elif luck < 0.87:
            player.send(random.choice(TYPED))
        elif luck < 0.92:
            player.send(random.choice((Signal("blur"), Signal("leave"), Signal("scroll", y=random.choice((-3, 1))))))
        elif luck < 0.95:
            player.resize(*random.choice((*SIZES[:-1], (random.randint(640, 1920), random.randint(480, 1080)))))
        elif luck < 0.97:
            player.app.open_page("settings")
        elif luck < 0.98:
            player.ask(lambda: change_settings(language=random.choice(language_codes())))
        else:
            player.send(Signal("files", DROP, paths=tuple(random.sample(self._files, random.randint(1, 2)))))


@online.with_party
def two_online(check, party, _monkeypatch):
    host, guest = party.start(*party.pair(check.random.choice(list(MODES)), ("player", (1, "human"))))
    check.run(host, guest)


def blast_with_bots(check):
    check.run(couch.in_match(seats=("human", "human", "easy")))


def editing_a_map(check):
    check.run(editing("frontline"))


def editing_an_arena(check):
    check.run(editing("blast"))


def ranks_with_a_bot(check):
    player = sit(seats=("human", "easy"))
    player.click("confirm")
    check.run(player)


DIRECT = blast_with_bots, editing_a_map, editing_an_arena, ranks_with_a_bot  # the tours are mostly Frontline's
STARTS = [*(it for it in TOURS if it not in STAGED), two_online, *DIRECT, *DIRECT]
SEEDS = range(len(STARTS) - len(DIRECT))


@pytest.fixture
def fenced(tmp_path, tmp_path_factory, monkeypatch):
    """The file picker cannot leave the tests' folders. `only_loopback` is the fence round the network."""

    def fence(method):
        def inside(picker, path):
            if path.resolve().is_relative_to(tmp_path_factory.getbasetemp()):
                method(picker, path)

        return inside

    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    for name in ("_enter", "_choose"):
        monkeypatch.setattr(PickerPage, name, fence(getattr(PickerPage, name)))


@pytest.fixture(scope="module")
def draw(context):  # noqa: F811
    from systems.scene.render.system import RenderSystem  # it imports Arcade, which needs the display

    renderer = RenderSystem(context, picture)

    def draw(player):
        size = player.the(Viewport)
        with context.framebuffer(color_attachments=[context.texture((size.width, size.height))]).activate():
            player.app.frame(0, [renderer])
        context.gc()

    return draw


@pytest.mark.usefixtures("fenced")
def test_nonsense_breaks_nothing(seed, draw, tmp_path, monkeypatch, pytestconfig):
    monkeypatch.setattr("game.app.App.rescue", give_up)
    save(played(0, battle=True), record := tmp_path / "match.chx")
    files = [written(tmp_path), board_file(tmp_path), record, tmp_path / "gone.toml"]
    monkey = Monkey(seed, SOAK_STEPS if pytestconfig.getoption("--soak") else STEPS, files, draw)
    with suppress(Done):
        while True:
            STARTS[seed % len(STARTS)](monkey)
