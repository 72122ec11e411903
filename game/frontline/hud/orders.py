"""The row of order buttons, and the squad."""

from components.frontline.commands import KICK, Step
from components.frontline.scene import Knowledge, Plan, Preview
from components.frontline.view import Unit
from components.input import Action, Rect
from components.language import _
from components.palette import BLUE, DANGER, GOLD, HOVER, ICE, LINE, MUTED, SEATS, TEXT, WELL, WHITE
from components.scene import Viewport
from game.frontline.hud.doll import portrait
from game.frontline.hud.layout import layout
from game.frontline.hud.odds import odds_rect
from game.ui import icons
from game.ui.panel import Panel
from game.ui.sheet import CENTRE, Sheet
from game.ui.widgets import button
from systems.scene.frontline.planning import may_order
from systems.scene.frontline.units import condition, shown_by_handle
from systems.world import the


class OrderBar(Panel):
    def shows(self) -> object:
        card = the(Preview).card
        if not (card and may_order(the(Knowledge))) or card.armament.fired or card.heat.shutdown:
            return None
        return self._enabled(), the(Plan).jumping, the(Plan).mounts, odds_rect(layout(the(Viewport)))

    def _enabled(self) -> dict[str, bool]:
        plan, preview = the(Plan), the(Preview)
        first, stride, shot = preview.trail[0].stride, preview.trail[-1].stride, preview.targeting
        mobile = not stride.halted and stride.spent < preview.pace.run
        return {
            "turn": mobile or plan.jump is not None,
            "back": mobile and stride.spent < preview.pace.walk,
            "jump": preview.pace.jump > 0 and not first.spent and not first.halted,
            "undo": plan.before is not None or plan.target is not None or plan.jumping,
            "go": len(preview.trail) > 1,
            "kick": bool(shot and shot.attackable and shot.aim.odds[KICK].ways),
            "fire": bool(shot and shot.attackable and shot.mounts),
        }

    def paint(self, sheet: Sheet) -> None:
        plan, can, at = the(Plan), self._enabled(), layout(sheet)
        buttons = [
            ("turn", "", icons.LEFT, Action("step", Step.LEFT), _("Turn left, for 1 MP (Q)"), ""),
            ("turn", "", icons.RIGHT, Action("step", Step.RIGHT), _("Turn right, for 1 MP (E)"), ""),
            (
                "back",
                _("Back"),
                icons.BACK,
                Action("step", Step.BACK),
                _("Back up one hex. The mech cannot then run (B)"),
                "",
            ),
            (
                "jump",
                _("Jump"),
                icons.JUMP,
                Action("jump"),
                _("Choose where to land, then turn for free (J)"),
                BLUE * plan.jumping,
            ),
            ("undo", _("Undo"), icons.UNDO, Action("undo"), _("Take back the last click of the plan (Z)"), ""),
            ("go", _("Move"), icons.GO, Action("go"), _("Carry out the plan (Space)"), ICE),
            (
                "kick",
                _("Kick"),
                None,
                Action("weapon", KICK),
                _("Choose a kick in place of the weapons (K)"),
                BLUE * (plan.mounts == (KICK,)),
            ),
            ("fire", _("Fire"), icons.SIGHTS, Action("fire"), _("Carry out the plan and attack the target (F)"), GOLD),
        ]
        (x, y, width, height), odds = at.orders, odds_rect(at)
        if odds and odds.x == x:
            y = odds.y - height - 6
        share = (width + 4) / sum(2 if words else 1.15 for _name, words, *_rest in buttons)
        for name, words, icon, action, tip, accent in buttons:
            span = share * (2 if words else 1.15)
            rect = Rect(round(x), y, round(x + span) - round(x) - 4, height)
            button(
                sheet, rect, words, action if can[name] else None, tip, None if words and at.compact else icon, accent
            )
            x += span


def _squad() -> list[Unit]:
    seat = the(Knowledge).view.seat
    return [shown.unit for _handle, (_entity, shown) in sorted(shown_by_handle().items()) if shown.unit.seat == seat]


class SquadPanel(Panel):
    def shows(self) -> object:
        squad = [(unit.handle, unit.card and (unit.card.body, unit.card.heat, unit.card.armament)) for unit in _squad()]
        at = layout(the(Viewport))
        covered = (odds := odds_rect(at)) and odds.x != at.card.x
        return (squad, the(Plan).mech, the(Preview).awaiting) if squad and not covered else None

    def paint(self, sheet: Sheet) -> None:
        rect, squad = layout(sheet).middle, _squad()
        if rect is None:
            return
        pitch = min(96, (rect.width - 18) // len(squad))
        sheet.panel(rect._replace(width=pitch * len(squad) + 18))
        sheet.caption(rect.x + 12, rect.y + 19, _("Squad"))
        for index, unit in enumerate(squad):
            _member(sheet, Rect(rect.x + 12 + index * pitch, rect.y + 32, pitch - 6, 104), unit)


def _member(sheet: Sheet, cell: Rect, unit: Unit) -> None:
    assert unit.card
    known, action, waiting = the(Knowledge), Action("select", unit.handle), unit.handle in the(Preview).awaiting
    design, middle = known.land.tables.mechs[unit.card.design], cell.x + cell.width / 2
    done = may_order(known) and not waiting
    sheet.box(cell, HOVER if action == sheet.lit else WELL, ICE if unit.handle == the(Plan).mech else "", 4)
    portrait(
        sheet,
        Rect(cell.x + 4, cell.y + 6, cell.width - 8, 62),
        f"mechs/{design.model}_2",
        unit.seat,
        "#7C8696" if done else WHITE,
    )
    sheet.text(middle, cell.y + 80, _(design.name), 14, MUTED if done else TEXT, align=CENTRE, room=cell.width - 4)
    health, bar = condition(design, unit.card), Rect(cell.x + 8, cell.y + 92, cell.width - 16, 5)
    sheet.box(bar, LINE, radius=2)
    sheet.box(
        bar._replace(width=max(4, round(bar.width * health))), SEATS[unit.seat] if health > 0.45 else DANGER, radius=2
    )
    if waiting or unit.card.heat.shutdown:
        icon, colour = (icons.DISC, GOLD) if waiting else (icons.WARNING, DANGER)
        sheet.image(icon, cell.x + cell.width - 11, cell.y + 11, colour, 0.6 if waiting else 1)
    state = _("Awaits orders.") if waiting else _("Shut down.") if unit.card.heat.shutdown else ""
    sheet.spot(cell, action, f"{_(design.role)} {state}".strip())
