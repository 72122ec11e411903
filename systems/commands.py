from functools import cache
from typing import Any

import msgspec


def is_well_formed(command: object, kinds: Any) -> bool:
    """Whether it is one of these kinds of command, with fields of the right types. Making a struct checks none."""
    try:
        return bool(_decoder(kinds).decode(msgspec.msgpack.encode(command)) == command)
    except TypeError, ValueError, OverflowError:
        return False


@cache
def _decoder(kinds: Any) -> msgspec.msgpack.Decoder[Any]:
    return msgspec.msgpack.Decoder(kinds)
