"""Each side's mechs, when players bring their own."""

from collections.abc import Sequence

from msgspec.json import encode

from components.errors import UserError
from components.frontline.tables import Tables
from components.language import _, grouped
from components.match import Recruit
from resources.typed_files import naming
from resources.units import parse_unit, with_unit
from systems.frontline.rules.value import priced, strength

type Forces = tuple[tuple[str, ...], ...]  # designs, by seat

MOST_BROUGHT = 8  # by one side
MAX_BYTES = 200_000  # of all of them together, so that they fit a record's header
SAMENESS = 150  # strength by which a stand-in counts as further off for each of its design already chosen


def mustered(tables: Tables, forces: Forces, recruits: Sequence[Recruit], bases: bool) -> tuple[Tables, Forces]:
    """Those brought join the usual force where there are bases, and otherwise replace it.

    A side that is left out, when others get mechs of their own, is given the game's mechs to the same strength.
    """
    _check(recruits, len(forces))
    stock = {
        key: strength(tables, design) for key, design in tables.mechs.items() if design.mounts and not design.finds
    }
    brought: dict[int | None, list[str]] = {seat: [] for seat in (None, *range(len(forces)))}
    for recruit in recruits:
        with naming(recruit.name[:60]):
            tables, key = with_unit(tables, parse_unit(recruit.text, tables))
        brought[recruit.seat].append(key)
    tables, shared = priced(tables), brought.pop(None)
    worth = max(sum(strength(tables, tables.mechs[key]) for key in own) for own in brought.values())
    fielded = []
    for usual, own in zip(forces, brought.values(), strict=True):
        kept = usual if bases else ()
        room = tables.rules.bases.most_mechs - len(kept) - len(shared)
        fielded.append((*(own or _stand_ins(stock, worth, room)), *shared, *kept))
    return tables, tuple(fielded)


def _check(recruits: Sequence[Recruit], sides: int) -> None:
    for recruit in recruits:
        if recruit.seat is not None and recruit.seat not in range(sides):
            message = _("A mech is for side {side}, but the match has {count} sides.")
            raise UserError(message.format(side=recruit.seat + 1, count=sides))
    if any(sum(recruit.seat in (None, seat) for recruit in recruits) > MOST_BROUGHT for seat in range(sides)):
        raise UserError(_("A side can bring at most {most} mechs.").format(most=MOST_BROUGHT))
    if len(encode(recruits)) > MAX_BYTES:
        raise UserError(_("These mechs are too large together: at most {most} bytes.").format(most=grouped(MAX_BYTES)))


def _stand_ins(values: dict[str, int], worth: int, most: int) -> list[str]:
    """A mixed force whose strength comes close to `worth`."""
    if not (worth and values and most > 0):
        return []
    forces = [_force_of(size, values, worth) for size in range(1, most + 1)]
    return min(forces, key=lambda force: abs(sum(values[key] for key in force) - worth) + SAMENESS / len({*force}))


def _force_of(size: int, values: dict[str, int], worth: int) -> list[str]:
    force: list[str] = []
    for left in range(size, 0, -1):
        share = (worth - sum(values[key] for key in force)) / left
        force.append(min(values, key=lambda key: abs(values[key] - share) + SAMENESS * force.count(key) * (left > 1)))
    return force
