"""`cinderhex join`: take a seat in a room, in a window or as a bot."""

import re
import secrets
import ssl
import sys
from pathlib import Path
from time import monotonic

from components.errors import UserError
from components.language import _
from components.match import REFEREE, SIDE_NAMES, Outcome
from game.modes import MODES, Bot, find_mode
from game.net.following import Following
from game.net.guest import Guest, Status
from game.net.invitation import KEY, read_invitation
from game.net.steward import Steward
from game.net.tickets import ticket_for
from resources.typed_files import read_bytes

PATIENCE = 300  # seconds for a server to come back
REFUSALS = 20  # in a row, after which the bot must be at odds with the server's rules
MAX_BYTES = 1_000_000  # of a file of certificates
CERTIFICATE = re.compile("-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----")


class Pilot:
    """Gives a bot's commands to a match that it follows."""

    def __init__(self, following: Following, level: str) -> None:
        mode, _options, briefing = following.fixture
        if level not in mode.bots:
            raise UserError(
                _("A bot is one of {choices}, not {level!r}.").format(choices=", ".join(mode.bots), level=level)
            )
        self.following, self._pace = following, mode.pace
        self._bot: Bot = mode.seat_bot(level, briefing, following.seat, secrets.randbits(63))
        self._thought, self._refused = -1, 0  # the latest beat that it thought in, and refusals in a row

    def play(self, guest: Guest) -> None:
        following, view = self.following, self.following.view
        following.updates.clear()
        while following.answers:
            refusal = following.answers.popleft().refusal
            self._refused = self._refused + 1 if refusal else 0
            if self._refused > REFUSALS and not view.outcome:
                raise UserError(_("The server keeps refusing the bot's orders: {reason}").format(reason=_(refusal)))
        beat = view.tick // self._pace.thought if self._pace else None
        if following.seat in view.to_move and (not following.pending if beat is None else beat != self._thought):
            self._thought = beat or 0
            guest.order(self._bot.decide(view))


def run(
    text: str, level: str | None, watch: bool, name: str | None, trust: Path | None, window: tuple[int, int] | None
) -> int:
    """Returns the exit status."""
    invitation, pem = read_invitation(text), _certificates(trust) if trust else ""
    if level is None:
        from game.commands import play

        return play.run_online(invitation, watch, name, pem, window)
    if not any(level in find_mode(mode).bots for mode in MODES):
        raise UserError(
            _("A bot is one of {choices}, not {level!r}.").format(choices="random, easy, normal, hard", level=level)
        )
    if invitation.path.startswith(KEY):
        raise UserError(_("That invitation opens a new room, and a bot cannot host one. Give it a room's invitation."))
    guest = Guest(ticket_for(invitation, trust=pem), name or _("Bot ({level})").format(level=level), bot=True)
    try:
        _report(*_play(guest, level))
    finally:
        guest.close()
    return 0


def _certificates(path: Path) -> str:
    """They go into a ticket, and a private key in the same file must not."""
    try:
        pem = "\n".join(CERTIFICATE.findall(read_bytes(path, MAX_BYTES).decode("ascii", "ignore")))
        ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT).load_verify_locations(cadata=pem)
    except (OSError, ValueError, UserError) as error:
        raise UserError(_("{path} cannot be read as a PEM certificate.").format(path=path)) from error
    return pem


def _report(seat: int, outcome: Outcome) -> None:
    sides = " + ".join(_(SIDE_NAMES[winner]) for winner in outcome.winners)
    verdict = _("Draw") if not sides else _("Victory") if seat in outcome.winners else _("Defeat")
    words = _("{verdict} as {side}. Winner: {winners}. {reason}")
    print(
        words.format(verdict=verdict, side=_(SIDE_NAMES[seat]), winners=sides or _("nobody"), reason=_(outcome.reason))
    )


def _play(guest: Guest, level: str) -> tuple[int, Outcome]:
    pilot, steward = None, Steward(guest)
    while True:
        guest.poll(wait=1)
        following, trouble = guest.following, list(guest.notices)
        guest.notices.clear()
        for words in trouble:
            print(f"cinderhex: {_(words)}", file=sys.stderr)
        if following and following.seat == REFEREE:
            guest.leave()
            raise UserError(_("The room has no free seat."))
        if following and following.view.outcome and (guest.record or trouble or guest.status is Status.OUT):
            guest.leave()
            return following.seat, following.view.outcome
        if guest.status is Status.OUT or (guest.status is Status.CUT_OFF and monotonic() - guest.since > PATIENCE):
            raise UserError(_(guest.reason))
        if guest.status is Status.IN and following:
            pilot = pilot if pilot and pilot.following is following else Pilot(following, level)
            pilot.play(guest)
        for words in steward.act():
            print(f"cinderhex: {words}", file=sys.stderr)
