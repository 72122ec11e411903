"""Who is still in the fight, and where the turn stands."""

import esper

from components.frontline.base import Base
from components.frontline.battle import Battle, Firing, Journal, Side, TurnOver
from components.frontline.events import TurnBegan
from components.frontline.mission import Script
from systems.frontline.mechs import card_of, standing
from systems.frontline.rules.missions import reserves
from systems.frontline.rules.value import surviving_value
from systems.frontline.structures import structures
from systems.world import each, the


def side_of(seat: int) -> Side:
    return next(side for _entity, side in esper.get_component(Side) if side.seat == seat)


def seats_fighting() -> list[int]:
    """A side fights on while it has its headquarters or, without bases, a mech."""
    briefing = the(Battle).briefing
    seats = sorted(side.seat for _entity, side in esper.get_component(Side) if not (side.resigned or side.out))
    for _entity, script in esper.get_component(Script):
        return [seat for seat in seats if _fights_on(script, seat)]
    if not briefing.bases:
        return [seat for seat in seats if standing(seat)]
    commanded = _commanded()
    return [seat for seat in seats if seat in commanded]


def _commanded() -> set[int]:
    headquarters = the(Battle).briefing.tables.rules.bases.headquarters
    return {each.seat for each in structures().values() if each.kind == headquarters}


def _fights_on(script: Script, seat: int) -> bool:
    """In a scenario, structures and reserves keep a side in too, unless it has a primary objective to see to."""
    party = script.scenario.sides[seat]
    if party.stays or party.base:
        return party.stays or seat in _commanded()
    if standing(seat):
        return True
    if any(each.seat == seat and not each.optional for each in script.scenario.objectives):
        return False
    return seat in {*(each.seat for each in structures().values()), *(each.seat for each in reserves(script))}


def teams_fighting() -> set[int]:
    return {the(Battle).briefing.teams[seat] for seat in seats_fighting()}


def army_value(seat: int) -> int:
    return sum(surviving_value(the(Battle).land.tables, card_of(mech)) for mech in standing(seat))


def note_standings() -> None:
    """For the graph on the result screen."""
    for _entity, side in each(Side):
        side.scores.append(side.score)
        side.values.append(0 if side.out else army_value(side.seat))


def turn_is_ending() -> bool:
    """True for the one beat after a side has ended its turn and the last shot of it has been answered."""
    return bool(esper.get_component(TurnOver)) and not esper.get_component(Firing)


def turn_has_begun() -> bool:
    return any(isinstance(event, TurnBegan) for event in the(Journal).public)


def base_beginning_turn() -> list[tuple[int, Base]]:
    """The entity and base of the side whose turn has begun in this beat, if there is one."""
    return [(entity, base) for entity, base in each(Base) if base.seat == the(Battle).seat] if turn_has_begun() else []
