import esper
from msgspec.structs import replace

from components.frontline.battle import Battle, Firing, Journal, Side, TurnOver
from components.frontline.events import TurnBegan
from components.frontline.mech import Armament, Exposed, Stride
from systems.frontline.mechs import change, standing
from systems.frontline.rules.bases import score_to_win, team_scores
from systems.frontline.sides import note_standings, seats_fighting, teams_fighting
from systems.world import each, the


class TurnSystem(esper.Processor):
    """Passes the turn to the next side still in the fight and readies its mechs, or closes the last round."""

    def process(self) -> None:
        if esper.get_component(Firing):
            return
        ((entity, battle),) = esper.get_component(Battle)
        over, fighting = esper.try_remove_component(entity, TurnOver), seats_fighting()
        if (battle.seat in fighting and not over) or len(teams_fighting()) < 2:  # a side can fall in its own turn
            return
        later = [seat for seat in fighting if seat > battle.seat]
        if not later:
            if battle.round >= battle.land.tables.rules.round_limit or score_is_reached(battle):
                battle.closed = True
                return
            note_standings()
            battle.round += 1
        battle.seat = (later or fighting)[0]
        for mech in standing(battle.seat):
            change(mech, Stride(), replace(esper.component_for_entity(mech, Armament), fired=False, answered=False))
            esper.try_remove_component(mech, Exposed)
        the(Journal).public.append(TurnBegan(battle.seat, battle.round))


def scores_of_teams(battle: Battle) -> dict[int, int]:
    """Of those still fighting."""
    scores = team_scores(battle.briefing, [side.score for _entity, side in each(Side)])
    return {team: scores[team] for team in teams_fighting()}


def score_is_reached(battle: Battle) -> bool:
    """By one team alone. It is asked only when a round ends, so that every side has had as many turns."""
    best, second = sorted(scores_of_teams(battle).values(), reverse=True)[:2]
    return best > second and 0 < score_to_win(battle.briefing) <= best
