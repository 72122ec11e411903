from components.frontline.scene import Knowledge, Plan, Playback, Preview
from components.frontline.view import Unit
from components.input import Action, Rect
from components.language import _
from components.palette import DANGER, GOLD, HOVER, ICE, LINE, MUTED, SEATS, TEXT, WELL, WHITE
from components.scene import Viewport
from game.frontline.hud.doll import portrait, short_name
from game.frontline.hud.layout import layout
from game.frontline.hud.odds import odds_rect
from game.ui import icons
from game.ui.panel import Panel
from game.ui.sheet import CENTRE, Sheet
from systems.scene.frontline.names import mech_name
from systems.scene.frontline.planning import may_order
from systems.scene.frontline.units import condition, shown_by_handle
from systems.world import the


def _squad() -> list[Unit]:
    seat = the(Knowledge).view.seat
    return [shown.unit for _handle, (_entity, shown) in sorted(shown_by_handle().items()) if shown.unit.seat == seat]


class SquadPanel(Panel):
    """The side's mechs: a panel of their own in a battle, and a strip over the build panel in a skirmish."""

    def shows(self) -> object:
        squad = [(unit.handle, unit.card and (unit.card.body, unit.card.heat, unit.card.armament)) for unit in _squad()]
        at = layout(the(Viewport))
        covered = odds_rect(at) and at.second != at.card
        return (
            (squad, the(Playback).names, the(Plan).mech, the(Preview).awaiting, may_order(the(Knowledge)))
            if squad and not covered
            else None
        )

    def paint(self, sheet: Sheet) -> None:
        at, squad = layout(sheet), _squad()
        rect = at.middle
        if rect is None:
            return
        if the(Knowledge).briefing.bases:
            pitch, y = (
                min(44, (rect.width + 3) // len(squad)),
                rect.y + (-48 if at.second == rect else rect.height - 42),
            )
            for index, unit in enumerate(squad):
                _member(sheet, Rect(rect.x + index * pitch, y, pitch - 3, 42), unit)
            return
        pitch = min(96, (rect.width - 18) // len(squad))
        sheet.panel(rect._replace(width=pitch * len(squad) + 18))
        sheet.caption(rect.x + 12, rect.y + 19, _("Squad"))
        for index, unit in enumerate(squad):
            _member(sheet, Rect(rect.x + 12 + index * pitch, rect.y + 32, pitch - 6, 104), unit)


def _member(sheet: Sheet, cell: Rect, unit: Unit) -> None:
    assert unit.card
    known, action, waiting = the(Knowledge), Action("select", unit.handle), unit.handle in the(Preview).awaiting
    design, named = known.land.tables.mechs[unit.card.design], cell.height > 60
    done, inset = may_order(known) and not waiting, 8 if named else 4
    sheet.box(
        cell, HOVER if action == sheet.lit else WELL, ICE if unit.handle == the(Plan).mech else "" if named else LINE, 4
    )
    frame = Rect(cell.x + 4, cell.y + inset - 2, cell.width - 8, cell.height - (42 if named else 11))
    portrait(sheet, frame, f"mechs/{design.model}_2", unit.seat, "#7C8696" if done else WHITE)
    if named:
        name, size = short_name(mech_name(unit.handle, design.name), cell.width - 4, 14)
        colour = MUTED if done else TEXT
        sheet.text(cell.x + cell.width / 2, cell.y + 80, name, size, colour, align=CENTRE, room=cell.width - 4)
    health = condition(design, unit.card)
    bar = Rect(cell.x + inset, cell.y + cell.height - inset - 3, cell.width - 2 * inset, 4)
    sheet.box(bar, LINE, radius=2)
    sheet.box(
        bar._replace(width=max(4, round(bar.width * health))), SEATS[unit.seat] if health > 0.45 else DANGER, radius=2
    )
    if waiting or unit.card.heat.shutdown:
        icon, colour = (icons.DISC, GOLD) if waiting else (icons.WARNING, DANGER)
        sheet.image(icon, cell.x + cell.width - inset - 3, cell.y + inset + 3, colour, 0.5 if waiting else 0.8)
    state = _("Awaits orders.") if waiting else _("Shut down.") if unit.card.heat.shutdown else ""
    sheet.spot(cell, action, f"{mech_name(unit.handle, design.name)}. {_(design.role)} {state}".strip())
