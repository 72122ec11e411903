"""Fills a new rules world from a set-up."""

import esper

from components.common import Dice
from components.errors import UserError
from components.frontline.base import Base, Relay
from components.frontline.battle import Battle, Intel, Journal, Setup, Side
from components.frontline.board import Hex, Land
from components.frontline.events import Surveyed, TurnBegan
from components.language import _
from components.match import REFEREE
from systems.frontline.mechs import spawn_mech
from systems.frontline.rules.body import new_card
from systems.frontline.rules.deployment import berths
from systems.frontline.rules.hexes import within
from systems.frontline.rules.land import depth_at, is_open, survey
from systems.frontline.sides import note_standings
from systems.frontline.structures import spawn_structure, structures


def open_match(setup: Setup, seed: int) -> None:
    briefing = setup.briefing
    land, rules = survey(briefing.board, briefing.tables), briefing.tables.rules.bases
    esper.create_entity(Battle(briefing, land), Journal(public=[TurnBegan(0, 1)]), Dice(seed))
    for place in briefing.board.relays:
        esper.create_entity(Relay(place))
    taken = set(briefing.board.relays)
    if briefing.bases:
        taken.update(place for start in briefing.board.starts for place in within(start, 1))
    for seat, force in enumerate(setup.forces):
        side = esper.create_entity(Side(seat, len(force)))
        kinds = rules.structures if briefing.bases else ()
        spots = berths(land, seat, len(force) + len(kinds), taken)
        taken.update(place for place, _facing in spots)
        if briefing.bases:
            esper.add_component(side, Base(seat, rules.credits + rules.later_seat * seat // (len(setup.forces) - 1)))
            _found_base(land, seat, kinds, [place for place, _facing in spots[len(force) :]])
        for design, (place, facing) in zip(force, spots, strict=False):
            spawn_mech(seat, place, new_card(briefing.tables, design, facing))
    public = {structure.hex: structure for structure in structures().values() if structure.kind == rules.headquarters}
    for team in (*dict.fromkeys(briefing.teams), REFEREE):
        esper.create_entity(Intel(team, structures=dict(public), outbox=[*map(Surveyed, public.values())]))
    note_standings()


def _found_base(land: Land, seat: int, kinds: tuple[str, ...], spots: list[Hex]) -> None:
    start = land.board.starts[seat]
    if not is_open(land, start) or depth_at(land, start):
        raise UserError(_("A headquarters cannot stand on start {seat} of this map.").format(seat=seat + 1))
    spawn_structure(seat, start, land.tables.rules.bases.headquarters)
    for kind, place in zip(kinds, spots, strict=True):
        spawn_structure(seat, place, kind)
