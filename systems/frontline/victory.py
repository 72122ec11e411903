import esper

from components.frontline.battle import Battle, Journal
from components.frontline.events import Ended
from components.language import N_
from components.match import Outcome
from systems.frontline.sides import army_value, note_standings, seats_fighting, side_of, teams_fighting
from systems.frontline.turns import score_is_reached, scores_of_teams
from systems.world import the


class VictorySystem(esper.Processor):
    """Ends the match when one team is left or, after the last round, by score and then by surviving value."""

    def process(self) -> None:
        battle = the(Battle)
        winning, ran_out = teams_fighting(), False
        if battle.outcome or (len(winning) > 1 and not battle.closed):
            return
        if len(winning) > 1:
            ran_out = not score_is_reached(battle)
            winning, reason = _on_points(battle, ran_out)
        elif not winning:
            reason = N_("The last sides fell together.")
        elif side_of(battle.seat).resigned:
            reason = N_("The losing side withdrew.")
        elif battle.briefing.bases:
            reason = N_("The losing side's headquarters has fallen.")
        else:
            reason = N_("The losing side has no mechs left.")
        note_standings()
        winners = tuple(seat for seat, team in enumerate(battle.briefing.teams) if {team} == winning)
        battle.outcome = Outcome(winners, reason, ran_out)
        the(Journal).public.append(Ended(battle.outcome))


def _on_points(battle: Battle, ran_out: bool) -> tuple[set[int], str]:
    leading = _best(scores_of_teams(battle))
    if not ran_out:
        return leading, N_("The winning score was reached.")
    if len(leading) == 1:
        return leading, N_("The last round ended, and the score decided.")
    teams = battle.briefing.teams
    values = {team: sum(army_value(seat) for seat in seats_fighting() if teams[seat] == team) for team in leading}
    return _best(values), N_("The last round ended, and surviving value decided.")


def _best(figures: dict[int, int]) -> set[int]:
    return {team for team, figure in figures.items() if figure == max(figures.values())}
