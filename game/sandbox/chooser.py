"""The title screen's Sandbox: a list of the shipped examples beside a live preview, and each of them at full size."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

import esper

from components.input import Action, Input, Rect
from components.language import N_, _
from components.palette import BLUE, DIM, ICE, LINE, MUTED, NAVY, ORANGE, TEXT, WELL
from components.scene import Clock
from game.app import App
from game.sandbox.scene import FramePanel, bind_keys, paint_frame, stage_systems, whole_window
from game.sandbox.script import read_script, run_script
from game.sandbox.stage import HIGHEST_LEVEL, Stage
from game.screens.menus import BACK, MenuSystem
from game.screens.title import side_panel, side_width
from game.ui import icons
from game.ui.panel import Panel
from game.ui.sheet import Sheet
from game.ui.widgets import button
from systems.world import each, the

FOLDER = Path(__file__).parent / "examples"


class Example(NamedTuple):
    title: str
    summary: str
    controls: str


EXAMPLES = {
    "bounce": Example(
        N_("Bounce"),
        N_("A ball between a backdrop and an overlay. Only level 0 is simulated."),
        N_("A click or a key throws in another ball."),
    ),
    "crates": Example(
        N_("Crates"),
        N_("Crates that split on impact, from polygons and a collision callback."),
        N_("A click or a key drops a crate."),
    ),
    "breakout": Example(
        N_("Breakout"),
        N_("A small game with a bat, a ball, forty bricks and three lives."),
        N_("Left and Right, or A and D, move the bat. Space serves."),
    ),
}


class SandboxMenuSystem(esper.Processor):
    """Opens the list for `Action("sandbox")`, and an example for `Action("example", name)`."""

    def __init__(self, app: App) -> None:
        self._app = app

    def process(self) -> None:
        for action in the(Input).actions:
            if scene := {"sandbox": chooser_scene, "example": example_scene}.get(action.name):
                fill = partial(scene, self._app, action.value or next(iter(EXAMPLES)))
                self._app.go(partial(self._app.open_scene, fill))


def _start(name: str) -> None:
    """An example's last line is `run()`, which here leaves the playing to the scene."""
    for _entity, stage in each(Stage):
        stage.strike()
    Stage(lambda _stage, _seconds: None)
    the(Clock).played, path = 0, FOLDER / f"{name}.py"
    run_script(path, read_script(path))


def example_scene(app: App, name: str) -> list[esper.Processor]:
    example, back = EXAMPLES[name], Action("sandbox", name)
    _start(name)
    bind_keys(back)
    frame = FramePanel(_(example.title), f"{_(example.summary)}\n\n{_(example.controls)}", _("Back"), back)
    return [*stage_systems(whole_window, SandboxMenuSystem(app)), frame]


def chooser_scene(app: App, name: str) -> list[esper.Processor]:
    menus = MenuSystem(app, escape=Action("title")), SandboxMenuSystem(app)
    return [*stage_systems(_preview, *menus), ChooserPanel(name)]


def _preview(width: int, height: int) -> Rect:
    left = side_width(width)
    side = min(width - left - 40, height - 120)
    return Rect(left + (width - left - side) // 2, (height - side) // 2 - 12, side, side)


class ChooserPanel(Panel):
    tier = HIGHEST_LEVEL + 1

    def __init__(self, name: str) -> None:
        super().__init__()
        self._shown = name
        _start(name)

    def shows(self) -> object:
        """The preview follows the pointer and the keyboard."""
        state = the(Input)
        lit = state.focus or (state.over.action if state.over else None)
        if lit and lit.name == "example" and lit.value != self._shown:
            self._shown = lit.value
            _start(lit.value)
        return self._shown

    def paint(self, sheet: Sheet) -> None:
        square = _preview(sheet.width, sheet.height)
        paint_frame(sheet, square)
        path = f"game/sandbox/examples/{self._shown}.py"
        sheet.text(square.x + square.width / 2, square.y + square.height + 22, path, 14, DIM, align=0.5)
        width = side_panel(sheet)
        x, y, room = 24, max(0, (sheet.height - 480) // 2), width - 48
        sheet.text(x, y + 38, _("Sandbox").upper(), 32, weight="Bold")
        sheet.box(Rect(x, y + 62, 48, 3), ORANGE)
        sheet.paragraph(x, y + 84, _("Shapes and physics, each in a page of Python."), room, 14)
        for index, name in enumerate(EXAMPLES):
            self._paint_card(sheet, Rect(x, y + 106 + 88 * index, room, 80), name)
        sheet.text(x, y + 386, _("Run a script of your own with"), 13, MUTED)
        sheet.text(x, y + 404, "cinderhex sandbox SCRIPT", 14, ICE)
        button(sheet, Rect(x, y + 426, room, 36), _("Back"), BACK, size=16)
        sheet.spot(square, Action("example", self._shown))  # last, so that the keyboard goes down the list in order

    def _paint_card(self, sheet: Sheet, card: Rect, name: str) -> None:
        action, shown = Action("example", name), name == self._shown
        lit = action == sheet.lit
        sheet.box(card, NAVY if shown else WELL, ICE if lit else BLUE if shown else LINE, 6)
        sheet.text(card.x + 16, card.y + 21, _(EXAMPLES[name].title), 20, weight="Bold")
        summary = _(EXAMPLES[name].summary)
        sheet.paragraph(
            card.x + 16, card.y + 45, summary, min(card.width - 60, 250), 13, ICE if shown else MUTED, lines=2
        )
        sheet.image(icons.GO, card.x + card.width - 22, card.y + card.height / 2, TEXT if shown else DIM, 1.3)
        sheet.spot(card, action)
