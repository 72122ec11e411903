from dataclasses import replace

import esper

from components.blast.commands import Controls
from components.blast.events import Cause, Event, Wrecked
from components.blast.game import Game
from components.blast.things import ALOFT, Kind
from components.blast.view import Phase
from components.common import Dice
from components.match import REFEREE, Options, Tick
from game.match import Match
from systems.blast.rules.danger import danger_map
from systems.blast.ruleset import BlastRules
from systems.world import the
from tests.conformance.adapter import Adapter
from tests.conformance.adapters.blast.leaks import LEAKS
from tests.systems.blast.invariants import check
from tests.systems.blast.kit import briefing_of, only

ARENA = """
#########
#0.+?+.1#
#.>.M.v.#
#+.~O~.+#
#.^.+.<.#
#2.+?+.3#
#########
"""
BRIEF = {  # figures that make a round last a few seconds
    "fuse": 60,
    "flame": 8,
    "mortar_hold": 9,
    "flight": 12,
    "landed_fuse": 20,
    "sudden_death": 200,
    "collapse": 60,
    "last_stand": 8,
    "bombs": 2,
    "holds": {Kind.KICK: 50, Kind.SHIELD: 30, Kind.SPEED: 10, Kind.BOMB: 5, Kind.RANGE: 5},
}
TEAMS = (0, 1), (0, 1, 2, 3), (0, 1, 0, 1), (1, 1, 0)


def start(seed):
    return Match(BlastRules, briefing_of(ARENA, TEAMS[seed % len(TEAMS)], wins=2, **BRIEF), seed)


def choose(view, legal, random):
    """Several ticks at once. A mech mostly keeps its heading, and plants now and then."""
    if view.seat == REFEREE:
        return Tick(random.randint(1, 8))
    body = view.bodies[view.seat]
    heading = body.facing if body and random.random() < 0.6 else random.choice(legal).heading
    return Controls(heading, random.choice(legal).heading, random.random() < 0.12)


def _happens(kind, test=bool):
    return lambda match: any(map(test, only(kind, match.updates[0].events)))


def _round_ends(winners):
    return lambda match: match.view(0).phase is Phase.INTERVAL and len(match.view(0).winners) == winners


HAPPENINGS = {
    **{kind.__name__: _happens(kind) for kind in Event.__args__},
    **{f"wrecked by a {cause}": _happens(Wrecked, lambda event, cause=cause: event.cause is cause) for cause in Cause},
    "a bomb is in flight": lambda match: any(bomb.cell == ALOFT for bomb, _motion in match.view(0).bombs),
    "a round is drawn": _round_ends(0),
    "a mech wins a round": _round_ends(1),
    "a team wins a round": _round_ends(2),
}


def state():
    return {
        entity: [replace(part, view=None) if isinstance(part, Game) else part for part in parts]
        for entity in esper.get_entities()
        if (parts := esper.components_for_entity(entity))
    }


def illegal(_match, _seat):
    return Tick(), Controls(4), Controls(-1), Controls(0, 4), Controls(1.0), Controls(True), Controls(plant=1)


def previews(briefing, view):
    return {cell: hex(ticks) for cell, ticks in danger_map(briefing, view).items()}


def forget(_seat):
    the(Game).view = None


def reshuffle(seat, random):
    """The dice are the only secret. The kept view goes too, or it would hide a leak until the next tick."""
    the(Game).dice = Dice(random.getrandbits(60), random.randrange(1000))
    forget(seat)


ADAPTER = Adapter(
    options=Options(("random", "random"), "small", rules=(("wins", "1"),)),
    start=start,
    seeds=range(6),
    choose=choose,
    happenings=HAPPENINGS,
    step_limit=30_000,  # five rounds on a shipped arena, four of them drawn
    check=check,
    state=state,
    illegal=illegal,
    previews=previews,
    reshuffle=reshuffle,
    forget=forget,
    leaks=LEAKS,
    real_time=True,
)
