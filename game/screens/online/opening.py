"""The ways into a room: by an invitation, by a ticket, or by starting a server."""

from functools import partial

from components.errors import UserError
from components.input import Action, Input
from components.language import _
from components.palette import DANGER
from game.app import App
from game.net.guest import Guest
from game.net.hosting import Hosting
from game.net.tickets import Ticket, spare_ticket, ticket_for
from game.scene import Holder
from game.screens.online.frame import card, open_screen
from game.screens.online.naming import own_name
from game.ui.panel import Panel
from game.ui.sheet import Sheet
from game.visit import Offer, Visit
from systems.world import the


def call(app: App, ticket: Ticket, name: str = "") -> None:
    if ticket.slip.hosted:
        open_screen(app, Action("title"), lambda: [OpeningPanel(app, None, ticket)])
    else:
        app.visit = Visit(app, Guest(ticket, name or own_name(app.settings)))
        app.visit.follow()


def rejoin(app: App) -> None:
    if not (ticket := spare_ticket()):
        raise UserError(_("Another window has taken that seat."))
    call(app, ticket)


def open_room(app: App, offer: Offer) -> None:
    open_screen(app, Action("title"), lambda: [OpeningPanel(app, offer, None)])


class OpeningPanel(Panel, Holder):
    """Starts the player's own server: for a new room or, given a ticket, on the port where the guests are waiting."""

    def __init__(self, app: App, offer: Offer | None, ticket: Ticket | None) -> None:
        super().__init__()
        self._app, self._offer, self._ticket = app, offer, ticket
        self._hosting: Hosting | None = Hosting(ticket.invitation.port if ticket else 0)  # until a visit takes it
        self._trouble = ""

    def shows(self) -> object:
        try:
            if self._hosting and not (self._trouble or the(Input).actions) and (invitation := self._hosting.poll()):
                self._ticket = self._ticket or ticket_for(invitation, hosted=True)
                self._app.go(partial(self._enter, self._ticket))
        except UserError as error:
            self._trouble = str(error)
        return (self._trouble,)

    def _enter(self, ticket: Ticket) -> None:
        app = self._app
        app.visit = Visit(app, Guest(ticket, own_name(app.settings)), self._hosting)
        self._hosting = self._ticket = None
        if self._offer:
            app.visit.propose(self._offer)
        app.visit.follow()

    def paint(self, sheet: Sheet) -> None:
        if self._trouble:
            card(sheet, _("The room cannot be opened"), self._trouble, [(_("Title screen"), Action("title"))], DANGER)
        else:
            card(sheet, _("Opening the room"), _("Starting your server."), [(_("Cancel"), Action("title"))])

    def close(self) -> None:
        if self._hosting:
            self._hosting.close()
        if self._ticket:
            self._ticket.release()
