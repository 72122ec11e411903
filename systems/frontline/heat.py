import esper

from components.common import Dice
from components.frontline.battle import Battle
from components.frontline.mech import Heat
from systems.dice import roll_2d6
from systems.frontline.mechs import card_of, change, hex_of, standing
from systems.frontline.rules.heat import roll_to_keep_running, settled_heat
from systems.frontline.sides import turn_is_ending
from systems.world import the


class HeatSystem(esper.Processor):
    """Settles a side's heat when its turn ends, and shuts down or restarts its mechs."""

    def process(self) -> None:
        battle = the(Battle)
        if turn_is_ending():
            for mech in standing(battle.seat):
                level = settled_heat(battle.land, card_of(mech), hex_of(mech))
                needed = roll_to_keep_running(battle.land.tables, level)
                change(mech, Heat(level, shutdown=needed > 0 and roll_2d6(the(Dice)) < needed))
