"""The entity inspector."""

from abc import ABC, abstractmethod
from dataclasses import fields, is_dataclass

import esper
from msgspec import Struct

from components.input import Input, Rect
from components.language import _
from components.palette import GOLD, ICE, TEXT
from components.scene import Clock, Overlays, Sprite, Tier
from game.session import BaseSession
from game.ui.panel import Panel
from game.ui.sheet import Sheet
from systems.world import the


class Inspector(Panel, ABC):
    """The components of the scene's entities under the pointer and, where secrets are allowed, of the rules world's."""

    tier = Tier.POPUP + 1

    def __init__(self, session: BaseSession) -> None:
        super().__init__()
        self._session = session

    @abstractmethod
    def found(self) -> tuple[list[int], object] | None:
        """The scene's entities there, and a component that the rules world's would have."""

    def shows(self) -> object:
        found = self.found() if "inspector" in the(Overlays).on else None
        return found and (found, int(the(Clock).now * 4))

    def paint(self, sheet: Sheet) -> None:
        here, clue = self.found() or ([], None)
        truth = self._session.entities_with(clue) if the(Overlays).secrets_allowed else {}
        groups = [(_("Rules entity {number}").format(number=entity), parts) for entity, parts in truth.items()]
        groups += (
            (_("Scene entity {number}").format(number=entity), esper.components_for_entity(entity)) for entity in here
        )
        rows = [
            row
            for title, parts in groups
            for row in ((title, ""), *((type(part).__name__, _describe(part)) for part in parts))
        ]
        rows, width = rows[: (sheet.height - 250) // 15], min(520, sheet.width - 16)
        x, y = 8 if the(Input).x > sheet.width / 2 and "panel" not in the(Overlays).on else sheet.width - 8 - width, 52
        sheet.panel(Rect(x, y, width, 14 + 15 * len(rows)), solid=False)
        for index, (name, words) in enumerate(rows):
            sheet.text(x + 10, y + 14 + 15 * index, name, 12, ICE if words else GOLD, "SemiBold")
            sheet.text(x + 78, y + 14 + 15 * index, words, 12, TEXT, "Regular", room=width - 88)


def _describe(component: object) -> str:
    if isinstance(component, Sprite):
        return (
            ", ".join(layer.image if isinstance(layer.image, str) else _("figure") for layer in component.layers) or "–"
        )
    names = (
        component.__struct_fields__
        if isinstance(component, Struct)
        else [f.name for f in fields(component)]
        if is_dataclass(component)
        else []
    )
    return ", ".join(f"{name}={getattr(component, name)}" for name in names) or "–"
