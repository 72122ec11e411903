"""`cinderhex serve`: rooms, with no window."""

import asyncio
import logging
import signal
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
from game.net.invitation import Invitation, own_addresses
from game.net.plans import proposal
from game.net.protocol import Configure
from game.net.server import listening


class Where(NamedTuple):
    address: str
    port: int
    name: str | None  # the host in invitations
    certificate: Path | None
    key: Path | None


def run(where: Where, mode_name: str | None, options: Options) -> int:
    """Returns the exit status."""
    fixed = _proposal(mode_name, options) if mode_name else None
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


def _host_name(where: Where) -> str:
    with suppress(ValueError):
        if not where.name and ip_address(where.address).is_unspecified:
            return [*own_addresses(), "127.0.0.1"][0]
    return where.name or where.address


async def _serve(where: Where, tls: ssl.SSLContext | None, fixed: Configure | None) -> int:
    stop: asyncio.Queue[int] = asyncio.Queue()
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda caught, _frame: loop.call_soon_threadsafe(stop.put_nowait, caught))
    async with listening(where.address, where.port, tls) as (house, port):
        own = Invitation(_host_name(where), port, house.key, bool(tls))
        if fixed:
            try:
                print(own._replace(path=house.open_fixed(fixed)), flush=True)
            except Refusal as refusal:
                raise UserError(_(str(refusal))) from refusal
        else:
            print(own, flush=True)
        if sys.stderr.isatty():
            words = _("Send that to the players.") if fixed else _("Whoever joins that gets a new room to host.")
            print(words, _("Ctrl-C stops the server, and keeps its matches."), file=sys.stderr)
        return 128 + await stop.get()
