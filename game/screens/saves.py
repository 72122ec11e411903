"""The pages that save a match by name, and that load one."""

from functools import partial

import esper

from components.errors import UserError
from components.input import Action, Field, Hotspots, Input, Rect
from components.language import _
from components.scene import Menu
from game.app import App
from game.records import saves
from game.records.archive import write_record
from game.records.format import LONGEST_NAME
from game.records.saves import Entry
from game.replay import open_record
from game.scene import ask
from game.screens.record_list import WIDTH, ListPage, title_of
from game.session import Session
from game.ui.field import text_field, typed
from game.ui.sheet import Sheet
from game.ui.widgets import main_button
from systems.scene.notices import notify
from systems.world import the


class LoadPage(ListPage):
    name = "load"

    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app

    def act(self, action: Action) -> None:
        if action.name in ("load", "watch"):
            self._app.leave(partial(self._open, action.value, watch=action.name == "watch"))
        super().act(action)

    def _open(self, entry: Entry, watch: bool) -> None:
        try:
            self._app.open_match(open_record(entry.path, watch))
        except UserError as error:
            damaged = Entry(entry.path, entry.saved, trouble=str(error))
            self._entries = [damaged if other == entry else other for other in self._entries or ()]
            self._app.ask(str(error))

    def paint_head(self, page: Sheet) -> None:
        page.text(22, 32, _("Saves and replays"), 22, weight="Bold")

    def offers(self, entry: Entry) -> tuple[Action | None, list[tuple[str, Action]]]:
        load, watch = Action("load", entry), Action("watch", entry)
        if entry.header and entry.header.outcome:
            return watch, [(_("Watch"), watch)]
        return load, [(_("Continue"), load), (_("Watch"), watch)]


class SavePage(ListPage):
    name, head = "save", 108

    def __init__(self, session: Session, seat: int) -> None:
        super().__init__()
        self._session, self._seat, self._field = session, seat, Field()
        esper.component_for_entity(self.entity, Hotspots).typing = True

    def open(self) -> None:
        self._entries, self._top = [entry for entry in saves.listing() if not saves.kind_of(entry.path)], 0
        mode, match = self._session.mode, self._session.match
        self._offer(_("{mode}, round {round}").format(mode=_(mode.title), round=match.round))

    def _offer(self, name: str) -> None:
        name = saves.tidy(name)
        self._field = Field(name, len(name), selected=True)

    def act(self, action: Action) -> None:
        self._field = typed(self._field, action, LONGEST_NAME)
        name = saves.tidy(self._field.words)
        if action.name == "name":
            self._offer(action.value)
        elif action.name == "text":
            the(Input).focus = None  # so that Enter saves
        elif action.name == "save" and not name:
            notify(_("Type a name first."))
        elif action.name == "save" and any(entry.path == saves.path_for(name) for entry in saves.listing()):
            words = _("There is already a save called “{name}”. Replace it?").format(name=name)
            ask(words, _("Replace"), Action("replace"))
        elif action.name in ("save", "replace"):
            self._save(name)
        super().act(action)

    def _save(self, name: str) -> None:
        try:
            write_record(saves.path_for(name), self._session.recorder.record(self._seat, name))
        except UserError as error:
            ask(_("The match was not saved.\n{cause}").format(cause=error))
        else:
            the(Menu).pages.pop()
            notify(_("Saved as “{name}”.").format(name=name))

    def shows(self) -> object:
        return (shows := super().shows()) and (shows, self._field)

    def paint_head(self, page: Sheet) -> None:
        page.text(22, 32, _("Save the match"), 22, weight="Bold")
        main_button(page, Rect(WIDTH - 152, 56, 132, 42), _("Save"), Action("save"), size=18)
        text_field(page, Rect(20, 56, WIDTH - 182, 40), self._field, _("Type a name"))

    def offers(self, entry: Entry) -> tuple[Action | None, list[tuple[str, Action]]]:
        return Action("name", title_of(entry)), []
