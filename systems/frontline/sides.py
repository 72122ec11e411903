"""Who is still in the fight, and where the turn stands."""

import esper

from components.frontline.battle import Battle, Firing, Journal, Side, TurnOver
from components.frontline.events import TurnBegan
from systems.frontline.mechs import card_of, standing
from systems.frontline.rules.value import surviving_value
from systems.frontline.structures import structures
from systems.world import each, the


def side_of(seat: int) -> Side:
    return next(side for _entity, side in esper.get_component(Side) if side.seat == seat)


def seats_fighting() -> list[int]:
    """A side fights on while it has its headquarters or, without bases, a mech."""
    briefing = the(Battle).briefing
    seats = sorted(side.seat for _entity, side in esper.get_component(Side) if not (side.resigned or side.out))
    if not briefing.bases:
        return [seat for seat in seats if standing(seat)]
    headquarters = briefing.tables.rules.bases.headquarters
    commanded = {each.seat for each in structures().values() if each.kind == headquarters}
    return [seat for seat in seats if seat in commanded]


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
