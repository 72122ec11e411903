"""The seat tokens that this player holds, so that a game that crashed gets its seats back."""

import secrets
from contextlib import suppress
from pathlib import Path
from time import time

import msgspec
from msgspec import Struct

from components.errors import UserError
from game.net import limits
from game.net.invitation import Invitation, read_invitation
from resources.settings import home, write_whole


class Slip(Struct, frozen=True):
    invitation: str
    token: str
    watch: bool = False
    hosted: bool = False  # the server is this player's own, and must be started again first
    trust: str = ""  # the server's own certificate, as PEM


class Ticket:
    """It is locked while a game uses it, so that two games in one home never take each other's seat."""

    def __init__(self, path: Path, slip: Slip) -> None:
        """Raises `TimeoutError` if another game has it."""
        from filelock import FileLock  # the title screen looks for tickets, and seldom finds one

        self.is_new, self.is_valid = not path.exists(), True
        self.slip, self.invitation, self._path = slip, read_invitation(slip.invitation), path
        self._lock = FileLock(path.with_suffix(".lock"), blocking=False, thread_local=False)
        self._lock.acquire()

    def write(self, slip: Slip) -> None:
        write_whole(self._path, msgspec.json.encode(slip))
        self.slip = slip

    def release(self) -> None:
        self._lock.release()

    def tear_up(self) -> None:
        self.is_valid = False
        with suppress(OSError):
            self._path.unlink(missing_ok=True)
            self.release()
            self._path.with_suffix(".lock").unlink(missing_ok=True)


def _folder() -> Path:
    return home() / "tickets"


def spare_ticket(invitation: Invitation | None = None, watch: bool = False) -> Ticket | None:
    """The newest that no running game holds: for that room and part, or else for any."""
    dated = []
    for path in _folder().glob("*.json"):
        with suppress(OSError):
            dated.append((path.stat().st_mtime, path))
    for made, path in sorted(dated, reverse=True):
        with suppress(OSError, ValueError, UserError):
            slip = msgspec.json.decode(path.read_bytes(), type=Slip)
            if time() - made > 4 * limits.IDLE_MATCH:
                Ticket(path, slip).tear_up()
            elif invitation is None or (slip.invitation, slip.watch) == (str(invitation), watch):
                return Ticket(path, slip)
    return None


def ticket_for(invitation: Invitation, watch: bool = False, hosted: bool = False, trust: str = "") -> Ticket:
    """A new one is on the disk before any server hears of it."""
    if spare := spare_ticket(invitation, watch):
        if trust:
            spare.write(msgspec.structs.replace(spare.slip, trust=trust))
        return spare
    slip = Slip(str(invitation), secrets.token_hex(20), watch, hosted, trust)
    try:
        _folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        ticket = Ticket(_folder() / f"{secrets.token_hex(6)}.json", slip)
    except OSError as error:
        raise UserError(f"{_folder()}: {error.strerror}") from error
    ticket.write(slip)
    return ticket
