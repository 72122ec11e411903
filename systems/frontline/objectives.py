import esper

from components.frontline.battle import Battle, Journal
from components.frontline.mech import Destroyed
from components.frontline.mission import Goal, Member, Script, State
from systems.frontline.deeds import Census, member_of
from systems.world import each, the


class ObjectiveSystem(esper.Processor):
    """Notes what was lost and built in this beat, and brings each open objective up to date."""

    def process(self) -> None:
        for _entity, script in esper.get_component(Script):
            battle, census = the(Battle), Census(script)
            script.fallen += (member_of(unit) for unit, _destroyed in each(Destroyed))
            script.built += (Member(delivery.seat, delivery.kind) for delivery in the(Journal).delivered)
            ended = battle.round - 1 + battle.closed
            just_ended, script.rounds_ended = ended > script.rounds_ended, ended
            script.goals = [
                _judged(goal, census, ended, just_ended) if goal.state == "open" else goal for goal in script.goals
            ]


def _judged(goal: Goal, census: Census, ended: int, just_ended: bool) -> Goal:
    objective, battle = goal.objective, the(Battle)
    over, hopeless = battle.closed or 0 < objective.by <= ended, False
    match objective.task:
        case "protect":
            broken = census.left(objective) < objective.count if objective.count else census.lost(objective)
            return Goal(objective, "failed" if broken else "done" if over else "open")
        case "survive":
            count, needed = ended, objective.count or battle.land.tables.rules.round_limit
        case "hold":
            count, needed = goal.count + (just_ended and census.holds(objective)), objective.count or 1
        case "script":
            count, needed = 0, 1
        case deed:
            count, needed = census.progress(deed, objective)
            hopeless = deed == "reach" and bool(objective.tag) and census.left(objective) < needed
    state: State = "done" if count >= needed else "failed" if over or hopeless else "open"
    secret = objective.task == "destroy" and not objective.count  # it would tell how many there are
    return Goal(objective, state, min(count, needed), 0 if secret else needed)
