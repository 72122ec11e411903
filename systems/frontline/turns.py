import esper

from components.frontline.battle import Battle, Journal, Side, TurnOver
from components.frontline.events import TurnBegan
from components.frontline.mech import Armament, Exposed, Place, Stride
from systems.frontline.mechs import change, standing
from systems.world import the


class TurnSystem(esper.Processor):
    """Passes the turn to the next side still in the fight, and readies its mechs."""

    def process(self) -> None:
        ((entity, battle),) = esper.get_component(Battle)
        over, fighting = esper.try_remove_component(entity, TurnOver), seats_fighting()
        decided = len({battle.briefing.teams[seat] for seat in fighting}) < 2
        if decided or (battle.seat in fighting and not over):  # return fire can take a side's last mech in mid-turn
            return
        if battle.seat not in fighting:
            for mech in standing(battle.seat):  # its side has resigned, and the battle goes on without it
                esper.remove_component(mech, Place)
        later = [seat for seat in fighting if seat > battle.seat]
        battle.seat = (later or fighting)[0]
        battle.round += not later
        if battle.round <= battle.land.tables.rules.round_limit:
            _begin(battle)


def seats_fighting() -> list[int]:
    return sorted(side.seat for _entity, side in esper.get_component(Side) if not side.resigned and standing(side.seat))


def _begin(battle: Battle) -> None:
    for mech in standing(battle.seat):
        change(mech, Stride(), Armament(esper.component_for_entity(mech, Armament).ammo))
        esper.try_remove_component(mech, Exposed)
    the(Journal).public.append(TurnBegan(battle.seat, battle.round))
