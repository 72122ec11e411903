import esper

from components.input import Hotspots, Input, Rect
from components.language import spoken
from components.palette import GOLD, INK
from components.scene import Anchor, Level, Position, Sprite, Text, Tier, Viewport
from game.ui.sheet import Sheet
from systems.scene.focus import focused
from systems.scene.keys import legend
from systems.world import put, the


class Panel(esper.Processor):
    """A piece of the interface: one entity, painted again only when what it shows has changed."""

    tier: int = Tier.HUD

    def __init__(self) -> None:
        self.entity = esper.create_entity(Position(0, 0), Level(self.tier, anchor=Anchor.SCREEN), Hotspots())
        self._painted: object = None

    def shows(self) -> object:
        """Something that is equal from frame to frame exactly while the picture stays the same. None hides it."""
        return True

    def paint(self, sheet: Sheet) -> None:
        """Subclasses draw here, and say what can be clicked."""

    def process(self) -> None:
        state, viewport, shows = the(Input), the(Viewport), self.shows()
        hotspots = esper.component_for_entity(self.entity, Hotspots)
        lit = state.focus or (state.over.action if state.over else None)
        if lit and not any(spot.action == lit for spot in hotspots.spots):
            lit = None
        ringed = bool(lit and state.focus)
        painted = (
            None if shows is None else (shows, viewport.width, viewport.height, lit, ringed, spoken().code, legend())
        )
        if painted == self._painted:
            return
        self._painted, sheet = painted, Sheet(viewport.width, viewport.height, lit)
        if painted:
            self.paint(sheet)
        if spot := focused(state, sheet.spots):
            _ring(sheet, spot.rect)
        put(self.entity, Sprite(tuple(sheet.layers)))
        put(self.entity, Text(tuple(sheet.labels)))
        hotspots.spots, hotspots.modal = tuple(sheet.spots), sheet.modal


def _ring(sheet: Sheet, rect: Rect) -> None:
    """The keyboard's focus looks the same on every control."""
    left, top = max(rect.x, 3), max(rect.y, 3)
    right, bottom = min(rect.x + rect.width, sheet.width - 3), min(rect.y + rect.height, sheet.height - 3)
    for out, colour in ((0, INK), (1, GOLD), (2, GOLD), (3, INK)):
        sheet.box(Rect(left - out, top - out, right - left + 2 * out, bottom - top + 2 * out), "", colour, 5 + out)
