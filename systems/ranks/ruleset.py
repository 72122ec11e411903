"""Ranks' side of the match protocol. Every method works on the current world."""

from random import Random

import esper

from components.errors import Refusal
from components.language import N_
from components.match import REFEREE, Update
from components.ranks.commands import Command, Deploy, Guess, Move, OfferDraw, Resign, Sketch, Verdict
from components.ranks.game import Deployment, March, Parley
from components.ranks.pieces import HOMES, Rank
from components.ranks.view import Briefing, View
from systems.commands import is_well_formed
from systems.ranks.pieces import entity_of, lay_board, piece_on, pieces_of, spawn_piece, to_move
from systems.ranks.rules.armies import BARE, missing, why_not_deploy, why_not_sketch
from systems.ranks.rules.board import SQUARES
from systems.ranks.rules.moving import NOT_YOURS, legal_moves, why_not_move
from systems.ranks.schedule import SCHEDULE
from systems.ranks.views import view_of


class RanksRules:
    """Nothing in the game is left to chance, so the seed goes unused."""

    def __init__(self, briefing: Briefing, _seed: int = 0) -> None:
        self.briefing, self.schedule, self._game = briefing, [system() for system in SCHEDULE], lay_board(briefing)

    def accept(self, seat: int, command: Command) -> None:
        if reason := self._why_not(seat, command):
            raise Refusal(reason)
        if isinstance(command, Move):
            entity = self._game.cells[command.origin].piece
            assert entity is not None
            esper.add_component(entity, March(command.target, command.millis))
        elif isinstance(command, Guess):
            entity = entity_of(1 - seat, command.handle)
            assert entity is not None
            esper.add_component(entity, command)
        else:
            esper.create_entity(
                Deployment(seat, command) if isinstance(command, Deploy | Sketch) else Parley(seat, command)
            )

    def _why_not(self, seat: int, command: Command) -> str:
        """It reads nothing that the seat's view does not hold."""
        game, begun = self._game, len(self._game.deployed) == len(HOMES)
        if game.outcome:
            return N_("The game is over.")
        if not is_well_formed(command, Command) or (isinstance(command, Move) and command.millis < 0):
            return N_("That is not a command.")
        if seat not in to_move(game) and not isinstance(command, Guess):
            return N_("It is not your turn.")
        match command:
            case Move(origin, target) if begun:
                piece = piece_on(game, origin) if origin in SQUARES else None
                if piece is None or piece.seat != seat:
                    return NOT_YOURS
                return why_not_move(self.briefing, game.owners, game.recent, piece.rank, origin, target)
            case Guess(handle, rank) if begun:
                fits = rank != Rank.EMPTY and entity_of(1 - seat, handle) is not None
                return "" if fits else N_("A guess is a rank, pinned on one of the enemy's pieces.")
            case Deploy(ranks):
                return N_("The game has begun.") if begun else why_not_deploy(self.briefing.army, ranks)
            case Sketch(ranks):
                return N_("The game has begun.") if begun else why_not_sketch(self.briefing.army, ranks)
            case Resign(out_of_time):
                return N_("This game has no clock.") if out_of_time and not self.briefing.clock else ""
            case Verdict(winner):
                return "" if self.briefing.imported and winner in (None, 0, 1) else N_("That is not a command.")
            case OfferDraw() if begun:
                return N_("Your offer stands already.") if game.offer == seat else ""
        return N_("Both sides must set up first.")

    def busy(self) -> bool:
        return False

    def collect(self) -> dict[int, Update]:
        events, self._game.events = tuple(self._game.events), []
        return {seat: Update(events, view_of(self._game, seat)) for seat in (0, 1, REFEREE)}

    def legal_commands(self, seat: int) -> list[Command]:
        """Every move or, during set-up, a few of the countless set-ups."""
        game = self._game
        if seat not in to_move(game):
            return []
        if seat not in game.deployed:
            army = missing(self.briefing.army, ())
            ranks = [*army, *BARE[len(army) :]]
            return [Deploy(tuple(Random(sample).sample(ranks, len(ranks)))) for sample in range(16)]
        return [Move(*move) for move in legal_moves(self.briefing, game.owners, game.recent, pieces_of(game, seat))]

    def snapshot(self) -> View:
        """The referee's view holds the whole state."""
        return view_of(self._game, REFEREE)


class ResumedRules(RanksRules):
    def __init__(self, briefing: Briefing, state: View) -> None:
        super().__init__(briefing)
        game, guesses = self._game, dict(state.guesses)
        for piece in state.pieces:
            entity = spawn_piece(game, piece)
            if piece.handle in guesses:
                esper.add_component(entity, Guess(piece.handle, guesses[piece.handle]))
        game.deployed = {piece.seat for piece in (*state.pieces, *state.captured)}
        game.moves = 2 * (state.round - 1) + state.to_move[0] if state.round and state.to_move else 2 * state.round
        game.sketches, game.conduct = dict(state.sketches), {note.handle: note for note in state.conduct}
        game.quiet, game.recent, game.captured = state.quiet, state.recent, state.captured
        game.clocks, game.offer, game.outcome = list(state.clocks), state.offer, state.outcome
