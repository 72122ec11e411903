"""Play the game with no window, by action name, hex and component, so that no test knows a pixel.

    player = staged(plain(9, 9), mech(0, (4, 8)), mech(1, (4, 4)))
    player.click_hex((4, 7))
    player.click("end_turn")

Everything that a `Player` does goes in as the signals that a window would send.
"""

from copy import copy
from dataclasses import replace
from itertools import product

import esper

from components.frontline.scene import Cursor, Ground, Knowledge
from components.input import Bindings, Hotspots, Input, Signal
from components.link import Link
from components.match import Options
from components.scene import Camera, Level, Menu, Text, Viewport
from components.settings import Settings
from game.app import App
from game.frontline.hud.minimap import spot_of
from game.frontline.mode import FRONTLINE
from game.modes import HUMAN, bot_seed, find_mode
from game.screens.hand_over import GUARD
from game.session import Session
from systems.scene.camera import in_clear_view, to_window
from systems.scene.frontline.layout import centre
from systems.world import each, the
from tests.systems.frontline.kit import TABLES, _rules

FRAME = 0.05  # seconds
SETTINGS = Settings(animation_speed=16, edge_scrolling=False)
ANY = ...


def options(**changes):
    """The one place where these tests say what kind of match they play."""
    return Options(**{"seats": (HUMAN, "normal"), "map": "small", "seed": 1, "fog": True, "battle": True} | changes)


def option_words(**changes):
    """The same, for the command line."""
    chosen = options(**changes)
    words = ["frontline", "--battle", "--seats", ",".join(chosen.seats), "--map", chosen.map, "--seed", chosen.seed]
    return [*map(str, words), "--fog", "on" if chosen.fog else "off", *["--debug"] * chosen.debug]


class InstantBots:
    """Stands in for the worker process, so that a test's frames do not depend on how fast a bot thinks."""

    def __init__(self, mode, briefing, levels, seed, memories):
        self._bots = {
            seat: find_mode(mode).seat_bot(level, briefing, seat, bot_seed(seed, seat), memories.get(seat))
            for seat, level in levels.items()
        }
        self._answer = None

    def ask(self, view):
        bot = self._bots[view.seat]
        self._answer = bot.decide(view), bot.explain(), 0, bot.remember()

    def poll(self):
        answer, self._answer = self._answer, None
        return answer

    def close(self):
        self._answer = None


def live_spots():
    """Hotspots that are not under a modal panel."""
    panels = sorted(esper.get_components(Level, Hotspots), key=lambda row: (row[1][0].level, row[0]))
    first = max((index for index, (_entity, (_level, panel)) in enumerate(panels) if panel.modal), default=0)
    return [spot for _entity, (_level, panel) in panels[first:] for spot in panel.spots]


def all_words():
    return [
        label.lettering.words
        for entity, text in each(Text)
        for label in text.labels
        if esper.has_component(entity, Level)
    ]


def locate(place):
    """A hex's centre in the window, whether it is in clear view, and its spot on the minimap."""
    ground, minimap = the(Ground), next(spot for spot in live_spots() if spot.drags)
    point = centre(ground, place)
    return (
        to_window(the(Camera), the(Viewport), *point),
        in_clear_view(point),
        spot_of(ground.land, minimap.rect, place),
    )


def is_still():
    links = [link for _entity, link in esper.get_component(Link)]
    shown = all(link.caught_up and not (link.updates or link.commands) for link in links) or the(Menu).pages
    return bool(shown and not the(Input).signals and the(Camera).heading is None)


def is_waiting():
    """For this player, or for nobody."""
    view = the(Knowledge).view
    return is_still() and (view.seat in view.to_move or view.outcome is not None)


class Hands:
    """What a player can do, given a way to `send` signals and to `ask` the scene that is showing."""

    def the(self, kind):
        return self.ask(the, kind)

    @property
    def view(self):
        return self.the(Knowledge).view

    def words(self):
        return self.ask(all_words)

    def shows(self, words):
        """On any number of lines, and in any case."""
        return words.lower() in " ".join(self.words()).lower()

    def spots(self, name, value=ANY):
        live = [spot for spot in self.ask(live_spots) if spot.action and spot.action.name == name]
        return [spot for spot in live if value in (ANY, spot.action.value)]

    def move_to(self, x, y):
        self.send(Signal("move", "", x, y))

    def click_at(self, x, y):
        self.send(Signal("press", "mouse_left", x, y), Signal("release", "mouse_left", x, y))

    def click(self, name, value=ANY):
        """The button that gives an action."""
        spots = self.spots(name, value)
        assert spots, f"nothing on the screen gives {name} {value}"
        x, y, width, height = spots[-1].rect
        self.click_at(x + width // 2, y + height // 2)

    def press(self, key):
        self.send(Signal("press", key), Signal("release", key))

    def key(self, name, value=None):
        """The key that gives an action."""
        keys = self.the(Bindings).keys
        self.press(next(key for key, action in keys.items() if (action.name, action.value) == (name, value)))

    def point_at(self, place):
        """Scrolls by the minimap if need be. Returns the pointer's place, or None if a hill or a mech hides the hex."""
        self.until(is_still)
        _point, clear, on_minimap = self.ask(locate, place)
        if point := clear and self._hover(place):
            return point
        self.click_at(*on_minimap)
        return self._hover(place)

    def _hover(self, place):
        (x, y), zoom = self.ask(locate, place)[0], self.the(Camera).zoom
        for across, down in product((0, -30, 30), (0, -25)):
            self.move_to(*(point := (round(x + across * zoom), round(y + down * zoom))))
            if self.the(Cursor).hex == place:
                return point
        return None

    def click_hex(self, place):
        point = self.point_at(place)
        assert point, f"{place} cannot be pointed at"
        self.click_at(*point)


class Player(Hands):
    def __init__(self, size=(1280, 720)):
        self.app = App(copy(SETTINGS))
        self.resize(*size)

    def resize(self, width, height):
        self.app.viewport.width, self.app.viewport.height = width, height
        self.frames()

    def frames(self, count=1):
        for _frame in range(count):
            self.app.frame(FRAME)

    def send(self, *signals):
        self.app.input.signals.extend(signals)
        while self.app.input.signals:
            self.frames()
        self.frames()

    def ask(self, question, *arguments):
        with self.app.scene.world:
            return question(*arguments)

    def until(self, condition):
        for _frame in range(5000):
            if self.ask(condition):
                return
            self.frames()
        raise AssertionError(f"never {condition.__name__}")

    def open(self, session, veiled=False):
        self.app.open_match(session)
        self.frames(3)
        if session.veiled and not veiled:
            self.take_over()
        self.until(is_still)
        return self

    def take_over(self):
        """Wait at the hand-over screen until it can be dismissed."""
        self.frames(round(GUARD / FRAME) + 2)
        self.click("ready")

    def order(self, seat, command):
        """A command from a seat that is not at this screen."""
        self.app.session.step(seat, command)
        self.frames(2)
        self.until(is_still)


def at_title(size=(1280, 720)):
    player = Player(size)
    player.app.open_title()
    player.frames()
    return player


def in_battle(size=(1280, 720), **changes):
    """On a generated map, with the shipped tables."""
    return Player(size).open(Session(FRONTLINE, options(**changes)))


def drawn_session(picture, *mechs, screens=(0,), tables=TABLES, **changes):
    """Seats with no screen and no bot are played by the test."""
    chosen = options(**{"seats": (HUMAN, HUMAN)} | changes)
    mode = replace(
        FRONTLINE,
        prepare=lambda _options: None,
        rules=lambda _setup, seed: _rules(picture, mechs, (0, 1), chosen.fog, tables, seed)[0],
    )
    return Session(mode, chosen, screens and list(screens))


def staged(picture, *mechs, size=(1280, 720), **changes):
    return Player(size).open(drawn_session(picture, *mechs, **changes))
