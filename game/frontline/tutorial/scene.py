"""A lesson's scene is a battle's, with the coach in place of the panels that would talk over it."""

from dataclasses import replace

import esper

from components.scene import Menu, Viewport
from game.app import App
from game.frontline import campaign, front
from game.frontline.battle import battle_scene
from game.frontline.hud.info import InfoBox
from game.frontline.hud.layout import layout
from game.frontline.hud.mission import ObjectivesPanel
from game.frontline.hud.result import BattleResult
from game.frontline.tutorial.building import NotYetSystem
from game.frontline.tutorial.coach import CoachSystem, FocusingSystem
from game.frontline.tutorial.lessons import LESSONS, LessonSession, file_of
from game.frontline.tutorial.menu import LessonMenuSystem
from game.frontline.tutorial.pages import GraduationSystem, LessonEnd, LessonPause
from game.frontline.tutorial.panels import CoachCard, HexMark, LessonTooltip, LowNotices, Pointer
from game.frontline.tutorial.showing import ShowingSystem
from game.screens.pages import PausePage
from game.screens.title import TitleMenuSystem
from game.session import BaseSession
from game.ui.hints import NoticePanel, Tooltip
from game.ui.log import LogPanel
from systems.scene.frontline.cursor import CursorSystem
from systems.scene.frontline.objectives import ObjectiveNewsSystem
from systems.scene.input import InputSystem
from systems.world import the

LEFT_OUT = LogPanel, ObjectivesPanel, ObjectiveNewsSystem, NoticePanel, Tooltip, PausePage, BattleResult


def lesson_scene(app: App, session: BaseSession, seat: int) -> list[esper.Processor]:
    assert isinstance(session, LessonSession)
    scenario = file_of(session.lesson).scenario
    assert scenario
    left_out = (*LEFT_OUT, InfoBox) if layout(the(Viewport)).compact else LEFT_OUT  # the card leaves little of the map
    systems = [system for system in battle_scene(app, session, seat) if not isinstance(system, left_out)]
    next(
        system for system in systems if isinstance(system, CursorSystem)
    ).shy = False  # the coach names only the arrows
    the(Menu).pages.clear()  # the briefing
    first = 1 + next(index for index, system in enumerate(systems) if isinstance(system, InputSystem))
    systems[first:first] = (
        GraduationSystem(session.lesson),
        LessonMenuSystem(app, LESSONS.index(session.lesson)),
        TitleMenuSystem(app, campaign.WAY_IN),
        NotYetSystem(),
    )
    coaching = CoachSystem(scenario), CoachCard(session.lesson), ShowingSystem(), FocusingSystem(), Pointer()
    return [
        *systems,
        *coaching,
        HexMark(),
        LessonPause(session, seat),
        LessonEnd(session),
        LowNotices(),
        LessonTooltip(),
    ]


SCREENS = replace(front.SCREENS, match=lesson_scene)
