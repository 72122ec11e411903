"""What a server allows. `docs/network.md` lists these."""

from collections.abc import Sized
from time import monotonic

KB, MB = 1000, 1_000_000
MINUTE, HOUR, DAY = 60, 3600, 86_400  # seconds

MESSAGE, HOSTS_MESSAGE, SERVERS_MESSAGE = 16 * KB, 2 * MB, 34 * MB  # bytes; a host sends maps, and a server records
UNREAD = 2 * MB  # that may wait for one client, besides a record
RATE, BURST, BULK = 200, 800, 4 * KB  # messages a second; at once; and the bytes that count as one more message
CHAT_RATE, CHAT_BURST = 1, 5
NAME, CHAT, CHAT_KEPT = 20, 200, 30  # letters, letters and lines
OPTIONS = 2 * KB
ORDERS = 100_000  # from one seat in one match
RECORDS = 4  # a room's latest, which wait for those who were away at the end
THOUGHT = 30  # seconds for a bot's decision

ROOMS, PEOPLE, KNOCKS = 256, 16, 4  # on a server; in a room; and waiting at its door
CONNECTIONS, FROM_ONE_ADDRESS = 1024, 32  # loopback, where a proxy would be, counts only towards the first
TURNED_AWAY = 8  # connections over those that are told why; any more are dropped at once

GREETING, KNOCK, SILENCE = 10, 2 * MINUTE, 20  # seconds to say hello, to be admitted, and to answer a ping
ABANDONED, LOBBY_SEAT = 15, MINUTE  # away before a bot may take over, and before a seat in the lobby is freed
IDLE_LOBBY, IDLE_MATCH, IDLE_AFTER = DAY, 7 * DAY, HOUR  # with no message, before a room is closed
FORGOTTEN = 28 * DAY  # before the rooms of a server that had no port of its own are deleted


class Allowance:
    """A token bucket."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst, self._left, self._at = rate, burst, burst, monotonic()

    def spend(self, cost: float = 1) -> float:
        """Returns the seconds until it is out of debt; 0 if it could pay."""
        now = monotonic()
        self._left, self._at = min(self._burst, self._left + (now - self._at) * self._rate) - cost, now
        return max(0, -self._left / self._rate)

    def pays(self) -> bool:
        """For one, and only if it can."""
        if self.spend():
            self._left += 1
            return False
        return True


def cost_of(message: Sized) -> int:
    return 1 + len(message) // BULK
