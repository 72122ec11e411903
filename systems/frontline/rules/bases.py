"""Prices, income, score, where a structure may go, and how the queue works."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from components.errors import Refusal
from components.frontline.base import Base, Job, Relay, Structure
from components.frontline.board import Hex, Land
from components.frontline.commands import Build, Cancel, Reorder, Requisition
from components.frontline.tables import Blueprint, Design, Tables
from components.frontline.view import Briefing, View
from components.language import N_
from systems.frontline.rules.hexes import distance, within
from systems.frontline.rules.land import is_open, terrain_at
from systems.frontline.rules.value import design_value


def row_of(tables: Tables, kind: str) -> Design | Blueprint:
    return tables.mechs[kind] if kind in tables.mechs else tables.structures[kind]


def price(tables: Tables, kind: str) -> int:
    row = row_of(tables, kind)
    return design_value(tables, row) if isinstance(row, Design) else row.cost


def build_options(tables: Tables) -> list[str]:
    return [*tables.mechs, *(kind for kind, blueprint in tables.structures.items() if blueprint.cost)]


def income(tables: Tables, seat: int, structures: Iterable[Structure], relays: Iterable[Relay]) -> int:
    paid = sum(tables.structures[structure.kind].income for structure in structures if structure.seat == seat)
    return paid + tables.rules.bases.relay_income * sum(relay.seat == seat for relay in relays)


def score_to_win(briefing: Briefing) -> int:
    """It grows with the map's relays, and shrinks with the teams that share them. 0 where it wins nothing."""
    if briefing.mission and briefing.mission.decides:
        return 0
    return briefing.tables.rules.bases.score_to_win * len(briefing.board.relays) * 2 // max(2, len(set(briefing.teams)))


def team_scores(briefing: Briefing, scores: Sequence[int]) -> dict[int, int]:
    teams = briefing.teams
    return {team: sum(score for seat, score in enumerate(scores) if teams[seat] == team) for team in teams}


def base_of(view: View) -> Base | None:
    return next((base for base in view.bases if base.seat == view.seat), None)


def builders(tables: Tables, base: Base, structures: Iterable[Structure]) -> dict[int, Structure]:
    """Jobs being worked on, by place in the queue: each bay takes the next mech, and the headquarters a structure."""
    idle, working = [structure for structure in structures if structure.seat == base.seat], {}
    for index, job in enumerate(base.queue):
        trade = "structures" if job.site else "mechs"
        if builder := next((each for each in idle if tables.structures[each.kind].builds == trade), None):
            idle.remove(builder)
            working[index] = builder
    return working


def is_buildable(land: Land, place: Hex) -> bool:
    """Bare dry ground, and not so near a relay as to wall it in."""
    if not is_open(land, place) or any(distance(place, relay) <= 1 for relay in land.board.relays):
        return False
    terrain = terrain_at(land, place)
    return not (terrain.wet or terrain.props)


def sites(land: Land, view: View) -> list[Hex]:
    """Where this seat may order a structure: near one of its own, or near a relay that it holds."""
    anchors = [thing.hex for things in (view.structures, view.relays) for thing in things if thing.seat == view.seat]
    taken = {thing.hex for things in (view.structures, view.units, view.mines) for thing in things}
    taken.update(job.site for base in view.bases for job in base.queue if job.site)
    near = {place for anchor in anchors for place in within(anchor, land.tables.rules.bases.reach)}
    return sorted(place for place in near - taken if is_buildable(land, place))


def why_not_build(tables: Tables, view: View, kind: str) -> str:
    """The reason, wherever it were to go; empty if it can be ordered."""
    base, limits = base_of(view), tables.rules.bases
    if base is None or kind not in build_options(tables):
        return N_("That cannot be built.")
    own = [structure for structure in view.structures if structure.seat == view.seat]
    if kind in tables.structures:
        if len(own) + sum(job.site is not None for job in base.queue) >= limits.most_structures:
            return N_("The base has all the structures that it can run.")
    elif not any(tables.structures[structure.kind].builds == "mechs" for structure in own):
        return N_("That needs a mech bay.")
    elif (
        sum(unit.seat == view.seat for unit in view.units) + sum(job.site is None for job in base.queue)
        >= limits.most_mechs
    ):
        return N_("The side has all the mechs that it can command.")
    if len(base.queue) >= limits.queue:
        return N_("The queue is full.")
    return N_("Not enough credits.") if price(tables, kind) > base.credits else ""


def check_requisition(land: Land, view: View, command: Requisition) -> None:
    base = base_of(view)
    if isinstance(command, Build):
        if reason := why_not_build(land.tables, view, command.kind):
            raise Refusal(reason)
        if command.site not in (sites(land, view) if command.kind in land.tables.structures else [None]):
            raise Refusal(N_("It cannot be built there."))
        return
    places = (command.job, command.to) if isinstance(command, Reorder) else (command.job,)
    if base is None or not all(0 <= place < len(base.queue) for place in places):
        raise Refusal(N_("There is no such job."))


def requisitioned(tables: Tables, base: Base, command: Requisition) -> Base:
    """Jobs are paid for when ordered and refunded in full. One that is moved back keeps its progress."""
    queue, credits = list(base.queue), base.credits
    match command:
        case Build(kind, site):
            queue.append(Job(kind, row_of(tables, kind).rounds, site))
            credits -= price(tables, kind)
        case Cancel(job):
            credits += price(tables, queue.pop(job).kind)
        case Reorder(job, to):
            queue.insert(to, queue.pop(job))
    return replace(base, credits=credits, queue=tuple(queue))


def legal_requisitions(land: Land, view: View) -> list[Requisition]:
    """Each mech, each structure on each site, each cancellation, and each job moved to the front."""
    base, tables = base_of(view), land.tables
    if base is None:
        return []
    kinds, spots = [kind for kind in build_options(tables) if not why_not_build(tables, view, kind)], sites(land, view)
    builds = [Build(kind, site) for kind in kinds for site in (spots if kind in tables.structures else [None])]
    jobs = range(len(base.queue))
    return [*builds, *map(Cancel, jobs), *(Reorder(job, 0) for job in jobs[1:])]
