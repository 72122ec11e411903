"""Running a script's file, and saying in one line where it went wrong."""

import linecache
from pathlib import Path
from traceback import walk_tb

from components.errors import UserError
from components.language import _

LARGEST = 2**20  # bytes
QUOTED = 160  # letters of the line at fault


def read_script(path: Path) -> bytes:
    try:
        if path.is_fifo():  # it may never be written to
            raise UserError(_("{path} is a pipe, and a script must be a file.").format(path=path))
        with path.open("rb") as file:
            source = file.read(LARGEST + 1)
    except OSError as error:
        raise UserError(_("Cannot read {path}: {error}").format(path=path, error=error.strerror)) from error
    if len(source) > LARGEST:
        raise UserError(_("{path} is over 1 MiB, which is the most that a script may be.").format(path=path))
    if b"\0" in source:
        raise UserError(_("{path} is not text in UTF-8, which a script must be.").format(path=path))
    return source


def run_script(path: Path, source: bytes) -> None:
    """In the current world, which must have a stage. Any error in the script becomes a `UserError`."""
    name = str(path.absolute())
    try:
        exec(compile(source, name, "exec", dont_inherit=True), {"__name__": "__main__", "__file__": name})
    except BrokenPipeError:
        raise
    except Exception as error:
        raise UserError(_describe(error, path)) from error


def _describe(error: Exception, script: Path) -> str:
    """By the innermost line of the script, or of a file beside it that it imported."""
    places = [(frame.f_code.co_filename, line) for frame, line in walk_tb(error.__traceback__)]
    cause = str(error)
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno or 0))
        cause = error.msg
    if not isinstance(error, UserError):
        cause = f"{type(error).__name__}: {cause}" if cause else type(error).__name__
    own = [(Path(file), line) for file, line in places if line and Path(file).parent == script.absolute().parent]
    if not own:
        return f"{script}: {cause}"
    file, line = own[-1]
    code = linecache.getline(str(file), line).strip()
    code = code if len(code) <= QUOTED else code[:QUOTED] + "…"
    message = _("{file}, line {line}, `{code}`: {cause}") if code else _("{file}, line {line}: {cause}")
    return message.format(file=script.with_name(file.name), line=line, code=code, cause=cause)
