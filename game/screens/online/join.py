"""Join: the games on the local network, and a field for an invitation."""

from contextlib import suppress
from functools import partial

from components.errors import UserError
from components.input import Action, Field, Rect
from components.language import _, ngettext
from components.palette import BLUE, DIM, GOLD, GOOD, HOVER, ICE, LINE, MUTED, TEXT, WELL
from game.app import App
from game.modes import find_mode
from game.net.discovery import Found, Lookout
from game.net.invitation import Invitation, read_invitation
from game.net.tickets import ticket_for
from game.scene import Holder
from game.screens.menus import BACK
from game.screens.online.frame import VEIL, heading, open_screen
from game.screens.online.naming import NamingPanel
from game.screens.online.opening import call
from game.screens.online.paging import HEAD, Pager
from game.ui import icons
from game.ui.field import text_field
from game.ui.sheet import CENTRE, RIGHT, Sheet
from game.ui.widgets import button, dialog, main_button
from systems.scene.notices import notify

WIDTH, HEIGHT, ROW = 600, 448, 56  # pixels
INVITATION = "invitation"


def open_join(app: App) -> None:
    app.end_visit()
    open_screen(app, Action("title"), lambda: [JoinPanel(app)])


class JoinPanel(NamingPanel, Holder):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._app, self._lookout, self._pager = app, Lookout(), Pager()
        self.fields[INVITATION] = Field()

    def act(self, action: Action) -> None:
        if action.name == "paste":
            with suppress(UserError):  # an invitation goes to its own field, without the message round it
                action = Action("paste", str(read_invitation(action.value)))
                self.fields[INVITATION], self.active = Field(), INVITATION
        super().act(action)
        if action.name == "knock":
            self._app.go(partial(self._call, action.value))
        elif action.name == "call":
            try:
                self._app.go(partial(self._call, read_invitation(self.fields[INVITATION].words)))
            except UserError as error:
                notify(str(error))

    def paste_elsewhere(self, action: Action) -> None:
        self.fields[INVITATION], self.active = Field(), INVITATION
        super().act(action)

    def _call(self, invitation: Invitation) -> None:
        call(self._app, ticket_for(invitation))

    def shows(self) -> object:
        return super().shows(), self._lookout.games, self._lookout.failed, self._pager.turn()

    def paint(self, sheet: Sheet) -> None:
        x, y, page = (sheet.width - WIDTH) // 2, (sheet.height - HEIGHT) // 2, sheet.blank()
        heading(page, 20, _("Join a game"), 240)
        dialog(sheet, page, WIDTH, HEIGHT, VEIL)
        left, room, written = x + 20, WIDTH - 40, self.fields[INVITATION]
        # Enter takes the first button: an invitation if there is one, or else the first game.
        call_ = Action("call") if written.words else None
        main_button(sheet, Rect(left + room - 150, y + 392, 150, 42), _("Join"), call_, size=18)
        self._paint_games(sheet, Rect(left, y + 66, room, HEAD + 4 * ROW - 4))
        self.paint_name(page := sheet.blank(), WIDTH - 20)
        sheet.paste(page, x, y)
        sheet.caption(left, y + 330, _("Or by invitation"))
        hint = _("Paste what your host sent you")
        text_field(sheet, Rect(left, y + 343, room, 36), written, hint, INVITATION, self.active == INVITATION)
        button(sheet, Rect(left, y + 392, 120, 42), _("Back"), BACK, size=16)

    def _paint_games(self, sheet: Sheet, rect: Rect) -> None:
        games = self._lookout.games
        for place, game in self._pager.place(sheet, rect, _("On your network"), games, ROW):
            _game_row(sheet, place, game)
        if not games:
            failed, middle, y = self._lookout.failed, rect.x + rect.width / 2, rect.y + (rect.height + HEAD) / 2
            sheet.box(Rect(rect.x, rect.y + HEAD, rect.width, rect.height - HEAD), WELL, radius=5)
            sheet.image(icons.WARNING if failed else icons.MAST, middle, y - 36, GOLD if failed else BLUE, 2.4)
            words = _("This machine cannot search the network.") if failed else _("Looking for games")
            sheet.text(middle, y + 6, words, 18, TEXT, "SemiBold", CENTRE, rect.width - 20)
            words = _("An invitation may still work.") if failed else _("A friend's room shows here once it is open.")
            sheet.text(middle, y + 32, words, 14, MUTED, align=CENTRE, room=rect.width - 20)

    def close(self) -> None:
        self._lookout.close()


def _game_row(sheet: Sheet, rect: Rect, game: Found) -> None:
    action, right = Action("knock", game.invitation) if game.invitation else None, rect.x + rect.width
    lit, y = action is not None and action == sheet.lit, rect.y + rect.height / 2
    if not game.invitation:
        words, colour = _("Another version of the game"), GOLD
    elif game.free:
        words, colour = ngettext("{count} seat free", "{count} seats free", game.free).format(count=game.free), GOOD
    else:
        words, colour = _("Watch only"), MUTED
    about = _(find_mode(game.mode).title) if game.mode else "", game.invitation.host if game.invitation else ""
    sheet.box(rect, HOVER if lit else WELL, ICE if lit else LINE, 6)
    taken = sheet.text(right - 44, y, words, 14, colour, align=RIGHT)
    sheet.text(rect.x + 14, y - 9, game.host, 18, TEXT if action else MUTED, "Bold", room=rect.width - taken - 72)
    sheet.text(rect.x + 14, y + 12, "  ·  ".join(filter(None, about)), 13, MUTED)
    sheet.image(icons.GO if action else icons.WARNING, right - 22, y, TEXT if lit else DIM if action else GOLD, 1.2)
    sheet.spot(rect, action, "" if action else _("Both of you need the same version."))
