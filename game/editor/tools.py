"""The tools that every kit begins with."""

from collections.abc import Callable

from components.editor import TERRAIN, Dab, Draft, Reach, Stroke, Tool
from components.language import _
from game.editor import icons


def terrain_tools(paint: Callable[[Draft, Dab, Stroke], Draft]) -> tuple[Tool, ...]:
    painting = _("Paints the ground. {key} or the right button clears.")
    filling = _("Fills all the connected ground of one kind.")
    return (
        Tool(_("Paint"), painting, icons.BRUSH, Reach.BRUSH, TERRAIN, paint),
        Tool(_("Fill"), filling, icons.FILL, Reach.FILL, TERRAIN, paint),
        Tool(_("Pick"), _("Takes the ground from the map, to paint with."), icons.PICK, Reach.PICK, TERRAIN),
    )
