"""Reads a MegaMek .mtf file as a mech of ours."""

import re
from collections.abc import Iterator
from reprlib import repr as brief

from components.errors import UserError
from components.frontline.tables import MOST_MOUNTS, Design, PartName, Points, UnitFile
from components.language import N_, _, ngettext
from resources.megamek.loadout import Loadout, loadout
from resources.megamek.mtf_lines import Sorted, sort_lines
from resources.typed_files import one_line, printable, unexpected

LONGEST_NAME = 60  # letters
SENSORS = 8  # hexes, as a line mech has
FASTEST, MOST_POINTS, MOST_SLOTLESS = 40, 999, 100
STRUCTURE = {  # by tons: the centre torso, a side torso or a leg, and an arm
    **{10: (4, 3, 1), 15: (5, 4, 2), 20: (6, 5, 3), 25: (8, 6, 4), 30: (10, 7, 5), 35: (11, 8, 6), 40: (12, 10, 6)},
    **{45: (14, 11, 7), 50: (16, 12, 8), 55: (18, 13, 9), 60: (20, 14, 10), 65: (21, 15, 10), 70: (22, 15, 11)},
    **{75: (23, 16, 12), 80: (25, 17, 13), 85: (27, 18, 14), 90: (29, 19, 15), 95: (30, 20, 16), 100: (31, 21, 17)},
}
_LOCATIONS: dict[str, PartName] = {
    "right arm": "right_arm",
    "left arm": "left_arm",
    "right torso": "right_torso",
    "left torso": "left_torso",
    "center torso": "centre",
    "head": "head",
    "right leg": "right_leg",
    "left leg": "left_leg",
}
_BODIES = {
    "quadvee": N_("it is a QuadVee, and only two-legged mechs can be imported"),
    "quad": N_("it is a quad, and only two-legged mechs can be imported"),
    "tripod": N_("it is a tripod, and only two-legged mechs can be imported"),
}
_PLAIN = re.compile(  # the words of a component that fights as a standard one does
    r"\b(standard|fusion|engine|armor|structure|gyro|cockpit|myomer|is|inner sphere|clan|unknown technology base"
    r"|patchwork|endo[ -](steel|composite)|((light|heavy) )?ferro-fibrous)\b|[\W\d]",
    re.IGNORECASE,
)
_COMPONENTS = {
    "engine": N_("the engine, {name}, counts as a standard one"),
    "structure": N_("the structure, {name}, counts as standard"),
    "armor": N_("the armour, {name}, counts as standard"),
    "myomer": N_("the myomer, {name}, counts as standard"),
    "gyro": N_("the gyro, {name}, counts as a standard one"),
    "cockpit": N_("the cockpit, {name}, counts as a standard one"),
}


def parse_mtf(text: str) -> tuple[UnitFile, tuple[str, ...]]:
    """The mech, and whatever was changed or left out."""
    lines = sort_lines(text)
    if "\0" in text and not lines.words("chassis"):
        raise UserError(_("expected text saved as UTF-8"))
    if not lines.words("chassis"):
        raise UserError(_("this is not a MegaMek mech: it begins with neither Version: and a name, nor chassis:"))
    name = one_line(f"{lines.words('chassis')} {lines.words('model')}", "chassis")
    _check_body(lines)
    tons, walk = _tons(lines), lines.number("walk mp", FASTEST)
    jump = lines.number("jump mp", FASTEST) if "jump mp" in lines.fields else 0
    armour = Points(
        _points(lines, "hd"), _points(lines, "ct"), *(_pair(lines, f"l{part}", f"r{part}") for part in "tal")
    )
    rear, (sinks, cooling) = (_points(lines, "rtc"), _pair(lines, "rtl", "rtr")), _sinks(lines)
    if len(lines.slotless) > MOST_SLOTLESS:
        raise UserError(_("it has more than {most} nocrit: lines").format(most=MOST_SLOTLESS))
    clan = bool(re.match(r"(mixed \()?clan", lines.words("techbase"), re.IGNORECASE))
    arms = loadout(_slots(lines), lines.slotless, tons, clan)
    if len(arms.mounts) > MOST_MOUNTS:
        message = _("it has {count} weapons, and a mech has at most {most}")
        raise UserError(message.format(count=len(arms.mounts), most=MOST_MOUNTS))
    design = Design(
        name="".join(filter(str.isprintable, name[:LONGEST_NAME])).strip() or "?",
        role=N_("A tabletop design."),
        model=_model(tons, jump, arms),
        tons=tons,
        walk=walk,
        jump=jump,
        sinks=sinks,
        sensors=SENSORS,
        rounds=1 + (tons > 35) + (tons > 65),
        armour=armour,
        rear=rear,
        structure=_structure(tons),
        mounts=arms.mounts,
        ammo=arms.ammo,
    )
    warnings = *_changes(lines, name), *cooling, *arms.warnings
    return UnitFile(design, arms.weapons), tuple(dict.fromkeys(map(printable, warnings)))


def _check_body(lines: Sorted) -> None:
    config = lines.words("config").lower()
    for word, refusal in _BODIES.items():
        if word in config:
            raise UserError(_(refusal))
    if config and not config.startswith(("biped", "lam")):
        raise unexpected("config", "Biped", lines.words("config"))


def _tons(lines: Sorted) -> int:
    tons = lines.number("mass", 10_000, r"(\d+)(?:\.0+)?")
    if tons > max(STRUCTURE):
        raise UserError(_("it is a super-heavy of {tons} tons, and a mech has at most 100").format(tons=tons))
    if tons not in STRUCTURE:
        raise unexpected("mass", _("10 to 100 tons, in steps of 5"), tons)
    return tons


def _structure(tons: int) -> Points:
    centre, side, arm = STRUCTURE[tons]
    return Points(3, centre, side, arm, side - (tons <= 20))


def _points(lines: Sorted, location: str) -> int:
    """Patchwork armour puts its type first."""
    return lines.number(f"{location} armor", MOST_POINTS, r"(?:.*: ?)?(\d+)")


def _pair(lines: Sorted, left: str, right: str) -> int | tuple[int, int]:
    pair = _points(lines, left), _points(lines, right)
    return pair[0] if pair[0] == pair[1] else pair


def _sinks(lines: Sorted) -> tuple[int, list[str]]:
    """The heat shed each turn."""
    count, kind = lines.number("heat sinks", MOST_POINTS, r"(\d+)(?: ?[^\d.,].*)?"), lines.words("heat sinks").lower()
    if "double" in kind or "laser" in kind:
        return 2 * count, [
            ngettext(
                "{count} double heat sink counts as {twice} single ones",
                "{count} double heat sinks count as {twice} single ones",
                count,
            ).format(count=count, twice=2 * count)
        ]
    if re.sub(r"single|compact", "", _PLAIN.sub("", kind)):
        return count, [_("the heat sinks, {name}, count as single ones").format(name=brief(kind))]
    return count, []


def _slots(lines: Sorted) -> dict[PartName, list[str]]:
    for location in (*lines.slots, *_LOCATIONS):
        if location not in _LOCATIONS:
            raise UserError(_("a two-legged mech has no {location}").format(location=location))
        if not lines.slots.get(location):
            raise UserError(_("the slots of the {location} are missing").format(location=location))
    return {part: lines.slots[location] for location, part in _LOCATIONS.items()}


def _changes(lines: Sorted, name: str) -> Iterator[str]:
    if len(name) > LONGEST_NAME:
        yield _("the name is cut to {most} letters").format(most=LONGEST_NAME)
    if "\N{REPLACEMENT CHARACTER}" in name:
        yield _("the name has letters that cannot be read: save the file as UTF-8")
    if lines.words("config").lower().startswith("lam"):
        yield _("it is a LAM, and stays a mech: it cannot convert or fly")
    for key, line in lines.fields.items():
        kind = line.text.rpartition(":")[0] if key.endswith(" armor") else line.text
        if (change := _COMPONENTS.get(key.split()[-1])) and _PLAIN.sub("", kind):
            yield _(change).format(name=kind[:LONGEST_NAME])
    if lines.quirks:
        yield _("quirks are left out: {names}").format(names=", ".join(dict.fromkeys(lines.quirks))[:500])


def _model(tons: int, jump: int, arms: Loadout) -> str:
    """Which of our mechs it most resembles, by its weight and by what does most of its damage."""
    weapons = [arms.weapons[mount.weapon] for mount in arms.mounts if not mount.rear]
    punch = [(weapon, weapon.damage * (0.6 * weapon.rack or 1)) for weapon in weapons]
    whole = sum(damage for _weapon, damage in punch) or 1
    far = [(weapon, damage / whole) for weapon, damage in punch if weapon.ranges[2] >= 15]
    missiles = sum(share for weapon, share in far if weapon.effect == "missile")
    guns = sum(share for weapon, share in far if weapon.effect != "missile")
    if tons <= 35:
        return "sniper" if guns >= 0.5 else "jumper" if jump >= 4 and tons >= 30 else "scout"
    if missiles >= 0.4:
        return "missile_boat"
    if tons >= 80:
        return "assault"
    if jump >= 4 and tons <= 55:
        return "jumper"
    if guns >= 0.6 and tons <= 65:
        return "sniper"
    return "brawler" if tons >= 65 or any(weapon.damage >= 20 for weapon in weapons) else "trooper"
