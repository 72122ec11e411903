"""Games from the Gravon site, checked move by move by the real rule systems."""

from contextlib import closing
from pathlib import Path

from components.errors import Refusal, UserError
from components.language import N_, _
from components.match import REFEREE, Options
from components.ranks.commands import Command, Deploy, Move, Verdict
from components.ranks.pieces import RANK_NAMES
from components.ranks.view import Briefing, View
from game.match import Match
from game.modes import HUMAN
from game.records.foreign import ForeignGame
from resources.gravon import SQUARE_NAMES, GravonGame, Result, read_game
from systems.ranks.clocks import OUT_OF_TIME
from systems.ranks.parley import DRAW_AGREED, RESIGNED
from systems.ranks.rules.armies import missing
from systems.ranks.rules.board import owners_of
from systems.ranks.rules.moving import targets
from systems.ranks.ruleset import RanksRules
from systems.ranks.victory import NEITHER_MOVES, NO_MOVE

Commands = list[tuple[int, Command]]  # each with its seat

TWO_SQUARE = 5  # the limit when the oldest games were played
STUCK, FLAG_TAKEN = "0", "1"  # Gravon's numbers for these endings
WINS = {STUCK: NO_MOVE, "3": RESIGNED, "11": OUT_OF_TIME, "13": OUT_OF_TIME, "14": N_("The loser left.")}
DRAWS = {"2": NEITHER_MOVES, "4": DRAW_AGREED, "10": N_("Both players left."), "12": N_("The game's time ran out.")}
RECORDED = N_("This is the result in the game's file.")


def as_played(game: GravonGame) -> tuple[Briefing, Commands, Commands]:
    """The rules in use, the set-ups and the moves. The second seat sees the board turned round."""
    return (
        Briefing(game.army, TWO_SQUARE, chase=False, imported=True),
        [(seat, Deploy(home[::-1] if seat else home)) for seat, home in enumerate(game.homes)],
        [(number % 2, move) for number, move in enumerate(game.moves)],
    )


def import_game(path: Path) -> ForeignGame:
    game = read_game(path)
    briefing, opening, commands = as_played(game)
    with closing(Match(RanksRules, briefing, 0)) as match:
        _deploy(match, game, opening)
        _check_moves(match, game.moves)
        warnings = _compare(match.view(REFEREE), game.result)
        if game.result and not match.outcome:
            commands.append((match.to_move[0], Verdict(game.result.winner, _reason(game.result))))
            match.step(*commands[-1])
        options = Options((HUMAN, HUMAN), rules=(("army", game.army), ("two-square", str(TWO_SQUARE))))
        return ForeignGame("ranks", options, briefing, opening, commands, match.view(REFEREE), warnings)


def _deploy(match: Match, game: GravonGame, opening: Commands) -> None:
    for seat, home in enumerate(game.homes):
        try:
            match.step(*opening[seat])
        except Refusal as refusal:
            lacks = ", ".join(_(RANK_NAMES[rank]) for rank in dict.fromkeys(missing(game.army, home)))
            fault = _("it lacks: {ranks}").format(ranks=lacks) if lacks else _("it has too many pieces")
            message = _("player {number}'s set-up is not the {army} army ({fault})")
            raise UserError(message.format(number=seat + 1, army=game.army, fault=fault)) from refusal


def _check_moves(match: Match, moves: tuple[Move, ...]) -> None:
    left = enumerate(moves)
    try:
        match.play_through((number % 2, move) for number, move in left)
    except Refusal as refusal:
        number = len(moves) - len(list(left))
        origin, target = (SQUARE_NAMES[square] for square in (moves[number - 1].origin, moves[number - 1].target))
        if match.outcome:
            message, why = _("move {number} ({move}) comes after the end. {why}"), match.outcome.reason
        else:
            message, why = _("move {number} ({move}) is illegal. {why}"), str(refusal)
        raise UserError(message.format(number=number, move=f"{origin}-{target}", why=_(why))) from refusal


def _compare(view: View, result: Result | None) -> tuple[str, ...]:
    """Refuses a result that the board contradicts, and warns of one that it does not bear out."""
    if result is None:
        return (_("the file has no result"),)
    if view.outcome:
        if view.outcome.winners != _winners(result):
            message = _("the result says {told}, but on the board {true}. {why}")
            told, true = _in_words(_winners(result)), _in_words(view.outcome.winners)
            raise UserError(message.format(told=told, true=true, why=_(view.outcome.reason)))
        return ()
    if result.ending == FLAG_TAKEN:
        raise UserError(_("the result says that the Flag was taken, but both are still on the board"))
    if _reason(result) == RECORDED:
        message = _("ending {ending!r} is unknown or does not fit the winner; the file's winner stands")
        return (message.format(ending=result.ending[:20]),)
    if result.ending == STUCK and _can_move(view, int(not result.winner)):
        return (_("the loser is said to have no move, which the board does not show; the file's winner stands"),)
    return ()


def _reason(result: Result) -> str:
    return (DRAWS if result.winner is None else WINS).get(result.ending, RECORDED)


def _can_move(view: View, seat: int) -> bool:
    owners = owners_of(view.pieces)
    return any(list(targets(owners, piece.rank, piece.square)) for piece in view.pieces if piece.seat == seat)


def _winners(result: Result) -> tuple[int, ...]:
    return () if result.winner is None else (result.winner,)


def _in_words(winners: tuple[int, ...]) -> str:
    return _("player {number} won").format(number=winners[0] + 1) if winners else _("it was a draw")
