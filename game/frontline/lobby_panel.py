"""What Frontline's match set-up shows."""

from components.frontline.scenario import DIFFICULTIES
from components.frontline.scene import Ground
from components.input import Action, Rect
from components.language import _
from components.match import Options
from components.palette import BLUE, GOLD, MUTED, NEUTRAL
from components.scene import Menu
from game.frontline.hud.minimap import MAST, fit, map_picture, spot_of
from game.frontline.lobby_units import UnitsPage
from game.frontline.shelf import Shelf
from game.screens.lobby import PLAYERS, WIDTH, debug_tick, lobby_panel, side_rows, start_row
from game.screens.notes import Notes, notes_button
from game.ui.panel import Panel
from game.ui.sheet import Sheet, wrap
from game.ui.widgets import button, choice, stepper, tick
from systems.world import the

MOST_LINES = 7  # of a map's description


class LobbyPanel(Panel):
    def __init__(self, shelf: Shelf) -> None:
        super().__init__()
        self._shelf = shelf

    def shows(self) -> object:
        return the(Options), len(self._shelf.others), self._shelf[the(Options).map], tuple(the(Menu).pages[:1])

    def paint(self, sheet: Sheet) -> None:
        options, (x, room, gap, row) = the(Options), lobby_panel(sheet)
        y = (sheet.height - 8 * row - 4 * gap - 190) // 2
        sheet.text(x, y + 16, _("New match"), 26, weight="Bold")
        kinds = [(False, _("Skirmish")), (True, _("Battle"))]
        about = (
            _("Four mechs a side, and no bases. The last side standing wins.")
            if options.battle
            else _("Build an army, then hold the relays or storm their base.")
        )
        if self._shelf[options.map].scenario:
            levels, about = (
                [(level, _(PLAYERS[level])) for level in DIFFICULTIES],
                _("A scenario, with its own sides and objectives."),
            )
            level = dict(options.rules).get("difficulty", "normal")
            choice(sheet, Rect(x + room - 200, y + 2, 200, row - 6), "difficulty", levels, level)
        else:
            choice(sheet, Rect(x + room - 200, y + 2, 200, row - 6), "battle", kinds, options.battle)
        sheet.text(x, y + 48, about, 14, MUTED, room=room)
        tip = _("Sides on one team share what they see, and win together.")
        y = side_rows(sheet, Rect(x, y + 64 + gap, room, row), options, tip) + gap
        sheet.caption(x, y + 6, _("Map"))
        _map_buttons(sheet, Rect(x, y + 18, room, 3 * row), options, self._shelf)
        y += 18 + 3 * row + gap
        tip = _("Enemies are hidden until sensors find them, and unknown until they are close or fire.")
        tick(sheet, Rect(x - 4, y, room // 2, 26), _("Fog of war"), options.fog, Action("fog", not options.fog), tip)
        debug_tick(sheet, Rect(x + room // 2, y, room // 2, 26), options)
        start_row(sheet, x, y + row + gap, room, _("Deploy"))
        _map_card(sheet, self._shelf, options)


def _map_buttons(sheet: Sheet, rect: Rect, options: Options, shelf: Shelf) -> None:
    """The ways to other maps take what is left of the last row."""
    entries = list(shelf.listed.values())
    columns = (len(entries) + 2) // 3 + 1
    width, height = (rect.width + 4) // columns, rect.height // 3
    for index, entry in enumerate(entries):
        cell = Rect(rect.x + index % columns * width, rect.y + index // columns * height, width - 4, height - 5)
        if entry.most_sides >= len(options.seats):
            choice(sheet, cell, "map", [(entry.key, _(entry.title))], options.map)
        else:
            button(sheet, cell, _(entry.title), None, _("For {count} sides at most.").format(count=entry.most_sides))
    other = shelf.others.get(options.map)
    ways = (
        (_("Scenarios"), "scenarios", "", other and shelf.among_scenarios(other.key)),
        (
            _("Your maps"),
            "own maps",
            _("Those in the game's maps folder, and those of mods."),
            other and not shelf.among_scenarios(other.key),
        ),
        (
            _("Open a file"),
            "pick map",
            _("A map, scenario or MegaMek board. You can also drop one on the window."),
            False,
        ),
    )
    for index, (words, name, tip, chosen) in enumerate(ways, columns - len(ways)):
        cell = Rect(rect.x + index * width, rect.y + 2 * height, width - 4, height - 5)
        button(sheet, cell, words, Action(name), tip, accent=BLUE if chosen else "")


def _map_card(sheet: Sheet, shelf: Shelf, options: Options) -> None:
    """In the lower right corner, with the button for the players' own mechs in the upper."""
    entry, notes = shelf[options.map], the(Notes)
    group = list(shelf.group(shelf.among_scenarios(entry.key))) if entry.key in shelf.others else []
    land, width = the(Ground).land, min(280, sheet.width - WIDTH - 20)
    about = wrap(entry.description and _(entry.description), width - 24, 13)[:MOST_LINES]
    lines, buttons = len(about) * any(about), entry.generated + (len(group) > 1) + bool(notes.notes)
    height = width * 3 // 4 + 62 + 17 * lines + 40 * buttons
    margin = 10 if width < 280 else 24
    x, y = sheet.width - width - margin, sheet.height - height - margin
    mechs = _("Your own mechs: {count}").format(count=len(options.units)) if options.units else _("Your own mechs")
    button(
        sheet,
        Rect(x, margin, width, 36),
        mechs,
        Action("page", UnitsPage.name),
        accent=GOLD * bool(options.units),
        size=15,
    )
    sheet.panel(Rect(x, y, width, height))
    rect = fit(land, Rect(x + 4, y + 4, width - 8, width * 3 // 4))
    sheet.image(map_picture(land, None, int(rect.width), int(rect.height)), rect.x, rect.y)
    for relay in land.board.relays:
        sheet.image(MAST, *spot_of(land, rect, relay), NEUTRAL, 1.2)
    for seat, start in enumerate(land.board.starts):
        sheet.side(seat, *spot_of(land, rect, start))
    y += width * 3 // 4 + 20
    sheet.text(x + 12, y, _(entry.title), 17, weight="Bold", room=width - 24)
    size = _("{columns} × {rows} hexes").format(columns=land.board.columns, rows=land.board.rows)
    below = sheet.paragraph(x + 12, y + 20, "\n".join([size, *about[:lines]]), width - 24)
    if entry.generated:
        button(sheet, Rect(x + 12, below, width - 24, 32), _("Another one"), Action("reroll"))
    if notes.notes:
        notes_button(sheet, Rect(x + 12, below, width - 24, 32), notes)
    if len(group) > 1:
        places = {key: _("{page} of {pages}").format(page=at, pages=len(group)) for at, key in enumerate(group, 1)}
        stepper(sheet, Rect(x + 12, below + 40 * bool(notes.notes), width - 24, 32), "map", places, entry.key)
