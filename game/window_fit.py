"""How large the window and its interface are. Sizes are in the desktop's units, not in HiDPI's pixels."""

from math import inf
from time import perf_counter

from components.errors import UserError
from components.settings import LARGEST, SMALLEST, Settings
from game.app import App
from resources.settings import save_settings

COMFORTABLE = 1280, 800  # the room that the automatic scale leaves the interface
LEAST = 0.5
SETTLING = 1.0  # seconds for which a new size must last to be written down


def most_enlargement(width: float, height: float) -> float:
    """That leaves the interface its least room: in quarters, unless the window has less than that itself."""
    most = min(width / SMALLEST[0], height / SMALLEST[1])
    return int(4 * most) / 4 if most >= 1 else max(most, 0.1)


def enlargement(width: int, height: int, percent: int) -> float:
    """With no percent, a large window enlarges the interface, in quarters."""
    automatic = max(1, min(4 * width // COMFORTABLE[0], 4 * height // COMFORTABLE[1]) / 4)
    return min(max(LEAST, percent / 100) if percent else automatic, most_enlargement(width, height))


def remembered_size(settings: Settings, screen_width: float, screen_height: float) -> tuple[int, int]:
    """The screen may be smaller than the one that it was left on."""
    return min(settings.window_width, int(screen_width)), min(settings.window_height, int(screen_height))


class SizeMemory:
    """Keeps the size that the player gives the window, though not the one that it opened with."""

    def __init__(self, app: App) -> None:
        self._app, self._due = app, inf
        self._size: tuple[int, int] | None = None

    def follow(self, size: tuple[int, int] | None) -> None:
        """None is the full screen."""
        if size and self._size and size != self._size:
            settings, self._due = self._app.settings, perf_counter() + SETTLING
            settings.window_width, settings.window_height = (
                min(max(side, least), most) for side, least, most in zip(size, SMALLEST, LARGEST, strict=True)
            )
        self._size = size or self._size
        if perf_counter() >= self._due:
            self.save()

    def keep(self) -> None:
        if self._due < inf:
            self.save()

    def save(self) -> None:
        self._due = inf
        try:
            if self._app.keeps:
                save_settings(self._app.settings)
        except UserError as error:
            self._app.tell(str(error))
