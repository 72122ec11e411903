from typing import Protocol

from game.net.protocol import FINAL


class Peer(Protocol):
    """A connection, as a room knows it. Neither call waits, fails, or calls back."""

    def send(self, message: bytes) -> None: ...

    def close(self, reason: str, code: int = FINAL) -> None: ...
