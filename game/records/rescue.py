"""What is kept when the game meets an error that nobody expected."""

import platform
import traceback
lazy from importlib.metadata import version

from components.errors import UserError
from components.language import _
from game.records.archive import write_record
from game.records.format import Record
from game.records.saves import RESCUE, new_path
from resources.settings import home, write_whole
from resources.typed_files import printable


def rescue(error: BaseException, record: Record | None) -> str:
    """Write the match, if there is one, and a log. Returns what to tell the player."""
    save = new_path(RESCUE)
    log = home() / "logs" / save.with_suffix(".log").name
    said = [_("Something went wrong ({kind}).").format(kind=type(error).__name__)]
    try:
        if record:
            write_record(save, record)
            said.append(_("The match is saved in {path}").format(path=save))
    except UserError as failure:
        said.append(_("The match could not be saved. {cause}").format(cause=failure))
    machine = f"cinderhex {version('cinderhex')}, Python {platform.python_version()}, {platform.platform()}"
    lines = [machine, *said, repr(record and record.header), *"".join(traceback.format_exception(error)).split("\n")]
    try:
        write_whole(log, "\n".join(map(printable, lines)).encode())
        said.append(_("The details are in {path}").format(path=log))
    except UserError as failure:
        said.append(f"{failure} ({error})")
    return "\n".join(map(printable, said))
