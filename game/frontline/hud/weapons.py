"""The unit card's list of weapons."""

from collections.abc import Container
from math import ceil
from typing import NamedTuple

from components.frontline.scene import Knowledge, Targeting
from components.frontline.tables import Mount, Tables
from components.frontline.view import Card
from components.input import Action, Rect
from components.language import _
from components.palette import DIM, GOLD, HOVER, ICE, INK, MUTED, TEXT, WELL
from game.frontline.hud.tips import percent, weapon_tip
from game.ui.sheet import CENTRE, RIGHT, Sheet, measure
from systems.scene.frontline.banks import Bank, banks, obstacles
from systems.scene.keys import key_badge
from systems.world import the

ROWS = 5  # in a column
NAME_ROOM = 80  # pixels; a longer name is written smaller


class Trigger(NamedTuple):
    """A bank as it stands."""

    number: int
    mounts: Bank
    firing: int  # how many of them
    lead: int  # the mount that speaks for it: one that can fire, if any can
    obstacle: str


def triggers(tables: Tables, card: Card, shot: Targeting | None, chosen: Container[int] | None) -> list[Trigger]:
    found = []
    for number, bank in enumerate(banks(tables.mechs[card.design])):
        blocked = obstacles(tables, card, shot, bank)
        able = [mount for mount in bank if not blocked[mount]]
        firing, lead = sum(chosen is None or mount in chosen for mount in able), (able or bank)[0]
        found.append(Trigger(number, bank, firing, lead, blocked[lead]))
    return found


def weapon_name(tables: Tables, mount: Mount) -> str:
    name = _(tables.weapons[mount.weapon].name)
    return _("{weapon} (rear)").format(weapon=name) if mount.rear else name


def tally(trigger: Trigger) -> str:
    """How many of a bank fire, unless it is a single weapon."""
    count = len(trigger.mounts)
    return (
        ""
        if count == 1
        else f"{count}×"
        if trigger.firing == count or trigger.obstacle
        else f"{trigger.firing}/{count}"
    )


def weapon_list(
    sheet: Sheet, rect: Rect, card: Card, shot: Targeting | None, chosen: Container[int] | None, selected: bool
) -> None:
    tables = the(Knowledge).land.tables
    design, shown = tables.mechs[card.design], triggers(tables, card, shot, shot.mounts if shot else chosen)
    count = max(1, len(shown) + bool(design.finds))
    columns = ceil(count / ROWS)
    rows, width = ceil(count / columns), (rect.width + 3) // columns
    pitch = min(29, rect.height // rows)
    cells = [
        Rect(rect.x + index // rows * width, rect.y + index % rows * pitch, width - 3, pitch - (3 if pitch > 20 else 1))
        for index in range(count)
    ]
    if design.finds or not shown:
        mines = _("Mines: {left} / {full}").format(left=card.armament.mines, full=design.mines)
        words, cell = mines if design.finds else _("Unarmed"), cells[-1]
        sheet.text(cell.x + 6, cell.y + min(12, pitch // 2), words, 14, MUTED, room=cell.width - 6)
    for trigger, cell in zip(shown, cells, strict=False):
        action = Action("weapon", trigger.number) if selected else None
        sheet.box(cell, HOVER if action and action == sheet.lit else WELL, radius=4)
        _bank(sheet, cell, design.mounts[trigger.lead], trigger, shot, brief=columns > 1)
        sheet.spot(cell, action, weapon_tip(tables, card, trigger.mounts))


def _bank(sheet: Sheet, row: Rect, mount: Mount, trigger: Trigger, shot: Targeting | None, brief: bool) -> None:
    """Where there is little room, the figures are left to the tooltip and the odds."""
    tables, on, y = the(Knowledge).land.tables, bool(trigger.firing), row.y + row.height // 2
    x, right = row.x + (1 if brief else 5), row.x + row.width - 8
    sheet.box(Rect(x, y - 7, 15, 15), ICE if on else "", "" if on else DIM, 3)
    sheet.text(x + 7.5, y, key_badge(Action("weapon", trigger.number)), 12, INK if on else MUTED, "Bold", CENTRE)
    words = f"{tally(trigger)} {weapon_name(tables, mount)}".strip()
    if brief:
        sheet.text(x + 18, y, words, 12, TEXT if on else MUTED, room=row.width - 20)
        return
    size = 14 if measure(words) <= NAME_ROOM else 13
    weapon = shot.aim.odds[trigger.lead].weapon if shot else tables.weapons[mount.weapon]
    if trigger.obstacle:
        used = sheet.text(right, y, _(trigger.obstacle), 13, MUTED, "Regular", RIGHT, 92)
    else:
        if shot:
            chance = percent(shot.aim.odds[trigger.lead].ways)
            used = sheet.text(right, y, chance, 14, GOLD if on else MUTED, "SemiBold", RIGHT)
        else:
            # Translators: a weapon's range, abbreviated.
            used = sheet.text(right, y, _("{hexes} hex").format(hexes=weapon.ranges[2]), 13, MUTED, "Regular", RIGHT)
        damage = _("{damage} dmg").format(damage=weapon.damage * (weapon.rack or 1))
        if measure(words, size) + measure(damage, 13, "Regular") + 42 <= row.width - 37:
            used = 42 + sheet.text(right - 42, y, damage, 13, MUTED, "Regular", RIGHT)
    sheet.text(x + 22, y, words, size, TEXT if on else MUTED, room=row.width - 37 - used)
