"""The title screen's backdrop, and the match set-up screen."""

import esper
from msgspec.structs import replace

from components.frontline.scene import Ground
from components.input import Action, Input, Rect
from components.language import _
from components.match import Options
from components.palette import LINE, SEATS
from components.scene import Camera, Level, Position, Tier, Viewport
from game.app import App, Screens
from game.frontline.battle import battle_scene
from game.frontline.controls import CONTROLS
from game.frontline.hud.minimap import DIAMOND, DOT, fit, map_picture, spot_of
from game.frontline.mode import FRONTLINE
from game.frontline.setup import prepare
from game.modes import HUMAN
from game.screens.match_pages import front_pages
from game.screens.menus import BACK, MenuSystem, new_seed
from game.screens.title import side_panel
from game.session import Session
from game.ui.hints import NoticePanel, Tooltip
from game.ui.panel import Panel
from game.ui.sheet import Sheet
from game.ui.widgets import button, choice, main_button, tick
from systems.frontline.rules.hexes import distance, facing_towards, within
from systems.frontline.rules.land import depth_at, is_open, survey, terrain_at
from systems.scene.animation import ClockSystem
from systems.scene.frontline.layout import centre, flat
from systems.scene.frontline.log import SIDE_NAMES
from systems.scene.frontline.tiles import TileSystem
from systems.scene.frontline.units import mech_sprite
from systems.scene.input import InputSystem
from systems.world import the

TITLE_MAP = Options(map="32x28", seed=1)
POSED = (("assault", 2, 1), ("trooper", 3, -2))  # each side's mechs there, and their hexes from the middle


def _ground(options: Options) -> Ground:
    briefing = prepare(options).briefing
    return Ground(survey(briefing.board, briefing.tables))


class FramingSystem(esper.Processor):
    """Keeps the middle of the map in the middle of what the side panel leaves free."""

    def process(self) -> None:
        ground, camera, wide = the(Ground), the(Camera), the(Viewport).width >= 1000
        x, camera.y = flat(ground, (ground.land.board.columns // 2, ground.land.board.rows // 2))
        camera.x = x - (200 if wide else 160) / camera.zoom


def title_scene(app: App) -> list[esper.Processor]:
    ground = _ground(TITLE_MAP)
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
    front = ClockSystem(), InputSystem(), MenuSystem(app, escape=None), FramingSystem(), TileSystem()
    return [*front, *front_pages(app, CONTROLS)]


def lobby_scene(app: App) -> list[esper.Processor]:
    lobby = Lobby(app)
    esper.create_entity(_ground(lobby.options))
    the(Camera).zoom = 0.5
    front = ClockSystem(), InputSystem(), MenuSystem(app, escape=Action("title"))
    return [*front, lobby, FramingSystem(), TileSystem(), NoticePanel(), Tooltip()]


class Lobby(Panel):
    """Match set-up, over the very map that will be played."""

    def __init__(self, app: App) -> None:
        super().__init__()
        self._app, self.options = app, replace(app.options, seed=new_seed())

    def shows(self) -> object:
        for action in the(Input).actions:
            before = self.options
            self.options = self._changed(before, action)
            if (before.map, before.seed) != (self.options.map, self.options.seed):
                esper.add_component(esper.get_component(Ground)[0][0], _ground(self.options))
        return self.options

    def _changed(self, options: Options, action: Action) -> Options:
        match action.name:
            case "map" | "fog" | "debug":
                return replace(options, **{action.name: action.value})
            case "reroll":
                return replace(options, seed=new_seed())
            case "player":
                seat, player = action.value
                return replace(options, seats=(*options.seats[:seat], player, *options.seats[seat + 1 :]))
            case "start":
                self._app.go(lambda: self._app.open_match(Session(FRONTLINE, options)))
        return options

    def paint(self, sheet: Sheet) -> None:
        options, land, width = self.options, the(Ground).land, side_panel(sheet)
        x, room, airy = (32, width - 64, 1) if sheet.height >= 600 else (16, width - 32, 0)
        y: float = max(0, (sheet.height - 600) // 2) + 28 + 8 * airy
        sheet.text(x, y, _("New battle"), 26, weight="Bold")
        bottom = y + 436 + 112 * airy
        main_button(sheet, Rect(x + 96, bottom - 48, room - 96, 48), _("Deploy"), Action("start"))
        button(sheet, Rect(x, bottom - 48, 88, 48), _("Back"), BACK, size=16)
        y += 34 + 10 * airy
        players = {HUMAN: _("Human"), "normal": _("Computer"), "random": _("Random")}
        for seat, player in enumerate(options.seats):
            sheet.caption(x, y, _(SIDE_NAMES[seat]), SEATS[seat])
            choice(
                sheet,
                Rect(x, y + 10, room, 28),
                "player",
                [((seat, key), words) for key, words in players.items()],
                (seat, player),
            )
            y += 54 + 8 * airy
        sheet.caption(x, y, _("Map"))
        sizes = [("small", _("Small")), ("quick", _("Medium")), ("large", _("Large"))]
        choice(sheet, Rect(x, y + 10, room, 28), "map", sizes, options.map)
        frame = Rect(x, y + 46, room, 128 + 70 * airy)
        sheet.box(frame, "#131A26", LINE, 5)
        rect = fit(land, frame._replace(width=room - 96))
        sheet.image(map_picture(land, None, int(rect.width), int(rect.height)), rect.x, rect.y)
        for seat, start in enumerate(land.board.starts):
            sheet.image(DIAMOND if seat else DOT, *spot_of(land, rect, start), SEATS[seat], 1.6)
        button(
            sheet,
            Rect(x + room - 96, frame.y + frame.height // 2 - 16, 88, 32),
            _("Another"),
            Action("reroll"),
            _("Generate another map"),
        )
        y = frame.y + frame.height + 6 + 4 * airy
        tip = _("Enemies are hidden until sensors find them, and unknown until they are close or fire.")
        tick(sheet, Rect(x - 4, y, room, 26), _("Fog of war"), options.fog, Action("fog", not options.fog), tip)
        tip = _("Allows the debug overlays (F3) that show secrets.")
        tick(
            sheet,
            Rect(x - 4, y + 26, room, 26),
            _("Debug match"),
            options.debug,
            Action("debug", not options.debug),
            tip,
        )


SCREENS = Screens(title=title_scene, lobby=lobby_scene, match=battle_scene)
