"""`cinderhex serve`: rooms, with no window."""

import asyncio
import logging
import signal
import sqlite3
import ssl
import sys
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from components.errors import Refusal, UserError
from components.language import _
from components.match import Options
from game.modes import HUMAN, find_mode
from game.net import limits
from game.net.invitation import Invitation, new_code, own_addresses, read_invitation
from game.net.plans import proposal
from game.net.protocol import Configure
from game.net.server import listening


class Where(NamedTuple):
    address: str
    port: int
    name: str | None  # how players reach it
    certificate: Path | None
    key: Path | None


def run(where: Where, mode_name: str | None, options: Options) -> int:
    """Returns the exit status."""
    _invitation(where, 1, new_code())  # so that a bad name is found before anything listens
    fixed = _proposal(mode_name, options) if mode_name else None
    _allow_connections()
    logging.basicConfig(format="cinderhex: %(message)s")
    return asyncio.run(_serve(where, _tls(where), fixed))


def _proposal(mode_name: str, options: Options) -> Configure:
    mode = find_mode(mode_name)
    mode.check_seats(options.seats)
    if HUMAN not in options.seats:
        raise UserError(_("A room needs a seat for someone who joins it: make one of --seats human."))
    # Bots may join in people's seats, so it is set up with whatever limit makes sure that their match ends.
    setup = mode.prepare(replace(options, seats=("normal",) * len(options.seats)))
    return proposal(mode, options, setup)


def _tls(where: Where) -> ssl.SSLContext | None:
    if not where.certificate:
        if where.key:
            raise UserError(_("--key goes with --certificate."))
        return None
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(where.certificate, where.key, password="")  # a server cannot be asked for one
    except OSError as error:
        cause = (
            _("it is not a PEM certificate with its unencrypted key")
            if isinstance(error, ssl.SSLError)
            else error.strerror
        )
        raise UserError(
            _("Cannot use the certificate {path}: {error}").format(path=where.certificate, error=cause)
        ) from error
    return context


def _invitation(where: Where, port: int, path: str) -> Invitation:
    """Behind a proxy or a forwarded port, `--name` gives all that comes before the code."""
    name = where.name or where.address
    with suppress(ValueError):
        if not where.name and ip_address(name).is_unspecified:
            name = [*own_addresses(), "127.0.0.1"][0]
    own = Invitation(name.strip("[]"), port, path, bool(where.certificate))
    try:
        return read_invitation(f"{name.rstrip('/')}/{path}" if "://" in name else str(own))
    except UserError as error:
        message = _("{name!r} is not a host's name or address. --name also takes the form wss://HOST:PORT.")
        raise UserError(message.format(name=name[:100])) from error


def _allow_connections() -> None:
    """Most systems let a process open fewer files than a server may have connections, until it asks."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, 2 * limits.CONNECTIONS), most))


async def _serve(where: Where, tls: ssl.SSLContext | None, fixed: Configure | None) -> int:
    stop: asyncio.Queue[int] = asyncio.Queue()
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda caught, _frame: loop.call_soon_threadsafe(stop.put_nowait, caught))
    async with listening(where.address, where.port, tls) as (house, port):
        try:
            print(_invitation(where, port, house.open_fixed(fixed) if fixed else house.key), flush=True)
        except (Refusal, sqlite3.Error) as error:
            raise UserError(_(str(error))) from error
        if sys.stderr.isatty():
            words = _("Send that to the players.") if fixed else _("Whoever joins that gets a new room to host.")
            print(words, _("Ctrl-C stops the server, and keeps its matches."), file=sys.stderr)
        status = 128 + await stop.get()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, signal.SIG_DFL)  # a second one does not wait
    return status
