import esper

from components.frontline.base import Relay
from components.frontline.battle import Battle, Journal
from components.frontline.events import Captured
from components.frontline.mech import Chassis, Destroyed, Place
from systems.frontline.mechs import seat_of, team_of
from systems.frontline.rules.hexes import distance
from systems.frontline.sides import seats_fighting, side_of, turn_is_ending
from systems.world import each, the


class RelaySystem(esper.Processor):
    """As its turn ends, a side takes each relay that it has a mech beside and no enemy has, and scores all it holds."""

    def process(self) -> None:
        battle = the(Battle)
        if not turn_is_ending() or battle.seat not in seats_fighting():
            return
        teams = battle.briefing.teams
        for entity, relay in each(Relay):
            if (relay.seat is None or teams[relay.seat] != teams[battle.seat]) and _is_taken(battle, relay):
                taken = Relay(relay.hex, battle.seat)
                esper.add_component(entity, taken)
                the(Journal).public.append(Captured(taken))
        side_of(battle.seat).score += sum(relay.seat == battle.seat for _entity, relay in each(Relay))


def _is_taken(battle: Battle, relay: Relay) -> bool:
    """A decoy cannot take a relay, but it holds one against the enemy like any other contact."""
    beside = [
        (mech, battle.land.tables.mechs[chassis.design])
        for mech, (place, chassis) in esper.get_components(Place, Chassis)
        if distance(place.hex, relay.hex) == 1 and not esper.has_component(mech, Destroyed)
    ]
    unopposed = all(team_of(mech) == battle.briefing.teams[battle.seat] for mech, _design in beside)
    return unopposed and any(seat_of(mech) == battle.seat and not design.decoy for mech, design in beside)
