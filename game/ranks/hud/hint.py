"""The hint: the move that the strongest bot would make, knowing only what the player knows."""

from functools import partial

from msgspec.structs import replace

from components.input import Action, Input
from components.language import _
from components.ranks.pieces import RANK_NAMES
from components.ranks.scene import Hint, Knowledge
from components.ranks.view import View
from game.ai.consultant import Consultant
from game.ai.worker import BotCrash
from game.modes import HUMAN, bot_seed
from game.ranks.advice import hinter
from game.scene import Holder
from game.session import BaseSession
from systems.ranks.rules.board import name_of
from systems.scene.cues import cue
from systems.scene.notices import notify
from systems.scene.ranks.knowing import may_move, piece_at
from systems.world import swap, the

ASK = Action("hint")


def gives_hints(session: BaseSession) -> bool:
    """Against a person elsewhere, a hint would be outside help."""
    return not session.online or session.options.seats.count(HUMAN) == 1


class HintSystem(Holder):
    def __init__(self, session: BaseSession, seat: int) -> None:
        self._given = gives_hints(session)
        self._adviser = Consultant(partial(hinter, session.briefing, seat, bot_seed(session.options.seed, seat)))

    def process(self) -> None:
        known, hint = the(Knowledge), the(Hint)
        if hint.position and not (may_move(known) and hint.position == _position(known.view)):
            swap(Hint())
        elif hint.position and not hint.move:
            self._await(hint.position)
        elif ASK in the(Input).actions and may_move(known) and not hint.move:
            if self._given:
                swap(Hint(_position(known.view)))
            else:
                notify(_("There are no hints in an online game against a person."))

    def _await(self, position: View) -> None:
        try:
            answered, move = self._adviser.consult(position) or (None, None)
        except BotCrash as crash:
            swap(Hint())
            notify(str(crash))
            return
        if answered == position:
            swap(Hint(position, move))
            cue("plan")

    def close(self) -> None:
        self._adviser.close()


def _position(view: View) -> View:
    """A guess or an offer of a draw changes the view, but not the move to make."""
    return replace(view, guesses=(), offer=None)


def hint_words(hint: Hint) -> str:
    if not hint.position:
        return ""
    if not hint.move:
        return _("Looking for a good move…")
    origin, target = hint.move.origin, hint.move.target
    piece = piece_at(hint.position, origin)
    assert piece
    attacks = piece_at(hint.position, target)
    words = _("Hint: {rank} on {origin} attacks {target}.") if attacks else _("Hint: {rank} from {origin} to {target}.")
    return words.format(rank=_(RANK_NAMES[piece.rank]), origin=name_of(origin), target=name_of(target))
