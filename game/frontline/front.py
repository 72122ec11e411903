"""The scenes before a match: the title screen's backdrop, and match set-up."""

import esper

from components.frontline.scene import Ground
from components.language import N_
from components.match import Options
from components.scene import Camera, Level, Position, Tier, Viewport
from game.app import App, Screens
from game.frontline.battle import battle_scene
from game.frontline.controls import CONTROLS, FRONTLINE_KEYS
from game.frontline.lobby import LobbySystem, describe, ground_for
from game.frontline.mode import FRONTLINE
from game.sandbox.chooser import SandboxMenuSystem
from game.screens.match_pages import front_pages
from game.screens.menus import MenuSystem
from game.screens.title import side_width
from systems.frontline.rules.hexes import distance, facing_towards, within
from systems.frontline.rules.land import depth_at, is_open, terrain_at
from systems.scene.animation import AnimationSystem, ClockSystem
from systems.scene.frontline.glints import GlintSystem
from systems.scene.frontline.layout import centre, flat
from systems.scene.frontline.tiles import TileSystem
from systems.scene.frontline.units import mech_sprite
from systems.scene.input import InputSystem
from systems.world import the
lazy from game.frontline.lobby_panel import LobbyPanel
lazy from game.frontline.lobby_units import UnitsPage
lazy from game.frontline.shelf import Shelf
lazy from game.screens.lobby import lobby_pages, lobby_systems

TITLE_MAP = Options(map="32x28", seed=1, battle=True)
POSED = (("assault", 2, 1), ("trooper", 3, -2))  # each side's mechs there, and their hexes from the middle


class FramingSystem(esper.Processor):
    """Keeps the middle of the map in the middle of what the side panel leaves free."""

    def process(self) -> None:
        ground, camera = the(Ground), the(Camera)
        x, camera.y = flat(ground, (ground.land.board.columns // 2, ground.land.board.rows // 2))
        camera.x = x - side_width(the(Viewport).width) / 2 / camera.zoom


def scenery() -> list[esper.Processor]:
    ground = ground_for(TITLE_MAP)
    land, middle = ground.land, (ground.land.board.columns // 2, ground.land.board.rows // 2)
    esper.create_entity(ground)
    spots = [place for place in within(middle, 4) if is_open(land, place) and not depth_at(land, place)]
    spots = [place for place in spots if not terrain_at(land, place).props and abs(place[1] - middle[1]) < 4]
    for seat, across in enumerate((-1, 1)):
        for design, column, row in POSED:
            wanted = middle[0] + across * column, middle[1] + across * row
            place = min(spots, key=lambda spot: distance(spot, wanted))
            spots = [spot for spot in spots if distance(spot, place) > 1]
            sprite = mech_sprite(land.tables.mechs[design].model, seat, 2 * facing_towards(place, middle))
            esper.create_entity(Position(*centre(ground, place)), sprite, Level(Tier.UNITS, place[1]))
    return [FramingSystem(), TileSystem(), GlintSystem(), AnimationSystem()]


def title_scene(app: App) -> list[esper.Processor]:
    front = ClockSystem(), InputSystem(), MenuSystem(app, escape=None), SandboxMenuSystem(app), *scenery()
    return [*front, *front_pages(app, CONTROLS, N_("Controls in Frontline"), FRONTLINE_KEYS)]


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
