import esper
import pytest

from components.ranks.commands import Deploy
from components.ranks.events import Deployed
from components.ranks.game import Deployment
from components.ranks.pieces import Rank
from components.ranks.view import Briefing, Piece
from systems.ranks.deployment import DeploymentSystem
from systems.ranks.pieces import lay_board, piece_on
from tests.systems.ranks.kit import AT, set_up


def deployed(seat, command):
    game = lay_board(Briefing("barrage"))
    esper.create_entity(Deployment(seat, command))
    DeploymentSystem().process()
    return game


@pytest.mark.parametrize(("seat", "front_right"), [(0, "j4"), (1, "a7")])
def test_a_set_up_is_laid_out_as_its_owner_sees_it(seat, front_right):
    game, square = deployed(seat, set_up("barrage")), AT[front_right]
    assert piece_on(game, square) == Piece(square, seat, square, Rank.MARSHAL)
    assert (game.deployed, game.mobile[seat], game.events) == ({seat}, 6, [Deployed(seat)])
    assert not esper.get_component(Deployment)


def test_plain_numbers_serve_as_ranks():
    deployed(0, Deploy(tuple(map(int, set_up("barrage").ranks))))
    assert [type(piece.rank) for _entity, piece in esper.get_component(Piece)] == [Rank] * 8
