"""The match: the owner of one rules world, and the only door into it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Protocol

import esper

from components.errors import Refusal
from components.language import N_
from components.match import REFEREE, Outcome, Tick, Update, View
from systems.world import World, run_schedule


class Rules(Protocol):
    """What a mode's rules provide. They are made, and always called, with the match's world current."""

    @property
    def briefing(self) -> Any:
        """What every seat knows from the start."""

    @property
    def schedule(self) -> Sequence[esper.Processor]:
        """The systems that are due, in order."""

    def accept(self, seat: int, command: Any) -> None:
        """Turn a command into components, or raise `Refusal` and change nothing."""

    def busy(self) -> bool:
        """Whether the systems have more to do before the next command."""

    def collect(self) -> dict[int, Update]:
        """Each seat's events since the last call, and its view. The referee is included."""

    def legal_commands(self, seat: int) -> Sequence[Any]:
        """Commands that this seat could give now."""

    def snapshot(self) -> Any:
        """All that is needed, with the briefing, to go on from here. It is taken between commands."""


class Match:
    def __init__(self, rules: Callable[[Any, Any], Rules], *given: Any, resumed: bool = False) -> None:
        """The rules are made from a set-up and a seed or, if `resumed`, from a briefing and a snapshot."""
        self.world = World("rules")
        self.times: dict[str, float] = {}  # seconds in each system, until the reader clears them
        try:
            with self.world:
                self._rules = rules(*given)
                self.briefing = self._rules.briefing
                self.updates = self._rules.collect() if resumed else self._settle()  # from the latest step
        except Exception:
            self.close()
            raise

    def step(self, seat: int, command: Any) -> dict[int, Update]:
        """Carry out a command, and return what each seat learns. Raises `Refusal` if it is illegal."""
        with self.world:
            self._accept(seat, command)
            self.updates = self._settle()
        return self.updates

    def play_through(self, commands: Iterable[tuple[int, Any]]) -> None:
        """Carry out each seat's command, building the views only once: at the end, or at the first `Refusal`."""
        with self.world:
            try:
                for seat, command in commands:
                    self._accept(seat, command)
                    self._run_systems()
            finally:
                self.updates = self._rules.collect()

    def _accept(self, seat: int, command: Any) -> None:
        if seat not in self.updates or (seat == REFEREE and not isinstance(command, Tick)):
            raise Refusal(N_("There is no such seat."))
        if seat != REFEREE and isinstance(command, Tick):
            raise Refusal(N_("That is not a command."))
        self._rules.accept(seat, command)

    def _settle(self) -> dict[int, Update]:
        self._run_systems()
        return self._rules.collect()

    def _run_systems(self) -> None:
        run_schedule(self._rules.schedule, self.times)
        while self._rules.busy():
            run_schedule(self._rules.schedule, self.times)

    def view(self, seat: int) -> Any:
        return self.updates[seat].view

    def legal_commands(self, seat: int) -> Sequence[Any]:
        with self.world:
            return self._rules.legal_commands(seat)

    def snapshot(self) -> Any:
        with self.world:
            return self._rules.snapshot()

    def entities_with(self, component: object) -> dict[int, tuple[object, ...]]:
        """For the entity inspector, where secrets are allowed."""
        with self.world:
            found = (entity for entity, other in esper.get_component(type(component)) if other == component)
            return {entity: esper.components_for_entity(entity) for entity in found}

    @property
    def _truth(self) -> View:
        view: View = self.view(REFEREE)
        return view

    @property
    def to_move(self) -> tuple[int, ...]:
        return self._truth.to_move

    @property
    def round(self) -> int:
        return self._truth.round

    @property
    def outcome(self) -> Outcome | None:
        return self._truth.outcome

    def close(self) -> None:
        self.world.close()
