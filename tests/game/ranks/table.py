"""Play Ranks with no window, by square."""

import esper

from components.input import Signal
from components.match import Options
from components.ranks.commands import Deploy
from components.ranks.pieces import Rank
from components.ranks.scene import Knowledge, Token
from components.scene import Camera, Sprite, Viewport
from game.ranks.mode import RANKS
from game.session import Session
from systems.ranks.rules.board import turned
from systems.scene.camera import to_window
from systems.scene.ranks.layout import centre
from tests.game.frontline.kit import Player, is_still

# Barrage armies, by square. The scouts on 30 and 60 face each other down the edge, as do the pieces on 34 and 64.
BLUE = {
    0: Rank.FLAG,
    1: Rank.BOMB,
    30: Rank.SCOUT,
    34: Rank.SPY,
    35: Rank.MARSHAL,
    38: Rank.GENERAL,
    39: Rank.SCOUT,
    20: Rank.MINER,
}
ORANGE = {
    69: Rank.FLAG,
    98: Rank.BOMB,
    60: Rank.SCOUT,
    64: Rank.MARSHAL,
    65: Rank.SPY,
    68: Rank.GENERAL,
    90: Rank.SCOUT,
    80: Rank.MINER,
}


class Sitter(Player):
    @property
    def view(self):
        return self.the(Knowledge).view

    def pixel(self, square):
        return to_window(self.the(Camera), self.the(Viewport), *self.ask(centre, square))

    def click_square(self, square):
        self.click_at(*self.pixel(square))

    def drag(self, start, end):
        self.send(
            Signal("press", "mouse_left", *start), Signal("move", "", *end), Signal("release", "mouse_left", *end)
        )

    def move(self, origin, target):
        self.click_square(origin)
        self.click_square(target)
        self.until(is_still)

    def faces(self):
        """The image id that each square shows."""
        tokens = self.ask(esper.get_components, Token, Sprite)
        return {
            token.piece.square: Rank(int(sprite.layers[1].image.split("_")[1])) for _entity, (token, sprite) in tokens
        }


def sit(size=(1280, 720), screens=(0,), seats=("human", "human"), debug=False, **rules):
    """Seats with no screen and no bot are played by the test."""
    options = Options(seats, seed=1, debug=debug, rules=tuple(rules.items()))
    return Sitter(size).open(Session(RANKS, options, screens and list(screens)))


def begun(orange=ORANGE, **changes):
    player = sit(army="barrage", **changes)
    for seat, army in enumerate((BLUE, orange)):
        player.order(seat, Deploy(tuple(army.get(turned(index, seat), Rank.EMPTY) for index in range(40))))
    return player
