"""The bar along the top: each mech's wins and gear, and the round's clock."""

from components.blast.scene import Stage
from components.blast.things import Kind
from components.blast.view import Phase
from components.input import Rect
from components.language import N_, _
from components.palette import DANGER, DIM, MUTED, SEATS, TEXT, WELL, WHITE
from game.blast.hud.badges import name_of, portrait, wins
from game.blast.hud.layout import BAR
from game.ui.panel import Panel
from game.ui.sheet import CENTRE, Sheet
from game.ui.status import status_bar
from systems.scene.blast.timing import in_sudden_death, seconds_left
from systems.world import the

CLOCK, MENU = 64, 56  # pixels
TIPS = {
    Kind.BOMB: N_("Bombs that can be out at once"),
    Kind.RANGE: N_("Cells that a flame reaches"),
    Kind.SPEED: N_("Speed"),
    Kind.KICK: N_("Walk into a bomb to kick it"),
    Kind.SHIELD: N_("Stops one flame"),
}


class Bar(Panel):
    def shows(self) -> object:
        view = the(Stage).view
        return view.gear, view.tallies, [body is None for body in view.bodies]

    def paint(self, sheet: Sheet) -> None:
        status_bar(sheet, Rect(0, 0, sheet.width, BAR))
        for seat, rect in enumerate(_places(sheet)[1]):
            _card(sheet, rect, the(Stage), seat)


class RoundClock(Panel):
    def shows(self) -> object:
        view, table = the(Stage).view, the(Stage).briefing.tables.rounds
        return view.round, view.phase is Phase.INTERVAL or seconds_left(table, view)

    def paint(self, sheet: Sheet) -> None:
        view, table, x = the(Stage).view, the(Stage).briefing.tables.rounds, _places(sheet)[0]
        words = "–" if view.phase is Phase.INTERVAL else "{}:{:02}".format(*divmod(seconds_left(table, view), 60))
        sheet.caption(x, 13, _("Round {number}").format(number=view.round), align=CENTRE)
        sheet.text(x, 35, words, 26, DANGER if in_sudden_death(table, view) else TEXT, "Bold", CENTRE)


def _places(sheet: Sheet) -> tuple[float, list[Rect]]:
    """The clock's middle, and the cards on either side of it."""
    seats = len(the(Stage).briefing.teams)
    left, clock = (seats + 1) // 2, CLOCK if sheet.width < 900 else CLOCK + 32
    width = min(240, (sheet.width - MENU - clock - 4) // (2 * left))
    start = min((sheet.width - clock) // 2, sheet.width - MENU - clock - 2 - left * width) - left * width
    cards = [Rect(start + seat * width + clock * (seat >= left) + 2, 5, width - 4, BAR - 10) for seat in range(seats)]
    return start + left * width + clock / 2, cards


def _card(sheet: Sheet, rect: Rect, stage: Stage, seat: int) -> None:
    gear, table, standing = stage.view.gear[seat], stage.briefing.tables.mechs, stage.view.bodies[seat] is not None
    sheet.box(rect, WELL, SEATS[seat] + ("A0" if standing else "30"), 5)
    x, right, roomy = rect.x + 6, rect.x + rect.width - 4, rect.width >= 190
    if roomy:
        portrait(sheet, x + 18, rect.y + rect.height / 2, seat, 0.34, standing)
        x += 44
    gap, needed = 14 if roomy else 11, stage.briefing.wins
    colour = SEATS[seat] if standing else DIM
    sheet.side(seat, x + 4, rect.y + 12, 0.75, colour)
    sheet.text(
        x + 11,
        rect.y + 12,
        name_of(stage, seat, brief=not roomy),
        14,
        colour,
        "SemiBold",
        room=right - x - 11 - gap * needed,
    )
    wins(sheet, right, rect.y + 12, stage.view.tallies[seat].wins, needed, gap)
    counts = {
        Kind.BOMB: gear.bombs,
        Kind.RANGE: gear.range,
        Kind.SPEED: (gear.speed - table.speed) // table.speed_gain + 1,
    }
    held, side = {Kind.KICK: gear.kick, Kind.SHIELD: gear.shield}, 20 if roomy else 16
    for kind in Kind:
        width = side + (13 if roomy else 11) * (kind in counts) + 2 * roomy
        if held.get(kind, True):
            sheet.image(f"blast/pickup_{kind}", x + side / 2, rect.y + 33, WHITE if standing else DIM, side / 44)
            sheet.spot(Rect(x, rect.y + 22, width, 20), tip=_(TIPS[kind]))
        if kind in counts:
            sheet.text(x + side + 2, rect.y + 32, str(counts[kind]), 13, TEXT if standing else MUTED, "SemiBold")
        x += width
