"""One map's time in the editor. It outlasts scenes, so that a playtest comes back to everything as it was."""

import os
from collections.abc import Callable
from contextlib import suppress
from copy import copy
from pathlib import Path
from tempfile import TemporaryDirectory

import esper
from msgspec.structs import replace

from components.editor import COMMENTS, TERRAIN, Draft, Hand, Kit, Problems, Work
from components.errors import UserError
from components.language import _, spoken
from components.scene import Camera
from game.app import App, new_seed
from game.editor.kept_history import history_of
from game.editor.recovery import Keepsake, Recovery
from game.modes import find_mode
from game.session import BaseSession, Session
from resources.settings import write_whole
from systems.world import swap, the
lazy from game.editor.playtest import playtest_systems
lazy from game.editor.scene import editor_scene

UNSAVED = "unsaved"  # the page that asks


class Desk:
    def __init__(self, app: App, kit: Kit, work: Work, recovery: Recovery | None = None) -> None:
        self.app, self.kit, self.work, self.recovery = app, kit, work, recovery or Recovery()
        self.hand = Hand({name: swatches[0].key for name, swatches in kit.palettes.items()})
        self.hand.swatches[TERRAIN] = kit.first
        self.onward: Callable[[], None] | None = None  # where the player is going, once the work is dealt with
        self.language = spoken().code  # of the kit's words
        self._camera: Camera | None = None
        self._scratch: TemporaryDirectory[str] | None = None
        self._trial = ""  # the file that is being playtested
        self._leaving = self._discarding = False

    @property
    def unsaved(self) -> bool:
        return self.work.draft != self.work.saved

    def keepsake(self) -> Keepsake | None:
        if not self.unsaved or self._discarding:
            return None
        work = self.work
        path = os.fsencode(work.path) if work.path else None
        return Keepsake(self.kit.mode, work.draft, path, work.stamp, history_of(self.kit, work, self.hand))

    def show(self) -> None:
        def fill() -> list[esper.Processor]:
            esper.create_entity(self.kit, self.work, self.hand, Problems())
            if self._camera:
                swap(self._camera)
            return editor_scene(self, framed=self._camera is not None)

        if self.app.desk is self:
            self.app.desk = None  # or the change of scene would close it
        self.app.open_scene(fill)
        self.app.desk, self._trial = self, ""

    def detains(self, onward: Callable[[], None]) -> bool:
        """Whether leaving has to wait, in which case it asks what to do with the unsaved work."""
        if self._leaving or not self.unsaved:
            return False
        if self._trial:
            self.show()
        self.onward = onward
        self.app.open_page(UNSAVED)
        return True

    def leave(self, onward: Callable[[], None]) -> None:
        self.app.go(lambda: None if self.detains(onward) else onward())

    def go_on(self, discard: bool = False) -> None:
        """Leave as was asked. Unless it is discarded, unsaved work stays in its recovery file."""
        onward, self.onward = self.onward, None
        if onward:
            self._leaving, self._discarding = True, discard
            try:
                self.recovery.finish(self.keepsake())
                onward()
            finally:
                self._leaving, self._discarding = False, discard and not self.app.running

    def proof(self, draft: Draft) -> tuple[bytes, Path]:
        """The draft as a file's contents, and a scratch copy that is known to read back."""
        try:
            self._scratch = self._scratch or TemporaryDirectory(prefix="cinderhex-")
        except OSError as error:
            raise UserError(_("There is no room for a scratch file: {error}").format(error=error.strerror)) from error
        data = draft.details.get(COMMENTS, "").encode() + self.kit.write(draft)
        path = Path(self._scratch.name, "Playtest.toml")
        write_whole(path, data)
        self.kit.read(path)
        return data, path

    def playtest(self) -> None:
        _data, path = self.proof(self.work.draft)
        options = replace(self.kit.playtest(self.work.draft), map=str(path), seed=new_seed())
        session = Session(find_mode(self.kit.mode), options)
        with self.app.scene.world:
            self._camera, self._trial = copy(the(Camera)), options.map
        with suppress(UserError):  # the editor has told of it
            self.recovery.finish(self.keepsake())
        self.app.open_match(session)

    def is_trying(self, session: BaseSession) -> bool:
        return bool(self._trial) and session.options.map == self._trial

    def dress(self, session: BaseSession, seat: int, systems: list[esper.Processor]) -> list[esper.Processor]:
        """A match's systems, as a playtest has them."""
        return playtest_systems(self, session, seat, systems)

    def close(self) -> None:
        """Raises `UserError` if unsaved work could not be kept, and then stays open."""
        self.recovery.finish(self.keepsake())
        self.recovery.release()
        if self._scratch:
            self._scratch.cleanup()


def stamp_of(path: Path) -> int:
    """0 for a file that is not there."""
    try:
        return path.stat().st_mtime_ns
    except OSError, ValueError:
        return 0


def title_of(kit: Kit, draft: Draft) -> str:
    return draft.details.get(kit.details[0].key) or _("Untitled")
