"""The debug panel, and the overlays that work in any mode."""

from collections.abc import Mapping
lazy from statistics import fmean

import esper

from components.input import Action, Input, Rect
from components.language import N_, _, ngettext
from components.overlays import OVERLAYS, Overlay
from components.palette import BLUE, DANGER, GOLD, GOOD, ICE, INK, LINE, MUTED, WELL
from components.scene import CHUNK, Camera, Chunk, Clock, Level, Overlays, Tier, Viewport
from game.ui.panel import Panel
from game.ui.sheet import RIGHT, Sheet
from game.ui.widgets import tick
from systems.scene.camera import corner_of
from systems.scene.notices import notify
from systems.world import the

SECRET = N_("This shows secrets, so it works only in a debug match, when watching bots, or once the match is over.")
BUDGET = 1 / 60  # seconds a frame


def keys_for(offered: Mapping[str, Overlay]) -> dict[str, Action]:
    return {overlay.key: Action("overlay", name) for name, overlay in offered.items()}


DEBUG_KEYS = keys_for(OVERLAYS)


class OverlaySystem(esper.Processor):
    def __init__(self, offered: Mapping[str, Overlay] = OVERLAYS) -> None:
        self._offered = offered

    def process(self) -> None:
        overlays = the(Overlays)
        for action in the(Input).actions:
            if action.name == "overlay" and self._offered[action.value].secret and not overlays.secrets_allowed:
                notify(_(SECRET))
            elif action.name == "overlay":
                overlays.on ^= {action.value}


class DebugPanel(Panel):
    tier = Tier.POPUP + 2

    def __init__(self, offered: Mapping[str, Overlay] = OVERLAYS) -> None:
        super().__init__()
        self._offered = offered

    def shows(self) -> object:
        overlays = the(Overlays)
        return (overlays.on, overlays.secrets_allowed) if "panel" in overlays.on else None

    def paint(self, sheet: Sheet) -> None:
        overlays = the(Overlays)
        sheet.panel(Rect(8, 52, 216, 36 + 24 * len(self._offered)))
        sheet.caption(20, 70, _("Debug overlays"))
        for index, (name, overlay) in enumerate(self._offered.items()):
            y, locked = 82 + 24 * index, overlay.secret and not overlays.secrets_allowed
            action = None if locked else Action("overlay", name)
            tick(
                sheet,
                Rect(16, y, 176, 24),
                _(overlay.title),
                name in overlays.on,
                action,
                _(SECRET) if locked else "",
            )
            sheet.text(212, y + 12, overlay.key, 12, MUTED, align=RIGHT)


class FrameGraph(Panel):
    """The latest frames, and the systems that took longest in them."""

    tier = Tier.POPUP + 1

    def shows(self) -> object:
        return int(the(Clock).now * 4) if "frames" in the(Overlays).on else None

    def paint(self, sheet: Sheet) -> None:
        frames, x, y = the(Overlays).frames, 232, 52
        names = dict.fromkeys(name for frame in frames for name in frame)
        means = sorted(((fmean(frame.get(name, 0) for frame in frames), name) for name in names), reverse=True)[:10]
        sheet.panel(Rect(x, y, 264, 106 + 15 * len(means)))
        sheet.caption(x + 12, y + 18, _("Frame time"))
        totals = [sum(frame.values()) for frame in frames]
        if totals:
            words = _("mean {mean:.1f} ms, worst {worst:.0f}").format(
                mean=1000 * fmean(totals), worst=1000 * max(totals)
            )
            sheet.text(x + 252, y + 18, words, 12, ICE, align=RIGHT)
        sheet.box(Rect(x + 12, y + 30, 240, 60), WELL)
        sheet.box(Rect(x + 12, y + 50, 240, 1), LINE)
        for index, total in enumerate(totals):
            height = min(60, max(1, round(40 * total / BUDGET)))
            sheet.box(Rect(x + 12 + 2 * index, y + 90 - height, 2, height), GOOD if total <= BUDGET else DANGER)
        for index, (seconds, name) in enumerate(means):
            row = y + 104 + 15 * index
            sheet.text(x + 12, row, name, 12, MUTED, room=124)
            sheet.box(Rect(x + 140, row - 3, max(1, round(66 * seconds / means[0][0])), 6), BLUE)
            sheet.text(x + 252, row, f"{1000 * seconds:.2f}", 12, align=RIGHT)


class ChunkOverlay(Panel):
    """The edges of the cached squares, and a plan of those kept around the window."""

    tier = Tier.TAGS

    def shows(self) -> object:
        return (
            (corner_of(the(Camera), the(Viewport)), esper.get_component(Chunk))
            if "chunks" in the(Overlays).on
            else None
        )

    def paint(self, sheet: Sheet) -> None:
        viewport, chunks = the(Viewport), [chunk for _entity, chunk in esper.get_component(Chunk) if not chunk.stale]
        (left, top), side = corner_of(the(Camera), viewport), CHUNK / viewport.scale
        middle, shrink, in_view = (sheet.width / 2, sheet.height * 0.42), 110 / sheet.width, 0
        plan, y = sheet.blank(), middle[1] + (sheet.height / 2 + 2 * side) * shrink
        summary, ring = Rect(middle[0] - 180, y, 360, 22), 2 * side * shrink
        taken = summary, Rect(middle[0] - 55 - ring, 2 * middle[1] - y, 110 + 2 * ring, 2 * (y - middle[1]))
        for chunk in chunks:
            x, y = (chunk.column * CHUNK - left) / viewport.scale, (chunk.row * CHUNK - top) / viewport.scale
            shown = -side < x < sheet.width and -side < y < sheet.height
            cell = Rect(round(x * shrink), round(y * shrink), round(side * shrink) - 2, round(side * shrink) - 2)
            plan.box(cell, GOLD + "C0" if shown else INK + "C0", "" if shown else MUTED)
            if shown:
                in_view += 1
                sheet.box(Rect(x, y, side, 1), GOLD)
                sheet.box(Rect(x, y, 1, side), GOLD)
            label = Rect(x + 1, y + 1, 124, 18)
            if shown and not any(_overlap(label, other) for other in taken):
                sheet.box(label, INK + "D0")
                words = ngettext(
                    "{column}, {row}: {count} entity", "{column}, {row}: {count} entities", len(chunk.members)
                ).format(column=chunk.column, row=chunk.row, count=len(chunk.members))
                sheet.text(x + 5, y + 10, words, 12, GOLD, room=118)
        plan.box(Rect(0, 0, 110, round(sheet.height * shrink)), line=INK)
        sheet.paste(plan, middle[0] - 55, middle[1] - sheet.height * shrink / 2)
        words = _("{drawn} of {kept} chunks in view; {still} cached and {live} live entities").format(
            drawn=in_view,
            kept=len(chunks),
            still=len({entity for chunk in chunks for entity in chunk.members}),
            live=len(esper.get_component(Level)),
        )
        sheet.box(summary, INK, GOLD, 4)
        sheet.text(middle[0], summary.y + 11, words, 13, GOLD, align=0.5, room=350)


def _overlap(a: Rect, b: Rect) -> bool:
    return a.x < b.x + b.width and b.x < a.x + a.width and a.y < b.y + b.height and b.y < a.y + a.height
