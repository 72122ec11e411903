"""Sorts the lines of an .mtf file into its fields and its slots, whichever header it has."""

import re
from dataclasses import dataclass, field
from reprlib import repr as brief
from typing import NamedTuple

from components.errors import UserError
from components.language import _
from resources.typed_files import unexpected

SLOTS = {  # by location
    **dict.fromkeys(("center torso", "left torso", "right torso", "left arm", "right arm"), 12),
    **dict.fromkeys(("head", "left leg", "right leg", "center leg"), 6),
    **dict.fromkeys(("front left leg", "front right leg", "rear left leg", "rear right leg"), 6),
}
EMPTY = "-empty-"
_FIELD = re.compile(
    r"version|chassis|model|config|techbase|mass|engine|structure|myomer|gyro|cockpit|heat sinks|(walk|jump) mp"
    r"|(\w{2,3} )?armor"
)
_LORE = {"overview", "capabilities", "deployment", "history", "notes"}
_OTHER = {"weapons", "quirk", "weaponquirk", "nocrit", "manufacturer", "primaryfactory", "imagefile", "bv"}


class Line(NamedTuple):
    number: int
    text: str


@dataclass(slots=True)
class Sorted:
    fields: dict[str, Line] = field(default_factory=dict)  # by key, in lower case
    slots: dict[str, list[str]] = field(default_factory=dict)  # by location
    quirks: list[str] = field(default_factory=list)
    slotless: list[str] = field(default_factory=list)  # equipment that fills no slot

    def words(self, key: str) -> str:
        return self.fields[key].text if key in self.fields else ""

    def number(self, key: str, most: int, pattern: str = r"(\d+)") -> int:
        if key not in self.fields:
            raise UserError(_("the line {key!r} is missing").format(key=f"{key}:"))
        line = self.fields[key]
        found = re.fullmatch(pattern, line.text)
        if not found or len(found[1]) > 9 or int(found[1]) > most:
            expected = _("a whole number from 0 to {most}").format(most=most)
            raise unexpected(_("line {number}, {key}").format(number=line.number, key=key), expected, line.text)
        return int(found[1])


def sort_lines(text: str) -> Sorted:
    """The summary of weapons is passed over, as MegaMek does: only the slots say which way a weapon faces."""
    found, location, in_lore = Sorted(), "", False
    unnamed: list[str] = []  # the old header gives the chassis and the model by their place alone
    for number, written in enumerate(re.split(r"\r\n?|\n", text), 1):
        line = " ".join(written.split())
        if not line or line.startswith("#"):
            continue
        before, colon, value = map(str.strip, line.partition(":"))
        key = "history" if line.startswith("<") else before.lower() if colon else ""  # some have lore in tags
        if key in SLOTS and not value:
            _once(key in found.slots, number, before)
            location, found.slots[key], unnamed = key, [], []
        elif _FIELD.fullmatch(key):
            if not (in_lore and key in found.fields):  # a paragraph may begin with any word
                _once(found.fields.setdefault(key, Line(number, value)).text != value, number, before)
            location, unnamed = "", ["chassis", "model"] if key == "version" else []
        elif location and _is_slot(key, value, len(found.slots[location]) >= SLOTS[location]):
            _fill(found.slots[location], location, Line(number, line))
        elif key:
            location, unnamed, in_lore = "", [], in_lore or key in _LORE
            if key in ("quirk", "weaponquirk", "nocrit"):
                (found.slotless if key == "nocrit" else found.quirks).append(value.partition(":")[0])
        elif unnamed:
            found.fields.setdefault(unnamed.pop(0), Line(number, line))
    return found


def _is_slot(key: str, value: str, full: bool) -> bool:
    """Some equipment is written with a size, as in `Cargo:SIZE:2.0`."""
    is_field = key in _LORE or key in _OTHER or key.startswith(("system", "fluff"))
    return not key or value.lower().startswith("size:") or not (full or is_field)


def _fill(slots: list[str], location: str, line: Line) -> None:
    if len(slots) < SLOTS[location]:
        slots.append(line.text)
    elif line.text.lower() != EMPTY:
        message = _("line {number}: {name} does not fit, since the {location} has {count} slots")
        raise UserError(message.format(number=line.number, name=brief(line.text), location=location, count=len(slots)))


def _once(repeated: bool, number: int, key: str) -> None:
    if repeated:
        raise UserError(_("line {number}: {key} is given twice").format(number=number, key=brief(key)))
