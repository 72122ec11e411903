"""What a scenario must get right beyond its types: that all it names is there, and that all it asks can be done."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from components.errors import UserError
from components.frontline.board import Board, Hex
from components.frontline.scenario import (
    DIFFICULTIES,
    MINE,
    MOST_ON_FIELD,
    Condition,
    Difficulty,
    Entry,
    Objective,
    Party,
    Placement,
    Scenario,
    Trigger,
)
from components.frontline.tables import Tables
from components.language import N_, _
from resources.scenario_tables import place_of
from resources.typed_files import unexpected

type Faults = Iterator[UserError]

_UNITS = ("kind", "tag")
_USES = {  # the keys of a condition that each task or deed heeds
    "reach": (*_UNITS, "facing", "count"),
    **dict.fromkeys(("destroy", "protect", "hold", "spot", "identify", "heat"), (*_UNITS, "count")),
    **dict.fromkeys(("relays", "fire", "hit", "survive"), ("count",)),
    "build": ("kind", "count"),
}
_UNPAID = N_("credits: only a side with a base can be paid")
_EFFECTS = ("message", "deploy", "repair", "order", "credits", "reveal", "complete", "fail", "ends")


def parties(scenario: Scenario, board: Board) -> tuple[Party, ...]:
    return scenario.sides or (Party(),) * len(board.starts)


def teams_of(scenario: Scenario, board: Board) -> tuple[int, ...]:
    """By seat, and numbered in the order of their first seats."""
    labels = [party.team or seat + 1 for seat, party in enumerate(parties(scenario, board))]
    return tuple(list(dict.fromkeys(labels)).index(label) for label in labels)


def at_difficulty(scenario: Scenario, difficulty: Difficulty) -> Scenario:
    def kept[T: Entry](entries: tuple[T, ...]) -> tuple[T, ...]:
        return tuple(replace(entry, only=()) for entry in entries if _plays(entry, difficulty))

    units, objectives, triggers = kept(scenario.units), kept(scenario.objectives), kept(scenario.triggers)
    return replace(scenario, units=units, objectives=objectives, triggers=triggers)


def _plays(entry: Entry, difficulty: Difficulty) -> bool:
    return not entry.only or difficulty in entry.only


def check_scenario(scenario: Scenario, board: Board, tables: Tables) -> None:
    for _place, fault in scenario_faults(scenario, board, tables):
        raise fault


def scenario_faults(scenario: Scenario, board: Board, tables: Tables) -> Iterator[tuple[Hex | None, UserError]]:
    """Each once, with the hex of the entry at fault."""
    if len(parties(scenario, board)) > len(board.starts) or len({*teams_of(scenario, board)}) < 2:
        yield None, UserError(_("[[sides]]: expected two teams or more, and a start for each side"))
        return
    for index, party in enumerate(scenario.sides):
        if party.credits is not None and not party.base:
            yield None, UserError(f"{place_of('sides', index)}: {_(_UNPAID)}")
    told = set()
    lists = ("units", scenario.units), ("objectives", scenario.objectives), ("triggers", scenario.triggers)
    varies = any(entry.only for _key, entries in lists for entry in entries)
    for difficulty in DIFFICULTIES:
        review = _Review(at_difficulty(scenario, difficulty), board, tables)
        for key, entries in lists:
            for index, entry in enumerate(entries):
                fault = next(review.of(entry), None) if _plays(entry, difficulty) else None
                if fault and (key, index) not in told:
                    told.add((key, index))
                    where = place_of(key, index) + f" ({difficulty})" * varies
                    yield entry.hex, UserError(f"{where}: {fault}")


class _Review:
    """Goes through the entries of one difficulty, in order."""

    def __init__(self, scenario: Scenario, board: Board, tables: Tables) -> None:
        self._scenario, self._board, self._tables, self._parties = scenario, board, tables, parties(scenario, board)
        self._tags = dict.fromkeys(unit.tag for unit in scenario.units if unit.tag)
        self._ids = Counter(objective.id for objective in scenario.objectives if objective.id)
        self._taken = {*board.relays, *(board.starts[seat] for seat, side in enumerate(self._parties) if side.base)}
        self._fielded: Counter[tuple[int, bool]] = Counter()

    def of(self, entry: Entry) -> Faults:
        board, tables = self._board, self._tables
        for key in ("side", "to"):
            if (side := getattr(entry, key, None)) and side > len(self._parties):
                yield unexpected(key, _("a side from 1 to {count}").format(count=len(self._parties)), side)
        for key in ("hex", "goal"):
            place = getattr(entry, key, None)
            if place and not (0 <= place[0] < board.columns and 0 <= place[1] < board.rows):
                expected = _("[column, row] from {first} to {last}")
                yield unexpected(key, expected.format(first=[0, 0], last=[board.columns - 1, board.rows - 1]), [*place])
        kinds = [*tables.mechs, *tables.structures, *[MINE] * isinstance(entry, Placement)]
        if (entry.kind or isinstance(entry, Placement)) and entry.kind not in kinds:
            yield unexpected("kind", _("one of {choices}").format(choices=", ".join(kinds)), entry.kind)
        match entry:
            case Placement():
                yield from self._placement(entry)
            case Objective():
                yield from self._objective(entry)
            case Trigger():
                yield from self._trigger(entry)

    def _placement(self, unit: Placement) -> Faults:
        board, mech = self._board, unit.kind in self._tables.mechs
        if unit.hex:
            ground = self._tables.terrain[board.legend[board.terrain[unit.hex[1] * board.columns + unit.hex[0]]]]
            if ground.strength or (ground.wet and unit.kind in self._tables.structures):
                expected = _("a hex with no building, and for a structure dry ground")
                yield unexpected(f"hex {[*unit.hex]}", expected, _(ground.name))
            if unit.hex in self._taken and not (unit.reserve and mech):
                yield unexpected("hex", _("a hex with no other unit, relay or headquarters"), [*unit.hex])
            if not unit.reserve:
                self._taken.add(unit.hex)
        elif not mech:
            yield _needs("hex", unit.kind)
        for key in ("known",) if mech else ("slot", "goal", "stance"):
            if getattr(unit, key) not in (False, None, "free"):
                yield _idle(key, unit.kind)
        if unit.reserve and not any(unit.tag == trigger.deploy != "" for trigger in self._scenario.triggers):
            yield UserError(_("a reserve needs a tag, and a trigger that deploys it"))
        self._fielded[unit.side, mech] += not unit.reserve and unit.kind != MINE
        if self._fielded[unit.side, mech] > MOST_ON_FIELD:
            yield UserError(
                _("a side starts with at most {most} mechs and {most} structures").format(most=MOST_ON_FIELD)
            )

    def _objective(self, objective: Objective) -> Faults:
        yield from self._condition(objective, objective.task)
        if not objective.text:
            yield _needs("text", objective.task)
        if self._ids[objective.id] > 1:
            yield unexpected("id", _("a name of its own for each objective"), objective.id)
        if objective.hidden and not any(objective.id == trigger.reveal != "" for trigger in self._scenario.triggers):
            yield UserError(_("a hidden objective needs an id, and a trigger that reveals it"))

    def _trigger(self, trigger: Trigger) -> Faults:
        yield from self._condition(trigger, trigger.when)
        if trigger.hex and trigger.when != "reach":
            yield _idle("hex", trigger.when)
        if (trigger.when in ("done", "failed")) != bool(trigger.objective):
            yield (_idle if trigger.objective else _needs)("objective", trigger.when)
        if not any(getattr(trigger, key) for key in _EFFECTS):
            yield UserError(_("it does nothing: expected one of {choices}").format(choices=", ".join(_EFFECTS)))
        if not trigger.order and (trigger.goal or trigger.stance != "free"):
            yield _needs("order", "goal" if trigger.goal else "stance")
        if trigger.credits and not self._parties[trigger.addressee].base:
            yield UserError(_(_UNPAID))
        yield from _named(trigger, ("deploy", "repair", "order"), [*self._tags], _("a unit's tag ({names})"))
        keys = "objective", "during", "reveal", "complete", "fail"
        yield from _named(trigger, keys, [*self._ids], _("an objective's id ({names})"))

    def _condition(self, condition: Condition, word: str) -> Faults:
        yield from _named(condition, ("tag",), [*self._tags], _("a unit's tag ({names})"))
        for key in (*_UNITS, "facing", "count"):
            if getattr(condition, key) and key not in _USES.get(word, ()):
                yield _idle(key, word)
        if not condition.hex and (word in ("reach", "hold") or condition.radius):
            yield _needs("hex", "radius" if condition.radius else word)
        if word == "relays" and len(self._board.relays) < max(1, condition.count):
            yield UserError(_("the map has too few relays"))


def _named(entry: Entry, keys: tuple[str, ...], names: list[str], expected: str) -> Faults:
    for key in keys:
        if (name := getattr(entry, key)) and name not in names:
            yield unexpected(key, expected.format(names=", ".join(names[:20])), name)


def _needs(key: str, word: str) -> UserError:
    return UserError(_("{key} is missing, and {word} needs it").format(key=key, word=word))


def _idle(key: str, word: str) -> UserError:
    return UserError(_("{key} means nothing for {word}").format(key=key, word=word))
