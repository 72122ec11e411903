"""The replay viewer's controls."""

from collections.abc import Callable, Sequence
from functools import partial

from components.input import Action, Input, Rect
from components.keys import Scheme
from components.language import N_, _
from components.match import REFEREE
from components.palette import BLUE, HOVER, ICE, INK, LINE, MUTED, NAVY, TEXT, WHITE
from components.scene import Tier
from game.app import App
from game.controls import REPLAY
from game.replay import SPEEDS, Replay
from game.ui import icons
from game.ui.panel import Panel
from game.ui.sheet import CENTRE, Sheet
from systems.scene.drawing import figure, polygon, stroke
from systems.scene.keys import bind, keys_named, with_key
from systems.world import the

PLAY, SEEK = Action("play"), Action("seek")
CONTROLS = (
    (N_("Drag on the bar"), N_("Go to any moment")),
    (N_("Middle drag, wheel"), N_("Scroll and zoom, on a map")),
)
PAUSED = figure(*(stroke([(x, -5), (x, 5)], WHITE, 3) for x in (-3, 3)))
BEFORE = figure(polygon([(6, -6), (-3, 0), (6, 6)], WHITE), stroke([(-5, -6), (-5, 6)], WHITE, 2))


def keys_for(replay: Replay) -> Scheme:
    return REPLAY if replay.mode.secrets else REPLAY.without("side")


class ReplayBar(Panel):
    tier = Tier.HUD + 2

    def __init__(self, app: App, replay: Replay, names: Sequence[str], strip: Callable[[Sheet], Rect]) -> None:
        super().__init__()
        self._app, self._replay, self._names, self._strip = app, replay, names, strip
        bind(keys_for(replay))

    def process(self) -> None:
        for action in the(Input).actions:
            self._act(self._replay, action)
        super().process()

    def _act(self, replay: Replay, action: Action) -> None:
        seats = replay.reader.open_seats
        match action.name, action.value:
            case "play", _:
                replay.playing = not replay.playing
                if replay.playing and replay.at_end:
                    self._go_to(0)
            case "moment", 1:
                replay.playing = False
                replay.advance()
            case "moment", -1:
                replay.playing = False
                self._go_to(replay.at - 1)
            case "seek", (share, _down):
                self._go_to(round(share * (len(replay.moments) - 1)))
            case "pace", None:
                replay.speed = SPEEDS[(SPEEDS.index(replay.speed) + 1) % len(SPEEDS)]
            case "pace", step:
                replay.speed = SPEEDS[min(max(SPEEDS.index(replay.speed) + step, 0), len(SPEEDS) - 1)]
            case "side", seat:
                seat = seats[(seats.index(replay.seat) + 1) % len(seats)] if seat is None else seat
                if seat != replay.seat:
                    self._app.go(partial(self._jump, seat, replay.commands))

    def _go_to(self, at: int) -> None:
        replay = self._replay
        at = min(max(at, 0), len(replay.moments) - 1)
        if at != replay.at:
            self._app.go(partial(self._jump, replay.seat, replay.moments[at]))

    def _jump(self, seat: int, commands: int) -> None:
        self._replay.jump(seat, commands)
        self._app.restage()

    def shows(self) -> object:
        return self._replay.at, self._replay.playing, self._replay.speed

    def paint(self, sheet: Sheet) -> None:
        replay, strip = self._replay, self._strip(sheet)
        sheet.panel(strip)
        x, y, seats = strip.x + 3, strip.y + strip.height / 2, replay.reader.open_seats

        def cell(width: int, action: Action, tip: str, on: bool = False) -> float:
            """Returns its middle."""
            nonlocal x
            rect, x = Rect(x, strip.y + 3, width, strip.height - 6), x + width + 1
            if on or action == sheet.lit:
                sheet.box(rect, NAVY if on else HOVER, ICE if action == sheet.lit else BLUE, 4)
            sheet.spot(rect, action, tip)
            return rect.x + width / 2

        sheet.image(BEFORE, cell(26, Action("moment", -1), _("Step back")), y, TEXT if replay.at else MUTED)
        tip = _("Pause") if replay.playing else _("Play")
        sheet.image(PAUSED if replay.playing else icons.GO, cell(32, PLAY, tip, on=True), y, WHITE)
        middle = cell(26, Action("moment", 1), _("Step forward"))
        sheet.image(icons.NEXT, middle, y, MUTED if replay.at_end else TEXT)

        rest = 44 + sum(35 if seat == REFEREE else 25 for seat in seats) * (len(seats) > 1)
        track = Rect(x + 10, strip.y, strip.x + strip.width - x - rest - 24, strip.height)
        done = round(track.width * replay.at / max(1, len(replay.moments) - 1))
        sheet.box(Rect(track.x, y - 3, track.width, 6), INK, LINE, 3)
        sheet.box(Rect(track.x, y - 3, done, 6), BLUE)
        sheet.image(icons.DISC, track.x + done, y, WHITE if sheet.lit == SEEK else ICE, 0.9)
        last = max(1, len(replay.moments) - 1)
        earlier, later = (Action(SEEK.name, ((replay.at + way * max(1, last // 20)) / last, 0)) for way in (-1, 1))
        sheet.spot(track, SEEK, drags=True, nudges=(earlier, later))
        x = track.x + track.width + 10

        middle = cell(40, Action("pace"), _("Speed ({keys})").format(keys=keys_named(REPLAY, "slower", "faster")))
        sheet.text(middle, y, f"{replay.speed:g}×", 14, ICE, "SemiBold", CENTRE)
        for seat in seats if len(seats) > 1 else ():
            action, on = Action("side", seat), seat == replay.seat
            if seat == REFEREE:
                middle = cell(34, action, with_key(_("See every side"), Action("side")), on)
                sheet.text(middle, y, _("All"), 14, TEXT if on else MUTED, align=CENTRE, room=30)
            else:
                tip = with_key(_("See what {side} saw").format(side=_(self._names[seat])), Action("side"))
                sheet.side(seat, cell(24, action, tip, on), y, 1.1)
