"""Match set-up, over the very map that will be played."""

from functools import cache
from pathlib import Path

import esper
from msgspec.structs import replace

from components.errors import UserError
from components.frontline.scene import Ground
from components.frontline.view import Briefing
from components.input import Action, Input, Rect
from components.language import _
from components.match import Options
from components.palette import MUTED, NEUTRAL, SEATS
from game.app import Purpose
from game.frontline.hud.minimap import MAST, SQUARE, fit, map_picture, spot_of
from game.frontline.maps import MapEntry, catalogue, own_folder, own_maps
from game.frontline.setup import prepare
from game.screens.lobby import WIDTH, changed, debug_tick, listed, lobby_panel, side_rows, start_row
from game.ui.panel import Panel
from game.ui.sheet import Sheet, wrap
from game.ui.widgets import button, choice, stepped, stepper, tick
from systems.frontline.rules.land import survey
from systems.scene.notices import notify
from systems.world import swap, the


@cache
def _maps() -> dict[str, MapEntry]:
    return {entry.key: entry for entry in catalogue()}


def ground_for(options: Options) -> Ground:
    briefing = prepare(options).briefing
    return Ground(survey(briefing.board, briefing.tables))


class Shelf:
    """The maps to choose from. The player's own may be large, so they are read only when asked for."""

    def __init__(self) -> None:
        self.own: dict[str, MapEntry] = {}

    def __getitem__(self, key: str) -> MapEntry:
        return (_maps() | self.own)[key]

    def read_own(self) -> bool:
        """Returns whether it had a fault to tell of."""
        entries, faults = own_maps()
        self.own = {entry.key: entry for entry in entries}
        if faults:
            notify(str(faults[0]))
        return bool(faults)

    def own_for(self, sides: int) -> dict[str, str]:
        return {key: entry.title for key, entry in self.own.items() if entry.most_sides >= sides}

    def playable(self, options: Options) -> Options:
        """Every seat has a team, and the map has a start for it."""
        fitting = [key for key, entry in (_maps() | self.own).items() if entry.most_sides >= len(options.seats)]
        chosen = options.map if options.map in fitting else Options().map if Options().map in fitting else fitting[0]
        return replace(options, map=chosen, teams=options.teams or tuple(range(len(options.seats))))


class LobbySystem(esper.Processor):
    """Keeps the chosen options playable, and the ground behind the panel in step with them."""

    def __init__(self, shelf: Shelf) -> None:
        last = the(Purpose).first
        if Path(last.map).parent == own_folder():
            shelf.read_own()
        options = shelf.playable(replace(last, seats=listed(last.seats), rules=()))
        self._shelf, self._entity = shelf, esper.create_entity(options, ground_for(options))

    def process(self) -> None:
        for action in the(Input).actions:
            try:
                self._act(the(Options), self._first_own() if action.name == "own maps" else stepped(action))
            except UserError as error:
                notify(str(error))

    def _first_own(self) -> Action:
        sides = len(the(Options).seats)
        if not self._shelf.read_own() and not self._shelf.own_for(sides):
            notify(_("You have no map for {count} sides in {folder}").format(count=sides, folder=own_folder()))
        return Action("map", next(iter(self._shelf.own_for(sides)), the(Options).map))

    def _act(self, before: Options, action: Action) -> None:
        options = self._shelf.playable(changed(before, action))
        if _land_of(before) != _land_of(options):
            esper.add_component(self._entity, ground_for(options))
        swap(options)


def _land_of(options: Options) -> object:
    return options.map, options.seed, len(options.seats), options.battle


def describe(options: Options, briefing: Briefing) -> list[str]:
    return [
        _(_maps()[options.map].title) if options.map in _maps() else options.map.removesuffix(".toml"),
        _("{columns} × {rows} hexes").format(columns=briefing.board.columns, rows=briefing.board.rows),
        _("Skirmish") if briefing.bases else _("Battle"),
        _("Fog of war") if briefing.fog else _("No fog"),
    ]


class LobbyPanel(Panel):
    def __init__(self, shelf: Shelf) -> None:
        super().__init__()
        self._shelf = shelf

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
        _map_buttons(sheet, Rect(x, y + 18, room, 3 * row), options, self._shelf.own_for(len(options.seats)))
        y += 18 + 3 * row + gap
        tip = _("Enemies are hidden until sensors find them, and unknown until they are close or fire.")
        tick(sheet, Rect(x - 4, y, room // 2, 26), _("Fog of war"), options.fog, Action("fog", not options.fog), tip)
        debug_tick(sheet, Rect(x + room // 2, y, room // 2, 26), options)
        start_row(sheet, x, y + row + gap, room, _("Deploy"))
        _map_card(sheet, self._shelf[options.map])


def _map_buttons(sheet: Sheet, rect: Rect, options: Options, own: dict[str, str]) -> None:
    """The player's own maps take what is left of the last row."""
    entries = list(_maps().values())
    columns = len(entries) // 3 + 1
    width, height = (rect.width + 4) // columns, rect.height // 3
    for index, entry in enumerate(entries):
        cell = Rect(rect.x + index % columns * width, rect.y + index // columns * height, width - 4, height - 5)
        if entry.most_sides >= len(options.seats):
            choice(sheet, cell, "map", [(entry.key, _(entry.title))], options.map)
        else:
            button(sheet, cell, _(entry.title), None, _("For {count} sides at most.").format(count=entry.most_sides))
    taken = len(entries) % columns
    rest = Rect(rect.x + taken * width, rect.y + 2 * height, (columns - taken) * width - 4, height - 5)
    if options.map in own:
        stepper(sheet, rest, "map", own, options.map)
    else:
        button(sheet, rest, _("Your own maps"), Action("own maps"), _("The map files in the game's maps folder."))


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
