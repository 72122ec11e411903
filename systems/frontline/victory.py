import esper

from components.frontline.battle import Battle, Journal
from components.frontline.events import Ended
from components.frontline.mission import Script
from components.language import N_
from components.match import Outcome
from systems.frontline.rules.missions import has_base
from systems.frontline.sides import army_value, note_standings, seats_fighting, side_of, teams_fighting
from systems.frontline.turns import score_is_reached, scores_of_teams
from systems.frontline.verdicts import verdict
from systems.world import the


class VictorySystem(esper.Processor):
    """Ends the match by a scenario's terms, when one team is left or, after the last round, by score and value."""

    def process(self) -> None:
        battle = the(Battle)
        if not battle.outcome and (outcome := _outcome(battle, teams_fighting())):
            note_standings()
            battle.outcome = outcome
            the(Journal).public.append(Ended(outcome))


def _outcome(battle: Battle, winning: set[int]) -> Outcome | None:
    for _entity, script in esper.get_component(Script):
        if script.stirred and len(winning) > 1:
            return None
        if outcome := verdict(battle, script, winning):
            return outcome
    ran_out, teams = False, battle.briefing.teams
    if len(winning) > 1:
        if not battle.closed:
            return None
        ran_out = not score_is_reached(battle)
        winning, reason = _on_points(battle, ran_out)
    elif not winning:
        reason = N_("The last sides fell together.")
    elif side_of(battle.seat).resigned:
        reason = N_("The losing side withdrew.")
    elif all(has_base(battle.briefing, seat) for seat, team in enumerate(teams) if team not in winning):
        reason = N_("The losing side's headquarters has fallen.")
    else:
        reason = N_("The losing side has no mechs left.")
    return Outcome(tuple(seat for seat, team in enumerate(teams) if {team} == winning), reason, ran_out)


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
