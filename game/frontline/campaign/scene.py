"""The campaign screen's scene, and the ways in and out of it."""

from functools import partial

import esper

from components.frontline.campaign import Sortie
from components.frontline.scene import Ground
from components.input import Action, Input
from components.scene import Camera, Menu, Viewport
from game.app import App, new_seed
from game.frontline.campaign.choosing import Choice, ChoiceSystem, first_choice
from game.frontline.campaign.panel import CampaignPanel, EpiloguePage, columns
from game.frontline.campaign.sorties import match_for
from game.scene import ask
from game.screens.menus import MenuSystem
from game.screens.pages import QuestionPage
from game.session import Session
from game.ui.hints import NoticePanel, Tooltip
from resources.campaign_files import campaign_folders
from systems.scene.animation import ClockSystem
from systems.scene.frontline.layout import flat
from systems.scene.frontline.tiles import TileSystem
from systems.scene.input import InputSystem
from systems.world import the


class DeploySystem(esper.Processor):
    def __init__(self, app: App) -> None:
        self._app = app

    def process(self) -> None:
        if Action("deploy") in the(Input).actions:
            self._app.go(partial(deploy, self._app, the(Choice)))


class VistaSystem(esper.Processor):
    """Keeps the middle of the map in the gap between the panels."""

    def process(self) -> None:
        ground, camera, window = the(Ground), the(Camera), the(Viewport)
        left, right = columns(window.width, window.height)
        x, camera.y = flat(ground, (ground.land.board.columns // 2, ground.land.board.rows // 2))
        camera.zoom = 0.7
        camera.x = x - (left.width + right.x - window.width) / 2 / camera.zoom


def open_campaign(app: App, last: Sortie | None = None, onward: bool = False) -> None:
    """After a `last` mission it shows that again or, `onward`, what follows."""
    key = last.campaign if last else next(iter(campaign_folders()))
    choice, notice = first_choice(key, last.mission if last else "")
    ended = onward and choice.index + 1 == len(choice.files) and choice.career.win_at(choice.index)
    if onward and not ended and choice.career.win_at(choice.index):
        choice = Choice(choice.career, choice.files, choice.index + 1)

    def fill() -> list[esper.Processor]:
        the(Menu).pages += [EpiloguePage.name] * bool(ended)
        if notice:
            ask(notice)
        return [
            *(ClockSystem(), InputSystem(), MenuSystem(app, escape=Action("title"))),
            *(ChoiceSystem(choice), DeploySystem(app), VistaSystem(), TileSystem()),
            *(CampaignPanel(), EpiloguePage(), QuestionPage(), NoticePanel(), Tooltip()),
        ]

    app.open_scene(fill)


def deploy(app: App, choice: Choice) -> None:
    """A mission's seats and rules are not what match set-up should offer next."""
    options = app.options
    app.open_match(Session(*match_for(choice.file, choice.sortie, new_seed())))
    app.options = options


def deploy_again(app: App, last: Sortie) -> None:
    choice, notice = first_choice(last.campaign, last.mission)
    deploy(app, choice)
    if notice:
        app.ask(notice)
