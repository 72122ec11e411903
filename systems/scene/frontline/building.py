"""From the build panel's actions, and a click on a site, to commands."""

import esper
from msgspec.structs import replace

from components.errors import Refusal
from components.frontline.commands import Build, Cancel, Reorder, Requisition
from components.frontline.scene import Aids, Cursor, Knowledge, Plan
from components.input import Action, Input
from components.language import _
from components.link import Link
from systems.frontline.rules.bases import check_requisition, why_not_build
from systems.frontline.rules.missions import has_base
from systems.scene.cues import cue
from systems.scene.frontline.planning import may_order
from systems.scene.notices import notify, refuse
from systems.world import swap, the


class BuildSystem(esper.Processor):
    """While a site is being chosen it takes the map's clicks. Esc and the right button give up any such choice."""

    def process(self) -> None:
        state, aids, known, plan = the(Input), the(Aids), the(Knowledge), the(Plan)
        escape = Action("escape") in state.actions and not state.modal
        if (aids.placing or plan.jumping or plan.sapping) and (escape or the(Cursor).ranging or not may_order(known)):
            aids.placing = ""
            swap(replace(plan, jumping=False, sapping=False))
            state.actions[:] = [action for action in state.actions if action.name != "escape" or not escape]
        for action in list(state.actions):
            try:
                _act(known, aids, action)
            except Refusal as refusal:
                refuse(refusal)


def _act(known: Knowledge, aids: Aids, action: Action) -> None:
    tables = known.land.tables
    if action.name == "build_panel":
        aids.building ^= has_base(known.briefing, known.view.seat)
    elif not may_order(known):
        return
    match action.name:
        case "build" if action.value in tables.structures:
            if reason := why_not_build(tables, known.view, action.value):
                raise Refusal(reason)
            aids.placing = "" if aids.placing == action.value else action.value
            if aids.placing:
                notify(_("Choose a marked hex to build there, or press Esc."))
        case "build":
            _order(known, Build(action.value))
        case "cancel":
            _order(known, Cancel(action.value))
        case "hasten":
            _order(known, Reorder(action.value, action.value - 1))
        case "click" if aids.placing:
            the(Input).actions.remove(action)
            _order(known, Build(aids.placing, the(Cursor).hex))
        case "select" | "next" | "jump" | "mine" | "target" | "step":
            aids.placing = ""


def _order(known: Knowledge, command: Requisition) -> None:
    check_requisition(known.land, known.view, command)
    the(Link).commands.append(command)
    the(Aids).placing = ""
    cue("queue")
