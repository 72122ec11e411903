"""Fills a new rules world from a set-up."""

import esper

from components.common import Dice
from components.errors import UserError
from components.frontline.base import Base, Mine, Relay
from components.frontline.battle import Battle, Intel, Journal, Setup, Side
from components.frontline.board import Hex, Land
from components.frontline.events import Surveyed, TurnBegan
from components.frontline.mission import Goal, Script
from components.frontline.scenario import MINE, Scenario
from components.language import _
from components.match import REFEREE
from systems.frontline.fielding import field_units
from systems.frontline.mechs import spawn_mech
from systems.frontline.rules.body import new_card
from systems.frontline.rules.deployment import berths
from systems.frontline.rules.hexes import within
from systems.frontline.rules.land import depth_at, is_open, survey
from systems.frontline.rules.missions import has_base
from systems.frontline.sides import note_standings
from systems.frontline.structures import spawn_structure, structures


def open_match(setup: Setup, seed: int) -> None:
    briefing, scenario = setup.briefing, setup.scenario or Scenario()
    units = [unit for unit in scenario.units if not unit.reserve]
    land, rules = survey(briefing.board, briefing.tables), briefing.tables.rules.bases
    esper.create_entity(Battle(briefing, land, forces=setup.forces), Journal(public=[TurnBegan(0, 1)]), Dice(seed))
    for place in briefing.board.relays:
        esper.create_entity(Relay(place))
    taken = {*briefing.board.relays, *(unit.hex for unit in units if unit.hex)}
    homes = [start for seat, start in enumerate(briefing.board.starts) if has_base(briefing, seat)]
    taken.update(place for start in homes for place in within(start, 1))
    for seat, force in enumerate(setup.forces):
        side = esper.create_entity(Side(seat, len(force)))
        kinds = rules.structures if has_base(briefing, seat) else ()
        spots = berths(land, seat, len(force) + len(kinds), taken)
        taken.update(place for place, _facing in spots)
        if has_base(briefing, seat):
            usual = rules.credits + rules.later_seat * seat // (len(setup.forces) - 1)
            given = scenario.sides[seat].credits if scenario.sides else None
            esper.add_component(side, Base(seat, usual if given is None else given))
            _found_base(land, seat, kinds, [place for place, _facing in spots[len(force) :]])
        for design, (place, facing) in zip(force, spots, strict=False):
            spawn_mech(seat, place, new_card(briefing.tables, design, facing))
    if setup.scenario:
        goals = [Goal(objective, "hidden" if objective.hidden else "open") for objective in scenario.objectives]
        esper.create_entity(Script(scenario, goals))
        field_units(units)
    known = {*homes, *(unit.hex for unit in units if unit.known)}
    public = {structure.hex: structure for structure in structures().values() if structure.hex in known}
    mines = {unit.hex: Mine(unit.seat, unit.hex) for unit in units if unit.hex and unit.known and unit.kind == MINE}
    for team in (*dict.fromkeys(briefing.teams), REFEREE):
        esper.create_entity(
            Intel(team, structures=dict(public), mines=dict(mines), outbox=[*map(Surveyed, public.values())])
        )
    note_standings()


def _found_base(land: Land, seat: int, kinds: tuple[str, ...], spots: list[Hex]) -> None:
    start = land.board.starts[seat]
    if not is_open(land, start) or depth_at(land, start):
        raise UserError(_("A headquarters cannot stand on start {seat} of this map.").format(seat=seat + 1))
    spawn_structure(seat, start, land.tables.rules.bases.headquarters)
    for kind, place in zip(kinds, spots, strict=True):
        spawn_structure(seat, place, kind)
