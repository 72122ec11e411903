"""Down the right: the minimap, and the list of problems."""

from math import inf

from components.editor import Draft, Hand, Kit, Problems, Work
from components.input import Action, Rect
from components.language import _, ngettext
from components.palette import DANGER, GOLD, GOOD, HOVER, INK, MUTED, NAVY, NEUTRAL, TEXT, WHITE
from components.scene import Camera, Clock, Layer, Tier, Viewport
from game.editor.layout import layout
from game.ui import icons
from game.ui.panel import Panel
from game.ui.sheet import RIGHT, Sheet, wrap
from systems.scene.camera import to_world
from systems.scene.drawing import figure, oval
from systems.scene.insignia import insignia
from systems.scene.keys import key_badge
from systems.world import the

REFRESH = 0.25  # seconds between two pictures, at least
DOT = figure(oval(0, 0, 3.4, 3.4, WHITE, INK))


def _fitted(frame: Rect) -> Rect:
    world = the(Kit).surface.bounds()
    scale = min((frame.width - 10) / world.width, (frame.height - 10) / world.height)
    width, height = max(4, round(world.width * scale)), max(4, round(world.height * scale))
    return Rect(frame.x + (frame.width - width) // 2, frame.y + (frame.height - height) // 2, width, height)


def _spot(rect: Rect, x: float, y: float) -> tuple[int, int]:
    """A point of the world on the picture, or at its edge."""
    world = the(Kit).surface.bounds()
    east, south = min(max((x - world.x) / world.width, 0), 1), min(max((y - world.y) / world.height, 0), 1)
    return round(rect.x + east * rect.width), round(rect.y + south * rect.height)


class Minimap(Panel):
    """It waits for the end of a stroke."""

    def __init__(self) -> None:
        super().__init__()
        self._draft: Draft | None = None
        self._when = -inf

    def shows(self) -> object:
        draft, now = the(Work).draft, the(Clock).now
        if draft is not self._draft and not the(Hand).stroke and now - self._when >= REFRESH:
            self._draft, self._when = draft, now
        return self._when

    def paint(self, sheet: Sheet) -> None:
        frame, surface = layout(sheet).minimap, the(Kit).surface
        rect = _fitted(frame)
        sheet.panel(frame)
        sheet.image(surface.picture(int(rect.width), int(rect.height)), rect.x, rect.y)
        for marker in the(Work).draft.markers:
            x, y = _spot(rect, *surface.centre(marker.cell))
            sheet.layers.append(Layer(DOT, x, y, NEUTRAL) if marker.seat is None else insignia(marker.seat, x, y, 0.6))


class MinimapWindow(Panel):
    tier = Tier.HUD + 1

    def shows(self) -> object:
        return self._window()

    def _window(self) -> tuple[Rect, list[tuple[int, int]]]:
        camera, viewport = the(Camera), the(Viewport)
        at = layout(viewport)
        rect = _fitted(at.minimap)
        corners = (at.toolbox.width, at.bar.height), (viewport.width, at.hints.y)
        return rect, [_spot(rect, *to_world(camera, viewport, *corner)) for corner in corners]

    def paint(self, sheet: Sheet) -> None:
        rect, ((left, top), (right, bottom)) = self._window()
        sheet.box(Rect(left, top, max(4, right - left), max(4, bottom - top)), line=WHITE, radius=1)
        sheet.spot(rect, Action("minimap"), drags=True)


class ProblemPanel(Panel):
    """Red ones stop a save or a playtest. A long list begins at the one that was last visited."""

    def shows(self) -> object:
        problems = the(Problems)
        return problems.of and (problems.found, problems.visited)

    def paint(self, sheet: Sheet) -> None:
        (x, top, width, most), problems, page = layout(sheet).problems, the(Problems), sheet.blank()
        count, y = len(problems.found), 30
        if count:
            heading = ngettext("{count} problem", "{count} problems", count).format(count=count)
            page.text(10, 16, heading, 13, TEXT, "SemiBold", room=width - 34)
            page.text(width - 10, 16, key_badge(Action("next problem")), 11, MUTED, "SemiBold", RIGHT)
            page.spot(Rect(0, 0, width, 30), Action("next problem"), _("Go to the next problem"))
        else:
            page.image(icons.TICK, 16, 15, GOOD)
            page.text(28, 15, _("Ready to play"), 13, GOOD, room=width - 34)
        rows = [wrap(problem.words, width - 38, 12) for problem in problems.found]
        heights = [15 * len(lines) + 8 for lines in rows]
        first = 0 if y + sum(heights[: problems.visited + 1]) <= most - 4 else problems.visited
        for number in range(first, count):
            problem, action, row = problems.found[number], Action("problem", number), heights[number]
            if y + row > most - 4 and number > first:
                break
            if number == problems.visited or action == sheet.lit:
                page.box(Rect(4, y, width - 8, row), HOVER if action == sheet.lit else NAVY, radius=4)
            page.image(icons.WARNING, 16, y + 11, DANGER if problem.blocks else GOLD, 0.85)
            for line, words in enumerate(rows[number]):
                page.text(30, y + 11 + 15 * line, words, 12, TEXT, room=width - 36)
            tip = _("The map cannot be saved or played until this is put right.") * problem.blocks
            page.spot(Rect(4, y, width - 8, row), action, tip)
            y += row
        sheet.panel(Rect(x, top, width, y + 4 * bool(count)))
        sheet.paste(page, x, top)
