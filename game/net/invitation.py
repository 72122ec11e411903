"""An invitation is `ws://HOST:PORT/CODE`. In place of a room's code it may have a server's key, or a room's door."""

import re
from base64 import b32encode
from hashlib import blake2b
from ipaddress import ip_address
from secrets import token_bytes
from typing import NamedTuple

from components.errors import UserError
from components.language import _

KEY, DOOR = "new-", "knock-"  # what those two begin with
_FORM = re.compile(
    r"(wss?)://([a-z0-9._-]{1,253}|\[[0-9a-f:.]{2,45}\])(?::(\d{1,5}))?/((?:new-|knock-)?[a-z2-7]{20})\b"
)


class Invitation(NamedTuple):
    host: str
    port: int
    path: str
    secure: bool = False

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{'wss' if self.secure else 'ws'}://{host}:{self.port}/{self.path}"


def read_invitation(text: str) -> Invitation:
    """It may be in any case, and in the middle of a message, as people paste it."""
    found = _FORM.search(text[:2000].lower())
    port = int(found[3] or (443 if found[1] == "wss" else 80)) if found else 0
    if not (found and 0 < port < 65536):
        raise UserError(_("That is not a whole invitation. One looks like ws://HOST:PORT/ and 20 letters and digits."))
    return Invitation(found[2].strip("[]"), port, found[4], found[1] == "wss")


def may_be_invitation(text: str) -> bool:
    """Or a part of one."""
    return bool(re.search(r"://|:\d+/|[a-z2-7]{20}", text.lower()))


def code_from(secret: bytes) -> str:
    """100 bits."""
    return b32encode(blake2b(secret).digest()).decode().lower()[:20]


def new_code() -> str:
    return code_from(token_bytes())


def own_addresses() -> list[str]:
    """This machine's IPv4 addresses that others may reach, a home network's first. It sends nothing to find them."""
    import ifaddr

    found = (ip_address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str))
    usable = [str(address) for address in found if not address.is_loopback]
    return sorted(
        usable, key=lambda address: (address.startswith(("169.254.", "172.")), not address.startswith("192.168."))
    )
