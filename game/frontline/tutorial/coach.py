"""What the coach says and points at."""

from dataclasses import dataclass

import esper

from components.frontline.mission import Goal
from components.frontline.scenario import Scenario
from components.frontline.scene import Aids, Knowledge, Plan, Preview
from components.input import Action, Input
from components.language import N_
from components.link import Link
from components.scene import Viewport
from game.frontline.hud.build import build_rect, tabs
from game.frontline.hud.layout import layout
from game.frontline.tutorial.advice import FIRE, SPENT, WAIT, Advice, advice_for
from game.frontline.tutorial.building import building_advice
from systems.frontline.rules.heat import settled_heat
from systems.scene.frontline.planning import may_order
from systems.scene.input import spot_for
from systems.world import the

REASONS = {  # by an objective's id
    "walk": N_("The blue mech is yours. The blue line shows how far it can walk this turn."),
    "face": N_("A mech walks and shoots the way it faces. Turning costs a movement point (MP), as a step does."),
    "run": N_("Past the blue line a mech runs, as far as the gold one. Woods cost extra. MP come back every turn."),
    "fire": N_("A mech may move and then fire once a turn. It aims best from close by, and when it has not moved."),
    "cover": N_("A mech in woods or behind them is harder to hit."),
    "fight": N_("This one shoots back. Keep firing until the bar over its head is empty."),
    "identify": N_("The question mark is a contact: your sensors know where it is, but not what. Go close to see it."),
    "relay": N_("Only a decoy! Now end a turn beside the relay. It pays credits, and in a skirmish it scores."),
    "build": N_("Credits buy mechs and structures. Turrets go near your base, or near a relay that you hold."),
}
ODDS = N_("The panel below gives each weapon's chance to hit, and what makes it better or worse.")
HEAT = N_("Firing made heat: see the marked gauge. A hot mech slows, aims badly and may shut down. Resting cools it.")


@dataclass(slots=True)
class Coaching:
    goal: Goal | None = None
    advice: Advice | None = None
    reason: str = ""  # untranslated
    card_bottom: float = 0  # pixels from the top of the window


class CoachSystem(esper.Processor):
    """Advises on the first open objective. It waits while the screen catches up, so that it points at what is there."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._asked: object = None
        self._advice = WAIT
        esper.create_entity(Coaching())

    def process(self) -> None:
        known, plan, aids, coaching = the(Knowledge), the(Plan), the(Aids), the(Coaching)
        goal = next((goal for goal in known.view.goals if goal.state == "open"), None)
        if not (goal and the(Link).caught_up and may_order(known)):
            coaching.advice = WAIT if goal and not may_order(known) else None
            return
        if (asked := (known.view, plan, aids.placing)) != self._asked:
            self._asked, self._advice = asked, self._advise(known, plan, aids, goal)
        coaching.goal, coaching.advice = goal, _within_reach(self._advice)
        coaching.reason = _reason(known, goal, self._advice)

    def _advise(self, known: Knowledge, plan: Plan, aids: Aids, goal: Goal) -> Advice:
        if goal.objective.task == "build":
            return building_advice(known, aids, goal)
        return advice_for(known, plan, goal.objective, self._scenario)


class FocusingSystem(esper.Processor):
    """Starts the keyboard's focus on the advised button, which may be many arrows away."""

    def __init__(self) -> None:
        self._given: Action | None = None

    def process(self) -> None:
        state, advice = the(Input), the(Coaching).advice
        wanted = advice.action if advice and not advice.by_keys and state.in_panels else None
        if wanted and wanted != self._given:
            state.focus = wanted
        self._given = wanted


def _within_reach(advice: Advice) -> Advice:
    """A build option may be behind a tab, a closed panel or the odds of a shot."""
    if not advice.action or advice.action.name != "build" or spot_for(advice.action):
        return advice
    if build_rect(layout(the(Viewport))):
        page = [advice.action.value in kinds for _name, kinds in tabs(the(Knowledge).land.tables)].index(True)
        return Advice(N_("Click this tab to see more of what you can build."), action=Action("build_page", page))
    if the(Plan).target is not None:
        return SPENT
    return Advice(
        N_("Click Build ({key}) to see what your base can make."),
        N_("Press {key} to see what your base can make."),
        action=Action("build_panel"),
    )


def _reason(known: Knowledge, goal: Goal, advice: Advice) -> str:
    preview = the(Preview)
    if advice is FIRE:
        return ODDS
    unit, card = preview.unit, preview.card
    hot = unit and card and card.armament.fired and settled_heat(known.land, card, unit.hex)
    return HEAT if advice is SPENT and hot else REASONS[goal.objective.id]
