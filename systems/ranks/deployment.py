import esper

from components.ranks.commands import Sketch
from components.ranks.events import Deployed
from components.ranks.game import Deployment, Game
from components.ranks.pieces import Rank
from components.ranks.view import Piece
from systems.ranks.pieces import spawn_piece
from systems.ranks.rules.board import turned
from systems.world import the


class DeploymentSystem(esper.Processor):
    """Puts a side's set-up on the board, or keeps the sketch of one."""

    def process(self) -> None:
        for entity, deployment in esper.get_component(Deployment):
            game, seat = the(Game), deployment.seat
            esper.delete_entity(entity, immediate=True)
            if isinstance(deployment.command, Sketch):
                game.sketches[seat] = tuple(map(Rank, deployment.command.ranks))
                continue
            game.sketches.pop(seat, None)
            for index, rank in enumerate(deployment.command.ranks):
                if rank != Rank.EMPTY:
                    spawn_piece(game, Piece(turned(index, seat), seat, turned(index, seat), Rank(rank)))
            game.deployed.add(seat)
            game.events.append(Deployed(seat))
