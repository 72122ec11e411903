from collections import Counter

import esper

from components.frontline.battle import Battle, Journal, Side
from components.frontline.events import Ended
from components.language import N_
from components.match import Outcome
from systems.frontline.mechs import card_of, standing
from systems.frontline.rules.value import surviving_value
from systems.frontline.turns import seats_fighting
from systems.world import the


class VictorySystem(esper.Processor):
    """Ends the battle when one team is left, or by surviving value after the last round."""

    def process(self) -> None:
        battle = the(Battle)
        if battle.outcome:
            return
        teams, fighting, limit = battle.briefing.teams, seats_fighting(), battle.land.tables.rules.round_limit
        winning = {teams[seat] for seat in fighting}
        if len(winning) < 2:
            resigned = any(side.resigned and side.seat == battle.seat for _entity, side in esper.get_component(Side))
            reason = N_("The losing side withdrew.") if resigned else N_("The losing side has no mechs left.")
        elif battle.round > limit:
            battle.round = limit
            values: Counter[int] = Counter()
            for seat in fighting:
                values[teams[seat]] += army_value(battle, seat)
            winning = {team for team, value in values.items() if value == max(values.values())}
            reason = N_("The last round ended, and surviving value decided.")
        else:
            return
        battle.outcome = Outcome(tuple(seat for seat, team in enumerate(teams) if {team} == winning), reason)
        the(Journal).public.append(Ended(battle.outcome))


def army_value(battle: Battle, seat: int) -> int:
    return sum(surviving_value(battle.land.tables, card_of(mech)) for mech in standing(seat))
