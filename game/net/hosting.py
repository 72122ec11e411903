"""A player's own server, in another process. Run as a program, this is that process; it ends with its stdin."""

import asyncio
import os
import subprocess
import sys
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from time import monotonic, sleep

from components.errors import UserError
from components.language import _
from game.net.invitation import Invitation, own_addresses, read_invitation
from game.net.protocol import HOST_LEFT

EVERYWHERE = "0.0.0.0"
DISBAND = b"disband"
HANDOVER = 5  # seconds


class Hosting:
    """Nothing here waits. A server that dies is started again on the same port, where it finds its rooms."""

    def __init__(self, port: int = 0, address: str = "") -> None:
        self._port, self._address, self._closed = port, address or EVERYWHERE, False
        self._invitation: Invitation | None = None
        self._said: SimpleQueue[str] = SimpleQueue()
        self._start()

    def _start(self) -> None:
        self.process = process = subprocess.Popen(
            [sys.executable, "-m", __name__, self._address, str(self._port)],
            cwd=Path(__file__).parents[2],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,  # out of reach of the terminal's Ctrl-C
        )
        self._starting = True
        Thread(target=self._listen, args=(process,), name="hosting", daemon=True).start()

    def _listen(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdout
        with process.stdout:
            self._said.put(process.stdout.readline().decode(errors="replace").strip())
        process.wait()

    def poll(self) -> Invitation | None:
        """Call it every frame. Once the server is up, it gives the invitation that opens a room. Raises `UserError`."""
        if not self._said.empty():
            said, self._starting = self._said.get(), False
            if not said.startswith("ws://"):
                self._closed = True
                raise UserError(said or _("The server did not start."))
            self._invitation = read_invitation(said)
            self._port = self._invitation.port
        if not (self._starting or self._closed) and self.process.returncode is not None:
            self.close()
            self._closed = False
            self._start()
        return self._invitation

    def addresses(self) -> list[str]:
        """At which others may reach it, besides the one in its own invitation."""
        return own_addresses() if ip_address(self._address).is_unspecified else []

    def close(self, disband: bool = False) -> None:
        """Unless they are disbanded, its rooms stay stored, and their guests wait for the host to come back."""
        self._closed, pipe = True, self.process.stdin
        assert pipe
        with suppress(OSError, ValueError), pipe:
            pipe.write(DISBAND * disband)


def _say(line: object) -> None:
    with suppress(BrokenPipeError):  # the window has gone already
        os.write(sys.stdout.fileno(), f"{line}\n".encode())


async def _host(address: str, port: int) -> None:
    from game.net.server import listening

    async with listening(address, port, hosted=True) as (house, chosen):
        _say(Invitation("127.0.0.1" if address == EVERYWHERE else address, chosen, house.key))
        if await asyncio.to_thread(sys.stdin.buffer.read) == DISBAND:
            for room in list(house.rooms.values()):
                house.dissolve(room, HOST_LEFT)


def _main(address: str, port: int) -> None:
    """A known port may still be held by the server before this one, which is on its way out."""
    deadline = monotonic() + HANDOVER * bool(port)
    while True:
        try:
            return asyncio.run(_host(address, port))
        except UserError as error:
            if monotonic() >= deadline:
                return _say(error)
            sleep(0.1)


if __name__ == "__main__":
    _main(sys.argv[1], int(sys.argv[2]))
