"""What holds after every step of a Frontline match."""

from components.frontline.base import Relay
from components.frontline.battle import Battle
from components.frontline.events import (
    Blocked,
    Captured,
    Lost,
    Razed,
    Repaired,
    Sapped,
    Scarred,
    Sighted,
    Surveyed,
    TurnBegan,
    Volley,
    Wrecked,
)
from components.frontline.mech import Gait, Place
from components.match import REFEREE
from systems.frontline.mechs import card_of, hex_of, seat_of
from systems.frontline.rules.body import is_destroyed, new_card
from systems.frontline.rules.hexes import distance
from systems.frontline.rules.land import is_open
from systems.frontline.rules.moving import pace_of
from systems.world import each, the
from tests.conformance.adapters.frontline.base_invariants import check_bases
from tests.conformance.adapters.frontline.sight import COVERED, IDENTIFIED, UNSEEN, eyes_of, showing


def check(match, before):
    truth = match.view(REFEREE)
    with match.world:
        mechs = {hex_of(mech): mech for mech, _place in each(Place)}
        assert len(mechs) == len(each(Place)), "two mechs share a hex"
        assert all(is_open(the(Battle).land, place) for place in mechs), "a mech is in a building or off the map"
        assert {unit.hex for unit in truth.units} == set(mechs)
        for seat, team in enumerate(match.briefing.teams):
            _check_knowledge(match.view(seat), team, mechs)
        check_bases(match, before)
    earlier = {unit.handle: unit.card for unit in before[REFEREE].view.units} if before else {}
    for unit in truth.units:
        _check_mech(match.briefing.tables, unit.card, earlier.get(unit.handle), _is_mended(match, before, unit))
    assert 1 <= truth.round <= match.briefing.tables.rules.round_limit
    for seat, update in match.updates.items():
        _check_events(match.briefing, before[seat].view if before else None, update)


def _check_knowledge(view, team, mechs):
    eyes, units = eyes_of(team), {unit.hex: unit for unit in view.units}
    assert len(units) == len(view.units) and set(units) <= set(mechs)
    for place, mech in mechs.items():
        state, unit = IDENTIFIED if view.outcome else showing(eyes, team, mech), units.get(place)
        cards = {UNSEEN: [], COVERED: [None, card_of(mech)], IDENTIFIED: [card_of(mech)]}[state]
        assert (unit.seat == seat_of(mech) and unit.card in cards) if unit else state == UNSEEN


def _is_mended(match, before, unit):
    """Its turn has begun at a friendly pad, which may have been destroyed since."""
    teams, tables, update = match.briefing.teams, match.briefing.tables, match.updates[REFEREE]
    return any(isinstance(event, TurnBegan) and event.seat == unit.seat for event in update.events) and any(
        tables.structures[pad.kind].repairs and teams[pad.seat] == teams[unit.seat] and distance(pad.hex, unit.hex) <= 1
        for pad in (before or match.updates)[REFEREE].view.structures
    )


def _check_mech(tables, card, earlier, mended):
    earlier = new_card(tables, card.design) if mended or not earlier else earlier
    assert not is_destroyed(card.body) and card.facing in range(6) and min(card.heat.level, card.heat.pending) >= 0
    now, then = (
        (*c.body.armour, *c.body.rear, *c.body.structure, *c.armament.ammo, c.armament.mines) for c in (card, earlier)
    )
    assert all(0 <= left <= had for left, had in zip(now, then, strict=True)), "something grew back"
    if card.stride.spent > earlier.stride.spent:
        pace = pace_of(tables, earlier)
        assert card.stride.spent <= {Gait.WALK: pace.walk, Gait.RUN: pace.run, Gait.JUMP: pace.jump}[card.stride.gait]
        assert not earlier.stride.halted and not earlier.armament.fired


def _check_events(briefing, view, update):
    """A screen that follows the events knows each handle and structure that they name, and arrives at the view."""
    units = {unit.handle: unit for unit in view.units} if view else {}
    scars = {scar.hex: scar for scar in view.scars} if view else {}
    structures = {structure.hex: structure for structure in view.structures} if view else {}
    relays = {relay.hex: relay for relay in (view.relays if view else map(Relay, briefing.board.relays))}
    for event in update.events:
        match event:
            case Sighted(unit):
                assert unit.handle in units or unit.handle > max(units, default=0)
                units[unit.handle] = unit
            case Lost(handle) | Wrecked(handle):
                del units[handle]
            case Blocked(handle) | Sapped(handle) | Repaired(handle):
                assert units[handle].card
            case Volley(attacker, target):
                assert attacker in structures or units[attacker].card
                assert target in units or isinstance(target, tuple)
            case Surveyed(structure):
                assert structures.get(structure.hex, structure).kind == structure.kind
                structures[structure.hex] = structure
            case Razed(structure):
                assert structures.pop(structure.hex) == structure
            case Captured(relay):
                assert relays[relay.hex] != relay
                relays[relay.hex] = relay
            case Scarred(scar):
                scars[scar.hex] = scar
    assert (tuple(units.values()), tuple(scars.values())) == (update.view.units, update.view.scars)
    assert (set(structures.values()), tuple(relays.values())) == (set(update.view.structures), update.view.relays)
