"""Each side's tray: what it has left. One's own is the set-up's palette, and the enemy's takes guesses."""

from collections import Counter

from components.input import Action, Rect
from components.language import N_, _
from components.match import SIDE_NAMES
from components.palette import DIM, GOLD, HOVER, ICE, LINE, MUTED, SEATS, TEXT, WELL, WHITE
from components.ranks.pieces import ARMIES, RANK_NAMES, Rank
from components.ranks.scene import Draft, Hand, Knowledge, Playback
from components.settings import Settings
from game.ranks.hud.layout import layout
from game.ui.panel import Panel
from game.ui.sheet import CENTRE, RIGHT, Sheet
from systems.ranks.rules.armies import missing
from systems.scene.ranks.knowing import is_setting_up, numeral, piece_at
from systems.world import the

POWERS = {
    Rank.MARSHAL: N_("The highest rank. Only a Bomb, the other Marshal or an attacking Spy removes it."),
    Rank.MINER: N_("The only piece that clears a Bomb."),
    Rank.SCOUT: N_("Runs any distance in a straight line, and may attack at the end."),
    Rank.SPY: N_("Beats the Marshal if it attacks first, and loses to every other rank."),
    Rank.BOMB: N_("Never moves. It removes any attacker but a Miner."),
    Rank.FLAG: N_("Never moves. Take it to win."),
}
PLAIN = N_("Beats any lower rank. Equal ranks both fall.")


def piece_icon(sheet: Sheet, x: float, y: float, rank: Rank, seat: int, scale: float, spent: bool = False) -> None:
    """`y` is its foot."""
    image = f"ranks/piece_{rank.value}"
    sheet.image(image, x, y, "#586070" if spent else WHITE, scale)
    sheet.image(f"{image}.team", x, y, "#48505E" if spent else SEATS[seat], scale)
    sheet.text(x, y + 4 * scale, numeral(rank), max(11, round(16 * scale)), MUTED if spent else WHITE, "Bold", CENTRE)


def is_guessing(known: Knowledge) -> bool:
    held = piece_at(known.view, the(Hand).square)
    return bool(known.view.round and held and held.seat != known.view.seat)


class Trays(Panel):
    def shows(self) -> object:
        known = the(Knowledge)
        palette = is_setting_up(known) and (the(Draft).ranks, the(Hand).rank)
        return the(Playback).shown.captured, palette, is_guessing(known), the(Settings).marshal_is_one

    def paint(self, sheet: Sheet) -> None:
        known, at = the(Knowledge), layout(sheet)
        near, army = max(0, known.view.seat), known.briefing.army
        if is_setting_up(known):
            _tray(sheet, at.near_tray, near, _("To place"), Counter(missing(army, the(Draft).ranks)), "rank")
            return
        for rect, seat in ((at.near_tray, near), (at.far_tray, 1 - near)):
            left = Counter(missing(army, (piece.rank for piece in the(Playback).shown.captured if piece.seat == seat)))
            guessing = seat != near and is_guessing(known)
            _tray(sheet, rect, seat, _("Your guess") if guessing else _(SIDE_NAMES[seat]), left, "guess" * guessing)


def _tray(sheet: Sheet, rect: Rect, seat: int, title: str, left: Counter[Rank], deed: str) -> None:
    army, roomy = ARMIES[the(Knowledge).briefing.army], rect.height > 230
    sheet.panel(rect, GOLD if deed == "guess" else LINE)
    sheet.side(seat, rect.x + 14, rect.y + 15, 0.8)
    sheet.caption(rect.x + 24, rect.y + 15, title, GOLD if deed == "guess" else SEATS[seat], room=rect.width - 80)
    sheet.text(rect.x + rect.width - 10, rect.y + 15, f"{left.total()} / {sum(army)}", 13, MUTED, align=RIGHT)
    columns = 3 if roomy else 4
    width, height = (rect.width - 9) // columns, (rect.height - 31) // (12 // columns)
    for index, rank in enumerate(Rank(rank) for rank, count in enumerate(army) if count):
        cell = Rect(
            rect.x + 6 + index % columns * width, rect.y + 28 + index // columns * height, width - 3, height - 3
        )
        action = Action(deed, rank) if deed and left[rank] else None
        sheet.box(cell, HOVER if action and action == sheet.lit else WELL, ICE if the(Hand).rank is rank else "", 4)
        scale = min(0.72, round((cell.height - 4) / 66, 2), round((cell.width - 12) / 54, 2))
        piece_icon(
            sheet, cell.x + 2 + 27 * scale, cell.y + cell.height / 2 + 16 * scale, rank, seat, scale, not left[rank]
        )
        right, middle = cell.x + cell.width - 3, cell.y + cell.height / 2
        sheet.text(
            right, middle - 7, str(left[rank]), 16 if roomy else 13, TEXT if left[rank] else DIM, "SemiBold", RIGHT
        )
        sheet.text(right, middle + 8, f"/{army[rank]}", 12 if roomy else 10, DIM, align=RIGHT)
        count = _("{left} of {all} to place") if deed == "rank" else _("{left} of {all} left, {lost} captured")
        count = count.format(left=left[rank], all=army[rank], lost=army[rank] - left[rank])
        sheet.spot(cell, action, f"{_(RANK_NAMES[rank])}: {count}\n{_(POWERS.get(rank, PLAIN))}")
