"""The one exit for state."""

from copy import copy

import esper

from components.blast.game import Game
from components.blast.things import Body, Bomb, Flame, Gear, PickUp, Tally
from components.blast.view import View
from components.match import REFEREE
from systems.blast.things import motion_of


def view_of(game: Game, mechs: list[int]) -> View:
    """The referee's, from which a seat's differs only by its name. `mechs` are the entities, by seat."""
    get = esper.component_for_entity
    return View(
        REFEREE,
        game.round,
        () if game.outcome else tuple(range(len(mechs))),
        game.outcome,
        game.tick,
        game.phase,
        game.since,
        game.verdict_at,
        game.winners,
        game.ground,
        tuple([copy(esper.try_component(mech, Body)) for mech in mechs]),
        tuple([get(mech, Gear) for mech in mechs]),
        tuple([get(mech, Tally) for mech in mechs]),
        tuple([(bomb, motion_of(entity)) for entity, bomb in sorted(esper.get_component(Bomb))]),
        tuple([get(entity, Flame) for entity in game.flames.values()]),
        tuple([get(entity, PickUp) for entity in game.pickups.values()]),
    )
