"""The one exit for state: a seat's view, built from what its team has been told."""

import esper

from components.frontline.base import Base, Relay
from components.frontline.battle import Battle, Intel, Side
from components.frontline.mission import Script
from components.frontline.view import Scar, Tally, View
from components.match import REFEREE
from systems.frontline.goals import with_mission
from systems.frontline.mechs import standing
from systems.frontline.sides import army_value
from systems.world import each, the


def intel_of(seat: int) -> Intel:
    team = REFEREE if seat == REFEREE else the(Battle).briefing.teams[seat]
    return next(intel for _entity, intel in esper.get_component(Intel) if intel.team == team)


def view_of(seat: int) -> View:
    battle, intel = the(Battle), intel_of(seat)
    view = View(
        seat=seat,
        round=battle.round,
        to_move=() if battle.outcome else (battle.seat,),
        outcome=battle.outcome,
        units=tuple(track.told for track in intel.tracks.values() if track.told),
        ghosts=tuple(intel.ghosts),
        wrecks=tuple(intel.wrecks),
        scars=tuple(Scar(*pair) for pair in intel.scars.items()),
        tallies=tuple(_tally(side) for _entity, side in each(Side)) if battle.outcome else (),
        structures=tuple(structure for _place, structure in sorted(intel.structures.items())),
        mines=tuple(mine for _place, mine in sorted(intel.mines.items())),
        relays=tuple(relay for _entity, relay in each(Relay)),
        scores=tuple(side.score for _entity, side in each(Side)),
        bases=tuple(base for _entity, base in each(Base) if intel.team in (battle.briefing.teams[base.seat], REFEREE)),
        out=tuple(side.seat for _entity, side in each(Side) if side.out),
    )
    scripts = esper.get_component(Script)
    return with_mission(view, scripts[0][1], intel) if scripts else view


def _tally(side: Side) -> Tally:
    surviving = 0 if side.out else len(standing(side.seat))
    return Tally(
        side.fielded,
        surviving,
        0 if side.out else army_value(side.seat),
        side.shots,
        side.hits,
        side.damage,
        tuple(side.scores),
        tuple(side.values),
    )
