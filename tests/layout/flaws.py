"""What can be wrong with the text of the scene that is showing."""

from collections import defaultdict
from functools import cache
from itertools import combinations
from typing import NamedTuple
from unittest.mock import patch

import esper

from components.images import Figure
from components.input import Hotspots
from components.scene import Anchor, Camera, Level, Position, Sprite, Text, Tier, Viewport
from game.ui import sheet
from game.ui.panel import Panel
from resources.fonts import CAPITALS, _glyph, width_of
from systems.scene.camera import to_window
from systems.world import the

# These list values of any length or label what the window cuts, and lie over whatever is there.
FOR_DEVELOPERS = "Inspector", "ChunkOverlay"
# These are opened over other panels, to be read and closed again.
COVERS = "DebugPanel", "FrameGraph", "ScoringPanel"
UNASSIGNED = "\U000e0fff"  # so the font draws its mark for a missing letter
SLACK = 1  # pixels


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def meets(self, other):
        across = min(self.right, other.right) - max(self.left, other.left)
        return across > SLACK and min(self.bottom, other.bottom) - max(self.top, other.top) > SLACK


class Written(NamedTuple):
    words: str
    weight: str
    box: Box
    x: float  # where it is anchored
    entity: int
    level: Level


def flaws(schedule, own=()):
    """(panel, words, what is wrong), once every panel is painted afresh. Text with a user's `own` words may be cut."""
    panels = {it.entity: it for it in schedule if isinstance(it, Panel) and not _is(it, FOR_DEVELOPERS)}
    names = defaultdict(lambda: "the map", {entity: type(panel).__name__ for entity, panel in panels.items()})
    for entity, panel in panels.items():
        for lettering, room in repaint(panel):
            if not any(words.casefold() in lettering.words.casefold() for words in own):
                fits = int(len(lettering.words) * room / sheet.NARROWEST / width_of(lettering))
                trouble = f"is cut short: it is {width_of(lettering):.0f} px, and has room for {room:.0f}"
                yield names[entity], lettering.words, f"{trouble} (about {fits} letters)"
    skipped = {it.entity for it in schedule if _is(it, FOR_DEVELOPERS)}
    modal = (_order(entity) for entity, spots in esper.get_component(Hotspots) if spots.modal)
    floor = max(modal, default=(-1000, 0))
    labels = [it for it in _labels() if it.entity not in skipped and _order(it.entity) >= floor]
    boxes = {entity: list(_boxes(entity)) for entity in panels if _order(entity) >= floor}
    lids = [
        (entity, box)
        for entity, found in boxes.items()
        if panels[entity].tier < Tier.TOOLTIP and not _is(panels[entity], COVERS)
        for box, _framing, opaque in found
        if opaque
    ]
    for it in labels:
        troubles = [*_missing(it)]
        if it.level.anchor is Anchor.SCREEN:
            troubles += [*_outside(it), *_spills(it, boxes.get(it.entity, ()))]
            over = (names[entity] for entity, box in lids if box.meets(it.box) and _order(entity) > _order(it.entity))
            troubles += [f"is hidden under {name}" for name in over if it.level.level >= Tier.HUD]
        yield from ((names[it.entity], it.words, trouble) for trouble in troubles)
    for one, other in combinations(labels, 2):
        if one.level.level == other.level.level and one.box.meets(other.box):
            first, second = sorted((one, other), key=lambda it: it.box.left)
            room = f"it is {_width(first)} px, and has room for {second.box.left - first.box.left:.0f}"
            yield names[first.entity], first.words, f"overlaps {second.words!r}: {room}"


def repaint(panel):
    """Returns what it had to shorten, with the room that each had."""
    cut, fitted = [], sheet.fitted

    def watched(lettering, room):
        shown = fitted(lettering, room)
        cut.extend([(lettering, room)] * (shown.words != lettering.words))
        return shown

    panel._painted = object()
    with patch.object(sheet, "fitted", watched):
        panel.process()
    return cut


def _is(system, kinds):
    return any(kind.__name__ in kinds for kind in type(system).__mro__)


def _order(entity):
    return esper.component_for_entity(entity, Level).level, entity


def _width(it):
    return round(it.box.right - it.box.left)


def _labels():
    for entity, (at, level, text) in esper.get_components(Position, Level, Text):
        if level.anchor is Anchor.WORLD or not level.opacity:
            continue
        x, y = (at.x, at.y) if level.anchor is Anchor.SCREEN else to_window(the(Camera), the(Viewport), at.x, at.y)
        for label in text.labels:
            lettering = label.lettering
            width, half = width_of(lettering), lettering.size * CAPITALS / 2
            left = x + label.x - width * lettering.align
            box = Box(left, y + label.y - half, left + width, y + label.y + half)
            yield Written(lettering.words, lettering.weight, box, x + label.x, entity, level)


def _boxes(entity):
    """Each with whether it is a button or a panel, which have round corners, and whether it hides what is below."""
    at = esper.component_for_entity(entity, Position)
    for layer in (esper.try_component(entity, Sprite) or Sprite()).layers:
        if isinstance(layer.image, Figure) and len(layer.image.shapes) == 1 and layer.image.shapes[0].kind == "box":
            (shape,), x, y = layer.image.shapes, at.x + layer.x, at.y + layer.y
            (left, top), (right, bottom) = shape.points
            box = Box(x + left, y + top, x + right + layer.grow[0], y + bottom + layer.grow[1])
            opaque = bool(shape.fill) and (shape.fill[7:] or "FF") >= "C0"
            yield box, shape.radius >= 3 and opaque and box.bottom - box.top >= 16, opaque


def _outside(it):
    viewport, (left, top, right, bottom) = the(Viewport), it.box
    if (by := -min(left, top, viewport.width - right, viewport.height - bottom)) > 0:
        yield f"leaves the window by {by:.0f} px: it is {_width(it)} px"


def _spills(it, boxes):
    """It may lie within a box or clear of it, but not across its edge."""
    for box, framing, _opaque in boxes:
        if framing and box.meets(it.box):
            across = max(0, box.left - it.box.left) + max(0, it.box.right - box.right)
            if max(box.top - it.box.top, it.box.bottom - box.bottom) > SLACK:
                yield "crosses the top or the bottom of a panel or a button"
            elif across > SLACK and box.left <= it.x <= box.right:
                yield f"spills out of its box: it is {_width(it)} px, and has room for {_width(it) - across:.0f}"
            elif across > SLACK:
                yield f"runs into a box: it is {_width(it)} px, and has room for {across:.0f}"


def _missing(it):
    if lacking := "".join(letter for letter in dict.fromkeys(it.words) if not _is_in_font(it.weight, letter)):
        yield f"has letters that the font lacks: {lacking!a}"


@cache
def _is_in_font(weight, letter):
    return _glyph(weight, 28, letter) != _glyph(weight, 28, UNASSIGNED)
