"""The overlay of what the strongest bot, in the other seat, makes of each covered piece."""

from functools import partial

from components.images import Point
from components.input import Rect
from components.language import _
from components.palette import BLUE, GOLD, ICE, INK, MUTED, SEATS, TEXT
from components.ranks.pieces import ARMIES, RANK_NAMES, Rank
from components.ranks.scene import Beliefs, Chances, Cursor, Knowledge, Playback
from components.ranks.view import Piece, View
from components.scene import Camera, Clock, Overlays, Tier, Viewport
from components.settings import Settings
from game.ai.consultant import Consultant
from game.ai.worker import BotCrash
from game.ranks.advice import believer
from game.ranks.hud.layout import layout
from game.scene import Holder
from game.session import BaseSession
from game.ui.panel import Panel
from game.ui.sheet import CENTRE, RIGHT, Sheet
from systems.ranks.rules.board import name_of
from systems.scene.camera import to_window
from systems.scene.notices import notify
from systems.scene.ranks.knowing import numeral
from systems.scene.ranks.layout import WIDTH, centre
from systems.world import swap, the

BELIEFS = "beliefs"
LIKELIEST = 2  # ranks on each piece
CARD, ROW = 196, 15  # pixels: the width of the card, and the height of a rank on it


class BeliefSystem(Holder):
    """A seat is shown what its enemy believes, and the referee what both do."""

    def __init__(self, session: BaseSession) -> None:
        self._session = session
        self._bot = Consultant(partial(believer, session.briefing))
        self._followed: View | None = None
        self._views: tuple[View, ...] = ()

    def process(self) -> None:
        overlays, view = the(Overlays), the(Knowledge).view
        if not (BELIEFS in overlays.on and overlays.secrets_allowed and view.round and not view.outcome):
            swap(Beliefs({}))
            return
        if view is not self._followed:
            self._followed = view
            self._views = tuple(self._session.view_of(seat) for seat in range(2) if seat != view.seat)
        if not the(Clock).step:  # a still picture cannot wait for another process
            swap(Beliefs(self._bot.prepare()(self._views)))
            return
        try:
            if latest := self._bot.consult(self._views):
                swap(Beliefs(latest[1]))
        except BotCrash as crash:
            overlays.on -= {BELIEFS}
            notify(str(crash))

    def close(self) -> None:
        self._bot.close()


def _doubted() -> list[tuple[Piece, Chances]]:
    chances, playback = the(Beliefs).chances, the(Playback)
    standing = (
        piece for piece in playback.shown.pieces if not piece.revealed and piece.square not in playback.fighting
    )
    return [(piece, chances[piece.handle]) for piece in standing if piece.handle in chances] if chances else []


def _foot(piece: Piece) -> Point:
    return to_window(the(Camera), the(Viewport), *centre(piece.square))


def _percent(chance: float) -> str:
    return _("{percent}%").format(percent=round(100 * chance))


class BeliefTags(Panel):
    """The likeliest ranks, in place of each piece's emblem. Its true rank is in gold."""

    tier = Tier.MARKS - 1

    def shows(self) -> object:
        doubted = _doubted()
        return (doubted, _foot(doubted[0][0]), the(Camera).zoom, the(Settings).marshal_is_one) if doubted else None

    def paint(self, sheet: Sheet) -> None:
        zoom = the(Camera).zoom
        size = max(10, round(14 * zoom))
        width, height = round(3.7 * size), LIKELIEST * size + 1
        for piece, chances in _doubted():
            x, y = _foot(piece)
            left, top = round(x - width / 2), round(y - 7 * zoom - height)
            sheet.box(Rect(left, top, width, height), INK + "F0", SEATS[piece.seat] + "90", 2)
            ranks = sorted(filter(chances.__getitem__, range(len(chances))), key=lambda rank: -chances[rank])
            for line, rank in enumerate(ranks[:LIKELIEST]):
                middle, right = top + 0.5 + (line + 0.5) * size, rank == piece.rank
                colour, words = GOLD if right else TEXT, _percent(chances[rank])
                sheet.text(left + 0.75 * size, middle, numeral(Rank(rank)), size, colour, "Bold", CENTRE)
                sheet.text(left + width - 2, middle, words, size, GOLD if right else ICE, align=RIGHT, room=2.2 * size)


class BeliefCard(Panel):
    """The chance of every rank, for the piece under the cursor."""

    tier = Tier.HUD - 1

    def _pointed(self) -> tuple[Piece, Chances] | None:
        return next((pair for pair in _doubted() if pair[0].square == the(Cursor).square), None)

    def shows(self) -> object:
        return (pointed := self._pointed()) and (pointed, _foot(pointed[0]), the(Settings).marshal_is_one)

    def paint(self, sheet: Sheet) -> None:
        pointed = self._pointed()
        assert pointed
        (piece, chances), board = pointed, layout(sheet).board
        ranks = [Rank(rank) for rank, count in enumerate(ARMIES[the(Knowledge).briefing.army]) if count]
        (x, y), aside, height = _foot(piece), WIDTH * the(Camera).zoom * 0.6, 36 + ROW * len(ranks)
        left = round(x + aside if x < board.x + board.width / 2 else x - aside - CARD)
        top = round(max(board.y, min(y - height / 2, board.y + board.height - height - 24)))
        sheet.panel(Rect(left, top, CARD, height), solid=False)
        sheet.caption(left + 10, top + 15, _("Beliefs about {square}").format(square=name_of(piece.square)), room=176)
        for line, rank in enumerate(ranks):
            y, right = top + 35 + ROW * line, rank is piece.rank
            colour = GOLD if right else TEXT if chances[rank] else MUTED
            sheet.text(left + 17, y, numeral(rank), 12, colour, "Bold", CENTRE)
            sheet.text(left + 29, y, _(RANK_NAMES[rank]), 12, colour, "Bold" if right else "Medium", room=72)
            sheet.box(Rect(left + 104, y - 4, round(48 * chances[rank] / max(chances)), 8), GOLD if right else BLUE)
            sheet.text(left + CARD - 10, y, _percent(chances[rank]), 12, colour, align=RIGHT, room=32)
