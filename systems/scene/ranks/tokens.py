"""How the pieces look."""

from functools import lru_cache
from math import dist

import esper

from components.images import Lettering, Point
from components.input import Input
from components.match import REFEREE
from components.palette import GOLD, INK, SEATS, WHITE
from components.ranks.commands import Move
from components.ranks.pieces import Rank
from components.ranks.scene import Cursor, Draft, Hand, Knowledge, Playback, Token
from components.ranks.view import Piece
from components.scene import Anchor, Camera, Glide, Label, Layer, Level, Position, Sprite, Text, Tier, Viewport
from components.settings import Settings
from systems.ranks.rules.board import turned
from systems.scene.camera import to_world
from systems.scene.drawing import figure, oval
from systems.scene.insignia import insignia
from systems.scene.ranks.knowing import face_of, is_setting_up, numeral, piece_at
from systems.scene.ranks.layout import centre
from systems.world import each, put, the

PLAQUE = 4  # pixels below a piece's centre
RAISED = 7  # pixels, for the piece that is picked
SHORT = 36  # pixels
IN_HAND = -1  # the handle of a piece that is on its way from the tray
MOVED = Layer(figure(oval(0, 0, 5, 5, WHITE, INK, 1.5)), 22, -34)
SEEN = Layer(figure(oval(0, 0, 8, 5, GOLD, INK, 1.5), oval(0, 0, 2.4, 2.4, INK)), 21, -34)


@lru_cache(maxsize=256)
def piece_sprite(rank: Rank, seat: int, mark: Layer | None = None, scale: float = 1) -> Sprite:
    image = f"ranks/piece_{rank.value}"
    layers = (
        Layer(f"{image}.shadow", scale=scale),
        Layer(image, scale=scale),
        Layer(f"{image}.team", tint=SEATS[seat], scale=scale),
        insignia(seat, -24 * scale, 8 * scale, 1.25 * scale),
    )
    return Sprite((*layers, mark) if mark else layers)


def plaque(words: str, colour: str = WHITE, scale: float = 1) -> Text:
    """It is pinned, and does not shrink with the board past where it can be read."""
    zoom = the(Camera).zoom * scale
    return Text(
        (Label(Lettering(words, max(13, round(16 * zoom)), "Bold", 0.5, outlined=True), 0, PLAQUE * zoom, colour),)
    )


def halt_of(move: Move) -> Point:
    """Where a piece waits for the server's answer: on its new square, or just short of the enemy there."""
    start, end = centre(move.origin), centre(move.target)
    short = SHORT / dist(start, end) if piece_at(the(Playback).shown, move.target) else 0
    return end[0] + (start[0] - end[0]) * short, end[1] + (start[1] - end[1]) * short


class TokenSystem(esper.Processor):
    """Keeps an entity for each piece of the shown view or, during set-up, of the draft, and one for its numeral."""

    def __init__(self) -> None:
        self._drawn: object = None
        self._numerals: dict[int, int] = {}  # by token

    def process(self) -> None:
        known, hand, settings, state = the(Knowledge), the(Hand), the(Settings), the(Input)
        carried = hand.dragging or hand.rank is not None
        pointer = to_world(the(Camera), the(Viewport), state.x, state.y) if carried else None
        aids = settings.ranks_marks, settings.marshal_is_one, the(Camera).zoom
        wanted = (
            the(Playback).shown,
            the(Draft).ranks,
            the(Playback).fighting,
            the(Playback).ahead,
            is_setting_up(known),
            hand,
            pointer,
            aids,
        )
        if wanted != self._drawn:
            self._drawn = wanted
            self._sync(known, {piece.handle: piece for piece in _pieces(known)}, pointer)

    def _sync(self, known: Knowledge, pieces: dict[int, Piece], pointer: tuple[float, float] | None) -> None:
        tokens, hand = {token.piece.handle: entity for entity, token in each(Token)}, the(Hand)
        for gone in tokens.keys() - pieces.keys():
            esper.delete_entity(self._numerals.pop(tokens[gone]), immediate=True)
            esper.delete_entity(tokens[gone], immediate=True)
        guesses = dict(the(Playback).shown.guesses)
        for handle, piece in pieces.items():
            if handle not in tokens:
                at = Position(0, 0)
                tokens[handle] = esper.create_entity(at, Level(Tier.UNITS))
                self._numerals[tokens[handle]] = esper.create_entity(at, Level(Tier.UNITS + 1, anchor=Anchor.PINNED))
            entity, face = tokens[handle], face_of(known, piece)
            put(entity, Token(piece))
            put(entity, piece_sprite(face, piece.seat, _mark(known, piece)))
            guessed = face is Rank.COVERED and handle in guesses
            put(
                self._numerals[entity],
                plaque(numeral(guesses[handle]) + "?", GOLD) if guessed else plaque(numeral(face)),
            )
            lifted = pointer if handle == IN_HAND or (hand.dragging and piece.square == hand.square) else None
            self._place(entity, piece, lifted)

    def _place(self, entity: int, piece: Piece, lifted: tuple[float, float] | None) -> None:
        """A piece that has only been pressed on stays where it is."""
        at, (x, y) = esper.component_for_entity(entity, Position), centre(piece.square)
        if (ahead := the(Playback).ahead) and ahead.origin == piece.square:
            (x, y), lifted = halt_of(ahead), None
        if lifted and piece.handle != IN_HAND and the(Cursor).square == piece.square:
            lifted = None
        if not esper.has_component(entity, Glide):
            at.x, at.y = (lifted[0], lifted[1] + 14) if lifted else (x, y - RAISED * (piece.square == the(Hand).square))
        for part, above in ((entity, 0), (self._numerals[entity], 1)):
            level = esper.component_for_entity(part, Level)
            level.level, level.depth = (Tier.POPUP if lifted else Tier.UNITS) + above, y


def _pieces(known: Knowledge) -> list[Piece]:
    """Those on the board, and those of any set-up that is being made."""
    shown, seat, in_hand = the(Playback).shown, known.view.seat, the(Hand).rank
    pieces = [piece for piece in shown.pieces if piece.square not in the(Playback).fighting]
    for side, ranks in [(seat, the(Draft).ranks)] if is_setting_up(known) else shown.sketches:
        squares = ((turned(index, side), rank) for index, rank in enumerate(ranks) if rank is not Rank.EMPTY)
        pieces += (Piece(square, side, square, rank) for square, rank in squares)
    return pieces if in_hand is None else [*pieces, Piece(IN_HAND, seat, 0, in_hand)]


def _mark(known: Knowledge, piece: Piece) -> Layer | None:
    """A dot on a covered piece that has moved, and an eye on one whose rank the other side has seen."""
    if not the(Settings).ranks_marks:
        return None
    if piece.rank is Rank.COVERED:
        return MOVED if piece.moved else None
    return SEEN if piece.revealed and (piece.seat == known.view.seat or known.view.seat == REFEREE) else None
