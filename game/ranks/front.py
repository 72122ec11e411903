"""Setting up a game of Ranks, beside a board with the chosen armies on it."""

from random import Random

import esper
from msgspec.structs import replace

from components.input import Action, Input, Rect
from components.language import N_, _
from components.match import Options
from components.palette import MUTED
from components.ranks.commands import Deploy
from components.ranks.scene import Knowledge, Playback
from components.ranks.view import Briefing, View
from components.scene import Viewport
from game.ai.ranks.setups import fill
from game.app import App, Purpose, Screens
from game.learn.guides import guide_pages
from game.ranks.board import board_scene, populate
from game.ranks.hud.debug import RANKS_OVERLAYS
from game.ranks.hud.layout import frame_board
from game.ranks.mode import RANKS
from game.ranks.setup import CHOICES, chosen, prepare
from game.screens.lobby import WIDTH, debug_tick, listed, lobby_panel, lobby_systems, seat_row, start_row
from game.ui.hints import NoticePanel, Tooltip
from game.ui.panel import Panel
from game.ui.sheet import RIGHT, Sheet
from game.ui.widgets import choice
from systems.ranks.rules.armies import BARE
from systems.scene.ranks.squares import SquareSystem
from systems.scene.ranks.tokens import TokenSystem
from systems.world import swap, the

RULES = {  # a title and a hint for each rule, and the names of its words
    "army": (N_("Army"), N_("40, 8 or 10 pieces a side"), (N_("Classic"), N_("Barrage"), N_("Duel"))),
    "two-square": (
        N_("Two-square rule"),
        N_("Moves in a row back and forth"),
        (N_("3 moves"), N_("5 moves"), N_("Off")),
    ),
    "clock": (N_("Clock"), N_("For each person's whole game"), (N_("None"), N_("5 min"), N_("15 min"), N_("30 min"))),
}


def _display(options: Options) -> View:
    """Two armies that will not be those played."""
    match = RANKS.start(options)
    for seat in match.to_move:
        match.step(seat, Deploy(fill(match.briefing.army, BARE, Random(seat))))
    match.close()
    view: View = match.view(0)
    return view


def lobby_scene(app: App) -> list[esper.Processor]:
    last = the(Purpose).first
    rules = tuple(rule for rule in last.rules if rule[0] in CHOICES)  # the last match may have been of another mode
    options = Options(listed(last.seats[:2]), seed=last.seed, debug=last.debug, rules=rules)
    esper.create_entity(options)
    populate(prepare(options), _display(options), playing=False)
    front = *lobby_systems(app, RANKS), LobbySystem()
    return [*front, TokenSystem(), SquareSystem(), LobbyPanel(), *guide_pages(RANKS), NoticePanel(), Tooltip()]


class LobbySystem(esper.Processor):
    def process(self) -> None:
        viewport = the(Viewport)
        frame_board(Rect(WIDTH, 0, max(480, viewport.width - WIDTH), viewport.height))
        for action in the(Input).actions:
            self._act(the(Options), action)

    def _act(self, options: Options, action: Action) -> None:
        match action.name, action.value:
            case "player", (seat, player):
                swap(replace(options, seats=(player, options.seats[1]) if seat == 0 else (options.seats[0], player)))
            case "debug", on:
                swap(replace(options, debug=on))
            case "rule", (rule, word):
                swap(replace(options, rules=tuple((chosen(options) | {rule: word}).items())))
                the(Knowledge).view = the(Playback).shown = _display(the(Options))


class LobbyPanel(Panel):
    def shows(self) -> object:
        return the(Options)

    def paint(self, sheet: Sheet) -> None:
        options, (x, room, gap, row) = the(Options), lobby_panel(sheet)
        y = (sheet.height - 6 * row - 6 * gap - 190) // 2
        sheet.text(x, y + 16, _("New game of Ranks"), 26, weight="Bold")
        sheet.text(x, y + 48, _("Find and take the enemy's Flag. You see only their backs."), 14, MUTED, room=room)
        y += 64 + gap
        for seat in range(2):
            seat_row(sheet, Rect(x, y + seat * row, room, row - 5), options, seat)
        y += 2 * row + gap
        for rule, (title, hint, names) in RULES.items():
            sheet.caption(x, y + 6, _(title))
            sheet.text(x + room, y + 6, _(hint), 13, MUTED, "Regular", RIGHT)
            words = [((rule, word), _(name)) for word, name in zip(CHOICES[rule], names, strict=True)]
            choice(sheet, Rect(x, y + 18, room, row - 5), "rule", words, (rule, chosen(options)[rule]))
            y += 20 + row + gap
        debug_tick(sheet, Rect(x - 4, y, room // 2, 26), options)
        start_row(sheet, x, y + row + gap, room, _("Begin"))


def describe(options: Options, _briefing: Briefing) -> list[str]:
    words = chosen(options)
    return [
        _("{rule}: {choice}").format(rule=_(title), choice=_(name))
        for rule, (title, _hint, names) in RULES.items()
        for word, name in zip(CHOICES[rule], names, strict=True)
        if word == words[rule]
    ]


SCREENS = Screens(
    lobby=lobby_scene,
    match=board_scene,
    summary=N_("Two armies face down, and a flag to find. In turns, for two."),
    describe=describe,
    overlays=RANKS_OVERLAYS,
)
