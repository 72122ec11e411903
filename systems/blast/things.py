"""Finding, making and removing the things in the arena."""

import esper
from msgspec.structs import replace

from components.blast.events import BombLost, Cause, Wrecked
from components.blast.game import Game
from components.blast.things import Body, Bomb, Flame, Flying, Loaded, Motion, PickUp, Sliding, Tally
from components.common import Owner


def bomb_cells() -> set[int]:
    return {bomb.cell for _entity, bomb in esper.get_component(Bomb)}


def taken_cells() -> set[int]:
    """Those that stop a sliding bomb."""
    return bomb_cells() | {body.cell for _entity, body in esper.get_component(Body)}


def motions() -> dict[int, Motion]:
    """By entity, of the bombs that are not lying still."""
    return dict((*esper.get_component(Sliding), *esper.get_component(Loaded), *esper.get_component(Flying)))


def place(game: Game, thing: Flame | PickUp) -> None:
    """A cell holds one of each, so this replaces any that is there."""
    index = game.flames if isinstance(thing, Flame) else game.pickups
    if thing.cell in index:
        esper.add_component(index[thing.cell], thing)
    else:
        index[thing.cell] = esper.create_entity(thing)


def clear(index: dict[int, int], cell: int) -> None:
    if cell in index:
        esper.delete_entity(index.pop(cell), immediate=True)


def lose_bomb(game: Game, entity: int, bomb: Bomb) -> None:
    """A mech's stock is what it does not have out, so this gives the bomb back."""
    esper.delete_entity(entity, immediate=True)
    game.events.append(BombLost(bomb.cell))


def wreck(game: Game, mech: int, cause: Cause, blamed: int = 0) -> None:
    """`blamed` has a bit for each seat whose bomb did it."""
    seat, teams = esper.component_for_entity(mech, Owner).seat, game.briefing.teams
    game.events.append(Wrecked(esper.remove_component(mech, Body).cell, seat, cause))
    for other, (owner, tally) in esper.get_components(Owner, Tally):
        if blamed >> owner.seat & 1:
            kill, own_goal = teams[owner.seat] != teams[seat], owner.seat == seat
            esper.add_component(other, replace(tally, kills=tally.kills + kill, own_goals=tally.own_goals + own_goal))
