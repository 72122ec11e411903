"""Where files that are dropped on the window lead."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import esper

from components.errors import UserError
from components.input import DROP, Action, Input, Signal
from components.language import _, ngettext
from game.app import App, Purpose
from game.modes import Mode, all_modes
from game.replay import open_record
from game.scene import ask
from resources.file_kinds import Kind, kind_of
from resources.languages import follow_setting
from resources.typed_files import naming, printable
from systems.scene.notices import notify
from systems.world import the
lazy from game.commands.inspect import facts_of
lazy from resources.mods import loading
lazy from resources.mods.facts import folder_of
lazy from resources.mods.installing import install, is_installed

BRING = "bring"  # the action that gives a mode's set-up its own kinds of file
MOST_FILES = 200


class DropSystem(esper.Processor):
    """A match is left only for a file that can be opened, with the player's leave, and once it is saved."""

    def __init__(self, app: App, setting_up: Mode | None = None) -> None:
        self._app, self._mode = app, setting_up

    def process(self) -> None:
        for action in list(the(Input).actions):
            if action.name == DROP:
                try:
                    self._take(action.value)
                except UserError as error:
                    notify(str(error))

    def _take(self, paths: Sequence[Path]) -> None:
        app, session = self._app, self._app.session
        if len(paths) > MOST_FILES:
            raise UserError(_("Drop at most {most} files at once.").format(most=MOST_FILES))
        if self._mode and (own := _for_mode(paths, self._mode)):
            the(Input).actions.append(Action(BRING, own))
            _tell_of_rest(app, paths, own)
        elif app.visit or (self._mode and the(Purpose).online):
            raise UserError(_("Files cannot be opened in a network game. A host may drop a map on match set-up."))
        elif app.desk:
            raise UserError(_("Go back to the editor first, and drop the file there."))
        elif len(paths) == 1 and not session and kind_of(paths[0]) is Kind.MOD:
            _offer_mod(app, paths[0])
        else:
            first = first_sound(paths)
            leave = partial(app.leave, partial(open_dropped, app, paths, first))
            if session and session.live and not session.standing.outcome:
                words = _("Leave this match to open {name}? It is saved first, and Load brings it back.")
                ask(words.format(name=printable(first.name)), _("Leave"), Action("abandon", leave))
            else:
                leave()


def open_dropped(app: App, paths: Sequence[Path], first: Path) -> None:
    """Leave the scene for wherever the first sound file belongs, with the others that belong there too."""
    taken: tuple[Path, ...] = (first,)
    kind = kind_of(first)
    if mode := next((mode for mode in all_modes() if kind in mode.files), None):
        taken = _for_mode(paths, mode)
        app.open_lobby(mode)
        app.input.signals.append(Signal("files", BRING, paths=taken))
    else:
        app.open_match(open_record(first))
    _tell_of_rest(app, paths, taken)


def _offer_mod(app: App, path: Path) -> None:
    def accept() -> None:
        install(folder)
        loading.forget()
        follow_setting(app.settings.language)
        app.open_title()
        app.open_page("mods")

    folder = folder_of(path)
    if is_installed(folder):
        raise UserError(printable(_("A mod called {name} is installed already.").format(name=folder.name)))
    with naming(folder.name):
        title = facts_of(folder)["title"]
    ask(_("Install the mod “{title}”?").format(title=title), _("Install"), Action("abandon", accept))


def first_sound(paths: Sequence[Path]) -> Path:
    faults = []
    for path in paths:
        try:
            if kind_of(path) is Kind.MOD:
                message = _("{name} is a folder. To install a mod, drop its folder alone on the title screen.")
                raise UserError(printable(message.format(name=path.name)))
            facts_of(path)
        except UserError as error:
            faults.append(error)
        else:
            return path
    raise faults[0]


def _for_mode(paths: Sequence[Path], mode: Mode) -> tuple[Path, ...]:
    return tuple(path for path in paths if kind_of(path) in mode.files)


def _tell_of_rest(app: App, paths: Sequence[Path], taken: Sequence[Path]) -> None:
    if rest := [path for path in paths if path not in taken]:
        message = ngettext("{name} was not opened.", "{count} files, such as {name}, were not opened.", len(rest))
        app.tell(message.format(name=printable(rest[0].name), count=len(rest)))
