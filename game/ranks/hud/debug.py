"""Ranks' own debug overlays."""

from collections.abc import Iterator

import esper

from components.images import Lettering
from components.input import Input
from components.language import N_, _
from components.match import REFEREE
from components.overlays import OVERLAYS, Overlay
from components.palette import DANGER, GOLD, GOOD, ICE, TEXT
from components.ranks.pieces import Rank
from components.ranks.scene import Cursor, Knowledge, Tile, Token
from components.scene import Anchor, Camera, Label, Level, Overlays, Position, Text, Tier
from game.ranks.hud.beliefs import BELIEFS
from game.screens.inspector import Inspector
from game.session import BaseSession
from systems.ranks.rules.board import SQUARES
from systems.scene.ranks.knowing import piece_at, squares_open_to
from systems.scene.ranks.layout import centre, square_of
from systems.world import each, put, the

RANKS_OVERLAYS = OVERLAYS | {
    "grid": Overlay("F4", N_("Square numbers and ids")),
    "costs": Overlay("F5", N_("Moves for each piece")),
    "sight": Overlay("F6", N_("What the enemy knows")),
    BELIEFS: Overlay("F2", N_("The bot's beliefs"), secret=True),
}
Note = tuple[int, str, str]  # a square, words and their colour


class SquareNotesSystem(esper.Processor):
    """Writes on the squares whatever the overlays that are on have to say."""

    def __init__(self, session: BaseSession) -> None:
        self._session = session
        self._drawn: object = None
        self._entity = esper.create_entity(Position(0, 0), Level(Tier.TAGS, anchor=Anchor.PINNED))

    def process(self) -> None:
        known, overlays, zoom = the(Knowledge), the(Overlays), the(Camera).zoom
        weighed = self._session.explanation if "bot" in overlays.on and overlays.secrets_allowed else None
        wanted = overlays.on, overlays.on and known.view, weighed, zoom
        if wanted == self._drawn:
            return
        self._drawn, labels, lines = wanted, [], [0] * len(SQUARES)
        for square, words, colour in (*_notes(known, overlays.on), *_scores(weighed or ())):
            x, y = centre(square)
            lettering = Lettering(words, 11 if zoom < 0.7 else 13, "Bold", 0.5, outlined=True)
            labels.append(Label(lettering, round(x * zoom), round((y - 20 + 19 * lines[square]) * zoom), colour))
            lines[square] += 1
        put(self._entity, Text(tuple(labels)))


def _notes(known: Knowledge, on: frozenset[str]) -> Iterator[Note]:
    view = known.view
    if "grid" in on:
        yield from ((square, f"{square}: {rank.value}", TEXT) for square, rank in enumerate(view.squares))
    for piece in view.pieces:
        if "costs" in on and (moves := len(squares_open_to(known, piece))):
            yield piece.square, f"{moves} →", ICE
        if "sight" in on and piece.rank is not Rank.COVERED and view.seat in (piece.seat, REFEREE):
            words, colour = (
                (_("seen"), DANGER) if piece.revealed else (_("moved"), GOLD) if piece.moved else (_("secret"), GOOD)
            )
            yield piece.square, words, colour


def _scores(weighed: tuple[tuple[int, int, float], ...]) -> Iterator[Note]:
    """The best score of a move onto each square."""
    best = {target: score for _origin, target, score in reversed(weighed)}
    for target, score in best.items():
        yield target, f"{score:z.1f}", GOLD if target == weighed[0][1] else GOOD if score >= 0 else DANGER


class SquareInspector(Inspector):
    def found(self) -> tuple[list[int], object] | None:
        """With no pointer in the window, it takes the first square."""
        square = the(Cursor).square if the(Input).inside else 0
        if square is None:
            return None
        here = [entity for entity, token in each(Token) if token.piece.square == square]
        here += [entity for entity, tile in each(Tile) if square_of(tile.column, tile.row) == square]
        return here, the(Overlays).secrets_allowed and piece_at(self._session.standing, square)
