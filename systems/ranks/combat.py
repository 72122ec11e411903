"""How a fight is resolved: both ranks are shown, and whoever does not survive is captured."""

import esper
from msgspec.structs import replace

from components.ranks.events import Fought
from components.ranks.game import Game, March
from components.ranks.pieces import Rank
from components.ranks.view import Piece
from systems.ranks.pieces import stand, vacate
from systems.ranks.rules.fights import survivors
from systems.world import the


class CombatResolutionSystem(esper.Processor):
    """Resolves a march onto an enemy piece."""

    def process(self) -> None:
        for entity, (march, attacker) in esper.get_components(March, Piece):
            game = the(Game)
            other = game.cells[march.target].piece
            if other is None:
                continue
            esper.remove_component(entity, March)
            defender = esper.component_for_entity(other, Piece)
            game.events.append(Fought(attacker.seat, attacker.square, march.target, attacker.rank, defender.rank))
            vacate(game, attacker.square)
            vacate(game, march.target)
            shown = replace(attacker, square=march.target, moved=True, revealed=True), replace(defender, revealed=True)
            for each, piece, survives in zip(
                (entity, other), shown, survivors(attacker.rank, defender.rank), strict=True
            ):
                if survives:
                    stand(game, each, piece)
                else:
                    game.captured += (piece,)
                    game.mobile[piece.seat] -= piece.rank < Rank.BOMB
                    esper.delete_entity(each, immediate=True)
