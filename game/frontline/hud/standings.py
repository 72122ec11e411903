"""The status bar's part for a skirmish: credits, relays, and each team's way to the winning score."""

from components.frontline.scene import Knowledge, Playback
from components.input import Rect
from components.language import _
from components.palette import DIM, GOLD, LINE, MUTED, NEUTRAL, SEATS
from game.ui import icons
from game.ui.sheet import Sheet
from systems.frontline.rules.bases import base_of, income, score_to_win, team_scores
from systems.world import the


def _roomy(sheet: Sheet) -> bool:
    return sheet.width >= 1100


def rule(sheet: Sheet, x: float, y: float) -> float:
    """A divider. Returns where the next part starts."""
    gap = 20 if _roomy(sheet) else 10
    sheet.box(Rect(round(x + gap), y - 10, 1, 20), LINE)
    return round(x + 2 * gap)


def standings(sheet: Sheet, x: float, y: float) -> None:
    x = _credits(sheet, x, y)
    briefing = the(Knowledge).briefing
    if the(Playback).shown.relays:
        x = rule(sheet, _relays(sheet, x, y), y) if sheet.width >= 800 else x
        x = _scores(sheet, x, y) if score_to_win(briefing) else x
    if sheet.width - x > 270 and the(Knowledge).playing and not briefing.mission:
        x = rule(sheet, x, y) if the(Playback).shown.relays else x
        sheet.text(
            x, y, _("Or destroy the enemy HQ") if the(Playback).shown.relays else _("Destroy the enemy HQ"), 14, MUTED
        )


def _credits(sheet: Sheet, x: float, y: float) -> float:
    known, shown = the(Knowledge), the(Playback).shown
    base, rules = base_of(known.view), known.land.tables.rules.bases
    if base is None:
        return x
    paid = income(known.land.tables, base.seat, shown.structures, shown.relays)
    sheet.image(icons.COIN, x + 8, y, GOLD)
    right = x + 23 + sheet.text(x + 23, y, str(base.credits), 18, weight="SemiBold") + 7
    right += sheet.text(
        right, y + 1, _("+{income} / round").format(income=paid) if _roomy(sheet) else f"+{paid}", 13, MUTED
    )
    tip = _("Credits. As your turn begins, the headquarters pays, and each relay that you hold adds {relay}.")
    sheet.spot(Rect(x, 0, right - x, 2 * y), tip=tip.format(relay=rules.relay_income))
    return rule(sheet, right, y)


def _relays(sheet: Sheet, x: float, y: float) -> float:
    right = x + (sheet.caption(x, y, _("Relays")) + 10 if _roomy(sheet) else 0)
    relays = sorted(the(Playback).shown.relays, key=lambda relay: (relay.seat is None, relay.seat or 0))
    pitch = min(18, (150 if _roomy(sheet) else 120) // len(relays))
    for relay in relays:
        if relay.seat is None:
            sheet.image(icons.MAST, right + 7, y, DIM)
        else:
            sheet.side(relay.seat, right + 7, y)
        right += pitch
    tip = _("End your turn with a mech beside a relay, and no enemy beside it, to take it. Decoys cannot.")
    sheet.spot(Rect(x, 0, right - x, 2 * y), tip=tip)
    return right


def _scores(sheet: Sheet, x: float, y: float) -> float:
    briefing = the(Knowledge).briefing
    goal, scores = score_to_win(briefing), team_scores(briefing, the(Playback).shown.scores)
    right = x + (sheet.caption(x, y, _("Score")) + 10 if _roomy(sheet) else 0)
    pitch = min(96, int(sheet.width - right - 120) // len(scores))
    for team, score in scores.items():
        colour = SEATS[seat := briefing.teams.index(team)]
        sheet.side(seat, right + 4, y, 0.75)
        sheet.text(right + 11, y, str(score), 18, colour, "SemiBold", room=pitch - 13)
        bar = Rect(round(right) + 35, y - 3, pitch - 45, 6)
        if bar.width > 12:
            sheet.box(bar, LINE, radius=2)
            sheet.box(bar._replace(width=bar.width * min(score, goal) // goal), colour, radius=2)
        right += pitch
    # Translators: it follows the score, as in "12 of 30".
    right += sheet.text(right, y + 1, _("of {goal}").format(goal=goal), 13, NEUTRAL)
    tip = _(
        "Each relay that you hold scores 1 as your turn ends. The leader wins once a round ends with {goal} or more."
    )
    sheet.spot(Rect(x, 0, right - x, 2 * y), tip=tip.format(goal=goal))
    return right
