"""Games on the local network, by multicast DNS. Each side has a thread of its own, which ends with the program.

An advertisement names a room's door, at which anyone may knock. It never holds a room's code or a server's key.
"""

import asyncio
import re
import secrets
from abc import ABC, abstractmethod
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Interface
from threading import Event, Thread, main_thread
from typing import TYPE_CHECKING, Any, NamedTuple

from game.modes import MODES
from game.net import limits
from game.net.invitation import DOOR, Invitation, own_addresses
from game.net.protocol import VERSION, plain

if TYPE_CHECKING:
    from zeroconf.asyncio import AsyncZeroconf

SERVICE = "_cinderhex._tcp.local."
MOST_FOUND = 32  # games that are followed at once
LIFE = 10  # seconds for which a game that has crashed is still listed
BEAT, ANSWER = 0.1, 2  # seconds between looks at what has changed, and to wait for a host


class Advert(NamedTuple):
    port: int
    door: str
    host: str  # the player's name
    mode: str
    free: int  # seats

    def properties(self) -> dict[str, str]:
        return {
            "version": str(VERSION),
            "door": self.door,
            "host": self.host,
            "mode": self.mode,
            "free": str(self.free),
        }


class Found(NamedTuple):
    host: str
    mode: str  # empty if this game has none such
    free: int
    invitation: Invitation | None  # None if it runs another version


def own_networks() -> list[IPv4Interface]:
    import ifaddr

    ips = (ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4)
    return [own for ip in ips if not (own := IPv4Interface((ip.ip, ip.network_prefix))).is_loopback]


def found_in(
    properties: dict[bytes, bytes | None], addresses: list[str], port: int | None, networks: list[IPv4Interface]
) -> Found | None:
    """What a stranger advertises. It can lead only to a door, on a network that this machine is on."""
    version, door, host, mode, free = (
        (properties.get(key) or b"").decode(errors="replace")
        for key in (b"version", b"door", b"host", b"mode", b"free")
    )
    near = [address for address in addresses if any(IPv4Address(address) in own.network for own in networks)]
    if not (near and port):
        return None
    name, mode = plain(host, 2 * limits.NAME) or "?", mode if mode in MODES else ""
    if version != str(VERSION):
        return Found(name, mode, 0, None)
    if not re.fullmatch("[a-z2-7]{20} [0-4]", f"{door} {free}"):
        return None
    # Two machines often have one address in common, that of a bridge for containers.
    address = min(near, key=lambda address: (address in (str(own.ip) for own in networks), address))
    return Found(name, mode, int(free), Invitation(address, port, DOOR + door))


def multicast() -> AsyncZeroconf:
    from zeroconf import IPVersion
    from zeroconf.asyncio import AsyncZeroconf

    return AsyncZeroconf(ip_version=IPVersion.V4Only)


class _Station(ABC):
    def __init__(self) -> None:
        self.failed = False  # this machine has no network, or may not use it
        self._closed = Event()
        # Not a daemon, so that a host who quits still says goodbye.
        Thread(target=lambda: asyncio.run(self._run()), name="discovery", daemon=False).start()

    async def _run(self) -> None:
        try:
            async with multicast() as zeroconf:
                await self._work(zeroconf)
        except OSError, RuntimeError:
            self.failed = True

    @abstractmethod
    async def _work(self, zeroconf: AsyncZeroconf) -> None: ...

    async def _goes_on(self) -> bool:
        await asyncio.sleep(BEAT)
        return not self._closed.is_set() and main_thread().is_alive()

    def close(self) -> None:
        self._closed.set()


class Beacon(_Station):
    """Set `advert` whenever it changes."""

    def __init__(self, advert: Advert) -> None:
        self.advert = advert
        super().__init__()

    async def _work(self, zeroconf: AsyncZeroconf) -> None:
        from zeroconf.asyncio import AsyncServiceInfo

        label, told = secrets.token_hex(8), None  # in place of the machine's own name
        while await self._goes_on():
            if (advert := self.advert) != told:
                info = AsyncServiceInfo(
                    SERVICE,
                    f"{label}.{SERVICE}",
                    advert.port,
                    properties=advert.properties(),
                    server=f"{label}.local.",
                    parsed_addresses=own_addresses(),
                    host_ttl=LIFE,
                )
                if told:
                    await (await zeroconf.async_update_service(info))
                else:
                    await (await zeroconf.async_register_service(info, cooperating_responders=True))
                told = advert


class Lookout(_Station):
    def __init__(self) -> None:
        self.games: tuple[Found, ...] = ()  # in the order in which they were found, so that no row moves under a click
        self._found: dict[str, Found | None] = {}
        self._following: dict[str, asyncio.Task[None]] = {}
        super().__init__()

    async def _work(self, zeroconf: AsyncZeroconf) -> None:
        from zeroconf import DNSQuestionType, ServiceStateChange
        from zeroconf.asyncio import AsyncServiceBrowser

        def hear(name: str, state_change: ServiceStateChange, **_others: Any) -> None:
            if state_change is ServiceStateChange.Removed:
                if task := self._following.get(name):
                    task.cancel()
            elif name not in self._following and len(self._following) < MOST_FOUND:
                self._following[name] = asyncio.create_task(self._follow(zeroconf, name))
                self._following[name].add_done_callback(lambda _task: self._forget(name))

        # A unicast answer may go to another program that shares the port.
        async with AsyncServiceBrowser(zeroconf.zeroconf, SERVICE, [hear], question_type=DNSQuestionType.QM):
            while await self._goes_on():
                self.games = tuple(dict.fromkeys(filter(None, self._found.values())))
            for task in self._following.values():
                task.cancel()

    async def _follow(self, zeroconf: AsyncZeroconf, name: str) -> None:
        """Until its host says goodbye. A silent one is unlisted but still asked, since it is announced only once."""
        from zeroconf import DNSQuestionType, Error, IPVersion
        from zeroconf.asyncio import AsyncServiceInfo

        networks = own_networks()
        with suppress(Error):
            while True:
                info = AsyncServiceInfo(SERVICE, name)
                answers = await info.async_request(zeroconf.zeroconf, 1000 * ANSWER, DNSQuestionType.QM)
                addresses = [str(address) for address in info.ip_addresses_by_version(IPVersion.V4Only)]
                self._found[name] = found_in(info.properties, addresses, info.port, networks) if answers else None
                await asyncio.sleep(5 * BEAT if answers else ANSWER)

    def _forget(self, name: str) -> None:
        del self._following[name]
        self._found.pop(name, None)
