"""Pictures of a mech for the panels: its portrait, and its armour by location."""

from components.frontline.mech import Body
from components.frontline.tables import Design, Part
from components.input import Rect
from components.language import _, capitalised
from components.palette import DANGER, GOLD, LINE, ORANGE, SEATS, WHITE
from game.ui.sheet import Sheet, measure, wrap
from resources.pictures import extent
from systems.frontline.rules.body import TORSOS, new_body
from systems.scene.drawing import figure, polygon
from systems.scene.frontline.log import PART_NAMES

WHOLE = "#B8CCE0"
_TORSO = (11, 14), (22, 13), (22, 31), (15, 42), (11, 42)
_ARM = (25, 12), (34, 14), (38, 23), (35, 27), (39, 33), (38, 52), (29, 52), (28, 31), (25, 27)
_LEG = (10, 45), (19, 45), (22, 62), (21, 76), (26, 84), (8, 84), (9, 64), (6, 55)
_OUTLINES = (  # by part, as seen from behind, so that its left is the player's left
    [(-5, 0), (5, 0), (8, 4), (7, 13), (-7, 13), (-8, 4)],
    [(-8, 16), (8, 16), (8, 42), (4, 52), (-4, 52), (-8, 42)],
    *([(side * x, y) for x, y in outline] for outline in (_TORSO, _ARM, _LEG) for side in (-1, 1)),
)
_SHAPES = [figure(polygon(outline, WHITE)) for outline in _OUTLINES]


def portrait(sheet: Sheet, rect: Rect, image: str, seat: int, tint: str = WHITE) -> None:
    """A baked sprite in its team's colour, fitted into a box."""
    left, top, right, bottom = extent(image)
    scale = round(min(rect.width / (right - left), rect.height / (bottom - top), 1.4), 2)
    x, y = rect.x + (rect.width - (left + right) * scale) / 2, rect.y + (rect.height - (top + bottom) * scale) / 2
    sheet.image(image, x, y, tint, scale)
    sheet.image(f"{image}.team", x, y, SEATS[seat] if tint == WHITE else tint, scale)


def short_name(name: str, room: float, size: int) -> tuple[str, int]:
    """To go under a portrait: as many words as fit, and smaller if not all do."""
    return (name, size) if measure(name, size) <= room else (wrap(name, room, 12)[0].partition(" (")[0], 12)


def doll(sheet: Sheet, x: float, y: float, design: Design, body: Body, scale: float = 1) -> None:
    """78 by 84 pixels, hanging from the top of its head."""
    whole = new_body(design)
    for part in Part:
        sheet.image(_SHAPES[part], x, y, _colour(body, whole, part), scale)
        xs, ys = zip(*_OUTLINES[part], strict=True)
        rect = Rect(x + min(xs) * scale, y + min(ys) * scale, (max(xs) - min(xs)) * scale, (max(ys) - min(ys)) * scale)
        sheet.spot(rect, tip=_figures(body, whole, part))


def _colour(body: Body, whole: Body, part: Part) -> str:
    if body.structure[part] < whole.structure[part]:
        return DANGER if body.structure[part] else LINE
    if body.armour[part] * 2 < whole.armour[part]:
        return ORANGE
    return WHOLE if (body.armour[part], body.rear[part]) == (whole.armour[part], whole.rear[part]) else GOLD


def _figures(body: Body, whole: Body, part: Part) -> str:
    layers = [(_("Armour"), body.armour, whole.armour), (_("Structure"), body.structure, whole.structure)]
    if part in TORSOS:
        layers.insert(1, (_("Rear armour"), body.rear, whole.rear))
    lines = [capitalised(_(PART_NAMES[part])), *(f"{name} {left[part]} / {full[part]}" for name, left, full in layers)]
    if part in (Part.HEAD, Part.CENTRE):
        lines.append(_("Losing it destroys the mech."))
    return "\n".join(lines)


def body_tip(body: Body) -> str:
    lines = [_("Armour + structure left")]
    for part in Part:
        words = (
            _("{part}: {armour} + {structure}, rear armour {rear}")
            if part in TORSOS
            else _("{part}: {armour} + {structure}")
        )
        name = capitalised(_(PART_NAMES[part]))
        lines.append(
            words.format(part=name, armour=body.armour[part], structure=body.structure[part], rear=body.rear[part])
        )
    return "\n".join(lines)
