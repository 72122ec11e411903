"""From the stack of terrains in a MegaMek hex to the one terrain that is nearest to it here."""

from collections.abc import Mapping

from msgspec import Struct

from components.errors import UserError
from components.frontline.tables import Terrain
from components.language import N_, _, grouped
from resources.megamek.board_text import NUMBER

DEEPEST, LONGEST = 9, 2000  # levels of water, and characters of one hex's terrains
_ALL = 10**9
# Ours for each level from 1, and how many of those levels it matches exactly. Of those in a hex, the first counts.
_NEAREST = {
    "building": (("light_building", "medium_building", "heavy_building", "hardened_building"), 4),
    "fuel_tank": (("light_building",), 0),
    "bridge": (("bridge",), _ALL),
    "impassable": (("hardened_building",), 0),
    "water": (("water",), _ALL),
    "hazardous_liquid": (("water",), 0),
    "woods": (("light_woods", "heavy_woods"), 2),
    "jungle": (("light_woods", "heavy_woods"), 0),
    "heavy_industrial": (("rubble",), 0),
    "rubble": (("rubble",), 5),
    "rough": (("rough",), 1),
    "magma": (("rough",), 0),
    "swamp": (("rough",), 0),
    "pavement": (("pavement",), _ALL),
    "mud": (("rough",), 0),
    "snow": (("clear", "rough"), 0),
    "ice": (("clear",), 0),
    "sand": (("clear",), 0),
    "tundra": (("clear",), 0),
    "planted_fields": (("clear",), 0),
}
_DETAILS = ("bldg_", "bridge_", "fuel_tank_", "foliage_elev", "incline_", "cliff_bottom")  # of another terrain
_BENEATH = {"building": "pavement", "fuel_tank": "pavement", "bridge": "water"}  # which ours has too

BECOMES = N_("{theirs} becomes {ours}")
DROPPED = N_("{theirs} is left out")
HIDDEN = N_("{theirs} is left out where it shares a hex with other terrain")
FROZEN = N_("frozen water becomes water of depth 0, which mechs cross freely")
TOO_DEEP = N_("water deeper than 9 levels becomes 9 deep")
STOREYS = N_("buildings take the height and strength of their class")

type Change = tuple[str, str, str]  # an untranslated sentence, MegaMek's name, and the key of our terrain


class Site(Struct, frozen=True):
    """What a list of terrains comes to."""

    terrain: str
    depth: int
    road: bool
    exits: int | None  # None joins whatever roads are next to it
    deck: int  # levels from the ground or the water up to a bridge
    over_water: bool
    changes: tuple[Change, ...]


def site_of(terrains: str, table: Mapping[str, Terrain]) -> Site:
    """A mod that adds a terrain under MegaMek's name for it, such as `swamp`, is the nearest there is."""
    levels, exits = _entries(terrains)
    modded = [name for name in levels if name in table and name not in _NEAREST]
    present = [name for name in _NEAREST if name in levels] + modded
    if levels.get("water", 1) <= 0 and "bridge" not in levels:  # it costs nothing, so whatever stands in it counts
        present.sort(key=lambda name: name in ("water", "ice"))
    top, changes = next(iter(present), "clear"), list[Change]()
    key, depth = top, max(0, levels.get("water", 1))
    if top in _NEAREST:
        keys, exact = _NEAREST[top]
        key = keys[max(1, min(levels[top], len(keys))) - 1] if exact or top not in table else top
        if levels[top] > exact if exact else key != top:
            changes.append((BECOMES, f"{top}:{levels[top]}" if exact or len(keys) > 1 else top, key))
    lost = [name for name in present[1:] if name != _BENEATH.get(top)]
    if top == "water" and "ice" in lost:
        depth, lost = 0, [name for name in lost if name != "ice"]
        changes.append((FROZEN, "", ""))
    changes += ((HIDDEN, name, "") for name in lost)
    known = {"road", "none", *present}
    changes += ((DROPPED, name, "") for name in levels if not (name in known or _is_detail(name)))
    kind = table[key]
    if kind.wet and depth > DEEPEST:
        changes.append((TOO_DEEP, "", ""))
    built = levels.get("bldg_elev", kind.height), levels.get("bldg_cf", kind.strength)
    if top == "building" and built != (kind.height, kind.strength):
        changes.append((STOREYS, "", ""))
    way = "bridge" if top == "bridge" else "road"
    road = way in levels and not (kind.wades or kind.strength)
    if "road" in levels and not road:
        changes.append((HIDDEN, "road", ""))
    deck = max(0, levels.get("bridge_elev", 0)) if top == "bridge" else 0
    return Site(key, min(depth, DEEPEST) * kind.wet, road, exits.get(way), deck, "water" in levels, tuple(changes))


def _is_detail(name: str) -> bool:
    return name.startswith(_DETAILS) or name.endswith("fluff")


def _entries(terrains: str) -> tuple[dict[str, int], dict[str, int]]:
    """Each name's level, and the exits of those that give them. Of a repeated name, the last counts."""
    if len(terrains) > LONGEST:
        raise UserError(_("too long: a hex has at most {most} characters of terrain").format(most=grouped(LONGEST)))
    levels, exits = {}, dict[str, int]()
    for entry in filter(str.strip, terrains.split(";")):
        name, *numbers = (part.strip() for part in entry.lower().split(":", 3))
        if not (name and 1 <= len(numbers) <= 2 and all(each == "*" or NUMBER.fullmatch(each) for each in numbers)):
            message = _("terrain {found!r} is not name:level or name:level:exits, in whole numbers")
            raise UserError(message.format(found=entry.strip()[:40]))
        name = name[:40]
        levels[name] = 1 if numbers[0] == "*" else int(numbers[0])
        exits.pop(name, None)
        if numbers[1:] not in ([], ["*"]):
            exits[name] = int(numbers[1]) & 63
    return levels, exits
