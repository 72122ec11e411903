"""The unit card: the selected mech as its plan leaves it, or any identified mech under the pointer."""

from typing import NamedTuple

from msgspec.structs import replace

from components.frontline.board import Hex
from components.frontline.scene import Cursor, Knowledge, Plan, Playback, Preview, Targeting
from components.frontline.tables import Design
from components.frontline.view import Card
from components.input import Action, Rect
from components.language import _, pgettext
from components.palette import BLUE, DANGER, GOLD, LINE, MUTED, SEATS, WELL
from components.scene import Viewport
from game.frontline.hud.build import build_rect
from game.frontline.hud.doll import doll, portrait
from game.frontline.hud.layout import layout
from game.frontline.hud.odds import odds_rect
from game.frontline.hud.tips import heat_tip, movement_tip
from game.frontline.hud.weapons import weapon_list
from game.ui.panel import Panel
from game.ui.sheet import RIGHT, Sheet, measure, wrap
from systems.frontline.rules.body import new_body, points_left
from systems.frontline.rules.heat import settled_heat, weapon_heat
from systems.frontline.rules.moving import pace_of
from systems.scene.drawing import figure, glow
from systems.scene.frontline.names import mech_name
from systems.scene.frontline.units import shown_by_handle
from systems.world import the

HEAT_CELLS = 16


class Subject(NamedTuple):
    handle: int
    seat: int
    hex: Hex
    card: Card
    selected: bool = False
    targeting: Targeting | None = None
    chosen: tuple[int, ...] | None = None


def subject() -> Subject | None:
    preview, place, shown = the(Preview), the(Cursor).hex, shown_by_handle()
    for _entity, other in shown.values():
        if other.unit.hex == place and other.unit.card and other.unit.handle != the(Plan).mech:
            return Subject(other.unit.handle, other.unit.seat, other.unit.hex, other.unit.card)
    if not (preview.unit and preview.card and preview.unit.handle in shown):
        return None
    on_screen = shown[preview.unit.handle][1].unit.card or preview.card  # damage shows when the shot lands, not before
    card = replace(preview.card, body=on_screen.body)
    return Subject(
        preview.unit.handle, preview.unit.seat, preview.trail[-1].hex, card, True, preview.targeting, the(Plan).mounts
    )


class UnitCard(Panel):
    def shows(self) -> object:
        at = layout(the(Viewport))
        mech = None if at.second == at.card and (odds_rect(at) or build_rect(at)) else subject()
        return mech and (mech, the(Playback).names.get(mech.handle))

    def paint(self, sheet: Sheet) -> None:
        mech, at = subject(), layout(sheet)
        assert mech
        design, (x, y, width, height) = the(Knowledge).land.tables.mechs[mech.card.design], at.card
        sheet.panel(at.card, LINE if mech.selected else SEATS[mech.seat])
        right, head = x + width - 14, 20 if at.compact else 24
        if not at.compact:
            sheet.box(Rect(x + 12, y + 12, 108, 124), WELL, radius=4)
            sheet.image(figure(glow(0, 0, 24, 28, SEATS[mech.seat] + "78", 11)), x + 66, y + 74)
            portrait(sheet, Rect(x + 18, y + 20, 96, 108), f"mechs/{design.model}_3", mech.seat)
            sheet.spot(Rect(x + 12, y + 12, 108, 124), Action("centre"), f"{_(design.name)}. {_(design.role)}")
        x += 14 if at.compact else 136
        sheet.side(mech.seat, x + 6, y + head)
        _title(sheet, x + 18, y + head, right - 232 - x, design, mech)
        _movement(sheet, Rect(right - 208, y + head - 10, 208, 22), mech.card)
        top = y + 2 * head - 5
        sheet.box(Rect(x, top, right - x, 1), LINE)
        room = y + height - top - 16
        doll(sheet, x + 39, top + 8, design, mech.card.body, min(1, round(room / 84, 2)))
        _armour(sheet, x + 90, top + 16, mech.card)
        _heat(sheet, Rect(x + 90, top + room - 26, 96, 34), mech)
        weapon_list(
            sheet, Rect(right - 208, top + 7, 208, room + 4), mech.card, mech.targeting, mech.chosen, mech.selected
        )


def _movement(sheet: Sheet, rect: Rect, card: Card) -> None:
    """A pip for each MP: blue to walk, gold to run, and dark once spent."""
    tables, y = the(Knowledge).land.tables, rect.y + 11
    pace = pace_of(tables, card)
    spent = pace.run if card.stride.halted else min(card.stride.spent, pace.run)
    usable = pace.walk if card.stride.must_walk else pace.run
    left = rect.x + sheet.caption(rect.x, y, pgettext("heading: movement points", "Move")) + 8
    words = _("{count} MP").format(count=max(0, usable - spent))
    sheet.text(rect.x + rect.width, y, words, 14, weight="SemiBold", align=RIGHT)
    pitch = min(26, (rect.x + rect.width - 42 - left) // max(1, pace.run))
    for pip in range(pace.run):
        colour = LINE if not spent <= pip < usable else BLUE if pip < pace.walk else GOLD
        sheet.box(Rect(round(left) + pip * pitch, y - 4, max(1, pitch - (3 if pitch > 8 else 1)), 8), colour, radius=2)
    sheet.spot(rect, tip=movement_tip(tables, pace))


def _armour(sheet: Sheet, x: float, y: float, card: Card) -> None:
    whole = new_body(the(Knowledge).land.tables.mechs[card.design])
    sheet.caption(x, y, _("Armour"))
    width = sheet.text(x, y + 17, str(points_left(card.body)), 18, weight="SemiBold")
    sheet.text(x + width + 4, y + 18, f"/ {points_left(whole)}", 13, MUTED)
    sheet.spot(
        Rect(x, y - 8, 96, 36), tip=_("Armour and structure left, in all. Point at the figure for each location.")
    )


def _heat(sheet: Sheet, rect: Rect, mech: Subject) -> None:
    """Solid up to the heat now, and pale up to what it will be."""
    land, card = the(Knowledge).land, mech.card
    mounts = mech.targeting.mounts if mech.targeting else ()
    now, danger = card.heat.level, land.tables.rules.heat.shutdown[0][0]
    settling = mech.seat in the(Knowledge).view.to_move
    after = settled_heat(land, card, mech.hex, mounts) if settling else now
    sheet.caption(rect.x, rect.y + 6, _("Heat"))
    words = str(now) if after == now else f"{now} → {after}"
    sheet.text(rect.x + rect.width, rect.y + 6, words, 13, DANGER if after >= danger else GOLD, "SemiBold", RIGHT)
    for cell in range(HEAT_CELLS):
        hot = DANGER if cell + 1 >= danger else GOLD
        colour = (
            hot
            if cell < min(now, after)
            else hot + "80"
            if cell < max(now, after)
            else DANGER + "40"
            if hot == DANGER
            else LINE
        )
        sheet.box(Rect(rect.x + 6 * cell, rect.y + 18, 5, 14), colour)
    sheet.spot(rect, tip=heat_tip(land, card, mech.hex, weapon_heat(land.tables, card, mounts), mounts))


def _title(sheet: Sheet, x: float, y: float, room: float, design: Design, mech: Subject) -> None:
    """A long name takes two lines. A mech of the campaign's company goes by its own, as in the squad."""
    name, shutdown = mech_name(mech.handle, design.name), mech.card.heat.shutdown
    state = _("Shut down") if shutdown else _("{tons} t").format(tons=design.tons)
    left = room - measure(state, 13) - 10
    size = next((size for size in (22, 19, 16) if measure(name, size, "Bold") <= left), 13)
    first, *rest = wrap(name, 0.95 * left, size) if size == 13 else [name]
    used = sheet.text(x, y - 6 * bool(rest), first, size, weight="Bold", room=left)
    if rest:
        used = max(used, sheet.text(x, y + 8, " ".join(rest), size, weight="Bold", room=left))
        sheet.spot(Rect(x, y - 12, left, 26), tip=name)
    sheet.text(x + used + 10, y + 2, state, 13, DANGER if shutdown else MUTED)
