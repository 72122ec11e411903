"""The ways to a desk: a new map, a file, or recovered work."""

import os
from pathlib import Path

from components.editor import Draft, Kit, Opened, Work
from components.errors import UserError
from components.language import _
from game.app import App
from game.editor.desk import Desk, stamp_of
from game.editor.kept_history import with_history
from game.editor.kits import kits
from game.editor.recovery import Orphan, Recovery, orphans

NEW = "new"  # a page
RECOVER = "recover"  # likewise
MOST_WARNINGS = 5


def open_editor(app: App) -> None:
    """From the title screen: a blank map, with the choice of something else over it."""
    kit = next(iter(kits().values()))
    open_new(app, kit, kit.blank(*kit.sizes[0]))
    app.open_page(NEW)
    offer_recovery(app)


def offer_recovery(app: App) -> None:
    if orphans():
        app.open_page(RECOVER)


def open_new(app: App, kit: Kit, draft: Draft) -> None:
    Desk(app, kit, Work(draft, draft)).show()


def open_file(app: App, path: Path, kit: Kit, opened: Opened) -> None:
    own = opened.own and os.access(path, os.W_OK)
    Desk(app, kit, Work(opened.draft, opened.draft, path.resolve() if own else None, stamp_of(path))).show()
    copy = _("You are editing a copy. {name} will stay as it is.").format(name=path.name)
    if warnings := opened.warnings:
        more = [_("`cinderhex inspect` lists the rest.")] * (len(warnings) > MOST_WARNINGS)
        app.ask("\n".join([*[copy] * (not own), *(f"• {words}" for words in warnings[:MOST_WARNINGS]), *more]))
    elif not own:
        app.tell(copy)


def open_orphan(app: App, orphan: Orphan) -> None:
    keepsake = orphan.keepsake
    if not (keepsake and (kit := kits().get(keepsake.mode))):
        raise UserError(_("That work is damaged, and cannot be recovered."))
    path = Path(os.fsdecode(keepsake.path)) if keepsake.path else None
    work = with_history(Work(kit.recall(keepsake.draft), None, path, keepsake.stamp), kit, keepsake.history)
    Desk(app, kit, work, Recovery(orphan)).show()
