"""The status bar with the clocks, the line under the board, and the buttons."""

from components.input import Action, Rect
from components.language import _, pgettext
from components.link import Link
from components.match import SIDE_NAMES
from components.palette import DANGER, GOLD, GOOD, ICE, LINE, MUTED, SEATS, TEXT, WELL
from components.ranks.pieces import RANK_NAMES, Rank
from components.ranks.scene import Cursor, Draft, Hint, Knowledge, Playback
from game.ranks.hud.hint import ASK, hint_words
from game.ranks.hud.layout import layout
from game.ranks.hud.trays import is_guessing
from game.ui.panel import Panel
from game.ui.sheet import CENTRE, Sheet, measure
from game.ui.status import status_bar, turn_pill
from game.ui.widgets import button, main_button
from systems.ranks.rules.armies import missing
from systems.ranks.rules.board import name_of, turned
from systems.scene.keys import by_mouse
from systems.scene.ranks.knowing import face_of, has_turn, is_setting_up, may_move, piece_at
from systems.scene.ranks.stopwatch import millis_spent
from systems.world import the

HURRY = 30  # seconds left from which a clock is red


def _seconds_left() -> list[int]:
    known = the(Knowledge)
    spent = [millis_spent(known, seat) for seat in range(2)]
    return [-(-max(0, left - used) // 1000) for left, used in zip(known.view.clocks, spent, strict=True)]


class StatusBar(Panel):
    def shows(self) -> object:
        view = the(Playback).shown
        return view.round, view.to_move, _seconds_left(), self._pointed()

    def _pointed(self) -> str:
        """It says nothing of a covered piece that depends on its rank."""
        known, square = the(Knowledge), the(Cursor).square
        if square is None:
            return ""
        if is_setting_up(known):
            ranks, index = the(Draft).ranks, turned(square, known.view.seat)
            rank = ranks[index] if index < len(ranks) else Rank.EMPTY
        else:
            rank = face_of(known, piece) if (piece := piece_at(the(Playback).shown, square)) else Rank.EMPTY
        return name_of(square) + ("" if rank is Rank.EMPTY else f"  {_(RANK_NAMES[rank])}")

    def paint(self, sheet: Sheet) -> None:
        known, view, at = the(Knowledge), the(Playback).shown, layout(sheet)
        status_bar(sheet, at.bar)
        x, y = 14.0, at.bar.height / 2
        x += sheet.caption(x, y, _("Round") if view.round else _("Set-up")) + 8
        x += sheet.text(x, y, f"{view.round:02}", 22, weight="Bold") + 12 if view.round else 4
        x = turn_pill(sheet, x, y, view, known.playing) + 14
        for seat, seconds in enumerate(_seconds_left()) if known.briefing.clock else ():
            face, running = Rect(round(x), y - 13, 66, 26), view.round and view.to_move == (seat,)
            sheet.box(face, WELL, SEATS[seat] if running else LINE, 4)
            sheet.text(
                x + 33,
                y,
                f"{seconds // 60}:{seconds % 60:02}",
                17,
                DANGER if seconds <= HURRY else SEATS[seat],
                "SemiBold",
                CENTRE,
            )
            sheet.spot(
                face,
                tip=_("{side}'s time. A side that runs out loses. Bots use none.").format(side=_(SIDE_NAMES[seat])),
            )
            sheet.side(seat, face.x + 1, face.y + 2, 0.75)
            x += 72
        sheet.text(x + 6, y, self._pointed(), 14, MUTED, room=at.bar.width - x - 70)


class StoryLine(Panel):
    """A hint, why the last fight ended as it did, or what to do next. In a replay it sits above the bar."""

    def __init__(self, live: bool) -> None:
        super().__init__()
        self._live = live

    def shows(self) -> object:
        known = the(Knowledge)
        if is_setting_up(known):
            return None
        if is_guessing(known):
            return _("Choose a rank in the enemy's tray to pin it as your guess.")
        if hint := hint_words(the(Hint)):
            return hint
        if the(Link).remote and not (known.view.round or known.view.outcome):
            return _("The pieces are shown once both sides have set up.")
        opening = may_move(known) and known.view.round == 1
        return the(Playback).story() or (
            _("Take the enemy's Flag. Choose a piece, and then where it goes.") if opening else None
        )

    def paint(self, sheet: Sheet) -> None:
        strip, words = layout(sheet).strip, str(self.shows())
        size = 15 if measure(words, 15) < strip.width - 24 else 13
        width = min(strip.width, round(measure(words, size)) + 28)
        rect = Rect(
            strip.x + (strip.width - width) // 2,
            strip.y if self._live else strip.y - 26,
            width,
            30 if self._live else 24,
        )
        sheet.panel(rect, solid=False)
        sheet.text(
            rect.x + width / 2,
            rect.y + rect.height / 2,
            words,
            size,
            GOLD if is_guessing(the(Knowledge)) else GOOD if the(Hint).move else ICE,
            align=CENTRE,
            room=width - 8,
        )


class Buttons(Panel):
    def __init__(self, hints: bool) -> None:
        super().__init__()
        self._hints = hints

    def shows(self) -> object:
        known = the(Knowledge)
        view, editing = known.view, is_setting_up(known) and (the(Draft).ranks, by_mouse())
        return editing, has_turn(known), may_move(known), view.offer, view.outcome

    def paint(self, sheet: Sheet) -> None:
        known, at = the(Knowledge), layout(sheet)
        view, (x, y, width, height) = known.view, at.buttons
        pitch = (height - 44) // 3
        last, aids = Rect(x, y + height - 44, width, 44), (_("Aids"), Action("page", "aids"), _("Marks and numbering"))
        rows: list[list[tuple[str, Action | None, str]]] = [[aids]]
        if is_setting_up(known):
            rows = self._editing(sheet, at.far_tray, last)
        elif view.outcome:
            main_button(sheet, last, _("Result"), Action("page", "result"), size=20)
        else:
            y, active = y + 48, may_move(known)
            words = _("Accept the draw") if view.offer == 1 - view.seat else _("Offer a draw")
            draw = (
                words,
                Action("draw") if active and view.offer != view.seat else None,
                _("An offer stands until the other side moves."),
            )
            resign = Action("page", "resign") if active or the(Link).remote else None
            hint = _("Hint"), ASK if active else None, _("Show a good move, judged only from what you know")
            rows = [[hint], *rows] if self._hints and known.playing else rows
            rows += [[draw], [(_("Resign"), resign, "")]] * known.playing
        for line, row in enumerate(rows, 3 - len(rows)):
            span = (width + 4) // len(row)
            for index, (words, action, tip) in enumerate(row):
                button(sheet, Rect(x + index * span, y + line * pitch, span - 4, pitch - 4), words, action, tip)

    def _editing(self, sheet: Sheet, help_: Rect, last: Rect) -> list[list[tuple[str, Action | None, str]]]:
        draft = the(Draft)
        left = missing(the(Knowledge).briefing.army, draft.ranks)
        size = 13 if help_.height < 200 else 14
        page = sheet.blank()
        page.text(12, 20, _("Set up your army"), size + 3, TEXT, "Bold")
        words = (
            _("Drag pieces to swap them, or from the tray. A right click takes one off. The enemy sees only backs.")
            if by_mouse()
            else _("Choose two pieces to swap them, or one from the tray and a square. The enemy sees only backs.")
        )
        sheet.panel(help_._replace(height=page.paragraph(12, 42, words, help_.width - 22, size)))
        sheet.paste(page, help_.x, help_.y)
        ready = Action("confirm") if has_turn(the(Knowledge)) and not left else None
        main_button(sheet, last, _("Ready"), ready, _("Begin the game"), 20)
        fill = (
            (pgettext("place the other pieces", "Fill"), _("Place the rest sensibly"))
            if left
            else (_("Shuffle"), _("Make another sensible set-up"))
        )
        return [
            [(fill[0], Action("fill"), fill[1]), (_("Mirror"), Action("mirror"), _("Swap left and right"))],
            [
                (pgettext("take every piece off", "Clear"), Action("clear"), _("Take every piece off")),
                (_("Undo"), Action("undo") if draft.before else None, _("Take back the last change")),
            ],
            [
                (_("Set-ups"), Action("page", "setups"), _("Save this set-up by name, or load one")),
                (_("Aids"), Action("page", "aids"), _("Marks and numbering")),
            ],
        ]
