"""Armour, structure, and where damage goes."""

from components.frontline.mech import Armament, Body, Heat, Stride
from components.frontline.tables import Design, Part, Points, Tables, by_part
from components.frontline.view import Card
from systems.frontline.rules.ammo import full_ammo

TORSOS = (Part.CENTRE, Part.LEFT_TORSO, Part.RIGHT_TORSO)
LEGS = (Part.LEFT_LEG, Part.RIGHT_LEG)
_INWARD = {
    Part.LEFT_ARM: Part.LEFT_TORSO,
    Part.LEFT_LEG: Part.LEFT_TORSO,
    Part.RIGHT_ARM: Part.RIGHT_TORSO,
    Part.RIGHT_LEG: Part.RIGHT_TORSO,
    Part.LEFT_TORSO: Part.CENTRE,
    Part.RIGHT_TORSO: Part.CENTRE,
}
_ARM_OF = {Part.LEFT_TORSO: Part.LEFT_ARM, Part.RIGHT_TORSO: Part.RIGHT_ARM}


def new_body(design: Design) -> Body:
    return Body(by_part(design.armour), by_part(Points(0, *design.rear, 0, 0)), by_part(design.structure))


def new_card(tables: Tables, key: str, facing: int = 0) -> Card:
    """A mech as it leaves the factory."""
    design = tables.mechs[key]
    return Card(
        key, facing, new_body(design), Heat(), Stride(), Armament(full_ammo(tables, design), mines=design.mines)
    )


def strike(body: Body, part: Part, damage: int, from_rear: bool = False) -> Body:
    """Armour absorbs first, then structure. What is left passes inward, and a side torso takes its arm with it."""
    armour, rear, structure = list(body.armour), list(body.rear), list(body.structure)
    struck: Part | None = part
    while damage and struck is not None:
        for layer in (rear if from_rear and struck in TORSOS else armour, structure):
            absorbed = min(damage, layer[struck])
            layer[struck] -= absorbed
            damage -= absorbed
        if not structure[struck]:
            for lost in (struck, _ARM_OF.get(struck, struck)):
                armour[lost] = rear[lost] = structure[lost] = 0
        struck = _INWARD.get(struck)
    return Body(tuple(armour), tuple(rear), tuple(structure))


def is_destroyed(body: Body) -> bool:
    return not (body.structure[Part.HEAD] and body.structure[Part.CENTRE])


def legs_left(body: Body) -> int:
    return (body.structure[Part.LEFT_LEG] > 0) + (body.structure[Part.RIGHT_LEG] > 0)


def points_left(body: Body) -> int:
    return sum(body.armour) + sum(body.rear) + sum(body.structure)


def mended(design: Design, body: Body, points: int) -> Body:
    """Structure first, then armour, from the centre outward. A lost part stays lost."""
    whole, layers = new_body(design), [list(body.structure), list(body.armour), list(body.rear)]
    for layer, full in zip(layers, (whole.structure, whole.armour, whole.rear), strict=True):
        for part in Part:
            gain = min(points, full[part] - layer[part]) if body.structure[part] else 0
            layer[part] += gain
            points -= gain
    return Body(tuple(layers[1]), tuple(layers[2]), tuple(layers[0]))
