"""The bar along the top, and End Turn."""

from dataclasses import astuple

from components.frontline.scene import Aids, Knowledge, Playback, Preview
from components.input import Action, Rect
from components.language import _, ngettext
from components.match import REFEREE
from components.palette import DANGER, GOLD, ICE, MUTED
from game.frontline.hud.layout import layout
from game.frontline.hud.standings import rule, standings
from game.ui import icons
from game.ui.panel import Panel
from game.ui.sheet import CENTRE, Sheet, measure
from game.ui.status import status_bar, turn_pill
from game.ui.widgets import button, main_button
from systems.frontline.rules.bases import base_of
from systems.scene.frontline.orders import may_end_turn
from systems.scene.frontline.planning import is_kept_in_the_dark
from systems.world import the

ENDLESS = 1000  # rounds; a limit that nobody will meet is not shown


class StatusBar(Panel):
    def shows(self) -> object:
        view = the(Playback).shown
        return view.round, view.to_move, view.wrecks, view.scores, view.relays, base_of(the(Knowledge).view)

    def paint(self, sheet: Sheet) -> None:
        known, view, at = the(Knowledge), the(Playback).shown, layout(sheet)
        bar, y, limit = at.bar, at.bar.height / 2, known.briefing.tables.rules.round_limit
        status_bar(sheet, bar)
        x = at.margin + 4.0
        x += 0 if at.compact and known.briefing.bases else sheet.caption(x, y, _("Round")) + 8
        x += sheet.text(x, y, f"{view.round:02}", 22, weight="Bold") + 5
        x += sheet.text(x, y + 2, f"/ {limit}" if limit < ENDLESS else "", 13, MUTED) + 16
        tip = (
            _("After round {limit}, the score decides.")
            if known.briefing.bases
            else _("After round {limit}, surviving value decides.")
        )
        decides = known.briefing.mission and known.briefing.mission.decides
        tip = _("The objectives must be met by the end of round {limit}.") if decides else tip
        sheet.spot(Rect(0, 0, x, bar.height), tip=tip.format(limit=limit))
        x = rule(sheet, turn_pill(sheet, x, y, view, known.playing), y)
        if known.briefing.bases or view.relays:
            standings(sheet, x, y)
        elif not known.briefing.mission:
            self._objective(sheet, x, y, at.compact)

    def _objective(self, sheet: Sheet, x: float, y: float, compact: bool) -> None:
        view, briefing = the(Playback).shown, the(Knowledge).briefing
        if view.seat == REFEREE:
            words = _("Watching") if is_kept_in_the_dark(the(Knowledge)) else _("Watching, with every side in view")
            sheet.text(x, y, words, 14, MUTED, room=sheet.width - x - 64)
            return
        if not compact:
            x += sheet.caption(x, y, _("Objective")) + 16
        enemies = [seat for seat, team in enumerate(briefing.teams) if team != briefing.teams[view.seat]]
        down, fielded = (
            sum(wreck.seat in enemies for wreck in view.wrecks),
            sum(briefing.fielded[seat] if briefing.fielded else len(briefing.tables.rules.force) for seat in enemies),
        )
        sheet.image(icons.RING, x + 7, y, MUTED)
        x += 22 + sheet.text(x + 22, y, _("Destroy the enemy mechs"), room=sheet.width - x - 130)
        sheet.text(x + 8, y, f"{down} / {fielded}", 14, GOLD, "SemiBold")


class FogLine(Panel):
    """Tells a spectator why the map is empty."""

    def shows(self) -> object:
        return is_kept_in_the_dark(the(Knowledge)) or None

    def paint(self, sheet: Sheet) -> None:
        words = _("Fog hides the armies until the match ends, or until every player lets spectators see.")
        width = min(sheet.width - 16, round(measure(words, 14)) + 28)
        rect = Rect((sheet.width - width) // 2, sheet.height - 42, width, 30)
        sheet.panel(rect, solid=False)
        sheet.text(sheet.width / 2, rect.y + 15, words, 14, ICE, align=CENTRE, room=width - 8)


class TurnPanel(Panel):
    def shows(self) -> object:
        known = the(Knowledge)
        return (
            (may_end_turn(known), len(the(Preview).awaiting), astuple(the(Aids)), known.view.outcome)
            if known.playing
            else None
        )

    def paint(self, sheet: Sheet) -> None:
        rect, active, waiting = layout(sheet).end_turn, may_end_turn(the(Knowledge)), len(the(Preview).awaiting)
        row = Rect(rect.x, rect.y - 34, rect.width, 28)
        if waiting:
            words = ngettext("{count} mech awaits orders", "{count} mechs await orders", waiting).format(count=waiting)
            button(sheet, row, words, Action("next"), _("Select the next one"), icons.NEXT, size=13)
        elif active:
            sheet.panel(row)
            sheet.text(
                row.x + row.width / 2,
                row.y + 14,
                _("All mechs have orders"),
                13,
                MUTED,
                align=CENTRE,
                room=row.width - 8,
            )
        tip = _("Mark each hex with a dot for every known enemy that could shoot at it without moving")
        accent = DANGER if the(Aids).threats else ""
        at, row = layout(sheet), row._replace(y=row.y - 34)
        if base_of(the(Knowledge).view) and at.second == at.card:
            row = row._replace(width=row.width // 2 - 2)
            opened = ICE if the(Aids).building else GOLD
            button(
                sheet,
                row._replace(x=row.x + row.width + 4),
                _("Build"),
                Action("build_panel"),
                _("Show the build options and the queue"),
                icons.COIN,
                opened,
                13,
            )
        button(sheet, row, _("Threats"), Action("threats"), tip, icons.WARNING, accent, 13)
        tip = _("Carry out the plan, settle heat and pass the turn")
        if the(Knowledge).view.outcome:
            main_button(sheet, rect, _("Result"), Action("page", "result"))
        else:
            main_button(sheet, rect, _("End turn"), Action("end_turn") if active else None, tip)
