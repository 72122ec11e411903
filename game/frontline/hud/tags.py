"""Small labels on the map: the chance to hit, the cost of a path, and enemies beyond the window."""

from collections.abc import Iterator

import esper

from components.frontline.commands import KICK
from components.frontline.mech import Gait
from components.frontline.scene import Ground, Knowledge, Plan, Preview, TagBox
from components.images import Point
from components.input import Action, Rect
from components.language import _, pgettext
from components.palette import DANGER, GOLD, ICE, INK, PANEL
from components.scene import Anchor, Camera, Level, Position, Sprite, Tier, Viewport
from game.frontline.hud.layout import layout
from game.frontline.hud.tips import percent
from game.ui.panel import Panel
from game.ui.sheet import CENTRE, Sheet, measure
from systems.scene.camera import to_window
from systems.scene.frontline.layout import centre
from systems.scene.frontline.planning import is_enemy, target_hex
from systems.scene.frontline.units import shown_by_handle
from systems.scene.input import contains
from systems.scene.keys import by_mouse, key_for
from systems.world import the


class Tag(Panel):
    """A panel that is pinned to a point on the map."""

    tier = Tier.TAGS

    def pin(self, point: Point, box: Rect) -> None:
        esper.add_component(self.entity, Position(*point))
        esper.add_component(self.entity, TagBox(box))
        esper.component_for_entity(self.entity, Level).anchor = Anchor.PINNED


def tag_rects() -> Iterator[Rect]:
    """Where in the window the tags that are showing stand."""
    for _entity, (box, at, sprite) in esper.get_components(TagBox, Position, Sprite):
        if sprite.layers:
            x, y = to_window(the(Camera), the(Viewport), at.x, at.y)
            yield box.rect._replace(x=x + box.rect.x, y=y + box.rect.y)


def chance_point() -> Point | None:
    """The middle of the foot of the chance tag, while it shows."""
    shot = the(Preview).targeting
    if not (shot and shot.attackable):
        return None
    x, y = centre(the(Ground), shot.hex)
    return x, y - 100


def _attack_hint(kick: bool) -> str:
    if by_mouse():
        return _("Click or {key} to kick") if kick else _("Click or {key} to fire")
    return _("{key} to kick") if kick else _("{key} to fire")


class ChanceTag(Tag):
    """The best chosen weapon's chance, over the target."""

    def shows(self) -> object:
        return (the(Preview).targeting, the(Plan).target, point, by_mouse()) if (point := chance_point()) else None

    def paint(self, sheet: Sheet) -> None:
        shot, point = the(Preview).targeting, chance_point()
        assert shot and point
        if shot.mounts:
            figure, words = percent(max(shot.aim.odds[mount].ways for mount in shot.mounts)), _("to hit")
            if target_hex(the(Knowledge), the(Plan).target) == shot.hex:
                words = _attack_hint(kick=shot.mounts == (KICK,)).format(key=key_for(Action("fire")))
        else:
            reach = max(shot.aim.odds, key=lambda odds: (not odds.obstacle, odds.weapon.ranges[2]))
            figure, words = "", _(reach.obstacle) if reach.obstacle else _("No weapon chosen")
        big = measure(figure, 22, "Bold") + 7 * bool(figure)
        width, height = round(big + measure(words)) + 18, 32 if figure else 24
        self.pin(point, box := Rect(-width // 2, -height - 4, width, height))
        sheet.box(box, PANEL, GOLD if figure else DANGER, 4)
        sheet.text(9 - width // 2, -4 - height // 2, figure, 22, GOLD, "Bold")
        sheet.text(9 - width // 2 + big, -4 - height // 2, words)


class CostTag(Tag):
    """What the path under the pointer costs in all."""

    def shows(self) -> object:
        preview = the(Preview)
        return (preview.hover, preview.hover_ways, the(Ground).gap) if preview.hover else None

    def paint(self, sheet: Sheet) -> None:
        preview = the(Preview)
        start, end = preview.hover[0], preview.hover[-1]
        x, y = centre(the(Ground), end.hex)
        words = _("{count} MP").format(count=end.stride.spent)
        turn, run = pgettext("the mech only rotates", "turn"), pgettext("the mech runs", "run")
        notes = [turn] * (end.hex == start.hex) + [run] * (end.stride.gait is Gait.RUN)
        if preview.hover_ways is not None:
            notes.append(
                _("{chance} to hit").format(chance=percent(preview.hover_ways)) if preview.hover_ways else _("no shot")
            )
        note, first = " · ".join(notes), measure(words, 16, "Bold")
        width = round(first + (measure(note, 13) + 7) * bool(note)) + 16
        self.pin((x, y + 30), box := Rect(-width // 2, 0, width, 24))
        sheet.box(box, PANEL, ICE, 4)
        sheet.text(8 - width // 2, 12, words, 16, weight="Bold")
        sheet.text(15 - width // 2 + first, 13, note, 13, GOLD)


class EdgeMarkers(Panel):
    """A marker at the edge of the map's area for each known enemy beyond it. A click looks there."""

    tier = Tier.TAGS + 1  # under the info box, which goes when the pointer reaches a marker

    def shows(self) -> object:
        return self._markers() or None

    def _markers(self) -> list[tuple[int, int, int, int, bool]]:
        known, viewport = the(Knowledge), the(Viewport)
        markers: list[tuple[int, int, int, int, bool]] = []
        at = layout(viewport)
        for handle, (_entity, shown) in sorted(shown_by_handle().items()) if known.playing else ():
            x, y = to_window(the(Camera), viewport, *centre(the(Ground), shown.unit.hex))
            hidden = contains(at.minimap, x, y) or not (
                -10 < x < viewport.width + 10 and at.bar.height < y < at.card.y + 20
            )
            if hidden and is_enemy(known, shown.unit):
                x = min(max(x, 16), viewport.width - 16)
                top = at.minimap.y + (at.minimap.height if x > at.minimap.x - 12 else 24)
                y = min(max(y, top + 16), (at.end_turn.y - 68 if x > at.end_turn.x - 12 else at.orders.y - 12) - 16)
                if all(abs(x - other[1]) + abs(y - other[2]) > 26 for other in markers):
                    markers.append((handle, round(x), round(y), shown.unit.seat, shown.unit.card is None))
        return markers

    def paint(self, sheet: Sheet) -> None:
        for handle, x, y, seat, covered in self._markers():
            sheet.side(seat, x, y - 2 * (seat == 1), 2.1)
            sheet.text(x, y, "?" if covered else "!", 14, INK, "Bold", CENTRE)
            sheet.spot(Rect(x - 12, y - 12, 24, 24), Action("look", handle), _("Look at the enemy that lies this way."))
