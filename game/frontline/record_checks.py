"""What a Frontline record must get right beyond its types, so that no system meets a thing that cannot be."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any

from msgspec.structs import astuple

from components.errors import UserError
from components.frontline.base import Job, Structure
from components.frontline.board import Board, Hex
from components.frontline.commands import KICK
from components.frontline.events import (
    Blocked,
    Event,
    Lost,
    Razed,
    Repaired,
    Sapped,
    Sighted,
    Surveyed,
    Volley,
    Wrecked,
)
from components.frontline.mission import Goal, Script
from components.frontline.scenario import MINE, Entry, Scenario
from components.frontline.tables import Tables
from components.frontline.view import Briefing, Card, Scar, Unit, View
from components.match import REFEREE, Update
from game.frontline.setup import MOST_SIDES
from game.records.kit import LONGEST_TEXT, need
from resources.frontline import check_tables
from resources.frontline_maps import check_size
from resources.pictures import ART, stand_in
from resources.scenario_checks import check_scenario, teams_of
from resources.typed_files import printable
from systems.frontline.rules.body import new_card
from systems.frontline.rules.missions import has_base
from systems.frontline.snapshot import Entity, Snapshot
from systems.scene.frontline.fixtures import structure_images

LARGEST = 10**9  # of any number
HIGHEST = 40  # levels, up or down
# The components that an entity can have together. A mech has no place once its side is out.
_MECH = {"owner", "facing", "chassis", "body", "heat", "stride", "armament"}
_ENTITIES = (
    {"side"},
    {"side", "base"},
    {"relay"},
    {"structure"},
    {"structure", "role"},
    {"mine"},
    {"intel"},
    {"script"},
)


def check_briefing(briefing: Briefing, seats: int) -> None:
    board, tables = briefing.board, briefing.tables
    try:
        check_size(board.columns, board.rows)
        check_tables(tables)
    except UserError as error:
        raise ValueError(error) from error
    need(2 <= seats <= MOST_SIDES and len(briefing.teams) == seats <= len(board.starts) <= MOST_SIDES, "seats")
    need(min(briefing.teams) >= 0 and len(set(briefing.teams)) > 1, "teams")
    grids = board.terrain, board.elevation, board.depth, board.roads
    need({len(grid) for grid in grids} == {board.columns * board.rows}, "grids")
    need(max(board.terrain) < len(board.legend) and set(board.legend) <= tables.terrain.keys(), "terrain")
    need(len(tables.terrain) < 255 and max(board.roads) < 64, "terrain")
    need(max(map(abs, {*memoryview(board.elevation).cast("b"), *board.depth})) <= HIGHEST, "levels")
    need(all(_on(board, place) for place in (*board.starts, *board.relays)), "starts or relays")
    need(_art().issuperset(map(stand_in, _images(tables))), "art")
    _Walk(briefing).over((tables, briefing.mission))
    need(len(briefing.fielded) in (0, seats) and all(0 <= count <= LARGEST for count in briefing.fielded), "forces")
    if mission := briefing.mission:
        need(len(mission.bases) == seats == len(board.starts) and any(mission.bases) == briefing.bases, "bases")
        need(sum(map(len, mission.story)) <= LONGEST_TEXT, "story")


def check_played_scenario(briefing: Briefing, scenario: Scenario | None) -> None:
    """That of a set-up or a saved state, against the briefing that goes with it."""
    need((scenario is None) == (briefing.mission is None), "scenario")
    if scenario and briefing.mission:
        need(tuple(side.base for side in scenario.sides) == briefing.mission.bases, "sides")
        need(teams_of(scenario, briefing.board) == briefing.teams, "teams")
        need(not any(each.only for each in (*scenario.units, *scenario.objectives, *scenario.triggers)), "difficulty")
        _Walk(briefing).over(scenario)
        try:
            check_scenario(scenario, briefing.board, briefing.tables)
        except UserError as error:
            raise ValueError(error) from error


def _check_script(briefing: Briefing, scripts: list[Script]) -> None:
    need(len(scripts) <= 1, "script")
    check_played_scenario(briefing, scripts[0].scenario if scripts else None)
    for script in scripts:
        need(tuple(goal.objective for goal in script.goals) == script.scenario.objectives, "objectives")
        need(script.ending in (None, *range(len(script.scenario.triggers))), "ending")


@cache
def _art() -> frozenset[str]:
    return frozenset(f"{path.parent.name}/{path.stem}" for path in ART.glob("*/*.png"))


def _images(tables: Tables) -> Iterator[str]:
    for terrain in tables.terrain.values():
        yield from (*terrain.ground, *terrain.deep_ground, f"{terrain.road}_63")
        yield from (f"{prop}.shadow" for prop in terrain.props)
    yield from (f"mechs/{design.model}_wreck" for design in tables.mechs.values())
    yield from (f"{image}.team" for row in tables.structures.values() for image in structure_images(row))


def check_state(briefing: Briefing, state: Snapshot) -> None:
    walk, seats, entities = _Walk(briefing), list(range(len(briefing.teams))), state.entities
    walk.over((entities, state.wrecks, state.outcome, [Scar(*scar) for scar in state.scars.items()]))
    need(state.seat in seats and 0 <= state.dice.rolled <= LARGEST, "turn")
    need(len(state.forces) in (0, len(seats)), "forces")
    need(all({*force} <= briefing.tables.mechs.keys() for force in state.forces), "forces")
    for entity in entities:
        parts = {name for name in entity.__struct_fields__ if getattr(entity, name) is not None}
        need(parts in _ENTITIES or parts - {"place", "exposed", "role"} == _MECH, "entity")
        need(not entity.side or not has_base(briefing, entity.side.seat) or entity.side.out or entity.base, "side")
        need(not entity.base or (entity.side and entity.side.seat == entity.base.seat), "base")
    _check_script(briefing, [entity.script for entity in entities if entity.script])
    sides = [entity.side for entity in entities if entity.side]
    need([side.seat for side in sides] == seats, "sides")
    need(all(entity.place or sides[entity.owner.seat].out for entity in entities if entity.owner), "mech")
    intels = [entity.intel for entity in entities if entity.intel]
    need(sorted(intel.team for intel in intels) == sorted({*briefing.teams, REFEREE}), "teams")
    for intel in intels:
        need(not intel.outbox and all(0 <= index < len(entities) for index in intel.tracks), "knowledge")
        need(all(place == known.hex for place, known in intel.structures.items()), "knowledge")
        need(all(place == known.hex for place, known in intel.mines.items()), "knowledge")
        for index, track in intel.tracks.items():
            truth = _unit(entities[index], track.handle)
            need(truth and track.told in (truth, Unit(truth.handle, truth.seat, truth.hex, None)), "track")
            need(track.told and track.identified == bool(track.told.card) and not track.lost, "track")
            need(track.handle <= intel.handles_issued, "handle")
        own = {
            index
            for index, entity in enumerate(entities)
            if entity.owner and entity.place and intel.team in (briefing.teams[entity.owner.seat], REFEREE)
        }
        need(all(index in intel.tracks and intel.tracks[index].identified for index in own), "knowledge")
        if intel.team == REFEREE:
            need(set(intel.structures.values()) == {each.structure for each in entities} - {None}, "structures")


def _unit(entity: Entity, handle: int) -> Unit | None:
    if not (entity.owner and entity.place and entity.chassis and entity.facing):
        return None
    assert entity.body and entity.heat and entity.stride and entity.armament
    card = Card(
        entity.chassis.design, entity.facing.direction, entity.body, entity.heat, entity.stride, entity.armament
    )
    return Unit(handle, entity.owner.seat, entity.place.hex, card)


def check_updates(briefing: Briefing, view: View, updates: Sequence[Update]) -> None:
    walk = _Walk(briefing)
    walk.over(view)
    for update in updates:
        walk.over((update.events, update.view))
        units = _follow(briefing.tables, view, update.events)
        view = update.view
        need(units == {unit.handle: unit for unit in view.units}, "units")


def _follow(tables: Tables, view: View, events: Iterable[Event]) -> dict[int, Unit]:
    """The units after these events, each of which may name only what is there when it happens."""
    units = {unit.handle: unit for unit in view.units}
    structures = {structure.hex: structure for structure in view.structures}
    for event in events:
        match event:
            case Sighted(unit):
                units[unit.handle] = unit
            case Lost(handle) | Wrecked(handle):
                need(units.pop(handle, None), "loss")
            case Blocked(handle) | Repaired(handle) | Sapped(handle):
                need(handle in units, "unit")
            case Surveyed(structure):
                structures[structure.hex] = structure
            case Razed(structure):
                structures.pop(structure.hex, None)
            case Volley(attacker, target, shots):
                if isinstance(attacker, int):
                    card = units[attacker].card if attacker in units else None
                    mounts = range(KICK, len(tables.mechs[card.design].mounts)) if card else range(0)
                else:
                    mounts = range(
                        len(tables.structures[structures[attacker].kind].weapons) if attacker in structures else 0
                    )
                need(shots and all(shot.mount in mounts for shot in shots), "volley")
                need(isinstance(target, tuple) or target in units, "target")
    return units


def _on(board: Board, place: Hex) -> bool:
    return 0 <= place[0] < board.columns and 0 <= place[1] < board.rows


@cache
def _field_names(kind: Any) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind)) if is_dataclass(kind) else kind.__struct_fields__


def _is_checked_elsewhere(value: object, field: str) -> bool:
    """The reader checks whose view it is, and a scenario may name a mine or no kind at all."""
    if field == "kind":
        return isinstance(value, Entry) and value.kind in ("", MINE)
    return field == "seat" and isinstance(value, View)


class _Walk:
    """Goes through nested data, and judges each value by the name of its field."""

    def __init__(self, briefing: Briefing) -> None:
        self._board, self._tables, self._seats = briefing.board, briefing.tables, range(len(briefing.teams))
        self._seen: dict[int, object] = {}  # views share most of their parts

    def over(self, value: Any, name: str = "") -> None:
        if isinstance(value, int):
            if name in ("seat", "to_move", "winners", "out") and not isinstance(value, bool):
                need(value in self._seats, name)
            need(0 <= value < 6 if name in ("facing", "direction") else abs(value) <= LARGEST, name)
        elif isinstance(value, str):
            need(len(value) <= LONGEST_TEXT and (value.isprintable() or printable(value) == value), name)
            need(
                name not in ("design", "kind") or value in self._tables.mechs or value in self._tables.structures, name
            )
        elif value is None or id(value) in self._seen:
            return
        elif name in ("hex", "site", "attacker", "target", "goal"):
            need(_on(self._board, value), name)
        elif isinstance(value, tuple | list | frozenset | dict):
            for item in value.values() if isinstance(value, dict) else value:
                self.over(item, name)
        else:
            self._seen[id(value)] = value
            for field in _field_names(value.__class__):
                if not _is_checked_elsewhere(value, field):
                    self.over(getattr(value, field), field)
            self._whole(value)

    def _whole(self, value: object) -> None:
        tables, count = self._tables, len(self._seats)
        match value:
            case Card() as card:
                need(card.design in tables.mechs, "design")
                new = new_card(tables, card.design)
                for left, most in zip(
                    (*astuple(card.body), card.armament.ammo), (*astuple(new.body), new.armament.ammo), strict=True
                ):
                    need(len(left) == len(most) and all(0 <= a <= b for a, b in zip(left, most, strict=True)), "card")
                need(min(*astuple(card.heat), *astuple(card.stride), card.armament.mines) >= 0, "card")
            case Structure(kind=kind, points=points):
                need(kind in tables.structures and 0 <= points <= tables.structures[kind].points, "structure")
            case Job(kind, rounds, site):
                need(rounds >= 0 and (kind in tables.structures) == (site is not None), "job")
            case Goal(objective, marks=marks):
                need(objective.seat in self._seats and all(_on(self._board, place) for place in marks), "goal")
            case Scar(place):
                board = self._board
                need(tables.terrain[board.legend[board.terrain[place[1] * board.columns + place[0]]]].strength, "scar")
            case View() as view:
                need(len(view.scores) == count and len(view.tallies) == (count if view.outcome else 0), "scores")
                need(len(view.to_move) == (view.outcome is None) and view.round >= 1, "turn")
