"""The window's end of the sound process.

pyglet opens the device as it is imported, lets the drivers complain on stderr, and waits for the sound server in
every call. In a process of its own, none of that reaches the launch, the terminal or a frame.
"""

import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from queue import Full, Queue
from threading import Thread
from time import monotonic
from typing import IO

import msgspec

from components.sound import Parcel, Play, Volumes

PROGRAM = sys.executable, "-m", "systems.scene.audio"
ROOT = Path(__file__).parents[3]  # run from here, the player's own folder cannot shadow a package
BACKLOG = 256  # messages kept for a process that has stopped reading


class Speaker:
    def __init__(self, loader: str) -> None:
        """`loader` names the function that reads a sound. The process starts with the first message."""
        self._loader = loader
        self._outbox: Queue[Parcel | None] = Queue(BACKLOG)
        self._process: subprocess.Popen[bytes] | None = None

    def send(self, message: Play | Volumes) -> None:
        """Never waits."""
        if not self._process:
            self._process = subprocess.Popen(
                (*PROGRAM, self._loader),
                cwd=ROOT,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            )
            Thread(target=self._deliver, args=(self._process.stdin,), daemon=True).start()
        self._post(Parcel(message, monotonic()))

    def close(self) -> None:
        if self._process:
            self._post(None)
            self._process.kill()
            self._process.wait()

    def _post(self, parcel: Parcel | None) -> None:
        with suppress(Full):
            self._outbox.put_nowait(parcel)

    def _deliver(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:  # where there is no device, the process has ended
            while parcel := self._outbox.get():
                pipe.write(msgspec.json.encode(parcel) + b"\n")
                pipe.flush()
