"""Who has won a scenario by its own terms."""

from components.frontline.battle import Battle
from components.frontline.mission import Goal, Script
from components.language import N_
from components.match import Outcome


def verdict(battle: Battle, script: Script, fighting: set[int]) -> Outcome | None:
    """A team wins with all its primary objectives done, and loses with one failed. Hidden ones do not count."""
    teams = battle.briefing.teams

    def outcome(winning: set[int], reason: str, ran_out: bool = False) -> Outcome:
        seats = tuple(seat for seat, team in enumerate(teams) if team in winning & fighting)
        return Outcome(() if winning >= {*teams} else seats, reason, ran_out)

    if script.ending is not None:
        trigger = script.scenario.triggers[script.ending]
        named = {teams[trigger.addressee]}
        return outcome(
            named if trigger.ends == "win" else fighting - named, trigger.message or N_("The mission is over.")
        )
    primary = [goal for goal in script.goals if not goal.objective.optional and goal.state != "hidden"]
    if won := {team for team in fighting if _are_met([goal for goal in primary if teams[goal.objective.seat] == team])}:
        return outcome(won, N_("The winning side met its objectives."))
    if failed := [goal.objective for goal in primary if goal.state == "failed"]:
        usual = N_("Time ran out.") if battle.closed else N_("The losing side failed an objective.")
        return outcome(fighting - {teams[each.seat] for each in failed}, failed[0].failure or usual, battle.closed)
    return None


def _are_met(goals: list[Goal]) -> bool:
    """What is to be protected need only be standing when the rest is done."""
    pending = (goal for goal in goals if (goal.state, goal.objective.task) != ("open", "protect"))
    return {goal.state for goal in pending} == {"done"}
