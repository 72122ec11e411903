"""The two things that a tour asks for, `look` and `read_tips`, as the layout test does them."""

import os

from components.input import Input
from components.language import spoken
from components.scene import Clock, Menu, Viewport
from game.ui.hints import TIP_DELAY, Tooltip
from game.ui.panel import Panel
from systems.world import the
from tests.game.frontline.kit import live_spots
from tests.layout.flaws import flaws

# In interface pixels. The last two are a 4K screen, as the window enlarges it and at its finest.
SIZES = (640, 480), (800, 600), (1280, 720), (1536, 864), (3840, 2160)
SMALLEST = SIZES[0]
TABS = "tab", "chapter"  # actions


class Inspection:
    def __init__(self, sizes=SIZES):
        self._sizes, self._found, self._tips, self._seen = sizes, {}, set(), set()
        self.own = [os.environ["CINDERHEX_HOME"]]  # what users wrote or named, which alone may be shortened

    @property
    def found(self):
        return list(self._found.values())

    def look(self, player, tips=False):
        """At every size. Only the panels run, so the pointer stays on what it was on."""
        assert player.words(), f"nothing is shown, with the pages {player.the(Menu).pages} open"
        player.app.input.actions.clear()
        shown = tuple(player.words()), tips
        if shown in self._seen:
            return
        self._seen.add(shown)
        player.ask(self._look, player.app.scene.schedule, tips)

    def read_tips(self, player):
        self.look(player, tips=True)

    def _look(self, schedule, tips):
        viewport = the(Viewport)
        was = viewport.width, viewport.height
        for viewport.width, viewport.height in self._sizes:
            self._note(schedule)
            if tips and (viewport.width, viewport.height) == self._sizes[0]:
                self._read_tips([it for it in schedule if isinstance(it, Tooltip)])
        viewport.width, viewport.height = was
        for panel in schedule:
            if isinstance(panel, Panel):
                panel.process()

    def _read_tips(self, tooltips):
        state = the(Input)
        was = state.over
        for spot in {spot.tip: spot for spot in live_spots() if spot.tip and spot.tip not in self._tips}.values():
            self._tips.add(spot.tip)
            state.over = spot
            tooltips[0].process()
            the(Clock).now += 2 * TIP_DELAY
            self._note(tooltips, only="Tooltip")
        state.over = was
        tooltips[0].process()

    def _note(self, schedule, only=""):
        where = f"[{spoken().code}] {the(Viewport).width}x{the(Viewport).height}"
        for panel, words, trouble in flaws(schedule, self.own):
            if only in ("", panel):
                self._found.setdefault((panel, words, trouble.split()[1]), f"{where} {panel}: {words!r} {trouble}")


def pages(player, check, seen=None):
    """Every page that can be reached from here."""
    seen = set() if seen is None else seen
    tabs = [spot.action for name in TABS for spot in player.spots(name)]
    for tab in reversed(tabs):
        player.click(tab.name, tab.value)
        leaf_through(player, check)
    leaf_through(player, check)
    for spot in player.spots("page"):
        if spot.action.value not in seen:
            seen.add(spot.action.value)
            player.click("page", spot.action.value)
            pages(player, check, seen)
            player.press("ESCAPE")


def leaf_through(player, check):
    """A long list, from top to bottom."""
    read = []
    while player.words() not in read:
        read.append(player.words())
        check.read_tips(player)
        if player.spots("rows", 1):
            player.click("rows", 1)


def each_of(player, check, name):
    """Click in turn all that give an action, such as a row of tabs."""
    spots = player.spots(name)
    assert spots, f"nothing on the screen gives {name}"
    for spot in spots:
        player.click(name, spot.action.value)
        check.read_tips(player)
