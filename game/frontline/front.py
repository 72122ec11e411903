"""The scenes before a match: the title screen's backdrop, and match set-up."""

import esper

from components.frontline.scene import Ground
from components.language import N_
from components.match import Options
from components.scene import Camera, Viewport
from game.app import App, Screens
from game.frontline import campaign
from game.frontline.battle import battle_scene
from game.frontline.controls import CONTROLS, FRONTLINE_KEYS
from game.frontline.lobby import LobbySystem, describe, ground_for
from game.frontline.mode import FRONTLINE
from game.screens.menus import MenuSystem
from systems.scene.animation import AnimationSystem, ClockSystem, GlideSystem
from systems.scene.frontline.glints import GlintSystem
from systems.scene.frontline.layout import flat
from systems.scene.frontline.tiles import TileSystem
from systems.scene.input import InputSystem
from systems.world import the
lazy from game.frontline.lobby_panel import LobbyPanel
lazy from game.frontline.lobby_units import UnitsPage
lazy from game.frontline.pageant import PageantSystem, cast
lazy from game.frontline.shelf import Shelf
lazy from game.frontline.tutorial.menu import LessonMenuSystem, courses
lazy from game.learn.menu import Offer, learn_pages
lazy from game.sandbox.chooser import SandboxMenuSystem
lazy from game.screens.lobby import lobby_pages, lobby_systems
lazy from game.screens.title import side_width
lazy from game.screens.title_pages import title_pages

TITLE_MAP = Options(map="32x28", seed=1, battle=True)


class FramingSystem(esper.Processor):
    """Keeps the middle of the map in the middle of what the side panel leaves free."""

    def process(self) -> None:
        ground, camera = the(Ground), the(Camera)
        x, camera.y = flat(ground, (ground.land.board.columns // 2, ground.land.board.rows // 2))
        camera.x = x - side_width(the(Viewport).width) / 2 / camera.zoom


def scenery() -> list[esper.Processor]:
    ground = ground_for(TITLE_MAP)
    esper.create_entity(ground)
    cast(ground)
    return [FramingSystem(), TileSystem(), GlintSystem(), AnimationSystem()]


def title_scene(app: App) -> list[esper.Processor]:
    menus = Offer(app.keeps), MenuSystem(app, escape=None), SandboxMenuSystem(app), LessonMenuSystem(app)
    stage = scenery()
    front = ClockSystem(), InputSystem(), *menus, PageantSystem(), GlideSystem(), *stage
    controls = N_("Controls in Frontline")
    learn = learn_pages(N_("Frontline in three lessons"), courses, controls)
    return [*front, *learn, *title_pages(app, campaign.WAY_IN, CONTROLS, controls, FRONTLINE_KEYS)]


def lobby_scene(app: App) -> list[esper.Processor]:
    the(Camera).zoom = 0.5
    front, shelf = lobby_systems(app, FRONTLINE), Shelf()
    return [*front, LobbySystem(shelf), LobbyPanel(shelf), FramingSystem(), TileSystem(), UnitsPage(), *lobby_pages()]


SCREENS = Screens(
    summary=N_("Mechs on hexes, in turns, under fog of war. Two to four sides."),
    title=title_scene,
    backdrop=scenery,
    describe=describe,
    lobby=lobby_scene,
    match=battle_scene,
    editor="game.frontline.editor.kit:editor_kit",
)
