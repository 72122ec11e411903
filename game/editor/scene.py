"""The editor's scene: the order of its systems."""

import esper

from components.input import Bindings
from components.language import N_
from game.editor.bars import HintLine, TopBar
from game.editor.controls import CHORDS, CONTROLS, EDITOR_KEYS, FIXED_KEYS, MENUS
from game.editor.desk import Desk
from game.editor.filing import FilingSystem
from game.editor.forms import DetailsPage, MarkerPage, NewPage, ResizePage
from game.editor.layout import free_area
from game.editor.overview import Minimap, MinimapWindow, ProblemPanel
from game.editor.pages import MenuPage, RecoverPage, UnsavedPage
from game.editor.rewording import RewordingSystem
from game.editor.toolbox import Toolbox
from game.screens.controls import ControlsPage
from game.screens.menus import MenuSystem
from game.screens.pages import QuestionPage
from game.screens.picker import PickerPage
from game.screens.settings.page import SettingsPage
from game.ui.hints import NoticePanel, Tooltip
from game.ui.status import PAUSE
from systems.scene.animation import ClockSystem
from systems.scene.camera import CameraSystem
from systems.scene.editor.framing import FramingSystem
from systems.scene.editor.hand import HandSystem
from systems.scene.editor.history import HistorySystem
from systems.scene.editor.pointing import FootprintSystem, PointingSystem
from systems.scene.editor.problems import CheckSystem, ProblemTourSystem
from systems.scene.editor.shortcuts import CTRL, ShortcutSystem
from systems.scene.editor.strokes import StrokeSystem
from systems.scene.input import InputSystem
from systems.scene.keys import bind
from systems.world import swap


def editor_scene(desk: Desk, framed: bool) -> list[esper.Processor]:
    swap(Bindings(FIXED_KEYS))
    bind(EDITOR_KEYS)
    mirror, *drawing = desk.kit.surface.systems()
    return [
        # From signals to a changed draft.
        ClockSystem(),
        InputSystem(),
        ShortcutSystem(CHORDS),
        ProblemTourSystem(),
        PointingSystem(free_area),
        StrokeSystem(),
        HandSystem(),
        HistorySystem(),
        MenuSystem(desk.app, escape=PAUSE),
        FilingSystem(desk),
        *(MenuPage(desk), NewPage(desk), ResizePage(desk), DetailsPage(desk), MarkerPage(desk)),
        *(UnsavedPage(desk), RecoverPage(desk)),
        # From the draft to sprites.
        mirror,
        CheckSystem(),
        FramingSystem(free_area, framed),
        CameraSystem(CTRL),
        *drawing,
        FootprintSystem(),
        # The interface. The window's render system runs last.
        RewordingSystem(desk),
        *(Toolbox(), TopBar(), HintLine(), Minimap(), MinimapWindow(), ProblemPanel()),
        *(PickerPage(), ControlsPage(CONTROLS, N_("Controls in the editor"), menus=MENUS)),
        *(SettingsPage(), QuestionPage()),
        *(NoticePanel(), Tooltip()),
    ]
