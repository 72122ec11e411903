"""How to play Ranks, with small boards made of the game's own pieces."""

from functools import partial

from msgspec.structs import replace

from components.input import Rect
from components.language import _
from components.palette import DANGER, GOLD, INK, WHITE
from components.ranks.pieces import ARMIES, RANK_NAMES, Rank
from game.learn.book import Chapter, Drawing, Entry
from game.ui import icons
from game.ui.sheet import CENTRE, Sheet
from systems.scene.ranks.knowing import numeral
from systems.scene.ranks.layout import HEIGHT, WIDTH
from systems.scene.ranks.tokens import piece_sprite

SCALE = 0.6
FRAME = 204, 100  # pixels


def _board(*rows: str) -> Drawing:
    """A square is `.`, a lake's last `~`, a way `>`, or a piece: `b` or `o`, its rank, then any marks.

    `!` marks one that is lost, and `>` one that attacks.
    """
    return partial(_draw, [row.split() for row in rows], SCALE)


def _draw(rows: list[list[str]], scale: float, sheet: Sheet, frame: Rect) -> None:
    left = frame.x + (frame.width - (len(rows[0]) - 1) * WIDTH * scale) / 2
    top = frame.y + (frame.height - (len(rows) - 1) * HEIGHT * scale) / 2 + 8
    squares = [
        (left + column * WIDTH * scale, top + row * HEIGHT * scale, word, (row + column) % 2)
        for row, words in enumerate(rows)
        for column, word in enumerate(words)
    ]
    for x, y, _word, shade in squares:
        sheet.image(f"ranks/square_{shade}", x, y, scale=scale)
    for x, y, word, _shade in squares:
        if word == "~":
            sheet.image("ranks/lake_0", x - WIDTH * scale / 2, y - HEIGHT * scale / 2, scale=scale)
        elif word[0] in "bo":
            rank = Rank[word[1:].rstrip("!>").upper()]
            for layer in piece_sprite(rank, "bo".index(word[0]), scale=scale).layers:
                sheet.layers.append(replace(layer, x=x, y=y))
            sheet.text(x, y + 3, numeral(rank), 13, WHITE, "Bold", CENTRE)
            if "!" in word:
                sheet.image(icons.DISC, x + 14, y - 20, DANGER, 1.2)
                sheet.image(icons.CROSS, x + 14, y - 20)
    for x, y, word, _shade in squares:
        if word.endswith(">"):
            middle = x if word == ">" else x + WIDTH * scale / 2
            sheet.image(icons.DISC, middle, y - 2, INK, 1.4)
            sheet.image(icons.ONWARD, middle, y - 2, GOLD, 0.7)


def chapters(_briefing: object) -> list[Chapter]:
    basics = [
        Entry(
            _("Take the Flag"),
            _("You win by taking the enemy's Flag, or by leaving the enemy with no move."),
            drawing=_board(". . . obomb", ". . bsergeant> oflag"),
        ),
        Entry(
            _("Set up in secret"),
            _("Arrange your pieces on your four home rows. You see where the enemy's pieces are, but not their ranks."),
            drawing=_board("ocovered ocovered ocovered ocovered", "bscout bmarshal bbomb bflag"),
        ),
        Entry(
            _("Move one square"),
            _("Move a piece one square along a row or a column, never into a lake. Bombs and the Flag never move."),
            drawing=_board(". . . .", "bcaptain > . ~"),
        ),
        Entry(
            _("Attack"),
            _("Move onto an enemy. Both ranks are shown, and the weaker is removed. Equal ranks both go."),
            drawing=_board("bgeneral> ocaptain! . .", ". . bmajor!> omajor!"),
        ),
    ]
    special = [
        Entry(
            _(RANK_NAMES[Rank.SCOUT]),
            _("It runs any distance in a straight line, and may attack at the end. Use it to find out ranks."),
            drawing=_board(". . . .", "bscout > > ocovered"),
        ),
        Entry(
            _(RANK_NAMES[Rank.BOMB]),
            _("It removes any attacker but a Miner, who clears it."),
            drawing=_board("bmarshal!> obomb . .", ". . bminer> obomb!"),
        ),
        Entry(
            _(RANK_NAMES[Rank.SPY]),
            _("The weakest piece, but it beats the Marshal if it is the attacker."),
            drawing=_board(". . . .", ". bspy> omarshal! ."),
        ),
        Entry(
            _("No stalling"),
            _("A piece may not go to and fro between two squares for ever, nor chase another round and round."),
        ),
    ]
    army = [
        Entry(_(RANK_NAMES[rank]), figure=f"× {count}", drawing=partial(_draw, [[f"b{Rank(rank).name}"]], SCALE))
        for rank, count in enumerate(ARMIES["classic"])
    ]
    return [
        Chapter(_("The basics"), basics, FRAME),
        Chapter(_("Special rules"), special, FRAME),
        Chapter(_("Classic army"), army, (60, 56)),
    ]
