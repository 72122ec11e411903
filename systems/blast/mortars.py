import esper
from msgspec.structs import replace

from components.blast.arena import FLOOR, ICE, MORTAR
from components.blast.events import Lobbed
from components.blast.game import Game
from components.blast.things import ALOFT, Bomb, Flying, Loaded
from systems.blast.things import bomb_cells, lose_bomb, motions
from systems.dice import roll
from systems.world import the


class MortarSystem(esper.Processor):
    """A mortar holds a bomb and then lobs it. One that comes down on a bomb or a new wall bounces on."""

    def process(self) -> None:
        game = the(Game)
        table, due = game.tables.bombs, []
        for entity, bomb in esper.get_component(Bomb):
            if bomb.cell == ALOFT or game.ground[bomb.cell] == MORTAR:
                match motions().get(entity):
                    case None:
                        fires = game.tick + table.mortar_hold
                        esper.add_component(entity, Loaded(fires))
                        esper.add_component(entity, replace(bomb, due=fires + table.flight + table.landed_fuse))
                    case Loaded(fires) if fires <= game.tick:
                        due.append((bomb.cell, bomb.cell, entity, bomb))
                    case Flying(origin, target, lands) if lands <= game.tick:
                        due.append((target, origin, entity, bomb))
        for cell, _origin, entity, bomb in sorted(due):
            esper.remove_component(entity, Flying if bomb.cell == ALOFT else Loaded)
            if game.ground[cell] in FLOOR + ICE and cell not in bomb_cells():
                esper.add_component(entity, replace(bomb, cell=cell))
            else:
                _lob(game, entity, replace(bomb, cell=cell))


def _lob(game: Game, entity: int, bomb: Bomb) -> None:
    taken, table = bomb_cells(), game.tables.bombs
    free = [cell for cell, letter in enumerate(game.ground) if letter in FLOOR + ICE and cell not in taken]
    if not free:
        lose_bomb(game, entity, bomb)
        return
    lands = game.tick + table.flight
    esper.add_component(entity, Flying(bomb.cell, free[roll(game.dice, len(free))], lands))
    esper.add_component(entity, replace(bomb, cell=ALOFT, due=lands + table.landed_fuse))
    game.events.append(Lobbed(bomb.cell))
