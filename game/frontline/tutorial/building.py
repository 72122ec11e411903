"""The next click towards building a mech and then a turret."""

import esper

from components.errors import Refusal
from components.frontline.mission import Goal
from components.frontline.scene import Aids, Knowledge
from components.input import Action, Input
from components.language import N_
from game.frontline.tutorial.advice import ANY_HEX, END_TURN, Advice
from systems.frontline.rules.bases import base_of, sites, why_not_build
from systems.frontline.rules.hexes import distance
from systems.scene.notices import refuse
from systems.world import the

MECH, STRUCTURE = "scout", "turret"
WORK = Advice(
    N_("Building takes a round or two. Click End turn ({key})."),
    N_("Building takes a round or two. Press {key} to end the turn."),
    action=END_TURN,
)
SAVE_UP = Advice(
    N_("More credits come next round. Click End turn ({key})."),
    N_("More credits come next round. Press {key} to end the turn."),
    action=END_TURN,
)


class NotYetSystem(esper.Processor):
    """Holds building back until it is taught. Before that, a structure could wall in the pupil's mech."""

    def process(self) -> None:
        actions, goals = the(Input).actions, the(Knowledge).view.goals
        early = not any(goal.objective.task == "build" for goal in goals)
        for action in [action for action in actions if early and action.name == "build"]:
            actions.remove(action)
            refuse(Refusal(N_("Building comes later in this lesson.")))


def building_advice(known: Knowledge, aids: Aids, goal: Goal) -> Advice:
    land, view, base = known.land, known.view, base_of(known.view)
    assert base
    spots = sites(land, view)
    if aids.placing and spots and not why_not_build(land.tables, view, aids.placing):
        site = min(spots, key=lambda place: (distance(place, land.board.relays[0]), place))
        return Advice(N_("Click this marked hex to build there."), ANY_HEX, site)
    ordered = goal.count + sum(job.rounds > 0 for job in base.queue)  # one that waits for room may never come
    if ordered >= goal.needed:
        return WORK
    wanted = STRUCTURE if ordered and spots else MECH
    if why_not_build(land.tables, view, wanted):
        return SAVE_UP
    words = N_("Click the scout to order one.") if wanted == MECH else N_("Click the turret to order one.")
    return Advice(words, action=Action("build", wanted))
