"""Ammunition. A mount carries its own, unless its design has a store for all weapons of that kind."""

from collections.abc import Collection

from components.frontline.tables import Design, Tables


def full_ammo(tables: Tables, design: Design) -> tuple[int, ...]:
    return tuple(design.ammo.get(mount.weapon, tables.weapons[mount.weapon].ammo) for mount in design.mounts)


def sharing(design: Design, mount: int) -> list[int]:
    """The mounts that draw on the same ammunition as this one, itself among them."""
    weapon = design.mounts[mount].weapon
    if weapon not in design.ammo:
        return [mount]
    return [index for index, other in enumerate(design.mounts) if other.weapon == weapon]


def ammo_after(design: Design, ammo: tuple[int, ...], fired: Collection[int]) -> tuple[int, ...]:
    return tuple(
        max(0, left - sum(other in fired for other in sharing(design, mount))) for mount, left in enumerate(ammo)
    )
