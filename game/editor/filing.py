"""Opening, saving, playtesting and leaving, none of which may lose work."""

import re
from contextlib import suppress
from functools import partial
from pathlib import Path

import esper
from msgspec.structs import replace

from components.editor import Problem
from components.errors import UserError
from components.input import DROP, Action, Input
from components.language import _
from components.scene import Clock, Menu
from game.editor.comments import back_up
from game.editor.desk import UNSAVED, Desk, stamp_of, title_of
from game.editor.kits import SUFFIX, kit_for, read
from game.editor.opening import open_file
from game.scene import ask
from game.screens.picker import Picking, pick
from resources.settings import write_whole
from resources.typed_files import printable
from systems.scene.cues import cue
from systems.scene.editor.history import change
from systems.scene.editor.lattice import finish
from systems.scene.notices import notify
from systems.world import the
lazy from game.dropping import first_sound, open_dropped

OPENS = SUFFIX, ".board", ".desktop", ".xml"


class FilingSystem(esper.Processor):
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def process(self) -> None:
        desk = self._desk
        for action in list(the(Input).actions):
            try:
                self._act(action)
            except UserError as error:
                ask(str(error))
        if trouble := desk.recovery.follow(desk.keepsake(), the(Clock).now):
            notify(_("Unsaved work is not safe from a crash. {cause}").format(cause=trouble))

    def _act(self, action: Action) -> None:
        desk, app, work = self._desk, self._desk.app, self._desk.work
        match action.name, action.value:
            case "open", None:
                folder = desk.kit.folder if desk.kit.folder.is_dir() else None
                pick(Picking(_("Open a map or an arena"), OPENS, "open file", folder))
            case name, (path, *others) if name == DROP and not kit_for(path):
                desk.leave(partial(open_dropped, app, (path, *others), first_sound((path, *others))))
            case name, (path, *_others) if name in (DROP, "open file"):
                read(path)  # to refuse it before asking. It is read again, since the answer may be to save over it
                desk.leave(lambda: open_file(app, path, *read(path)))
            case "save" | "save as" as name, None if self._is_sound():
                self._save_to(work.path) if work.path and name == "save" else self._ask_where()
            case "save to", (path,):
                self._save_to(path)
            case "overwrite", path:
                self._write(path)
            case "playtest", None if self._is_sound():
                the(Menu).pages.clear()
                app.go(desk.playtest)
            case "discard" | "keep" as name, None:
                the(Menu).pages.clear()
                app.go(partial(desk.go_on, name == "discard"))

    def _is_sound(self) -> bool:
        """If not, it shows the first thing that stands in the way."""
        if not (problem := first_obstacle(self._desk)):
            return True
        the(Menu).pages.clear()
        notify(_("First put this right: {problem}").format(problem=problem.words))
        cue("refuse")
        self._desk.hand.bound_for = problem.cell
        return False

    def _ask_where(self) -> None:
        kit, work = self._desk.kit, self._desk.work
        with suppress(OSError):  # saving there will say why
            kit.folder.mkdir(parents=True, exist_ok=True)
        name = work.path.stem if work.path else re.sub(r"\W+", "-", title_of(kit, work.draft).lower()).strip("-")
        pick(Picking(_("Save as"), (SUFFIX,), "save to", kit.folder, name))

    def _save_to(self, path: Path) -> None:
        work, stamp = self._desk.work, stamp_of(path)
        if path.suffix.lower() != SUFFIX:
            return self._save_to(path.with_name(path.name + SUFFIX))
        own = path.resolve() == work.path
        if not stamp or (own and stamp == work.stamp):
            return self._write(path)
        words = _("Another program has changed {name}. Replace it?") if own else _("{name} exists. Replace it?")
        return ask(printable(words.format(name=path.name)), _("Replace"), Action("overwrite", path))

    def _write(self, path: Path) -> None:
        desk, work, pages, title = self._desk, self._desk.work, the(Menu).pages, self._desk.kit.details[0]
        draft, path = work.draft, path.resolve()
        if not draft.details.get(title.key):
            words = " ".join(printable(path.stem).replace("-", " ").split())[: title.longest].strip()
            draft = replace(draft, details=draft.details | {title.key: words[:1].title() + words[1:]})
        data, _scratch = desk.proof(draft)
        backup = back_up(path, data)
        write_whole(path, data)
        change(work, draft)
        work.saved, work.path, work.stamp = draft, path, stamp_of(path)
        listed = path.parent == desk.kit.folder.resolve()
        words = _("Saved as {name}. You will find it in match set-up.") if listed else _("Saved as {name}.")
        if backup:
            words = _("Saved as {name}. The old file, with all its comments, is kept as {backup}.")
        notify(printable(words.format(name=path.name, backup=backup and backup.name)))
        if UNSAVED in pages:
            desk.app.go(desk.go_on)
        pages.clear()


def first_obstacle(desk: Desk) -> Problem | None:
    return next((problem for problem in finish(desk.kit.check(desk.work.draft)) if problem.blocks), None)
