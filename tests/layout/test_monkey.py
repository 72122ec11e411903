"""Seeded nonsense, begun on a screen of each tour, raises no error and leaves settings that can be read back."""

from contextlib import suppress
from random import Random

import pytest

from components.input import DROP, Bindings, Signal
from components.scene import Viewport
from game.controls import all_schemes
from game.modes import MODES
from game.screens.menus import change_settings
from resources.languages import language_codes
from resources.settings import load_settings
from tests.game.frontline.kit import live_spots
from tests.game.records.kit import played, save
from tests.layout import online_tours as online
from tests.layout.inspection import SIZES
from tests.layout.tours import TOURS
from tests.resources.board_kit import board_file
from tests.resources.mtf_kit import written

SEEDS, STEPS = range(1), 50
KEYS = "ENTER", "ENTER", "TAB", "ESCAPE", "UP", "DOWN", "LEFT", "RIGHT", "PAGEDOWN", "H", "F1", "PAD1_A", "PAD2_START"
TYPED = [
    *(Signal("text", words) for words in ("a", "7", "ü", "Я", " ", "-", "{x}", "%s")),
    *(Signal("paste", words) for words in ("", "W" * 2000, "one\ntwo\t\x00")),
    *(Signal("edit", f"MOTION_{way}") for way in ("BACKSPACE", "LEFT", "DOWN", "END_OF_LINE")),
]
CHANCE = 0.3  # of taking over at any one screen
STAGED = online.ways_online, online.crowded_rooms, online.calls  # their rooms and addresses are make-believe


class Done(Exception):
    pass


def give_up(_app, error):
    raise error


class Monkey:
    """Stands in for an inspection, and takes over at one of the tour's first screens."""

    def __init__(self, random, files):
        self.random, self._files, self.own = random, files, []

    def look(self, player):
        if self.random.random() < CHANCE:
            self.run(player)

    read_tips = look

    def run(self, *players):
        for _step in range(STEPS):
            player = self.random.choice(players)
            player.app.keeps = True
            self._meddle(player, self.random)
            player.frames(self.random.choice((1, 1, 2, 10)))
            player.app.running = True
        load_settings(all_schemes)
        player.app.close()
        raise Done

    def _meddle(self, player, random):
        luck, spots, size = random.random(), player.ask(live_spots), player.the(Viewport)
        point = random.randrange(size.width), random.randrange(size.height)
        if luck < 0.4 and spots:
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
            player.resize(*random.choice(SIZES[:-1]))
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


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    "tour", [*(it for it in TOURS if it not in STAGED), two_online], ids=lambda tour: tour.__name__
)
def test_nonsense_breaks_nothing(tour, seed, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr("game.app.App.rescue", give_up)
    monkeypatch.chdir(tmp_path)
    save(played(0, battle=True), record := tmp_path / "match.chx")
    files = [written(tmp_path), board_file(tmp_path), record, tmp_path / "gone.toml"]
    monkey = Monkey(Random(f"{tour.__name__} {seed}"), files)
    with suppress(Done):
        while True:
            tour(monkey)
