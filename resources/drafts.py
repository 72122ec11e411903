"""Where a file or folder is made before it is moved into place, and the end of those that a killed game left."""

import os
import shutil
from contextlib import suppress
from functools import cache
from pathlib import Path
from threading import get_native_id
from time import time

PREFIX, SUFFIX = ".cinderhex-", ".tmp"
ABANDONED = 60  # seconds without a change, after which nobody is still writing a draft


def draft_in(folder: Path) -> Path:
    """A name of this thread's own."""
    _sweep(folder)
    return folder / f"{PREFIX}{os.getpid()}-{get_native_id()}{SUFFIX}"


@cache
def _sweep(folder: Path) -> None:
    """Once a run for each folder, which may hold very many files."""
    for draft in folder.glob(f"{PREFIX}[0-9]*{SUFFIX}"):
        with suppress(OSError):
            if time() - draft.lstat().st_mtime > ABANDONED:
                (shutil.rmtree if draft.is_dir() else Path.unlink)(draft)
