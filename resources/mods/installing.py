"""Copies the worked example into the player's mods folder."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from components.errors import UserError
from components.language import _
from resources.mods import mods_folder

EXAMPLE = Path(__file__).parent / "example"


def has_example() -> bool:
    return (mods_folder() / EXAMPLE.name).exists(follow_symlinks=False)


def install_example() -> None:
    """It arrives whole or not at all, and never replaces a folder that the player may have edited."""
    folder = mods_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".", dir=folder) as scratch:
            draft = Path(scratch) / EXAMPLE.name
            for source in filter(Path.is_file, EXAMPLE.rglob("*")):  # not copytree, which keeps read-only modes
                (copy := draft / source.relative_to(EXAMPLE)).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(source, copy)
            draft.rename(folder / EXAMPLE.name)
    except OSError as error:
        raise UserError(_("Cannot write {path}: {error}").format(path=folder, error=error.strerror)) from error
