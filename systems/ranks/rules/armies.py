"""What a set-up must hold."""

from collections import Counter
from collections.abc import Iterable, Sequence

from components.language import N_
from components.ranks.pieces import ARMIES, HOMES, Rank

HOME = len(HOMES[0])  # squares
BARE = (Rank.EMPTY,) * HOME


def missing(army: str, ranks: Iterable[Rank]) -> list[Rank]:
    """The army's pieces that are not among these, strongest first."""
    left = Counter({Rank(rank): count for rank, count in enumerate(ARMIES[army])}) - Counter(ranks)
    return sorted(left.elements())


def why_not_deploy(army: str, ranks: Sequence[Rank]) -> str:
    if len(ranks) != HOME or missing(army, ranks) or ranks.count(Rank.EMPTY) != HOME - sum(ARMIES[army]):
        return N_("A set-up must hold the whole army and nothing else, on the four home rows.")
    return ""


def why_not_sketch(army: str, ranks: Sequence[Rank]) -> str:
    placed = sum(rank != Rank.EMPTY for rank in ranks)
    if len(ranks) != HOME or placed + len(missing(army, ranks)) != sum(ARMIES[army]):
        return N_("A set-up may hold only pieces of the army, on the four home rows.")
    return ""
