"""Frontline's side of the match protocol. Every method works on the current world."""

import esper

from components.frontline.battle import (
    Battle,
    Firing,
    Intel,
    Leap,
    Paperwork,
    Route,
    Sapping,
    Setup,
    Side,
    TurnOver,
)
from components.frontline.board import Land
from components.frontline.commands import Command, Order, Requisition, Resign
from components.frontline.mission import Script
from components.frontline.view import Briefing, View
from components.match import REFEREE, Update
from systems.frontline.mines import trodden_mines
from systems.frontline.opening import open_match
from systems.frontline.rules.land import scarred
from systems.frontline.rules.orders import check, legal_commands
from systems.frontline.schedule import SCHEDULE
from systems.frontline.sides import side_of
from systems.frontline.snapshot import Snapshot, restore, take_snapshot
from systems.frontline.views import intel_of, view_of
from systems.world import each, the


class FrontlineRules:
    def __init__(self, setup: Setup, seed: int) -> None:
        open_match(setup, seed)
        self._take_charge()

    def _take_charge(self) -> None:
        self.briefing, self.schedule = the(Battle).briefing, [system() for system in SCHEDULE]
        self._known = dict.fromkeys(self.briefing.teams, the(Battle).land)  # the land as each team last saw it

    def accept(self, seat: int, command: Command) -> None:
        view = view_of(seat)
        check(self.briefing, self._land_for(view), view, command)
        if isinstance(command, Order):
            _hand_over(intel_of(seat), command)
        elif isinstance(command, Requisition):
            esper.add_component(next(entity for entity, side in each(Side) if side.seat == seat), Paperwork(command))
        else:
            side_of(seat).resigned = isinstance(command, Resign)
            esper.add_component(each(Battle)[0][0], TurnOver())

    def busy(self) -> bool:
        waiting = any(esper.get_component(kind) for kind in (Route, Leap, Firing, Sapping, TurnOver))
        stirred = any(script.stirred for _entity, script in esper.get_component(Script))
        return not the(Battle).outcome and (waiting or stirred or bool(trodden_mines()))

    def collect(self) -> dict[int, Update]:
        seats = (*range(len(self.briefing.teams)), REFEREE)
        updates = {seat: Update(tuple(intel_of(seat).outbox), view_of(seat)) for seat in seats}
        for _entity, intel in esper.get_component(Intel):
            intel.outbox.clear()
        return updates

    def legal_commands(self, seat: int) -> list[Command]:
        view = view_of(seat)
        return legal_commands(self.briefing, self._land_for(view), view)

    def snapshot(self) -> Snapshot:
        return take_snapshot()

    def _land_for(self, view: View) -> Land:
        if view.seat == REFEREE:
            return the(Battle).land
        team = self.briefing.teams[view.seat]
        self._known[team] = scarred(self._known[team], view.scars)
        return self._known[team]


class ResumedRules(FrontlineRules):
    def __init__(self, briefing: Briefing, state: Snapshot) -> None:
        restore(briefing, state)
        self._take_charge()


def _hand_over(intel: Intel, order: Order) -> None:
    """Turn a legal order into components for the systems to work through."""
    entities = {track.handle: entity for entity, track in intel.tracks.items()}
    mech = entities[order.mech]
    if order.steps:
        esper.add_component(mech, Route(list(order.steps)))
    if order.jump:
        esper.add_component(mech, Leap(order.jump))
    if attack := order.attack:
        target = entities[attack.target] if isinstance(attack.target, int) else attack.target
        blind = isinstance(target, int) and not intel.tracks[target].identified
        esper.add_component(mech, Firing(target, attack.mounts, blind))
    if order.mine:
        esper.add_component(mech, Sapping(order.mine, lays=order.mine not in intel.mines))
