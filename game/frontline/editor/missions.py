"""A scenario's units and objectives as markers. The draft keeps the whole scenario, so that the rest is not lost."""

from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from components.editor import Cell, Draft, Marker
from components.frontline.board import Board
from components.frontline.scenario import COMPASS, Entry, Objective, Party, Placement, Scenario, Task
from components.language import N_, _
from game.frontline.editor.words import BASES, OBJECTIVE, SPARE, START, UNIT
from systems.frontline.rules.hexes import facing_towards

ON_A_UNIT, ON_THE_START = ("destroy", "protect"), ("survive", "relays")  # tasks that have no hex of their own
TASKS: dict[Task, tuple[str, str, int]] = {  # the name, the text for the player, and the count
    "reach": (N_("Reach"), N_("Reach the marked ground"), 0),
    "hold": (N_("Hold"), N_("Hold the marked ground"), 3),
    "destroy": (N_("Destroy"), N_("Destroy the marked target"), 0),
    "protect": (N_("Protect"), N_("Protect the marked unit"), 0),
    "survive": (N_("Survive"), N_("Survive the attack"), 10),
    "relays": (N_("Take relays"), N_("Capture relays"), 1),
}


def kept_of(scenario: Scenario | None) -> bytes:
    return msgspec.msgpack.encode(scenario) if scenario else b""


def _kept(draft: Draft) -> Scenario:
    return msgspec.msgpack.decode(draft.kept, type=Scenario) if draft.kept else Scenario()


def bases_of(scenario: Scenario | None) -> str:
    bases = {side.base for side in scenario.sides} if scenario else {True}
    return "some" if len(bases) > 1 else "all" if any(bases) else "none"


def mission_markers(scenario: Scenario | None, board: Board) -> Iterator[Marker]:
    """An objective with no hex shows on the unit that it names, or else on its side's start."""
    units, objectives = (scenario.units, scenario.objectives) if scenario else ((), ())
    for number, unit in enumerate(units):
        if unit.hex:
            yield Marker(UNIT, unit.hex, unit.seat, unit.kind, _facing(unit, board), number)
    for number, objective in enumerate(objectives):
        tagged = (unit.hex for unit in units if unit.hex and unit.tag == objective.tag != "")
        place = objective.hex or next(tagged, board.starts[objective.seat])
        yield Marker(OBJECTIVE, place, objective.seat, objective.task, entry=number)


def _facing(unit: Placement, board: Board) -> int:
    """Where the file leaves it open, six more than the likely one."""
    assert unit.hex
    middle = board.columns // 2, board.rows // 2
    return COMPASS.index(unit.facing) if unit.facing else 6 + facing_towards(unit.hex, middle)


def scenario_of(draft: Draft) -> Scenario | None:
    """None for a plain map."""
    kept, bases = _kept(draft), draft.details[BASES]
    units = {number: unit for number, unit in enumerate(kept.units) if not unit.hex}
    tags, objectives = dict[Cell, str](), list[Objective]()
    wanted = {it.cell for it in draft.markers if it.what in ON_A_UNIT and it.kind == OBJECTIVE and it.entry is None}
    for number, marker in enumerate(draft.markers, len(kept.units)):
        if marker.kind == UNIT:
            unit = _placement(marker, kept)
            tags[marker.cell] = unit.tag or _tag(marker.cell) * (marker.cell in wanted)
            units[number if marker.entry is None else marker.entry] = replace(unit, tag=tags[marker.cell])
    objectives += (_objective(marker, kept, tags) for marker in draft.markers if marker.kind == OBJECTIVE)
    if not (draft.kept or units or objectives or bases == "none"):
        return None
    sides = kept.sides
    plain = {*sides} <= {Party(), Party(base=True)} and not int(draft.details[SPARE])
    if plain and (bases != "some" or not sides):  # one for each start, however many there are now
        sides = (Party(base=True),) * sum(marker.kind == START for marker in draft.markers) * (bases != "none")
    elif bases != "some":
        sides = tuple(replace(side, base=bases == "all") for side in sides)
    return replace(kept, sides=sides, units=tuple(map(units.__getitem__, sorted(units))), objectives=(*objectives,))


def _tag(place: Cell) -> str:
    return f"target-{place[0]}-{place[1]}"


def _placement(marker: Marker, kept: Scenario) -> Placement:
    unit = (
        Placement(side=(marker.seat or 0) + 1, kind=marker.what) if marker.entry is None else kept.units[marker.entry]
    )
    return replace(unit, hex=marker.cell, facing=COMPASS[marker.facing] if marker.facing < 6 else None)


def _objective(marker: Marker, kept: Scenario, tags: dict[Cell, str]) -> Objective:
    objective, typed = _untyped(marker, kept, tags), dict(marker.details)
    if not typed:
        return objective
    count, by = int(typed["count"] or 0), int(typed["by"] or 0)
    return replace(
        objective, text=typed["text"] or objective.text, count=count, by=by, optional=bool(typed["optional"])
    )


def objective_details(draft: Draft, marker: Marker) -> dict[str, str]:
    objective = _objective(marker, _kept(draft), {})
    numbers = {"count": str(objective.count or ""), "by": str(objective.by or "")}
    return {"text": objective.text, "optional": "yes" * objective.optional} | numbers


def _untyped(marker: Marker, kept: Scenario, tags: dict[Cell, str]) -> Objective:
    if marker.entry is not None:
        objective = kept.objectives[marker.entry]
        return replace(objective, hex=objective.hex and marker.cell)
    task = next(task for task in TASKS if task == marker.what)
    objective = Objective(task=task, text=_(TASKS[task][1]), side=(marker.seat or 0) + 1, count=TASKS[task][2])
    if task in ON_A_UNIT:
        return replace(objective, tag=tags.get(marker.cell) or _tag(marker.cell))
    return objective if task in ON_THE_START else replace(objective, hex=marker.cell, radius=1)


def follows_start(marker: Marker, draft: Draft) -> bool:
    """Whether it is an objective with no place of its own."""
    if marker.kind != OBJECTIVE or marker.entry is None:
        return marker.kind == OBJECTIVE and marker.what in ON_THE_START
    objective = _kept(draft).objectives[marker.entry]
    return not (objective.hex or objective.tag)


def shifted(draft: Draft, shift: Cell) -> Draft:
    """Triggers and orders follow the ground. One that is cut off moves to the edge, as no tool could mend it."""

    def follow[T: Entry](entry: T) -> T:
        places = {key: getattr(entry, key, None) for key in ("hex", "goal")}
        return replace(entry, **{key: onto_map(place) for key, place in places.items() if place})

    def onto_map(place: Cell) -> Cell:
        return min(max(place[0] + shift[0], 0), draft.columns - 1), min(max(place[1] + shift[1], 0), draft.rows - 1)

    kept = _kept(draft)
    scenario = replace(kept, units=(*map(follow, kept.units),), triggers=(*map(follow, kept.triggers),))
    return replace(draft, kept=kept_of(scenario)) if draft.kept else draft
