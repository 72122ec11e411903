"""The tabletop's weapons, and the many ways in which .mtf files spell them and their ammunition."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec
from msgspec.structs import replace

from components.frontline.tables import Weapon

TABLE = Path(__file__).parent.parent / "rules" / "frontline" / "tabletop.toml"
_MAKER = re.compile(r"(is|clan|cl)?(.*)")
_KIND_OF_ROUND = re.compile(
    r"\(clan\)|\((100|200)\)|\b(full|half|cluster|(artemis( v)?|narc)-capable|cl(?= ammo))\b|ammo"
)


class Entry(Weapon, frozen=True):
    """A row of the table, where each key is explained."""

    slots: int = 1
    loaded: bool = False
    also: tuple[str, ...] = ()
    differs: Literal["", "slugs", "rapid", "long", "plain"] = ""


class Arm(NamedTuple):
    key: str
    entry: Entry


def squashed(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.lower())


@cache
def armoury() -> dict[str, dict[str, Arm]]:
    """By section of the table, and then by each squashed name."""
    sections = msgspec.convert(tomllib.loads(TABLE.read_text("utf-8")), dict[str, dict[str, Entry]])
    return {
        section: {
            squashed(name): Arm(f"clan_{key}" if section == "clan" else key, entry)
            for key, entry in entries.items()
            for name in (entry.name, *entry.also)
        }
        for section, entries in sections.items()
    }


def weapon_named(name: str, clan: bool) -> Arm | None:
    """Where the name does not say who made it, an advanced weapon is of the chassis' own make."""
    maker, plain = _MAKER.findall(squashed(name))[0]
    if maker:
        sections = ["introductory", "inner_sphere"] if maker == "is" else ["clan"]
    else:
        sections = ["introductory", *(("clan", "inner_sphere") if clan else ("inner_sphere", "clan"))]
    return next((armoury()[section][plain] for section in sections if plain in armoury()[section]), None)


def bin_named(name: str, clan: bool) -> tuple[Arm, int] | None:
    """The weapon that a bin feeds, and the rounds in it."""
    arm = weapon_named(_KIND_OF_ROUND.sub("", name.lower()), clan) if "ammo" in name.lower() else None
    if arm is None or not arm.entry.ammo:
        return None
    if counted := re.search(r"\((100|200)\)", name):
        return arm, int(counted[1])
    return arm, arm.entry.ammo // 2 if "half" in name.lower() else arm.entry.ammo


def rounds_a_volley(entry: Entry) -> int:
    return entry.rack if entry.differs == "rapid" else 1


def weapon_of(entry: Entry) -> Weapon:
    """As the game's own row."""
    figures = {key: getattr(entry, key) for key in Weapon.__struct_fields__}
    return replace(Weapon(**figures), ammo=entry.ammo // rounds_a_volley(entry))
