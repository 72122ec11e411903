"""Frontline's side of the match protocol. Every method works on the current world."""

import esper

from components.common import Dice
from components.frontline.battle import Battle, Firing, Intel, Journal, Leap, Route, Setup, Side, TurnOver
from components.frontline.board import Hex, Land
from components.frontline.commands import Command, Order, Resign
from components.frontline.events import TurnBegan
from components.frontline.view import View
from components.match import REFEREE, Update
from systems.frontline.mechs import spawn_mech
from systems.frontline.rules.body import new_card
from systems.frontline.rules.deployment import berths
from systems.frontline.rules.land import scarred, survey
from systems.frontline.rules.orders import check, legal_commands
from systems.frontline.schedule import SCHEDULE
from systems.frontline.views import intel_of, view_of
from systems.world import the


class FrontlineRules:
    def __init__(self, setup: Setup, seed: int) -> None:
        self.briefing = briefing = setup.briefing
        self.schedule = [system() for system in SCHEDULE]
        land = survey(briefing.board, briefing.tables)
        self._known = dict.fromkeys(briefing.teams, land)  # the land as each team last saw it
        self._battle = esper.create_entity(Battle(briefing, land), Journal(public=[TurnBegan(0, 1)]), Dice(seed))
        for team in (*self._known, REFEREE):
            esper.create_entity(Intel(team))
        taken: set[Hex] = set()
        for seat, force in enumerate(setup.forces):
            esper.create_entity(Side(seat, len(force)))
            for design, (place, facing) in zip(force, berths(land, seat, len(force), taken), strict=True):
                spawn_mech(seat, place, new_card(briefing.tables, design, facing))
                taken.add(place)

    def accept(self, seat: int, command: Command) -> None:
        view = view_of(seat)
        check(self.briefing, self._land_for(view), view, command)
        if isinstance(command, Order):
            _hand_over(intel_of(seat), command)
            return
        for _entity, side in esper.get_component(Side):
            side.resigned |= side.seat == seat and isinstance(command, Resign)
        esper.add_component(self._battle, TurnOver())

    def busy(self) -> bool:
        return any(esper.get_component(kind) for kind in (Route, Leap, Firing, TurnOver))

    def collect(self) -> dict[int, Update]:
        seats = (*range(len(self.briefing.teams)), REFEREE)
        updates = {seat: Update(tuple(intel_of(seat).outbox), view_of(seat)) for seat in seats}
        for _entity, intel in esper.get_component(Intel):
            intel.outbox.clear()
        return updates

    def legal_commands(self, seat: int) -> list[Command]:
        view = view_of(seat)
        return legal_commands(self.briefing, self._land_for(view), view)

    def _land_for(self, view: View) -> Land:
        if view.seat == REFEREE:
            return the(Battle).land
        team = self.briefing.teams[view.seat]
        self._known[team] = scarred(self._known[team], view.scars)
        return self._known[team]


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
