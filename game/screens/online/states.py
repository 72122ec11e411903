"""Not being in the room: calling it, waiting at its door, being cut off from it, or being out of it."""

from components.input import Action
from components.language import _
from components.palette import DANGER, GOLD
from components.scene import Tier
from game.net.guest import Status
from game.screens.online.frame import card
from game.ui.panel import Panel
from game.ui.sheet import Sheet
from game.visit import Visit

TITLE = Action("title")


class StatePanel(Panel):
    tier = Tier.MENU - 1

    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self._visit = visit

    def shows(self) -> object:
        """In a match, only the end of the room covers the scene, and not even that once the match is over."""
        visit, guest = self._visit, self._visit.guest
        if guest.following:
            due = guest.status is Status.OUT and not guest.following.view.outcome
        else:
            due = not visit.is_inside or guest.status is Status.OUT or visit.is_cut_off
        return (guest.status, guest.reason) if due else None

    def paint(self, sheet: Sheet) -> None:
        guest, cancel = self._visit.guest, [(_("Cancel"), TITLE)]
        if guest.status is Status.OUT:
            self._paint_out(sheet)
        elif guest.status is Status.KNOCKING:
            card(sheet, _("Waiting to be admitted"), _("The host has been told that you are at the door."), cancel)
        elif guest.status is Status.CUT_OFF:
            words = _("{reason}\nTrying again.").format(reason=_(guest.reason))
            card(sheet, _("Cut off"), words, [(_("Leave"), TITLE)], GOLD)
        elif self._visit.hosting:
            card(sheet, _("Opening the room"), _("Starting your server."), cancel)
        else:
            card(sheet, _("Calling"), f"{guest.ticket.invitation.host}\n{_(guest.reason)}", cancel)

    def _paint_out(self, sheet: Sheet) -> None:
        visit, guest = self._visit, self._visit.guest
        ways = [(_("Title screen"), TITLE)]
        if visit.may_return:
            ways.append((_("Forget this room"), Action("give up")))
        elif not guest.roster and not visit.hosting:
            ways.insert(0, (_("Back to Join"), Action("join")))
        card(
            sheet, _("You are out of the room") if guest.roster else _("Could not join"), _(guest.reason), ways, DANGER
        )
