"""Remembers which mods' maps were found sound, since reading a thousand of them at every launch takes seconds."""

from collections.abc import Sequence
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

from components.errors import UserError
from resources.mods.contents import Mod
from resources.settings import home, write_whole
from resources.typed_files import read_bytes


def has_receipt(mods: Sequence[Mod]) -> bool:
    """For the last of them, on top of the others, with every file as it is now."""
    with suppress(UserError):
        return read_bytes(_path(mods[-1]), 64) == _fingerprint(mods)
    return False


def keep_receipt(mods: Sequence[Mod]) -> None:
    with suppress(UserError):
        write_whole(_path(mods[-1]), _fingerprint(mods))


def _fingerprint(mods: Sequence[Mod]) -> bytes:
    installed = Path(__file__).stat().st_ctime_ns  # another version of the game may judge otherwise
    return blake2b(repr((installed, [mod.stamps for mod in mods])).encode()).digest()


def _path(mod: Mod) -> Path:
    return home() / "cache" / f"{blake2b(bytes(mod.folder), digest_size=16).hexdigest()}.receipt"
