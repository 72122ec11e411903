"""A bank is what one row of the unit card, and one number key, stands for."""

from components.frontline.scene import Targeting
from components.frontline.tables import Design, Tables
from components.frontline.view import Card
from systems.frontline.rules.aiming import unusable

type Bank = tuple[int, ...]  # mounts

FEW = 4  # weapons that each get a bank of their own


def banks(design: Design) -> list[Bank]:
    """On a mech with more than a few weapons, those of a kind that face the same way go together."""
    found: dict[object, Bank] = {}
    for index, mount in enumerate(design.mounts):
        key = (mount.weapon, mount.rear) if len(design.mounts) > FEW else index
        found[key] = *found.get(key, ()), index
    return list(found.values())


def obstacles(tables: Tables, card: Card, shot: Targeting | None, bank: Bank) -> dict[int, str]:
    """Why each mount cannot fire, at the target if there is one; empty for one that can."""
    return {mount: shot.aim.odds[mount].obstacle if shot else unusable(tables, card, mount) for mount in bank}


def stepped_down(chosen: set[int], bank: dict[int, str]) -> set[int]:
    """The choice with one weapon fewer of a bank's or, after none, with all of them again."""
    able = {mount for mount, obstacle in bank.items() if not obstacle} or {*bank}
    firing = sorted(chosen & able)
    return (chosen - {*bank}) | {*(firing[:-1] if firing else bank)}
