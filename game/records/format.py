"""What a `.chx` file holds. Whatever is the mode's own stays as MessagePack until the mode's types read it."""

from typing import Annotated

from msgspec import Meta, Raw, Struct

from components.images import Bitmap
from components.match import Options, Outcome

FORMAT = 1
SUFFIX = ".chx"
CHAPTER = 100  # commands
THUMBNAIL = 96, 64  # interface pixels
LONGEST_NAME, LONGEST_SUBJECT = 40, 100  # letters

Count = Annotated[int, Meta(ge=0, le=10_000_000)]


class Header(Struct, frozen=True):
    """All that a list of records needs."""

    format: int
    mode: str
    options: Options
    seed: Annotated[int, Meta(ge=0)]  # of the dice and the bots; that in the options made the map
    name: Annotated[str, Meta(max_length=LONGEST_NAME)]  # empty unless a player gave one
    seat: int  # the saving side: whoever had the screen
    commands: Count
    round: Count
    outcome: Outcome | None
    subject: Annotated[str, Meta(max_length=LONGEST_SUBJECT)] = ""  # such as a mission's title; untranslated


class Change(Struct, frozen=True, array_like=True):
    """A field's new value. For a list, `value` holds only the items at `places`."""

    value: Raw
    length: Count = 0
    places: tuple[Count, ...] = ()


class Step(Struct, frozen=True, array_like=True):
    """What one seat learned from one command."""

    events: Raw
    changes: dict[str, Change]  # to its view, by field


class Entry(Struct, frozen=True, array_like=True):
    """One command, with the `Step` of each seat that saw something of it."""

    seat: int
    command: Raw
    steps: dict[int, Raw]


class Track(Struct, frozen=True):
    """One seat's part of a chapter."""

    view: Raw  # as the chapter begins
    steps: dict[int, Raw]  # a `Step` by its command's number, counted from 1, unless the seat saw nothing of it


class Chapter(Struct, frozen=True):
    """A run of commands that can be read without those before it."""

    commands: list[tuple[int, Raw]]  # seat and command
    tracks: dict[int, Track]  # by seat, the referee included


class Record(Struct, frozen=True):
    header: Header
    thumbnail: Bitmap | None
    briefing: bytes
    state: bytes
    memories: dict[int, bytes]  # of the bots that have moved, by seat
    chapters: tuple[bytes, ...]  # the last is never full, and may be empty
