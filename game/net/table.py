"""A match on the server: the one way in for orders, and the one way out for what each client may know."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine, Iterable
from dataclasses import dataclass
from typing import Any

from msgspec import Raw
from msgspec.msgpack import Decoder, encode

from components.errors import Refusal
from components.language import N_
from components.match import REFEREE
from game.match import Match
from game.modes import HUMAN, bot_seed
from game.net import limits
from game.net.kit import online_kit
from game.net.ledger import Ledger
from game.net.peer import Peer
from game.net.protocol import MALFORMED, Begun, Done, Order, Stepped
from game.net.thinkers import Question, Thinker
from game.records.changes import step_between
from game.records.format import Entry
from game.records.kit import kit_of
from game.records.recorder import Recorder

PUBLIC = -2  # the audience of spectators, beside the seats and the referee


@dataclass(frozen=True)
class Services:
    """What a table needs of its room."""

    ledger: Ledger
    thinker: Thinker
    run: Callable[[Coroutine[Any, Any, None]], asyncio.Task[None]]  # in the background, until the room closes
    ended: Callable[[], None]


class Table(ABC):
    def __init__(self, number: int, match: Match, recorder: Recorder, done: dict[int, int], services: Services) -> None:
        self.number, self.match, self.recorder, self._services = number, match, recorder, services
        self._mode, self._online, seats = recorder.mode, online_kit(recorder.mode), recorder.options.seats
        self._done = done  # each seat's latest order
        self._levels = {seat: player for seat, player in enumerate(seats) if player != HUMAN}
        self.first_person = seats.index(HUMAN)
        self._commands, self._briefing = Decoder(kit_of(self._mode).command), Raw(encode(match.briefing))
        self._audiences: dict[Peer, int] = {}
        self._public = self._online.public(match.briefing, match.updates[REFEREE]).view

    def attach(self, peer: Peer, audience: int) -> None:
        """Tells it where things stand, unless it is following them already."""
        audience = REFEREE if audience == PUBLIC and not self._mode.secrets else audience
        if self._audiences.get(peer) != audience:
            self._audiences[peer] = audience
            view = self._public if audience == PUBLIC else self.match.view(audience)
            seat = audience if audience >= 0 else None
            peer.send(encode(Begun(self.number, seat, Raw(encode(view)), self._done.get(audience, 0), self._millis())))
            self.wake()

    def detach(self, peer: Peer) -> None:
        self._audiences.pop(peer, None)

    def stand_in(self, seat: int, level: str) -> None:
        """With no level, the seat is its player's again."""
        if level and self._levels.get(seat) != level:
            self._levels[seat] = level
            self.wake()
        elif not level and self._levels.pop(seat, ""):
            self.recorder.memories.pop(seat, None)

    def order(self, peer: Peer, order: Order) -> None:
        """The seat is the connection's, and no message can name another."""
        seat = self._audiences.get(peer, PUBLIC)
        if seat < 0:
            raise Refusal(N_("Only a player can give orders."))
        try:
            command = self._commands.decode(order.command)
        except ValueError, RecursionError:
            peer.close(MALFORMED)
            return
        if order.number <= self._done.get(seat, 0):
            peer.send(encode(Done(order.number)))
        elif order.number > limits.ORDERS:
            peer.close(N_("Too many orders in one match."))
        else:
            self._take(peer, seat, order, command)

    @abstractmethod
    def _take(self, peer: Peer, seat: int, order: Order, command: Any) -> None: ...

    @abstractmethod
    def _keep(self, entry: Entry) -> None:
        """Store a command that has been carried out, before anyone hears of it."""

    @abstractmethod
    def wake(self) -> None:
        """Go on with whatever happens by itself. Nothing does while nobody is here."""

    def _millis(self) -> int:
        """Of this turn so far."""
        return 0

    def save(self) -> None:
        self._services.ledger.save(self.recorder, self.first_person, self._done)

    def _obey(self, peer: Peer, seat: int, number: int, command: Any, tick: int = 0) -> None:
        self._done[seat], refusal = number, ""
        try:
            self._step(seat, command)
        except Refusal as reason:
            refusal = str(reason)
        peer.send(encode(Done(number, refusal[: limits.CHAT], tick)))

    def _step(self, seat: int, command: Any, memory: bytes | None = None) -> None:
        """A client hears nothing of a command that it saw nothing of."""
        truth = self.match.step(seat, command)[REFEREE]
        entry = self.recorder.note(seat, command, memory)
        self._keep(entry)
        steps = dict(entry.steps)
        if self._mode.secrets:
            public = self._online.public(self.match.briefing, truth)
            steps |= {PUBLIC: step} if (step := step_between(self._public, public)) else {}
            self._public = public.view
        messages = {audience: encode(Stepped(step)) for audience, step in steps.items()}
        for peer, audience in self._audiences.items():
            if message := messages.get(audience if self._mode.secrets else REFEREE):
                peer.send(message)
        if self.match.outcome:
            self._services.ended()

    async def _consult(self, seats: Iterable[int]) -> list[tuple[int, Any, bytes]]:
        """Each bot's seat, command and memory, but for a bot whose player came back while it thought."""
        name, seed, memories = self._mode.name, self.recorder.seed, self.recorder.memories
        questions = [
            Question(
                name,
                self._briefing,
                seat,
                self._levels[seat],
                bot_seed(seed, seat),
                memories.get(seat),
                Raw(encode(self.match.view(seat))),
            )
            for seat in seats
        ]
        answers = zip(questions, await self._services.thinker.ask(questions), strict=True)
        return [
            (question.seat, self._commands.decode(answer.command), answer.memory)
            for question, answer in answers
            if question.seat in self._levels and not self.match.outcome
        ]
