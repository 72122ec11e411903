"""A player's own server, in another process. Run as a program, this is that process; it ends with its stdin."""

import asyncio
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import ClassVar

from components.errors import UserError
from components.language import _
from game.net.invitation import Invitation, read_invitation
from game.net.protocol import HOST_LEFT

EVERYWHERE = "0.0.0.0"
DISBAND = b"disband"


class Hosting:
    """Nothing here waits. A server that dies is started again on the same port, where it finds its rooms."""

    _closing: ClassVar[list[subprocess.Popen[bytes]]] = []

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

    @classmethod
    def all_closed(cls) -> bool:
        """Whether the servers that were closed have ended, and so let go of their ports."""
        cls._closing[:] = [process for process in cls._closing if process.returncode is None]
        return not cls._closing

    def close(self, disband: bool = False) -> None:
        """Unless they are disbanded, its rooms stay stored, and their guests wait for the host to come back."""
        self._closed, pipe = True, self.process.stdin
        assert pipe
        self._closing.append(self.process)
        with suppress(OSError, ValueError), pipe:
            pipe.write(DISBAND * disband)


async def _host(address: str, port: int) -> None:
    from game.net.server import listening

    async with listening(address, port, hosted=True) as (house, chosen):
        print(Invitation("127.0.0.1" if address == EVERYWHERE else address, chosen, house.key), flush=True)
        if await asyncio.to_thread(sys.stdin.buffer.read) == DISBAND:
            for room in list(house.rooms.values()):
                house.dissolve(room, HOST_LEFT)


if __name__ == "__main__":
    try:
        asyncio.run(_host(sys.argv[1], int(sys.argv[2])))
    except UserError as error:
        print(error)
