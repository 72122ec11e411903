"""The list of a scene's controls, with the keys that they have now."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from components.input import Action, Bindings, Input, Rect
from components.keys import PAD, Scheme, key_name, names_together
from components.language import N_, _
from components.palette import BLUE, ICE, LINE, MUTED, WELL
from game.screens.menus import BACK, Page
from game.ui.sheet import RIGHT, Sheet
from game.ui.widgets import button, dialog, scrollbar, scrolled
from systems.scene.keys import title_of, working_keys
from systems.world import the

type Line = tuple[str, str]  # the keys, and what they do; with no deed it is a heading

LINE_HEIGHT = 22  # pixels
REBIND = Action("page", "keys")
MENUS = N_("Esc, F1, F3"), N_("Menu, this page, debug overlays")


def _lines_of(scheme: Scheme) -> Iterator[Line]:
    """The pad's buttons while one is in use, and otherwise the keyboard's."""
    for _group, names in groupby(scheme.controls, lambda name: scheme.controls[name].group or name):
        first, *others = together = list(names)
        keys = [
            [key for key in working_keys(scheme, name) if key.startswith(PAD) == the(Input).on_pad] for name in together
        ]
        control = scheme.controls[first]
        if others:
            yield names_together([own[0] for own in keys if own]) or "–", _(control.group)
        else:
            yield ", ".join(map(key_name, keys[0][:2])) or "–", title_of(control)


class ControlsPage(Page):
    name = "controls"

    def __init__(
        self, controls: Sequence[Line], title: str = N_("Controls"), schemes: Sequence[Scheme] = (), menus: Line = MENUS
    ) -> None:
        """`controls` are untranslated, and cannot be rebound. The `schemes` are the scene's unless they are given."""
        super().__init__()
        self._controls, self._title, self._schemes, self._menus = controls, title, schemes, menus
        self._top, self._extent = 0.0, (1, 1)

    def shows(self) -> object:
        if not super().shows():
            return None
        for action in the(Input).actions:
            self._top = scrolled(self._top, action, *self._extent)
        return (int(self._top),)

    def _lines(self, schemes: Sequence[Scheme]) -> list[Line]:
        lines = [(_(keys), _(deed)) for keys, deed in self._controls]
        for scheme in schemes:
            lines += [*[(_(scheme.title), "")] * (len(schemes) > 1), *_lines_of(scheme)]
        if schemes:
            lines += [*[(_("Everywhere"), "")] * (len(schemes) > 1)]
            lines += [(_(self._menus[0]), _(self._menus[1]))]
        return [*lines, ("F11", _("Full screen"))]

    def paint(self, sheet: Sheet) -> None:
        schemes = self._schemes or the(Bindings).schemes
        page, lines, width = sheet.blank(), self._lines(schemes), min(sheet.width - 24, 760)
        rows = min(len(lines), (sheet.height - 140) // LINE_HEIGHT)
        self._extent, top = (rows, len(lines)), min(int(self._top), len(lines) - rows)
        inner = width - 48 - 32 * (rows < len(lines))
        split = 24 + round(inner * 0.45)
        page.text(24, 32, _(self._title), 22, weight="Bold", room=width - 48)
        for row, (keys, deed) in enumerate(lines[top : top + rows]):
            y = 56 + row * LINE_HEIGHT
            if not deed:
                page.text(30, y + 12, keys, 14, BLUE, "SemiBold", room=inner - 12)
                page.box(Rect(24, y + LINE_HEIGHT - 1, inner, 1), LINE)
                continue
            page.box(Rect(24, y, inner, LINE_HEIGHT * ((top + row) % 2)), WELL, radius=3)
            page.text(split - 7, y + 11, keys, 14, ICE, "SemiBold", RIGHT, split - 36)
            page.text(split + 7, y + 11, deed, 14, MUTED, room=inner + 12 - split)
        bottom = 56 + rows * LINE_HEIGHT
        each = (width - 40) // (1 + bool(schemes))
        button(page, Rect(24, bottom + 10, each - 8, 34), _("Back"), BACK, size=16)
        if schemes:
            button(page, Rect(24 + each, bottom + 10, each - 8, 34), _("Change keys"), REBIND, size=16)
        if rows < len(lines):
            scrollbar(page, Rect(width - 52, 56, 28, bottom - 56), top, rows, len(lines))
        dialog(sheet, page, width, bottom + 62)
