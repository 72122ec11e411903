"""The one exit for state."""

import esper
from msgspec.structs import replace

from components.blast.game import Game
from components.blast.things import Body, Bomb, Flame, Gear, PickUp, Tally
from components.blast.view import View
from components.match import REFEREE
from systems.blast.things import motions


def view_of(game: Game, mechs: list[int]) -> View:
    """The referee's, from which a seat's differs only by its name. `mechs` are the entities, by seat."""
    get, bodies, moving = esper.component_for_entity, dict(esper.get_component(Body)), motions()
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
        tuple([replace(bodies[mech]) if mech in bodies else None for mech in mechs]),  # copies, as bodies change
        tuple([get(mech, Gear) for mech in mechs]),
        tuple([get(mech, Tally) for mech in mechs]),
        tuple([(bomb, moving.get(entity)) for entity, bomb in sorted(esper.get_component(Bomb))]),
        tuple([get(entity, Flame) for entity in game.flames.values()]),
        tuple([get(entity, PickUp) for entity in game.pickups.values()]),
    )
