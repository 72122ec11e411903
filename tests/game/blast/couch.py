"""Play Blast with no window, a tick to a frame."""

from dataclasses import replace

import esper

from components.blast.scene import Piece, Stage
from components.input import Signal
from components.match import Options
from components.scene import Level, Sprite
from game.blast.mode import BLAST
from game.session import Session
from tests.game.frontline.kit import Player
from tests.systems.blast.kit import _rules, briefing_of, where

TICK = 1 / 60
YARD = "0.... .#.#. ..... .#.#. ....1"


def drawn(prefix, tier=None):
    """The cells of the scene's live entities that show an image whose name begins so."""
    return sorted(
        piece.cell
        for _entity, (piece, sprite, level) in esper.get_components(Piece, Sprite, Level)
        if tier in (None, level.level)
        and any(str(layer.image).startswith(f"blast/{prefix}") for layer in sprite.layers)
    )


class Gamer(Player):
    @property
    def view(self):
        return self.the(Stage).view

    def frames(self, count=1):
        for _frame in range(count):
            self.app.frame(TICK)

    def keys(self, *changes):
        """Each is "+KEY", "-KEY" or a kind of signal. They all arrive before the next frame, which this runs."""
        kinds = {"+": "press", "-": "release"}
        self.app.input.signals.extend(Signal(kinds[it[0]], it[1:]) if it[0] in kinds else Signal(it) for it in changes)
        self.frames()

    def where(self, seat):
        return where(self.app.session.match, seat)

    def place(self, seat):
        body = self.view.bodies[seat]
        return body.x, body.y


def seated(session, size=(1280, 720)):
    gamer = Gamer(size)
    gamer.app.open_match(session)
    gamer.app.frame(0)
    return gamer


def staged(picture=YARD, *things, seats=("human", "human"), size=(1280, 720), **settings):
    """As the first fight begins."""
    briefing = briefing_of(picture, **settings)
    mode = replace(BLAST, prepare=lambda _options: briefing, rules=lambda _setup, seed: _rules(briefing, things, seed))
    return seated(Session(mode, Options(seats)), size)


def in_match(size=(1280, 720), **changes):
    return seated(Session(BLAST, Options(**{"seats": ("human", "normal"), "seed": 1} | changes)), size)
