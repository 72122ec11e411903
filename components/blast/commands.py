from msgspec import Struct

from components.blast.things import Heading
from components.match import Tick


class Controls(Struct, frozen=True, array_like=True, tag=True):
    """A seat's one command. The headings hold until its next; a bomb is planted once, in the coming tick."""

    heading: Heading | None = None
    otherwise: Heading | None = None  # a key that is still held, followed while the way is shut
    plant: bool = False


Command = Controls | Tick
