"""The column down the left: tools, what they can be set to, and the palette."""

from functools import lru_cache
from math import ceil

from components.editor import Hand, Kit, Reach, Swatch, Tool, Work
from components.input import Action, Input, Rect
from components.language import _
from components.match import SIDE_NAMES
from components.palette import BLUE, DIM, HOVER, ICE, LINE, MUTED, NAVY, PANEL, SEATS, TEXT, WELL
from components.scene import Layer, Viewport
from game.editor.controls import OPPOSITE
from game.editor.layout import layout
from game.ui import icons
from game.ui.panel import Panel
from game.ui.sheet import CENTRE, RIGHT, Sheet, wrap
from game.ui.widgets import button, choice
from resources.pictures import picture
from systems.scene.editor.hand import RADII
from systems.scene.input import contains
from systems.scene.insignia import insignia
from systems.scene.keys import key_badge, key_for
from systems.world import the

GAP = 4  # pixels between two cells


def hint_of(tool: Tool) -> str:
    return tool.hint.format(key=key_for(OPPOSITE))


class Toolbox(Panel):
    def __init__(self) -> None:
        super().__init__()
        self._page, self._turned = 0, 0.0
        self._chosen: object = None

    def shows(self) -> object:
        hand, state = the(Hand), the(Input)
        for action in state.actions:
            if action.name == "palette page":
                self._page += action.value
            elif action.name == "scroll" and not state.modal:
                self._turned -= action.value * contains(layout(the(Viewport)).toolbox, state.x, state.y)
                self._page, self._turned = self._page + int(self._turned), self._turned - int(self._turned)
        return hand.tool, hand.radius, hand.seat, tuple(hand.swatches.values()), self._page, the(Work).draft.details

    def paint(self, sheet: Sheet) -> None:
        at, hand = layout(sheet), the(Hand)
        tool, margin = the(Kit).tools[hand.tool], 6 if at.compact else 12
        sheet.box(at.toolbox, PANEL)
        sheet.box(at.toolbox._replace(x=at.toolbox.width, width=1), LINE)
        sheet.spot(at.toolbox)
        x, room, row = margin, at.toolbox.width - 2 * margin, 24 if at.compact else 28
        y = _tools(sheet, Rect(x, at.toolbox.y + margin, room, 32 if at.compact else 48), at.compact) + 2
        if tool.reach is Reach.BRUSH:
            _heading(sheet, x, y, room, _("Brush"), Action("next radius"))
            sizes = [(radius, str(2 * radius + 1)) for radius in RADII]
            choice(sheet, Rect(x, y + 22, room, row), "radius", sizes, hand.radius)
            y += 28 + row
        elif tool.sided:
            _heading(sheet, x, y, room, _(SIDE_NAMES[hand.seat]), Action("next seat"))
            for seat, cell in enumerate(_grid(Rect(x, y + 22, room, row), len(SEATS), len(SEATS))):
                _cell(sheet, cell, Action("seat", seat), seat == hand.seat, _(SIDE_NAMES[seat]))
                sheet.layers.append(insignia(seat, cell.x + cell.width / 2, cell.y + row / 2))
            y += 28 + row
        if tool.palette:
            self._palette(sheet, Rect(x, y, room, at.hints.y - margin - y), tool.palette, at.compact)

    def _palette(self, sheet: Sheet, rect: Rect, name: str, compact: bool) -> None:
        """It turns to the chosen swatch's page whenever the choice changes."""
        swatches, hand = the(Kit).palettes[name], the(Hand)
        chosen = next(number for number, swatch in enumerate(swatches) if swatch.key == hand.swatches[name])
        _heading(
            sheet,
            rect.x,
            rect.y,
            rect.width,
            swatches[chosen].name,
            Action("next swatch", -1),
            Action("next swatch", 1),
        )
        high, room = 48 if compact else 82, rect.height - 22 + GAP
        paged = ceil(len(swatches) / 3) * (high + GAP) > room
        each = 3 * max(1, int((room - 28 * paged) // (high + GAP)))
        pages = ceil(len(swatches) / each)
        if self._chosen != (name, chosen):
            self._chosen, self._page = (name, chosen), chosen // each
        page = self._page = min(max(self._page, 0), pages - 1)
        shown = swatches[page * each :][:each]
        for swatch, cell in zip(shown, _grid(Rect(rect.x, rect.y + 22, rect.width, high), 3, len(shown)), strict=True):
            _swatch(sheet, cell, swatch, swatch is swatches[chosen], compact)
        if pages > 1:
            y, words = rect.y + rect.height - 24, _("{page} of {pages}").format(page=page + 1, pages=pages)
            sheet.text(rect.x + rect.width / 2, y + 12, words, 13, MUTED, align=CENTRE)
            for way, icon, x in ((-1, icons.EARLIER, rect.x), (1, icons.LATER, rect.x + rect.width - 40)):
                action = Action("palette page", way) if 0 <= page + way < pages else None
                button(sheet, Rect(x, y, 40, 24), "", action, icon=icon)


def _tools(sheet: Sheet, first_row: Rect, compact: bool) -> float:
    """Returns the y below them."""
    tools, held = the(Kit).tools, the(Hand).tool
    cells = _grid(first_row, 3, len(tools))
    for number, (tool, cell) in enumerate(zip(tools, cells, strict=True)):
        on, middle = number == held, cell.x + cell.width / 2
        _cell(sheet, cell, Action("tool", number), on, f"{tool.name}\n{hint_of(tool)}")
        sheet.image(tool.icon, middle, cell.y + 16, TEXT if on else MUTED)
        sheet.text(cell.x + 4, cell.y + 8, key_badge(Action("tool", number)), 10, ICE if on else DIM, "SemiBold")
        if not compact:
            sheet.text(middle, cell.y + 37, tool.name, 12, TEXT if on else MUTED, align=CENTRE, room=cell.width - 4)
    return cells[-1].y + first_row.height + GAP


def _swatch(sheet: Sheet, cell: Rect, swatch: Swatch, on: bool, compact: bool) -> None:
    _cell(sheet, cell, Action("swatch", swatch.key), on, f"{swatch.name}\n{swatch.tip}".strip())
    high = cell.height - (8 if compact else 34)
    middle, y = cell.x + cell.width / 2, cell.y + 4 + high / 2
    layers = swatch.look(the(Hand).seat)
    left, top, right, bottom = _extent(layers)
    scale = round(min(1.4, (cell.width - 8) / (right - left), high / (bottom - top)), 2)
    for layer in layers:
        east, south = layer.x - (left + right) / 2, layer.y - (top + bottom) / 2
        sheet.image(layer.image, middle + east * scale, y + south * scale, layer.tint, layer.scale * scale)
    lines = [] if compact else wrap(swatch.name, cell.width - 4, 11)
    lines[1:] = [" ".join(lines[1:])] * (len(lines) > 1)
    for number, line in enumerate(lines):
        y = cell.y + cell.height - 9 - 6 * len(lines) + 12 * number
        sheet.text(middle, y, line, 11, TEXT if on else MUTED, align=CENTRE, room=cell.width - 4)


@lru_cache(maxsize=256)
def _extent(layers: tuple[Layer, ...]) -> tuple[float, float, float, float]:
    """Left, top, right and bottom."""
    corners = [
        (layer.x + (far * drawn.size[0] - drawn.origin[0]) * 2, layer.y + (far * drawn.size[1] - drawn.origin[1]) * 2)
        for layer in layers
        for drawn in [picture(layer.image, layer.scale / 2)]
        for far in (0, 1)
    ]
    across, down = zip(*corners, strict=True)
    return min(across), min(down), max(across), max(down)


def _grid(first_row: Rect, across: int, count: int) -> list[Rect]:
    x, y, room, high = first_row
    wide = (room + GAP) // across
    return [Rect(x + n % across * wide, y + n // across * (high + GAP), wide - GAP, high) for n in range(count)]


def _cell(sheet: Sheet, rect: Rect, action: Action, on: bool, tip: str) -> None:
    lit = action == sheet.lit
    sheet.box(rect, NAVY if on else HOVER if lit else WELL, ICE if lit else BLUE if on else LINE, 4)
    sheet.spot(rect, action, tip)


def _heading(sheet: Sheet, x: float, y: float, room: float, words: str, *keyed: Action) -> None:
    width = sheet.text(x + room, y + 10, "  ".join(map(key_badge, keyed)), 11, MUTED, "SemiBold", RIGHT)
    sheet.text(x, y + 10, words, 13, MUTED, "SemiBold", room=room - width - 6)
