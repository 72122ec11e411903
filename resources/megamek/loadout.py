"""From a mech's slots to its weapons and their ammunition, with a list of all that could not be kept."""

import re
from collections import Counter
from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from components.frontline.tables import Mount, PartName, Weapon
from components.language import N_, _
from resources.megamek.armoury import Arm, Entry, bin_named, rounds_a_volley, squashed, weapon_named, weapon_of

_SUFFIX = re.compile(r"\((r|t|omnipod|armored|split)\)|:size:.*", re.IGNORECASE)
_ACCOUNTED_FOR = re.compile(  # by the header, or it only saves weight
    r"(is|cl|clan)?(empty|standard|shoulder|hip|((upper|lower)(arm|leg)|hand|foot)actuator|(fusion)?engine|gyro|lifesupport"
    r"|sensors|cockpit|(single|double|laser)?heatsink|(improved)?jumpjet|endo(steel|composite)"
    r"|(light|heavy)?ferrofibrous)"
)
# Where a large weapon can go on. It is mounted in the second, whose arc is no wider and whose loss takes it.
_NEIGHBOURS: tuple[tuple[PartName, PartName], ...] = (
    ("left_arm", "left_torso"),
    ("right_arm", "right_torso"),
    ("left_leg", "left_torso"),
    ("right_leg", "right_torso"),
    ("centre", "left_torso"),
    ("centre", "right_torso"),
)
_DIFFERENCES = {
    "slugs": N_("{name} fires only solid shot"),
    "rapid": N_("{name} always fires at its full rate, and never jams"),
    "long": N_("{name} fires only long-range missiles"),
    "plain": N_("{name} has its plain figures, without its special rules"),
}


class Loadout(NamedTuple):
    weapons: dict[str, Weapon]
    mounts: tuple[Mount, ...]
    ammo: dict[str, int]
    warnings: list[str]


def loadout(slots: dict[PartName, list[str]], slotless: list[str], tons: int, clan: bool) -> Loadout:
    filled: dict[tuple[Arm, bool], Counter[PartName]] = {}  # by weapon, and whether it faces the rear
    bins: list[tuple[str, Arm, int]] = []
    dropped, warnings = [name[:60] for name in slotless if not _ACCOUNTED_FOR.fullmatch(squashed(name))], []
    for part, name, suffixes in _items(slots):
        if "armored" in suffixes:
            warnings.append(_("armoured components are not armoured"))
        if "t" in suffixes:
            warnings.append(_("{name} is fixed, not in a turret").format(name=name))
        if arm := weapon_named(name, clan) or _blade(name, tons):
            filled.setdefault((arm, "r" in suffixes), Counter())[part] += 1
        elif found := bin_named(name, clan):
            bins.append((name, *found))
        elif not _ACCOUNTED_FOR.fullmatch(squashed(name)):
            dropped.append(name)

    arms = {arm.key: arm.entry for arm, _rear in filled}
    mounts = [
        Mount(arm.key, part, rear) for (arm, rear), counts in filled.items() for part in _parts(arm, counts, warnings)
    ]
    mounts.sort(key=lambda mount: (mount.rear, -arms[mount.weapon].ranges[2], -arms[mount.weapon].slots, mount.weapon))
    rounds = {key: 0 for key, entry in arms.items() if entry.ammo and not entry.loaded}
    for name, arm, count in bins:
        alike = [key for key in rounds if arms[key].name == arm.entry.name]  # files mix up the makes
        if alike:
            rounds[arm.key if arm.key in alike else alike[0]] += count
        else:
            dropped.append(name)
        if alike and "capable" in name.lower():
            warnings.append(_("{name} counts as plain ammunition").format(name=name))
    warnings += (_(_DIFFERENCES[entry.differs]).format(name=entry.name) for entry in arms.values() if entry.differs)
    warnings += (_("{name} has no ammunition").format(name=arms[key].name) for key in rounds if not rounds[key])
    warnings += (
        _("{name} strikes as a weapon with a range of 1").format(name=entry.name)
        for entry in arms.values()
        if entry.effect == "kick"
    )
    warnings += (_("{name} is left out").format(name=name) for name in dropped)
    ammo = {key: count // rounds_a_volley(arms[key]) for key, count in rounds.items()}
    return Loadout({key: weapon_of(entry) for key, entry in arms.items()}, tuple(mounts), ammo, warnings)


def _items(slots: dict[PartName, list[str]]) -> Iterator[tuple[PartName, str, set[str]]]:
    for part, lines in slots.items():
        for item in (item for line in lines for item in line.split("|", 1)):
            yield part, _SUFFIX.sub("", item).strip()[:60], {suffix.lower() for suffix in _SUFFIX.findall(item)}


def _blade(name: str, tons: int) -> Arm | None:
    """Its size and its blow go by the mech's weight."""
    key = squashed(name).removeprefix("is")
    figures = {"hatchet": (ceil(tons / 5), 0), "sword": (ceil(tons / 10) + 1, -1)}
    if key not in figures:
        return None
    damage, aim = figures[key]
    return Arm(key, Entry(key.capitalize(), damage, 0, (1, 1, 1), "kick", aim=aim, slots=ceil(tons / 15)))


def _parts(arm: Arm, counts: Counter[PartName], warnings: list[str]) -> Iterator[PartName]:
    """Where each weapon is, given the slots that its kind fills in each part."""
    size = arm.entry.slots
    for part, count in counts.items():
        yield from [part] * (count // size)
    rest = Counter({part: count % size for part, count in counts.items()})
    for other, part in _NEIGHBOURS:
        if rest[other] + rest[part] == size:
            rest[other] = rest[part] = 0
            yield part
    for part, count in (+rest).items():
        message = _("{name} fills {count} of the {size} slots that it needs, and counts as whole")
        warnings.append(message.format(name=arm.entry.name, count=count, size=size))
        yield part
