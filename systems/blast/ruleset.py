"""Blast's side of the match protocol. Every method works on the current world."""

from collections.abc import Sequence
from copy import copy

import esper
from msgspec.structs import replace

from components.blast.commands import Command, Controls
from components.blast.game import Game
from components.blast.tables import TICK_RATE
from components.blast.things import HEADINGS, Body, Planting, Tally
from components.blast.view import Briefing, Phase, State, View
from components.common import Dice, Owner
from components.errors import Refusal
from components.language import N_
from components.match import REFEREE, Tick, Update
from systems.blast.rounds import begin_round
from systems.blast.rules.layout import layout_of
from systems.blast.schedule import BETWEEN_FIGHTS, FIGHT
from systems.blast.things import place
from systems.blast.views import view_of
from systems.commands import is_well_formed


class BlastRules:
    """A seat's command only sets its controls. Time passes when the referee gives a `Tick`."""

    def __init__(self, briefing: Briefing, seed: int) -> None:
        self._lay(briefing, Dice(seed))
        begin_round(self._game)

    def _lay(self, briefing: Briefing, dice: Dice) -> None:
        self.briefing, layout = briefing, layout_of(briefing.arena)
        self._fight, self._between = [system() for system in FIGHT], [system() for system in BETWEEN_FIGHTS]
        esper.create_entity(game := Game(briefing, briefing.tables, layout, dice, layout.ground))
        self._game = game
        self._mechs = [esper.create_entity(Owner(seat), Controls(), Tally()) for seat in range(len(briefing.teams))]

    @property
    def schedule(self) -> Sequence[esper.Processor]:
        return () if not self.busy() else self._fight if self._game.phase is Phase.FIGHT else self._between

    def accept(self, seat: int, command: Command) -> None:
        game = self._game
        if game.outcome:
            raise Refusal(N_("The game is over."))
        if not is_well_formed(command, Command) or (isinstance(command, Tick) and command.count > TICK_RATE):
            raise Refusal(N_("That is not a command."))
        if isinstance(command, Tick):
            game.owed = command.count
            return
        mech = self._mechs[seat]
        held = replace(command, plant=False)
        if held != esper.component_for_entity(mech, Controls):
            esper.add_component(mech, held)
        if command.plant and game.phase is Phase.FIGHT and esper.has_component(mech, Body):
            esper.add_component(mech, Planting())

    def busy(self) -> bool:
        return self._game.owed > 0 and not self._game.outcome

    def collect(self) -> dict[int, Update]:
        events, self._game.events, view = tuple(self._game.events), [], self._view()
        return {seat: Update(events, replace(view, seat=seat)) for seat in (*range(len(self._mechs)), REFEREE)}

    def _view(self) -> View:
        self._game.view = self._game.view or view_of(self._game, self._mechs)
        return self._game.view

    def legal_commands(self, seat: int) -> list[Command]:
        if self._game.outcome:
            return []
        if seat == REFEREE:
            return [Tick()]
        return [Controls(heading, None, plant) for heading in (None, *HEADINGS) for plant in (False, True)]

    def snapshot(self) -> State:
        controls = (
            replace(esper.component_for_entity(mech, Controls), plant=esper.has_component(mech, Planting))
            for mech in self._mechs
        )
        return State(self._view(), tuple(controls), copy(self._game.dice), self._game.planted)


class ResumedRules(BlastRules):
    def __init__(self, briefing: Briefing, state: State) -> None:
        self._lay(briefing, copy(state.dice))
        game, view = self._game, state.view
        game.tick, game.round, game.phase, game.since = view.tick, view.round, view.phase, view.since
        game.ground, game.verdict_at, game.winners = view.ground, view.verdict_at, view.winners
        for seat, mech in enumerate(self._mechs):
            for component in filter(None, (copy(view.bodies[seat]), view.gear[seat], view.tallies[seat])):
                esper.add_component(mech, component)
            self.accept(seat, state.controls[seat])
        for bomb, motion in view.bombs:
            esper.create_entity(bomb, *filter(None, [motion]))
        for flame in view.flames:
            place(game, flame)
        for pickup in view.pickups:
            place(game, pickup)
        game.outcome, game.planted = view.outcome, state.planted
