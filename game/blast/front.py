"""Setting up a match of Blast, beside the arena that will be played."""

from contextlib import closing, suppress
from os.path import isfile
from pathlib import Path

import esper
from msgspec.structs import replace

from components.blast.arena import Arena
from components.blast.scene import Stage
from components.blast.view import Briefing
from components.errors import UserError
from components.input import Action, Input, Rect
from components.language import N_, _
from components.match import REFEREE, Options
from components.palette import MUTED
from components.scene import Viewport
from game.app import App, Purpose, Screens
from game.blast.arenas import GENERATED, SUFFIXES, arena_choices, arena_notes, read_any_arena
from game.blast.fight import fight_scene, stage_for, theme_for
from game.blast.hud.debug import BLAST_OVERLAYS
from game.blast.hud.layout import FramingSystem
from game.blast.mode import BLAST
from game.blast.setup import DEFAULTS, WINS, chosen, theme_name
from game.dropping import BRING
from game.learn.guides import guide_pages
from game.screens.lobby import (
    WIDTH,
    changed,
    debug_tick,
    listed,
    lobby_pages,
    lobby_panel,
    lobby_systems,
    side_rows,
    start_row,
)
from game.screens.notes import Notes, notes_button
from game.screens.picker import Picking, pick
from game.ui import icons
from game.ui.panel import Panel
from game.ui.sheet import RIGHT, Sheet
from game.ui.widgets import button, choice, stepped, stepper
from resources.file_kinds import Kind, kind_of
from resources.themes import load_theme, theme_names, theme_title
from systems.scene.blast.mechs import MechSystem
from systems.scene.blast.tiles import TileSystem
from systems.scene.notices import notify
from systems.world import swap, the

FIRST_SEATS = "human", "normal", "easy", "easy"


def lobby_scene(app: App) -> list[esper.Processor]:
    last, arenas, themes = the(Purpose).first, dict(arena_choices()), theme_names()
    with suppress(UserError):  # the last match's arena may be gone, or another mode's map
        if isfile(last.map):  # noqa: PTH113 (pathlib may raise)
            arenas[last.map] = read_any_arena(Path(last.map)).arena.name
    seats = FIRST_SEATS if last == Options(seed=last.seed) else listed(last.seats)
    rules = tuple(rule for rule in last.rules if rule[0] in DEFAULTS)
    first = Options(seats, seed=last.seed, debug=last.debug, teams=last.teams or tuple(range(len(seats))))
    esper.create_entity(
        replace(first, map=last.map if last.map in arenas else first.map, rules=rules), _stage(first), Notes("", ())
    )
    if the(Options) != first:
        _preview(the(Options))
    panel = LobbyPanel(arenas, themes)
    front = *lobby_systems(app, BLAST), LobbySystem(panel)
    arena = FramingSystem(_beside_panel), MechSystem(), TileSystem()
    return [*front, *arena, panel, *guide_pages(BLAST), *lobby_pages()]


def _beside_panel(window: Viewport) -> Rect:
    margin = (window.width - WIDTH) // 24
    return Rect(WIDTH + margin, margin, window.width - WIDTH - 2 * margin, window.height - 2 * margin)


def _stage(options: Options) -> Stage:
    with closing(BLAST.start(options)) as match:
        return stage_for(match.briefing, match.view(REFEREE), theme_for(match.briefing))


def _preview(options: Options) -> None:
    """A broken arena or theme of the player's can be chosen, to learn what is wrong with it, and passed over."""
    try:
        swap(_stage(options))
        swap(Notes(_(the(Stage).briefing.arena.name), arena_notes(options)))
    except UserError as error:
        notify(str(error))


class LobbySystem(esper.Processor):
    def __init__(self, panel: LobbyPanel) -> None:
        self._panel = panel

    def process(self) -> None:
        for action in the(Input).actions:
            before, action = the(Options), stepped(action)
            options = changed(before, action)
            if action.name in DEFAULTS:
                options = replace(options, rules=tuple((chosen(options) | {action.name: action.value}).items()))
            elif action.name == "pick map":
                pick(Picking(_("Open an arena"), SUFFIXES))
            elif action.name == BRING:
                for path in reversed(action.value):  # all are offered, and the first is chosen
                    options = self._brought(options, path)
            if options != before:
                swap(options)
                _preview(options)

    def _brought(self, options: Options, path: Path) -> Options:
        key = str(path.absolute())
        try:
            if kind_of(path) is Kind.THEME:
                self._panel.themes[key] = theme_name(load_theme(key).name)
                return replace(options, rules=tuple((chosen(options) | {"theme": key}).items()))
            self._panel.arenas[key] = read_any_arena(path).arena.name
        except UserError as error:
            notify(str(error))
            return options
        return replace(options, map=key)


class LobbyPanel(Panel):
    def __init__(self, arenas: dict[str, str], themes: list[str]) -> None:
        super().__init__()
        self.arenas = {key: _(title) for key, title in arenas.items()}
        self.themes = {"": _("The arena's own")} | {name: theme_title(name) for name in themes}

    def shows(self) -> object:
        return the(Options)

    def paint(self, sheet: Sheet) -> None:
        options, (x, room, gap, row) = the(Options), lobby_panel(sheet)
        rules, arena = chosen(options), the(Stage).briefing.arena
        y = (sheet.height - 8 * row - 5 * gap - 170) // 2
        sheet.text(x, y + 16, _("New match of Blast"), 26, weight="Bold")
        sheet.text(x, y + 46, _("Plant bombs, take cover, and be the last mech standing."), 14, MUTED, room=room)
        y = side_rows(sheet, Rect(x, y + 58 + gap, room, row), options, _("One team wins its rounds together.")) + gap
        generated, half = options.map in GENERATED, room // 2
        sheet.caption(x, y + 6, _("Arena"))
        sheet.text(x + room, y + 6, _size_of(arena), 13, MUTED, "Regular", RIGHT)
        stepper(sheet, Rect(x, y + 18, room - 150, row - 5), "map", self.arenas, options.map)
        tip = _("Open an arena file, ours or Granatier's. You can also drop one on the window.")
        button(sheet, Rect(x + room - 144, y + 18, 32, row - 5), "", Action("pick map"), tip, icons.FOLDER)
        tip = "" if generated else _("For a generated arena.")
        button(
            sheet,
            Rect(x + room - 106, y + 18, 106, row - 5),
            _("Another one"),
            Action("reroll") if generated else None,
            tip,
        )
        y += 18 + row + gap
        sheet.caption(x, y + 6, _("Theme"))
        stepper(sheet, Rect(x, y + 18, half, row - 5), "theme", self.themes, rules["theme"])
        sheet.caption(x + half + 12, y + 6, _("Rounds to win"))
        choice(sheet, Rect(x + half + 12, y + 18, half - 12, row - 5), "wins", [(n, n) for n in WINS], rules["wins"])
        y += 18 + row + gap
        debug_tick(sheet, Rect(x - 4, y, half, 26), options)
        if the(Notes).notes:
            notes_button(sheet, Rect(x + half + 12, y - 2, half - 12, 30), the(Notes))
        start_row(sheet, x, y + row + gap, room, _("Fight"))


def describe(_options: Options, briefing: Briefing) -> list[str]:
    return [_(briefing.arena.name), _size_of(briefing.arena), _("Rounds to win: {count}").format(count=briefing.wins)]


def _size_of(arena: Arena) -> str:
    return _("{columns} × {rows} cells").format(columns=arena.columns, rows=arena.rows)


SCREENS = Screens(
    lobby=lobby_scene,
    match=fight_scene,
    summary=N_("Bombs and crates in real time. Two to four players."),
    describe=describe,
    overlays=BLAST_OVERLAYS,
    editor="game.blast.editor.kit:editor_kit",
)
