"""The tab on which keys and pad buttons are rebound."""

from collections.abc import Sequence
from typing import NamedTuple

from components.input import Action, Rect
from components.keys import PAD, RESERVED, Scheme, as_bound, key_name
from components.language import N_, _
from components.palette import DANGER, GOLD, INK, MUTED, TEXT
from components.settings import Settings
from game.controls import all_schemes
from game.screens.menus import change_settings
from game.ui import icons
from game.ui.sheet import CENTRE, Sheet
from game.ui.widgets import button, scrollbar, scrolled, stepper
from systems.scene.keys import keys_of, rivals_for, title_of
from systems.world import the

FIRST, OTHERS, BUTTONS = range(3)  # the columns
ROW = 28  # pixels
CLEAR = Action("clear key")


class Slot(NamedTuple):
    control: str
    column: int


def _columns(keys: Sequence[str]) -> list[list[str]]:
    typed = [key for key in keys if not key.startswith(PAD)]
    return [typed[:1], typed[1:], [key for key in keys if key.startswith(PAD)]]


class KeysTab:
    title = N_("Controls")

    def __init__(self, in_use: Sequence[Scheme]) -> None:
        self._schemes = {scheme.name: scheme for scheme in all_schemes()}
        self.scheme = self._schemes[in_use[0].name if in_use else next(iter(self._schemes))]
        self.slot: Slot | None = None  # that waits for a key
        self._top, self._rows, self._refusal = 0.0, 1, ""

    def act(self, action: Action) -> None:
        slot, self.slot, self._refusal = self.slot, None, ""
        if action.name == "scheme":
            self.scheme, self._top = self._schemes[action.value], 0
        elif action.name == "rebind":
            self.slot = action.value
        elif slot and action == CLEAR:
            self._fill(slot, [])
        elif slot and action.name == "captured":
            self._take(slot, as_bound(action.value))
        self._top = scrolled(self._top, action, self._rows, len(self.scheme.controls))

    def _take(self, slot: Slot, key: str) -> None:
        on_pad = key.startswith(PAD)
        if key in ("ESCAPE", "PAD_START") or (on_pad and slot.column != BUTTONS):
            return
        if on_pad != (slot.column == BUTTONS):
            self.slot = slot
        elif key in RESERVED or not key_name(key):
            self.slot, self._refusal = slot, N_("That one cannot be used. Press another.")
        else:
            self._fill(slot, [] if self._keys(slot) == [key] else [key])

    def _keys(self, slot: Slot) -> list[str]:
        return _columns(keys_of(self.scheme, slot.control))[slot.column]

    def _fill(self, slot: Slot, keys: list[str]) -> None:
        columns = _columns(keys_of(self.scheme, slot.control))
        columns[slot.column] = keys
        own = {name: keys_of(self.scheme, name) for name in self.scheme.controls}
        own[slot.control] = tuple(dict.fromkeys(key for column in columns for key in column))
        self._keep({name: keys for name, keys in own.items() if keys != self.scheme.controls[name].keys})

    def _keep(self, own: dict[str, tuple[str, ...]]) -> None:
        every = the(Settings).keys | {self.scheme.name: own}
        change_settings(keys={name: controls for name, controls in every.items() if controls})

    def is_changed(self) -> bool:
        return self.scheme.name in the(Settings).keys

    def reset(self) -> None:
        self._keep({})

    def state(self) -> object:
        return self.scheme.name, int(self._top), self.slot, self._refusal

    def _conflicts(self, scheme: Scheme) -> dict[Slot, str]:
        """Each with a sentence that says what it is."""
        found = {}
        for name, control in scheme.controls.items():
            for column, keys in enumerate(_columns(keys_of(scheme, name))):
                for key in keys:
                    for other, rival in rivals_for(scheme, name, key, self._schemes.values()):
                        named = title_of(other.controls[rival])
                        named = named if other is scheme else f"{named} ({_(other.title)})"
                        words = _("{key} is set for both “{one}” and “{other}”.")
                        found[Slot(name, column)] = words.format(key=key_name(key), one=title_of(control), other=named)
        return found

    def paint(self, page: Sheet, rect: Rect) -> None:
        names, conflicts = list(self.scheme.controls), self._conflicts(self.scheme)
        self._rows = rows = min(len(names), int(rect.height - 84) // ROW)
        top, each = min(int(self._top), len(names) - rows), (rect.width - 32) // 5
        left, y = rect.x + rect.width - 32 - 3 * each, rect.y + 42
        titles = {name: _(scheme.title) for name, scheme in self._schemes.items()}
        stepper(page, Rect(rect.x, rect.y + 4, left - rect.x - 8, 30), "scheme", titles, self.scheme.name)
        for column, words in enumerate((_("Key"), _("Other key"), _("Gamepad"))):
            page.caption(left + (column + 0.5) * each - 2, y - 14, words, align=CENTRE, room=each - 6)
        for row, name in enumerate(names[top : top + rows]):
            colour = DANGER if any(slot.control == name for slot in conflicts) else TEXT
            middle = y + row * ROW + (ROW - 3) / 2
            page.text(rect.x, middle, title_of(self.scheme.controls[name]), 14, colour, room=left - rect.x - 8)
            for column in FIRST, OTHERS, BUTTONS:
                cell = Rect(left + column * each, y + row * ROW, each - 4, ROW - 3)
                self._paint_cell(page, cell, slot := Slot(name, column), conflicts.get(slot, ""))
        if rows < len(names):
            scrollbar(page, Rect(rect.x + rect.width - 28, y, 28, rows * ROW - 3), top, rows, len(names))
        self._paint_advice(page, Rect(rect.x, rect.y + rect.height - 40, rect.width, 36), conflicts)

    def _paint_cell(self, page: Sheet, rect: Rect, slot: Slot, conflict: str) -> None:
        first, *others = [*map(key_name, self._keys(slot))] or [""]
        words, action = f"{first} +{len(others)}" if others else first, Action("rebind", slot)
        if slot == self.slot:
            page.box(rect, GOLD, radius=5)
            page.text(
                rect.x + rect.width / 2, rect.y + rect.height / 2, _("Press…"), 13, INK, "Bold", CENTRE, rect.width - 8
            )
            page.spot(rect, action)
        elif conflict:
            button(page, rect, words, action, conflict, icons.WARNING, DANGER, 13)
        else:
            tip = ", ".join([first, *others]) * bool(others)
            button(page, rect, words, action, tip, size=13)

    def _paint_advice(self, page: Sheet, rect: Rect, conflicts: dict[Slot, str]) -> None:
        words, colour, room = _("Choose a box to change it. The keys of menus stay as they are."), MUTED, rect.width
        if slot := self.slot:
            if slot.column == BUTTONS:
                words = _("Press a pad's button. The same one again clears it; Start or Esc cancels.")
            else:
                words = _("Press a key. The same one again clears it; Esc cancels.")
            words, colour, room = _(self._refusal) if self._refusal else words, GOLD, room - 122
            button(page, Rect(rect.x + room + 12, rect.y + 4, 110, 28), _("Unbind"), CLEAR)
        elif conflicts:
            words, colour = next(iter(conflicts.values())), DANGER
        elif clashing := [scheme for scheme in self._schemes.values() if self._conflicts(scheme)]:
            words, colour = _("There is a conflict under “{name}”.").format(name=_(clashing[0].title)), DANGER
        page.paragraph(rect.x, rect.y + 12, words, room, 13, colour)
