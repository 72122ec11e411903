"""Match set-up, over the very map that will be played."""

from functools import cache

import esper
from msgspec.structs import replace

from components.frontline.scene import Ground
from components.input import Action, Input, Rect
from components.language import _
from components.match import Options
from components.palette import MUTED, NEUTRAL, SEATS
from game.app import App
from game.frontline.hud.minimap import MAST, SQUARE, fit, map_picture, spot_of
from game.frontline.maps import MapEntry, catalogue
from game.frontline.mode import FRONTLINE
from game.frontline.setup import prepare
from game.screens.lobby import WIDTH, changed, debug_tick, listed, lobby_panel, side_rows, start_row
from game.screens.menus import new_seed
from game.session import Session
from game.ui.panel import Panel
from game.ui.sheet import Sheet, wrap
from game.ui.widgets import button, choice, tick
from systems.frontline.rules.land import survey
from systems.world import swap, the


@cache
def _maps() -> dict[str, MapEntry]:
    return {entry.key: entry for entry in catalogue()}


def ground_for(options: Options) -> Ground:
    briefing = prepare(options).briefing
    return Ground(survey(briefing.board, briefing.tables))


class LobbySystem(esper.Processor):
    """Keeps the chosen options playable, and the ground behind the panel in step with them."""

    def __init__(self, app: App) -> None:
        last = app.options
        options = _playable(replace(last, seats=listed(last.seats), seed=new_seed(), rules=()))
        self._app, self._entity = app, esper.create_entity(options, ground_for(options))

    def process(self) -> None:
        for action in the(Input).actions:
            before = the(Options)
            options = _playable(changed(before, action))
            swap(options)
            if (before.map, before.seed, len(before.seats), before.battle) != (
                options.map,
                options.seed,
                len(options.seats),
                options.battle,
            ):
                esper.add_component(self._entity, ground_for(options))
            if action.name == "start":
                self._start(options)

    def _start(self, options: Options) -> None:
        self._app.go(lambda: self._app.open_match(Session(FRONTLINE, options)))


def _playable(options: Options) -> Options:
    """Every seat has a team, and the map has a start for it."""
    fitting = [key for key, entry in _maps().items() if entry.most_sides >= len(options.seats)]
    chosen = options.map if options.map in fitting else Options().map if Options().map in fitting else fitting[0]
    return replace(options, map=chosen, teams=options.teams or tuple(range(len(options.seats))))


class LobbyPanel(Panel):
    def shows(self) -> object:
        return the(Options)

    def paint(self, sheet: Sheet) -> None:
        options, (x, room, gap, row) = the(Options), lobby_panel(sheet)
        y = (sheet.height - 8 * row - 4 * gap - 190) // 2
        sheet.text(x, y + 16, _("New match"), 26, weight="Bold")
        kinds = [(False, _("Skirmish")), (True, _("Battle"))]
        choice(sheet, Rect(x + room - 200, y + 2, 200, row - 6), "battle", kinds, options.battle)
        about = (
            _("Four mechs a side, and no bases. The last side standing wins.")
            if options.battle
            else _("Build an army, then hold the relays or storm their base.")
        )
        sheet.text(x, y + 48, about, 14, MUTED, room=room)
        tip = _("Sides on one team share what they see, and win together.")
        y = side_rows(sheet, Rect(x, y + 64 + gap, room, row), options, tip) + gap
        sheet.caption(x, y + 6, _("Map"))
        _map_buttons(sheet, Rect(x, y + 18, room, 3 * row), options)
        y += 18 + 3 * row + gap
        tip = _("Enemies are hidden until sensors find them, and unknown until they are close or fire.")
        tick(sheet, Rect(x - 4, y, room // 2, 26), _("Fog of war"), options.fog, Action("fog", not options.fog), tip)
        debug_tick(sheet, Rect(x + room // 2, y, room // 2, 26), options)
        start_row(sheet, x, y + row + gap, room, _("Deploy"))
        _map_card(sheet, _maps()[options.map])


def _map_buttons(sheet: Sheet, rect: Rect, options: Options) -> None:
    entries = list(_maps().values())
    columns = -(-len(entries) // 3)
    width, height = (rect.width + 4) // columns, rect.height // 3
    for index, entry in enumerate(entries):
        cell = Rect(rect.x + index % columns * width, rect.y + index // columns * height, width - 4, height - 5)
        if entry.most_sides >= len(options.seats):
            choice(sheet, cell, "map", [(entry.key, _(entry.title))], options.map)
        else:
            button(sheet, cell, _(entry.title), None, _("For {count} sides at most.").format(count=entry.most_sides))


def _map_card(sheet: Sheet, entry: MapEntry) -> None:
    land, width = the(Ground).land, min(280, sheet.width - WIDTH - 20)
    lines = len(wrap(_(entry.description), width - 24, 13))
    height = width * 3 // 4 + 62 + 17 * lines + 40 * entry.generated
    margin = 10 if width < 280 else 24
    x, y = sheet.width - width - margin, sheet.height - height - margin
    sheet.panel(Rect(x, y, width, height))
    rect = fit(land, Rect(x + 4, y + 4, width - 8, width * 3 // 4))
    sheet.image(map_picture(land, None, int(rect.width), int(rect.height)), rect.x, rect.y)
    for relay in land.board.relays:
        sheet.image(MAST, *spot_of(land, rect, relay), NEUTRAL, 1.2)
    for seat, start in enumerate(land.board.starts):
        sheet.image(SQUARE, *spot_of(land, rect, start), SEATS[seat], 1.7)
    y += width * 3 // 4 + 20
    sheet.text(x + 12, y, _(entry.title), 17, weight="Bold", room=width - 24)
    size = _("{columns} × {rows} hexes").format(columns=entry.columns, rows=entry.rows)
    below = sheet.paragraph(x + 12, y + 20, f"{size}\n{_(entry.description)}", width - 24)
    if entry.generated:
        button(sheet, Rect(x + 12, below, width - 24, 32), _("Another one"), Action("reroll"))
