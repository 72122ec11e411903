"""One seat's scene of a game of Ranks: its components, and the order of its systems."""

from random import Random

import esper

from components.input import Bindings
from components.link import Log
from components.match import SIDE_NAMES
from components.ranks.commands import Deploy, Resign, Sketch
from components.ranks.scene import Beliefs, Cursor, Draft, Hand, Hint, Knowledge, Playback, Stopwatch
from components.ranks.view import Briefing, View
from game.ai.ranks.setups import fill
from game.app import App
from game.controls import MENU_KEYS
from game.modes import HUMAN, bot_seed
from game.ranks.controls import CONTROLS, RANKS_KEYS
from game.ranks.hud.beliefs import BeliefCard, BeliefSystem, BeliefTags
from game.ranks.hud.debug import RANKS_OVERLAYS, SquareInspector, SquareNotesSystem
from game.ranks.hud.hint import HintSystem, gives_hints
from game.ranks.hud.layout import FramingSystem, layout
from game.ranks.hud.pages import AidsPage, RanksResult
from game.ranks.hud.panels import Buttons, StatusBar, StoryLine
from game.ranks.hud.setups import SetupsPage
from game.ranks.hud.trays import Trays
from game.screens.debug import ChunkOverlay, DebugPanel, FrameGraph, OverlaySystem, keys_for
from game.screens.match_pages import match_pages
from game.screens.menus import MenuSystem
from game.session import BaseSession, HostSystem
from game.ui.log import LogPanel
from game.ui.status import PAUSE
from systems.ranks.rules.armies import BARE
from systems.scene.animation import AnimationSystem, ClockSystem, GlideSystem
from systems.scene.input import InputSystem
from systems.scene.keys import bind
from systems.scene.ranks.cursor import CursorSystem
from systems.scene.ranks.editor import EditorSystem
from systems.scene.ranks.hint_arrow import HintArrowSystem
from systems.scene.ranks.knowing import has_turn, is_setting_up
from systems.scene.ranks.marks import MarkSystem
from systems.scene.ranks.orders import OrderSystem
from systems.scene.ranks.playback import PlaybackSystem
from systems.scene.ranks.squares import SquareSystem
from systems.scene.ranks.stopwatch import StopwatchSystem
from systems.scene.ranks.tokens import TokenSystem
from systems.scene.resigning import ResignSystem
from systems.world import swap, the


def board_scene(app: App, session: BaseSession, seat: int) -> list[esper.Processor]:
    link, view = session.links[seat], session.first_views[seat]
    esper.create_entity(link)
    populate(session.briefing, view, playing=seat in session.people)
    the(Bindings).keys = MENU_KEYS | keys_for(RANKS_OVERLAYS)
    bind(RANKS_KEYS)
    random = Random(bot_seed(session.options.seed, seat))  # the seat's own, so that it says nothing of the other's
    if is_setting_up(the(Knowledge)):
        sent = (command.ranks for command in reversed(link.unanswered) if isinstance(command, Sketch | Deploy))
        sketched = next(sent, dict(view.sketches).get(seat))
        swap(Draft(sketched or fill(session.briefing.army, BARE, random)))
    people = {side for side, player in enumerate(session.options.seats) if player == HUMAN}
    return [
        # From signals to commands.
        ClockSystem(),
        StopwatchSystem(people if session.online else {seat} & {*session.people}),
        InputSystem(),
        OverlaySystem(RANKS_OVERLAYS),
        FramingSystem(),
        CursorSystem(),
        EditorSystem(fill, random),
        OrderSystem(),
        ResignSystem(Resign(), lambda: has_turn(the(Knowledge))),
        MenuSystem(app, escape=PAUSE),
        # The rules world takes its steps: combat resolution, movement and the rest.
        HostSystem(session, seat),
        # From events to sprites.
        PlaybackSystem(),
        HintSystem(session, seat),
        BeliefSystem(session),
        GlideSystem(),
        TokenSystem(),
        MarkSystem(),
        HintArrowSystem(),
        AnimationSystem(),
        SquareNotesSystem(session),
        SquareSystem(),
        # The interface. The window's render system runs last.
        *(StatusBar(), Trays(), Buttons(gives_hints(session)), StoryLine(session.live)),
        LogPanel(lambda sheet: layout(sheet).log, lambda sheet: 0, lambda: not layout(app.viewport).compact),
        *(DebugPanel(RANKS_OVERLAYS), FrameGraph(), ChunkOverlay(), SquareInspector(session)),
        *(BeliefTags(), BeliefCard()),
        *(AidsPage(), SetupsPage(), RanksResult(session)),
        *match_pages(app, session, seat, CONTROLS, SIDE_NAMES, lambda sheet: layout(sheet).strip, crowded=True),
    ]


def populate(briefing: Briefing, view: View, playing: bool) -> None:
    """Everything in the scene comes from these two, and from the updates that follow."""
    for component in (
        Knowledge(briefing, view, playing),
        Playback(view),
        Cursor(),
        Hand(),
        Hint(),
        Beliefs({}),
        Draft(BARE),
        Stopwatch(),
        Log(),
    ):
        esper.create_entity(component)
