"""One seat's scene of a battle: its components, and the order of its systems."""

import esper

from components.frontline.commands import Resign
from components.frontline.scene import Aids, Cursor, Ground, Knowledge, Plan, Playback, Preview
from components.frontline.view import Briefing, View
from components.input import Bindings
from components.link import Log
from components.match import SIDE_NAMES
from components.scene import Camera, Viewport
from game.app import App
from game.controls import MENU_KEYS
from game.frontline.controls import CONTROLS, FRONTLINE_KEYS
from game.frontline.hud.build import BuildPanel
from game.frontline.hud.card import UnitCard
from game.frontline.hud.debug import HexInspector, HexNotesSystem, ScoringPanel, SightRaySystem
from game.frontline.hud.echoes import Echoes
from game.frontline.hud.info import InfoBox
from game.frontline.hud.layout import layout, log_area
from game.frontline.hud.minimap import Minimap, MinimapJumpSystem, MinimapMarks
from game.frontline.hud.odds import OddsPanel
from game.frontline.hud.orders import OrderBar
from game.frontline.hud.result import BattleResult
from game.frontline.hud.squad import SquadPanel
from game.frontline.hud.status import FogLine, StatusBar, TurnPanel
from game.frontline.hud.tags import ChanceTag, CostTag, EdgeMarkers
from game.screens.debug import DEBUG_KEYS, ChunkOverlay, DebugPanel, FrameGraph, OverlaySystem
from game.screens.match_pages import match_pages
from game.screens.menus import MenuSystem
from game.session import BaseSession, HostSystem
from game.ui.log import LogPanel
from game.ui.status import PAUSE
from systems.frontline.rules.land import scarred, survey
from systems.scene.animation import AnimationSystem, ClockSystem, GlideSystem
from systems.scene.camera import CameraSystem
from systems.scene.frontline.building import BuildSystem
from systems.scene.frontline.cursor import CursorSystem
from systems.scene.frontline.fixtures import FixtureSystem
from systems.scene.frontline.glints import GlintSystem
from systems.scene.frontline.ground import GroundSystem
from systems.scene.frontline.guides import GuideSystem
from systems.scene.frontline.holding import HoldSystem
from systems.scene.frontline.layout import bounds_of, centre
from systems.scene.frontline.log import LogSystem
from systems.scene.frontline.names import NamingSystem
from systems.scene.frontline.orders import OrderSystem
from systems.scene.frontline.planning import may_order
from systems.scene.frontline.playback import KnowledgeSystem, PlaybackSystem
from systems.scene.frontline.preview import PreviewSystem
from systems.scene.frontline.reach import ReachSystem
from systems.scene.frontline.remains import RemainsSystem
from systems.scene.frontline.selection import SelectionSystem
from systems.scene.frontline.tiles import TileSystem
from systems.scene.frontline.units import TurningSystem, UnitLookSystem, spawn_unit
from systems.scene.input import InputSystem
from systems.scene.keys import bind
from systems.scene.physics import PhysicsSystem
from systems.scene.resigning import ResignSystem
from systems.world import the
lazy from game.frontline.campaign.debriefing import MissionResult
lazy from game.frontline.hud.mission import BriefingPage, ObjectivesPanel
lazy from systems.scene.frontline.objectives import ObjectiveMarkSystem, ObjectiveNewsSystem


def battle_scene(app: App, session: BaseSession, seat: int) -> list[esper.Processor]:
    link = session.links[seat]
    esper.create_entity(link)
    populate(session.briefing, session.first_views[seat], playing=seat in session.people)
    mission = session.briefing.mission
    sortie = mission.sortie if mission and not session.online else None
    the(Bindings).keys = MENU_KEYS | DEBUG_KEYS
    bind(FRONTLINE_KEYS if mission else FRONTLINE_KEYS.without("briefing"))
    return [
        # From signals to commands.
        ClockSystem(),
        InputSystem(),
        OverlaySystem(),
        MinimapJumpSystem(),
        CameraSystem(),
        CursorSystem(),
        HoldSystem(),
        BuildSystem(),
        OrderSystem(),
        ResignSystem(Resign(), lambda: may_order(the(Knowledge))),
        MenuSystem(app, escape=PAUSE),
        # The rules world takes its steps: rotation, movement, combat resolution and the rest.
        HostSystem(session, seat),
        # From events to sprites.
        KnowledgeSystem(),
        PlaybackSystem(),
        NamingSystem(),
        LogSystem(),
        PreviewSystem(),
        SelectionSystem(),
        GlideSystem(),
        TurningSystem(),
        UnitLookSystem(),
        RemainsSystem(),
        GuideSystem(),
        *((ObjectiveMarkSystem(), ObjectiveNewsSystem()) if mission else ()),
        GroundSystem(),
        FixtureSystem(),
        GlintSystem(),
        AnimationSystem(),
        PhysicsSystem(),
        ReachSystem(),
        HexNotesSystem(session),
        SightRaySystem(),
        TileSystem(),
        # The interface. The window's render system runs last.
        *(
            StatusBar(),
            LogPanel(log_area, lambda sheet: 2 if layout(sheet).compact else 4),
            Minimap(),
            MinimapMarks(),
            InfoBox(),
            FogLine(),
        ),
        *(
            UnitCard(),
            OrderBar(),
            SquadPanel(),
            BuildPanel(),
            TurnPanel(),
            OddsPanel(),
            ChanceTag(),
            CostTag(),
            EdgeMarkers(),
            Echoes(),
        ),
        *((ObjectivesPanel(), BriefingPage(mission)) if mission else ()),
        *(DebugPanel(), FrameGraph(), ChunkOverlay(), HexInspector(session), ScoringPanel(session)),
        MissionResult(app, session, sortie) if sortie else BattleResult(session),
        *match_pages(app, session, seat, CONTROLS, SIDE_NAMES, lambda sheet: layout(sheet).orders),
    ]


def populate(briefing: Briefing, view: View, playing: bool) -> None:
    """Everything in the scene comes from these two, and from the updates that follow."""
    land = scarred(survey(briefing.board, briefing.tables), view.scars)
    ground, camera = Ground(land), the(Camera)
    for component in (
        Knowledge(briefing, land, view, playing),
        Playback(view),
        ground,
        Cursor(),
        Plan(),
        Preview(),
        Aids(),
        Log(),
    ):
        esper.create_entity(component)
    for unit in view.units:
        spawn_unit(ground, unit)
    mechs = (unit.hex for unit in view.units if unit.seat == view.seat and (view.round > 1 or briefing.mission))
    own = next(mechs, briefing.board.starts[max(0, view.seat)])
    (x, y), middle = centre(ground, own), centre(ground, (briefing.board.columns // 2, briefing.board.rows // 2))
    camera.bounds = bounds_of(ground)
    camera.zoom = 1.0 if the(Viewport).height >= 600 else 0.7
    lean = 0.2 * the(Viewport).width / camera.zoom  # towards the middle of the map, where the fight will be
    camera.x, camera.y = min(max(middle[0], x - lean), x + lean), y + 30
