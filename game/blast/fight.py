"""The scene of a match of Blast: its components, its keys, and the order of its systems."""

from weakref import WeakKeyDictionary

import esper

from components.blast.scene import Pilot, Stage
from components.blast.view import Briefing, View
from components.errors import UserError
from components.input import Bindings
from components.language import _
from components.match import SIDE_NAMES
from components.scene import Menu
from components.themes import Theme
from game.app import App
from game.blast.controls import CONTROLS, ONLINE_CONTROLS, SCHEMES, PilotKeysSystem
from game.blast.hud.bar import Bar, RoundClock
from game.blast.hud.calls import Call, KeyStrip, Tags
from game.blast.hud.debug import BLAST_OVERLAYS, CellInspector, CellOverlaySystem
from game.blast.hud.layout import FramingSystem, strip
from game.blast.hud.scores import BlastResult, Scoreboard
from game.blast.setup import theme_name
from game.controls import MENU_KEYS
from game.screens.debug import ChunkOverlay, DebugPanel, FrameGraph, OverlaySystem, keys_for
from game.screens.match_pages import match_pages
from game.screens.menus import MenuSystem
from game.session import BaseSession
from game.ticking import real_time_host
from game.ui.status import PAUSE
from resources.themes import load_theme, theme_names
from resources.typed_files import as_key
from systems.blast.rules.layout import layout_of
from systems.scene.animation import AnimationSystem, ClockSystem, GlideSystem
from systems.scene.blast.bombs import BombSystem
from systems.scene.blast.falling_walls import FallingWallSystem
from systems.scene.blast.flames import FlameSystem
from systems.scene.blast.mechs import MechSystem
from systems.scene.blast.orders import OrderSystem
from systems.scene.blast.pickups import PickUpSystem
from systems.scene.blast.playback import PlaybackSystem
from systems.scene.blast.prediction import PredictionSystem
from systems.scene.blast.rehearsal import RehearsalSystem
from systems.scene.blast.tiles import TileSystem
from systems.scene.input import InputSystem
from systems.scene.keys import bind
from systems.scene.notices import notify
from systems.scene.physics import PhysicsSystem
from systems.world import swap, the

_themes: WeakKeyDictionary[BaseSession, Theme] = WeakKeyDictionary()  # a replay makes a new scene at every seek


def fight_scene(app: App, session: BaseSession, seat: int) -> list[esper.Processor]:
    if session not in _themes:
        _themes[session] = theme_for(session.briefing, session.live and not (session.online or session.source))
    esper.create_entity(session.links[seat], stage_for(session.briefing, session.first_views[seat], _themes[session]))
    people = [Pilot(person) for person in session.people]
    for pilot in people:
        esper.create_entity(pilot)
    blur = {"blur": PAUSE} if people and not session.online else {}
    swap(Bindings(MENU_KEYS | keys_for(BLAST_OVERLAYS) | blur))
    bind(*SCHEMES[: max(2, len(people))])
    if people and session.source:  # a loaded fight waits until the players are ready
        the(Menu).pages.append(PAUSE.value)
    return [
        # From signals to commands.
        ClockSystem(),
        PilotKeysSystem(),
        InputSystem(),
        OverlaySystem(BLAST_OVERLAYS),
        OrderSystem(),
        MenuSystem(app, escape=PAUSE),
        # The rules world takes the ticks that are due: movement, fuses, explosions and the rest.
        real_time_host(session, seat),
        # From views and events to sprites.
        PlaybackSystem(seat if len(people) == 1 else None),
        *(PredictionSystem(pilot.seat) for pilot in people if session.online),
        FramingSystem(),
        *(MechSystem(), BombSystem(), FlameSystem(), PickUpSystem(), FallingWallSystem(), RehearsalSystem()),
        *(GlideSystem(), AnimationSystem(), PhysicsSystem()),
        CellOverlaySystem(session),
        TileSystem(),
        # The interface. The window's render system runs last.
        *(Bar(), RoundClock(), Call(), Tags(), KeyStrip(), Scoreboard(session), BlastResult(session)),
        *(DebugPanel(BLAST_OVERLAYS), FrameGraph(), ChunkOverlay(), CellInspector(session)),
        *match_pages(app, session, seat, ONLINE_CONTROLS if session.online else CONTROLS, SIDE_NAMES, strip),
    ]


def stage_for(briefing: Briefing, view: View, theme: Theme) -> Stage:
    return Stage(briefing, layout_of(briefing.arena), theme, view, view, view.tick)


def theme_for(briefing: Briefing, chosen_here: bool = True) -> Theme:
    """A match opens even without its theme. One that a server or a record names is never read from a path."""
    try:
        return load_theme(briefing.arena.theme if chosen_here else _installed(briefing.arena.theme))
    except UserError as error:
        notify(str(error))
        return load_theme(theme_names()[0])


def _installed(theme: str) -> str:
    name = theme_name(theme)
    if as_key(name) not in map(as_key, theme_names()):
        raise UserError(_("The theme {name!r} is not installed here, so another is shown.").format(name=name))
    return name
