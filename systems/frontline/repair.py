import esper

from components.frontline.battle import Battle, Journal
from systems.frontline.mechs import card_of, change, hex_of, standing
from systems.frontline.rules.body import mended, new_card, points_left
from systems.frontline.rules.hexes import distance
from systems.frontline.sides import turn_has_begun
from systems.frontline.structures import structures
from systems.world import the


class RepairSystem(esper.Processor):
    """As a side's turn begins, its mechs on or beside one of the team's pads are mended and rearmed."""

    def process(self) -> None:
        if not turn_has_begun():
            return
        battle = the(Battle)
        tables, teams = battle.land.tables, battle.briefing.teams
        own = [structure for structure in structures().values() if teams[structure.seat] == teams[battle.seat]]
        for mech in standing(battle.seat):
            near = (tables.structures[each.kind].repairs for each in own if distance(each.hex, hex_of(mech)) <= 1)
            if points := max(near, default=0):
                card = card_of(mech)
                body = mended(tables.mechs[card.design], card.body, points)
                change(mech, body, new_card(tables, card.design).armament)
                if gain := points_left(body) - points_left(card.body):
                    the(Journal).repaired.append((mech, gain))
