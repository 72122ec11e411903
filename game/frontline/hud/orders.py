"""The row of order buttons."""

from components.frontline.commands import KICK, Step
from components.frontline.scene import Knowledge, Plan, Preview
from components.input import Action, Rect
from components.language import _, pgettext
from components.palette import BLUE, GOLD, ICE
from components.scene import Viewport
from game.frontline.hud.layout import layout
from game.frontline.hud.odds import odds_rect
from game.ui import icons
from game.ui.panel import Panel
from game.ui.sheet import Sheet
from game.ui.widgets import button
from systems.scene.frontline.planning import may_order
from systems.world import the


class OrderBar(Panel):
    def shows(self) -> object:
        card = the(Preview).card
        if not (card and may_order(the(Knowledge))) or card.armament.fired or card.heat.shutdown:
            return None
        return (
            self._enabled(),
            the(Plan).jumping,
            the(Plan).sapping,
            the(Plan).mounts,
            card.design,
            odds_rect(layout(the(Viewport))),
        )

    def _enabled(self) -> dict[str, bool]:
        plan, preview = the(Plan), the(Preview)
        first, stride, shot = preview.trail[0].stride, preview.trail[-1].stride, preview.targeting
        mobile = not stride.halted and stride.spent < preview.pace.run
        return {
            "turn": mobile or plan.jump is not None,
            "back": mobile and stride.spent < preview.pace.walk,
            "jump": preview.pace.jump > 0 and not first.spent and not first.halted,
            "undo": plan.before is not None or plan.target is not None or plan.jumping or plan.sapping,
            "mine": True,
            "go": len(preview.trail) > 1,
            "kick": bool(shot and shot.attackable and shot.aim.odds[KICK].ways),
            "fire": bool(shot and shot.attackable and shot.mounts),
        }

    def paint(self, sheet: Sheet) -> None:
        plan, can, at = the(Plan), self._enabled(), layout(sheet)
        buttons = [
            ("turn", "", icons.LEFT, Action("step", Step.LEFT), _("Turn left, for 1 MP"), ""),
            ("turn", "", icons.RIGHT, Action("step", Step.RIGHT), _("Turn right, for 1 MP"), ""),
            (
                "back",
                pgettext("order: walk backwards", "Back"),
                icons.BACK,
                Action("step", Step.BACK),
                _("Back up one hex. The mech cannot then run"),
                "",
            ),
            (
                "jump",
                _("Jump"),
                icons.JUMP,
                Action("jump"),
                _("Choose where to land, then turn for free"),
                BLUE * plan.jumping,
            ),
            ("undo", _("Undo"), icons.UNDO, Action("undo"), _("Take back the last step of the plan"), ""),
            ("go", _("Move"), icons.GO, Action("go"), _("Carry out the plan"), ICE),
            (
                "kick",
                pgettext("order", "Kick"),
                None,
                Action("weapon", KICK),
                _("Choose a kick in place of the weapons"),
                BLUE * (plan.mounts == (KICK,)),
            ),
            ("fire", _("Fire"), icons.SIGHTS, Action("fire"), _("Carry out the plan and attack the target"), GOLD),
        ]
        card = the(Preview).card
        if card and the(Knowledge).land.tables.mechs[card.design].finds:
            tip = _("Lay a mine beside the plan's end, or clear one there, in place of attacking")
            buttons[3] = (
                "mine",
                pgettext("order: lay a mine", "Mine"),
                icons.MINE,
                Action("mine"),
                tip,
                BLUE * plan.sapping,
            )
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
