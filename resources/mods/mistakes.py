"""Finding several mistakes in one reading, so that a modder need not mend them one at a time."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager

from components.errors import UserError
from components.language import ngettext

MOST = 20  # reading stops there


class Mistakes(UserError):
    """Its message gives the first, and counts the rest."""

    def __init__(self, each: Sequence[str]) -> None:
        self.each, rest = tuple(each), len(each) - 1
        more = ngettext("{mistake} (and {count} more mistake)", "{mistake} (and {count} more mistakes)", rest)
        super().__init__(more.format(mistake=each[0], count=rest) if rest else each[0])


def each_of(error: UserError) -> tuple[str, ...]:
    return error.each if isinstance(error, Mistakes) else (str(error),)


@contextmanager
def gathering() -> Iterator[Callable[[], AbstractContextManager[None]]]:
    """Within `with gathering() as apart`, a mistake ends only its own `with apart()`. All are raised at the end."""
    found: list[str] = []

    @contextmanager
    def apart() -> Iterator[None]:
        try:
            yield
        except UserError as error:
            found.extend(each_of(error))
            if len(found) >= MOST:
                raise Mistakes(found[:MOST]) from error

    yield apart
    if found:
        raise Mistakes(found)
