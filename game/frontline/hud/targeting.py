"""The odds of a shot, with every modifier named, and the tags on the map."""

import esper

from components.frontline.commands import KICK
from components.frontline.forecast import Odds
from components.frontline.mech import Gait
from components.frontline.scene import Ground, Knowledge, Plan, Preview, Targeting
from components.images import Point
from components.input import Rect
from components.language import N_, _, ngettext
from components.palette import DANGER, DIM, GOLD, GOOD, ICE, LINE, MUTED, PANEL, TEXT
from components.scene import Anchor, Camera, Level, Position, Tier, Viewport
from game.frontline.hud.layout import layout
from game.frontline.hud.tips import percent
from game.ui.panel import Panel
from game.ui.sheet import CENTRE, RIGHT, Sheet, measure
from systems.dice import ways_to_reach
from systems.frontline.rules.heat import aim_penalty, roll_to_keep_running, settled_heat, slowing
from systems.frontline.rules.land import terrain_at
from systems.scene.camera import to_window
from systems.scene.frontline.layout import centre
from systems.scene.frontline.log import name_of
from systems.scene.frontline.planning import target_hex
from systems.world import the

WIDTH = 256
SIDES = {
    "front": N_("Strikes the front"),
    "left": N_("Strikes the left side"),
    "right": N_("Strikes the right side"),
    "rear": N_("Strikes the thin rear armour"),
}


def _signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


class OddsPanel(Panel):
    """Keeps to the side of the window away from the target, and lets the pointer through."""

    tier = Tier.POPUP

    def shows(self) -> object:
        preview = the(Preview)
        return (preview.targeting, preview.card, the(Plan).target, self._on_left()) if preview.targeting else None

    def _on_left(self) -> bool:
        shot, viewport = the(Preview).targeting, the(Viewport)
        return (
            shot is not None
            and to_window(the(Camera), viewport, *centre(the(Ground), shot.hex))[0] > viewport.width - WIDTH - 80
        )

    def paint(self, sheet: Sheet) -> None:
        shot, at, body = the(Preview).targeting, layout(sheet), sheet.blank()
        assert shot
        pitch = 15 if at.compact else 17
        y = _heading(body, shot, pitch)
        y = _modifiers(body, y, shot, pitch)
        y = _weapons(body, y, shot, pitch)
        height = _outlook(body, y, shot, pitch) + 2
        x = at.margin if self._on_left() else sheet.width - at.margin - WIDTH
        floor = (at.orders.y if self._on_left() or at.compact else at.end_turn.y - 68) - 8
        top = max(at.bar.height + 6, min(at.minimap.y + at.minimap.height + 8, floor - height))
        sheet.panel(Rect(x, top, WIDTH, height), GOLD if shot.mounts else LINE, solid=False)
        sheet.paste(body, x, top)


def _row(sheet: Sheet, y: float, words: str, figure: str, colour: str = MUTED, figure_colour: str = TEXT) -> None:
    used = sheet.text(WIDTH - 12, y, figure, 13, figure_colour, "SemiBold", RIGHT)
    sheet.text(12, y, words, 13, colour, room=WIDTH - 30 - used)


def _rule(sheet: Sheet, y: float) -> float:
    sheet.box(Rect(12, y - 6, WIDTH - 24, 1), LINE)
    return y + 6


def _heading(sheet: Sheet, shot: Targeting, pitch: int) -> float:
    land, aim = the(Knowledge).land, shot.aim
    hexes = ngettext("{count} hex", "{count} hexes", aim.distance).format(count=aim.distance)
    used = sheet.text(WIDTH - 12, 19, hexes, 14, ICE, "SemiBold", RIGHT)
    name = name_of(land, shot.enemy) if shot.enemy else _(terrain_at(land, shot.hex).name)
    sheet.text(12, 18, name, 17, weight="Bold", room=WIDTH - 32 - used)
    if blocker := aim.sightline.blocker:
        terrain = terrain_at(land, blocker)
        what = (
            _(terrain.name)
            if terrain.strength or aim.sightline.woods >= land.tables.rules.aiming.woods_block
            else _("Higher ground")
        )
        words, colour = _("Sight is blocked: {what}").format(what=what.lower()), DANGER
    elif aim.side:
        words, colour = _(SIDES[aim.side]), GOOD if aim.side == "rear" else MUTED
    else:
        words, colour = _("In sight") if shot.attackable else _("As against a contact standing there"), MUTED
    sheet.text(12, 20 + pitch, words, 13, colour, room=WIDTH - 24)
    return _rule(sheet, 20 + 2 * pitch)


def _modifiers(sheet: Sheet, y: float, shot: Targeting, pitch: int) -> float:
    guns = [odds for odds in shot.aim.odds[:KICK] if odds.modifiers]
    if not (guns or shot.aim.odds[KICK].modifiers):
        return y
    for name, amount in guns[0].modifiers[:1] if guns else ():
        _row(sheet, y, _(name), str(amount))
        y += pitch
    for name, amount in shot.aim.modifiers:
        _row(sheet, y, _(name), _signed(amount))
        y += pitch
    return _rule(sheet, y)


def _weapons(sheet: Sheet, y: float, shot: Targeting, pitch: int) -> float:
    for odds in shot.aim.odds:
        if odds.mount != KICK or odds.modifiers:
            y = _weapon(sheet, y, odds, odds.mount in shot.mounts, pitch)
    return _rule(sheet, y)


def _weapon(sheet: Sheet, y: float, odds: Odds, chosen: bool, pitch: int) -> float:
    sheet.text(12, y, "K" if odds.mount == KICK else str(odds.mount + 1), 12, ICE if chosen else DIM, "Bold")
    sheet.text(24, y, _(odds.weapon.name), 13, TEXT if chosen else MUTED, room=68)
    if not odds.modifiers:
        sheet.text(WIDTH - 12, y, _(odds.obstacle), 13, DIM, align=RIGHT)
        return y + pitch
    sheet.text(WIDTH - 12, y, percent(odds.ways), 14, GOLD if chosen else MUTED, "SemiBold", RIGHT)
    sheet.text(WIDTH - 48, y, f"{max(2, odds.needed)}+", 13, TEXT if chosen else MUTED, align=RIGHT)
    for name, amount in odds.modifiers if odds.mount == KICK else odds.modifiers[1:]:
        sheet.text(
            96, y, f"{_(name)} {amount if odds.mount == KICK else _signed(amount)}", 12, MUTED, "Regular", room=92
        )
        y += pitch
    return y


def _outlook(sheet: Sheet, y: float, shot: Targeting, pitch: int) -> float:
    land, preview = the(Knowledge).land, the(Preview)
    assert preview.card
    heat = settled_heat(land, preview.card, preview.trail[-1].hex, shot.mounts)
    risk = 36 - ways_to_reach(roll_to_keep_running(land.tables, heat))
    if risk:
        words, colour = _("Heat to come: {chance} to shut down").format(chance=percent(risk)), DANGER
    elif aim_penalty(land.tables, heat) or slowing(land.tables, heat):
        effects = (
            _("Heat to come: −{mp} MP, +{aim} aim") if aim_penalty(land.tables, heat) else _("Heat to come: −{mp} MP")
        )
        words, colour = effects.format(mp=slowing(land.tables, heat), aim=aim_penalty(land.tables, heat)), GOLD
    else:
        words, colour = _("Heat to come"), MUTED
    _row(sheet, y, _("Expected damage"), f"{shot.damage:.1f}", figure_colour=GOLD)
    _row(sheet, y + pitch, words, str(heat), colour)
    y += 2 * pitch
    if shot.enemy:
        if shot.answer is None:
            _row(sheet, y, _("It may return fire"), "?")
        elif shot.answer:
            _row(sheet, y, _("Expected return fire"), f"{shot.answer:.1f}", DANGER, DANGER)
        else:
            _row(sheet, y, _("It cannot return fire"), "", GOOD)
        y += pitch
    if shot.attackable and shot.mounts:
        locked = target_hex(the(Knowledge), the(Plan).target) == shot.hex
        words = _("Click it again, or press F, to fire") if locked else _("Click to target it")
        sheet.text(WIDTH / 2, y + 2, words, 13, ICE, align=CENTRE, room=WIDTH - 24)
        y += pitch + 2
    return y


class Tag(Panel):
    """A panel that is pinned to a point on the map."""

    tier = Tier.TAGS

    def pin(self, point: Point) -> None:
        esper.add_component(self.entity, Position(*point))
        esper.component_for_entity(self.entity, Level).anchor = Anchor.PINNED


class ChanceTag(Tag):
    """The best chosen weapon's chance, over the target."""

    def shows(self) -> object:
        shot = the(Preview).targeting
        return (shot, the(Ground).gap) if shot and shot.attackable else None

    def paint(self, sheet: Sheet) -> None:
        shot = the(Preview).targeting
        assert shot
        x, y = centre(the(Ground), shot.hex)
        self.pin((x, y - 100))
        if shot.mounts:
            figure, words = percent(max(shot.aim.odds[mount].ways for mount in shot.mounts)), _("to hit")
        else:
            reach = max(shot.aim.odds, key=lambda odds: (not odds.obstacle, odds.weapon.ranges[2]))
            figure, words = "", _(reach.obstacle) if reach.obstacle else _("No weapon chosen")
        big = measure(figure, 22, "Bold") + 7 * bool(figure)
        width, height = round(big + measure(words)) + 18, 32 if figure else 24
        sheet.box(Rect(-width // 2, -height - 4, width, height), PANEL, GOLD if figure else DANGER, 4)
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
        self.pin((x, y + 30))
        words = _("{count} MP").format(count=end.stride.spent)
        notes = [_("turn")] * (end.hex == start.hex) + [_("run")] * (end.stride.gait is Gait.RUN)
        if preview.hover_ways is not None:
            notes.append(
                _("{chance} to hit").format(chance=percent(preview.hover_ways)) if preview.hover_ways else _("no shot")
            )
        note, first = " · ".join(notes), measure(words, 16, "Bold")
        width = round(first + (measure(note, 13) + 7) * bool(note)) + 16
        sheet.box(Rect(-width // 2, 0, width, 24), PANEL, ICE, 4)
        sheet.text(8 - width // 2, 12, words, 16, weight="Bold")
        sheet.text(15 - width // 2 + first, 13, note, 13, GOLD)
