"""A campaign as its file gives it, and how far a player has come. `docs/campaign.md` explains each field."""

from typing import Annotated

from msgspec import Meta, Struct

from components.frontline.scenario import Difficulty, Message, Name, Number, Story

MOST_MISSIONS, MOST_VETERANS = 40, 24

Callsign = Annotated[str, Meta(max_length=24)]
Format = Annotated[int, Meta(ge=1)]


class Veteran(Struct, frozen=True):
    """One mech of the company."""

    name: Callsign
    kind: Name
    victories: Number = 0


Company = Annotated[tuple[Veteran, ...], Meta(max_length=MOST_VETERANS)]


class Chapter(Struct, frozen=True):
    """One of the `[[missions]]`."""

    file: Annotated[str, Meta(max_length=255)]
    debriefing: Message = ""
    joins: Company = ()


class Campaign(Struct, frozen=True):
    format: Format
    title: Annotated[str, Meta(max_length=60)]
    missions: Annotated[tuple[Chapter, ...], Meta(max_length=MOST_MISSIONS)]
    company: Company = ()
    spares: Annotated[tuple[Callsign, ...], Meta(max_length=100)] = ()  # names for the replacements
    ending: Story = ""


class Sortie(Struct, frozen=True):
    """What makes a match part of a campaign. It is in the briefing, and so in every save."""

    campaign: str  # its key
    mission: str  # its file
    difficulty: Difficulty
    fielded: Company  # by slot


class Win(Struct, frozen=True):
    mission: str  # its file
    difficulty: Difficulty
    rounds: Number
    extras: Number  # optional objectives done
    company: Company  # that goes on to the next mission


class Progress(Struct, frozen=True):
    format: Format
    difficulty: Difficulty = "normal"
    wins: tuple[Win, ...] = ()
