"""The tooltips that explain the unit card's numbers. Their figures come from the rule tables."""

from collections import Counter

from components.frontline.board import Hex, Land
from components.frontline.forecast import Pace
from components.frontline.tables import PARTS, Design, Tables
from components.frontline.view import Card
from components.language import _, ngettext
from systems.frontline.rules.ammo import full_ammo
from systems.frontline.rules.bases import row_of
from systems.frontline.rules.body import new_body, points_left
from systems.frontline.rules.heat import cooling, movement_heat, settled_heat
from systems.scene.frontline.banks import Bank
from systems.scene.frontline.log import PART_NAMES


def percent(ways: int) -> str:
    return _("{percent}%").format(percent=round(ways * 100 / 36))


def movement_tip(tables: Tables, pace: Pace) -> str:
    _still, walk, run, jump = tables.rules.aiming.gait
    far = min(tables.rules.aiming.target_moved, default=0)
    leap = ngettext("Jumps up to {count} hex (+{aim}).", "Jumps up to {count} hexes (+{aim}).", pace.jump)
    evasion = ngettext(
        "Covering {count} hex makes it harder to hit.", "Covering {count} hexes makes it harder to hit.", far
    )
    lines = [
        _("Walks up to {mp} MP (+{aim} to its own aim).").format(mp=pace.walk, aim=walk),
        _("Runs up to {mp} MP (+{aim}).").format(mp=pace.run, aim=run),
        leap.format(count=pace.jump, aim=jump) if pace.jump else "",
        " ".join((_("Each hex, turn and level costs 1 MP, and rough ground more."), evasion.format(count=far))),
    ]
    return "\n".join(filter(None, lines))


def heat_tip(land: Land, card: Card, place: Hex, volley: int, mounts: tuple[int, ...]) -> str:
    heat = land.tables.rules.heat
    sums = _(
        "Heat {level}, +{moving} moving, +{firing} firing, −{cooling} cooling: {after} when the turn ends."
    ).format(
        level=card.heat.level,
        moving=movement_heat(land.tables, card.stride),
        firing=card.heat.pending + volley,
        cooling=cooling(land, card, place),
        after=settled_heat(land, card, place, mounts),
    )
    effects = _("From {slows} it slows the mech, from {aim} it spoils its aim, and from {down} it may shut it down.")
    return f"{sums}\n" + effects.format(
        slows=min(heat.slows, default=0), aim=min(heat.spoils_aim, default=0), down=heat.shutdown[0][0]
    )


def weapon_tip(tables: Tables, card: Card, bank: Bank) -> str:
    design = tables.mechs[card.design]
    mount, weapon = design.mounts[bank[0]], tables.weapons[design.mounts[bank[0]].weapon]
    short, medium, long = weapon.ranges
    salvo = (
        ngettext("{rack} missile of {damage} damage", "{rack} missiles of {damage} damage", weapon.rack)
        if weapon.effect == "missile"
        else ngettext("{rack} shot of {damage} damage", "{rack} shots of {damage} damage", weapon.rack)
    )
    damage = salvo if weapon.rack else ngettext("{damage} damage", "{damage} damage", weapon.damage)
    too_close = ngettext("Aims badly within {count} hex", "Aims badly within {count} hexes", weapon.minimum)
    damages = " / ".join(map(str, (weapon.damage, *weapon.falloff)))
    parts = ", ".join(dict.fromkeys(_(PART_NAMES[PARTS[design.mounts[index].part]]) for index in bank))
    stores = bank[:1] if mount.weapon in design.ammo else bank
    left, full = (sum(ammo[index] for index in stores) for ammo in (card.armament.ammo, full_ammo(tables, design)))
    lines = [
        _("{weapon}, in the {part}").format(weapon=_(weapon.name), part=parts),
        _("{damage}, {heat} heat").format(damage=damage.format(rack=weapon.rack, damage=damages), heat=weapon.heat),
        ngettext(
            "Short range to {short} hex, medium to {medium}, long to {long}",
            "Short range to {short} hexes, medium to {medium}, long to {long}",
            short,
        ).format(short=short, medium=medium, long=long),
        too_close.format(count=weapon.minimum) if weapon.minimum else "",
        _("{amount:+} to the roll needed").format(amount=weapon.aim) if weapon.aim else "",
        _("Fires only when it will hit, and every missile strikes") if weapon.homing else "",
        _("Fires backward") if mount.rear else "",
        _("Ammunition {left} / {full}").format(left=left, full=full) if weapon.ammo else "",
        _("There are {count}. Each press holds one more back.").format(count=len(bank)) if len(bank) > 1 else "",
    ]
    return "\n".join(filter(None, lines))


def option_tip(tables: Tables, kind: str) -> str:
    """What a mech or a structure is for, and its main figures."""
    row = row_of(tables, kind)
    if isinstance(row, Design):
        figures = (
            _("Walks {walk}, jumps {jump}, {points} armour, sensors {sensors}")
            if row.jump
            else _("Walks {walk}, {points} armour, sensors {sensors}")
        )
        figures = figures.format(walk=row.walk, jump=row.jump, points=points_left(new_body(row)), sensors=row.sensors)
        weapons = [mount.weapon for mount in row.mounts]
    else:
        figures, weapons = (
            ngettext("{points} point, sensors {sensors}", "{points} points, sensors {sensors}", row.points).format(
                points=row.points, sensors=row.sensors
            ),
            list(row.weapons),
        )
    time = ngettext("Takes {count} round to build.", "Takes {count} rounds to build.", row.rounds).format(
        count=row.rounds
    )
    names = Counter(_(tables.weapons[key].name) for key in weapons)
    carried = ", ".join(f"{count}× {name}" if count > 1 else name for name, count in names.items())
    return "\n".join(filter(None, (f"{_(row.name)}. {_(row.role)}", figures, carried, time)))
