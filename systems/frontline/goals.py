"""A scenario's part of a view: what one team may know of the objectives, and its own messages and orders."""

from collections.abc import Iterator

import esper
from msgspec.structs import replace

from components.frontline.battle import Battle, Intel
from components.frontline.board import Hex
from components.frontline.mission import Goal, Member, Posting, Role, Script
from components.frontline.scenario import Objective
from components.frontline.view import View
from components.match import REFEREE
from systems.frontline.deeds import role_of
from systems.frontline.rules.missions import HOSTILE, concerns
from systems.world import the


def with_mission(view: View, script: Script, intel: Intel) -> View:
    mechs = ((mech, track.told) for mech, track in intel.tracks.items() if esper.has_component(mech, Role))
    return replace(
        view,
        goals=tuple(_goals(script, intel)),
        notes=tuple(sorted((note for note in script.notes if _is_own(intel, note.seat)), key=lambda note: note.round)),
        postings=tuple(
            Posting(told.handle, role_of(mech)) for mech, told in mechs if told and _is_own(intel, told.seat)
        ),
    )


def _is_own(intel: Intel, seat: int) -> bool:
    return intel.team in (the(Battle).briefing.teams[seat], REFEREE)


def _goals(script: Script, intel: Intel) -> Iterator[Goal]:
    outcome = the(Battle).outcome
    for goal in script.goals:
        objective, own = goal.objective, _is_own(intel, goal.objective.seat)
        if goal.state == "hidden" or (objective.secret and not own):
            continue
        won = outcome and objective.seat in outcome.winners
        kept = won and goal.state == "open" and objective.task in ("protect", "survive")
        marks = sorted({*_marks(objective, script, intel)}) if objective.tag or objective.kind else ()
        yield replace(goal if own else from_outside(goal), state="done" if kept else goal.state, marks=tuple(marks))


def from_outside(goal: Goal) -> Goal:
    """Another team's progress is a secret, but for the rounds that it has held or survived."""
    return replace(goal, marks=()) if goal.objective.task in ("hold", "survive") else Goal(goal.objective, goal.state)


def _marks(objective: Objective, script: Script, intel: Intel) -> Iterator[Hex]:
    """A contact has no tag until it is identified. A structure goes by the file, so as not to tell that it has gone."""
    members = {
        track.told.hex: Member(track.told.seat, track.told.card.design, role_of(mech).tag)
        for mech, track in intel.tracks.items()
        if track.told and track.told.card
    }
    tags = {(unit.hex, unit.seat, unit.kind): unit.tag for unit in script.scenario.units}
    known = (
        (place, Member(each.seat, each.kind, tags.get((place, each.seat, each.kind), "")))
        for place, each in intel.structures.items()
    )
    for place, member in (*members.items(), *known):
        if concerns(the(Battle).briefing, objective, member, objective.task in HOSTILE):
            yield place
