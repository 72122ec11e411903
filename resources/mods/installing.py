"""Copies a mod into the player's mods folder."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from components.errors import UserError
from components.language import _
from resources.drafts import draft_in
from resources.mods import mods_folder
from resources.mods.contents import is_note, read_contents
from resources.typed_files import printable

EXAMPLE = Path(__file__).parent / "example"


def is_installed(source: Path) -> bool:
    return (mods_folder() / source.name).exists(follow_symlinks=False)


def install(source: Path) -> None:
    """It arrives whole or not at all, and never replaces a folder that the player may have edited."""
    folder = mods_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        draft = draft_in(folder)
        shutil.rmtree(draft, ignore_errors=True)
        try:
            for file in filter(Path.is_file, _parts(source)):  # not copytree, which keeps read-only modes
                (copy := draft / file.relative_to(source)).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, copy)
            draft.rename(folder / source.name)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    except OSError as error:
        message = _("Cannot write {path}: {error}").format(path=folder, error=error.strerror)
        raise UserError(printable(message)) from error


def install_example() -> None:
    install(EXAMPLE)


def _parts(source: Path) -> Iterator[Path]:
    """What the game reads, and the credits and licences beside it."""
    for path in (source, *(Path(name) for name, *_stamp in read_contents(source).stamps)):
        yield path
        yield from (note for note in path.glob("*") if is_note(note) and not note.is_symlink())
