"""What happens. All of it is public, so every seat is told the same."""

from msgspec import Struct

from components.match import Outcome
from components.ranks.pieces import Rank
from components.ranks.view import Seat, Square


class Deployed(Struct, frozen=True, tag=True):
    seat: Seat


class Moved(Struct, frozen=True, tag=True):
    seat: Seat
    origin: Square
    target: Square


class Fought(Struct, frozen=True, tag=True):
    seat: Seat  # the attacker's
    origin: Square
    target: Square
    attacker: Rank
    defender: Rank


class Offered(Struct, frozen=True, tag=True):
    seat: Seat


class Ended(Struct, frozen=True, tag=True):
    outcome: Outcome


Event = Deployed | Moved | Fought | Offered | Ended
