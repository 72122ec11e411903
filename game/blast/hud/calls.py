"""What is called out over the arena: the countdown, who is who, and the keys."""

from components.blast.scene import Pilot, Stage
from components.blast.tables import TICK_RATE
from components.blast.view import Phase
from components.images import Lettering
from components.input import Rect
from components.language import _
from components.match import SIDE_NAMES
from components.palette import DANGER, GOLD, ICE, INK, SEATS, TEXT
from components.scene import Camera, Label, Tier, Viewport
from game.blast.controls import SCHEMES, WAYS, schemes_of
from game.blast.hud.layout import BAR, strip
from game.ui.panel import Panel
from game.ui.sheet import CENTRE, Sheet, measure
from systems.scene.blast.orders import may_hurry
from systems.scene.blast.places import feet, unit
from systems.scene.blast.timing import count_shown, in_sudden_death, ticks_left
from systems.scene.camera import to_window
from systems.scene.drawing import figure, polygon
from systems.scene.keys import keys_named
from systems.world import each, the

GO, TAGGED = TICK_RATE // 2, TICK_RATE  # ticks into the fight for which each shows
POINTER = figure(polygon([(-6, 0), (6, 0), (0, 7)], "#FFFFFF"))


class Call(Panel):
    """Large outlined words with nothing behind them, so that they hide little of the fight."""

    tier = Tier.TAGS + 1

    def shows(self) -> tuple[str, int, str] | None:
        view, table = the(Stage).view, the(Stage).briefing.tables.rounds
        if count := count_shown(table, view):
            return str(count), 120, TEXT
        if view.phase is Phase.FIGHT and view.tick - view.since < GO:
            return _("Go!").upper(), 96, GOLD
        if in_sudden_death(table, view) and ticks_left(table, view) > table.wall_warning:
            return _("Sudden death").upper(), 52, DANGER
        return None

    def paint(self, sheet: Sheet) -> None:
        if call := self.shows():
            words, size, colour = call
            lettering = Lettering(words, size, "Bold", CENTRE, outlined=True)
            sheet.image(lettering, sheet.width / 2, sheet.height / 2 + 4, INK + "B0")
            sheet.labels.append(Label(lettering, sheet.width / 2, sheet.height / 2, colour))


class Tags(Panel):
    """The starts change each round, so each player's mech is pointed out."""

    tier = Tier.TAGS

    def shows(self) -> list[tuple[int, tuple[float, float]]] | None:
        stage, found = the(Stage), []
        view = stage.view
        if view.phase is Phase.COUNTDOWN or (view.phase is Phase.FIGHT and view.tick - view.since < TAGGED):
            for _entity, pilot in each(Pilot):
                if at := feet(stage, pilot.seat):
                    found.append((pilot.seat, to_window(the(Camera), the(Viewport), at[0], at[1] - 50 * unit(stage))))
        return found or None

    def paint(self, sheet: Sheet) -> None:
        people = [pilot.seat for _entity, pilot in each(Pilot)]
        for seat, (x, y) in self.shows() or ():
            words = _("You") if len(people) == 1 else _("Player {number}").format(number=people.index(seat) + 1)
            width, y = round(measure(words, 15, "Bold")) + 16, max(BAR + 30, round(y))
            left = min(max(2, round(x - width / 2)), sheet.width - width - 2)
            sheet.image(POINTER, round(x), y - 7, SEATS[seat])
            sheet.box(Rect(left, y - 28, width, 22), SEATS[seat], INK, 5)
            sheet.text(left + width / 2, y - 17, words, 15, INK, "Bold", CENTRE)


def _either(*controls: str) -> str:
    """One who plays alone has two sets of keys."""
    one, other = (keys_named(scheme, *controls) for scheme in schemes_of(0, 1))
    return one if one == other else _("{one} or {other}").format(one=one, other=other)


class KeyStrip(Panel):
    def shows(self) -> tuple[bool] | None:
        return (may_hurry(),) if each(Pilot) and not the(Stage).view.outcome else None

    def paint(self, sheet: Sheet) -> None:
        seats, rect = [pilot.seat for _entity, pilot in each(Pilot)], strip(sheet)
        if self.shows() == (True,):
            parts = [("", GOLD, _("Hold your bomb key to hurry the bots"))]
        elif len(seats) == 1:
            parts = [(_("Walk"), ICE, _either(*WAYS)), (_("Bomb"), ICE, _either("bomb"))]
        else:
            parts = [
                (_(SIDE_NAMES[seat]), SEATS[seat], f"{keys_named(keys, *WAYS)}, {keys_named(keys, 'bomb')}")
                for keys, seat in zip(SCHEMES, seats, strict=False)
            ]
        share = (sheet.width - 24 - sum(measure(name, 14, "SemiBold") + 22 for name, *_rest in parts)) / sum(
            measure(keys, 14, "Regular") for *_rest, keys in parts
        )
        line, x = sheet.blank(), 0.0
        for name, colour, keys in parts:
            x += line.text(x, 0, name, 14, colour, "SemiBold") + 6 * bool(name)
            x += (
                line.text(
                    x, 0, keys, 14, TEXT if name else colour, "Regular", room=share * measure(keys, 14, "Regular")
                )
                + 16
            )
        left = round((sheet.width - x + 16) / 2)
        sheet.panel(Rect(left - 12, rect.y + 1, round(x) + 8, rect.height - 2))
        sheet.paste(line, left, rect.y + rect.height / 2)
