"""Blast's bot. It plans afresh in every beat, and keeps little more than its goal from one to the next."""

import struct
from collections.abc import Iterator

from components.blast.commands import Controls
from components.blast.tables import TICK_RATE
from components.blast.things import HEADINGS
from components.blast.view import Briefing, Phase, View
from components.common import Dice
from game.ai.blast import attacks
from game.ai.blast.caution import careful_routes
from game.ai.blast.endgame import last_word
from game.ai.blast.goals import Goal, shelter, weigh
from game.ai.blast.levels import Level
from game.ai.blast.outlook import THOUGHT
from game.ai.blast.picture import Picture
from game.ai.blast.routes import Routes
from systems.blast.rules.walking import past_centre, speed_on
from systems.dice import roll

__all__ = ["THOUGHT", "Bot"]

WHIM = TICK_RATE // 2  # ticks for which a pause, or a random seat's key, lasts
MOOD = 2 * TICK_RATE  # ticks for which it presses an enemy or closes in; pressing all the time would bar its own way
RANDOM_BOMBS = 30  # the random seat plants in one decision of this many
RESOLVE = 3, 6  # the fewest and most beats for which it keeps to a goal; the spread keeps two bots out of step
MEMORY = struct.Struct("<HHI")
NO_GOAL = 0  # a cell outside the arena


class Bot:
    def __init__(self, level: Level | None, briefing: Briefing, seat: int, seed: int) -> None:
        """With no level, it presses keys at random."""
        self._level, self._briefing, self._seat, self._seed = level, briefing, seat, seed
        self._goal = NO_GOAL
        self._vain = NO_GOAL  # the last goal at which it did not dare to plant
        self._until = 0  # the tick at which to think again
        self._weighed: list[Goal] = []

    def decide(self, view: View) -> Controls:
        body = view.bodies[self._seat]
        if not body or view.phase is not Phase.FIGHT:
            self._goal, self._vain, self._until, self._weighed = NO_GOAL, NO_GOAL, 0, []
            return Controls()
        if not self._level:
            heading = self._roll(view.tick // WHIM, len(HEADINGS))
            return Controls(heading, plant=not self._roll(-view.tick, RANDOM_BOMBS))
        picture = Picture(self._briefing, view, body, self._level, self._seed)
        if stand := last_word(picture, self._goal):
            self._weighed = [stand.goal]
            return Controls(self._follow(picture, stand.routes, stand.goal), plant=stand.plant)
        choices = careful_routes(picture, picture.bombs, picture.outlook, picture.gait)
        if not (routes := next(choices)).survives:
            return self._flee(picture, choices)
        if routes.settled and self._roll(view.tick // WHIM, 100) < self._level.dawdle:
            return Controls(_centring(picture))
        return self._play(picture, routes)

    def _play(self, picture: Picture, routes: Routes) -> Controls:
        if picture.level.cunning and picture.rivals and (heading := attacks.kick(picture, desperate=False)) is not None:
            return Controls(heading)
        pressing = self._roll(picture.view.tick // MOOD, 3) > 0
        if not self._yields(picture) and (ways_out := attacks.plant(picture, self._goal, pressing)):
            self._vain = NO_GOAL
            return Controls(self._follow(picture, ways_out, self._choose(picture, ways_out)), plant=True)
        if picture.body.cell == self._goal and _centring(picture) is None and not picture.outlook.threatened[0]:
            self._vain = self._goal
        if goal := attacks.trap(picture, routes, self._goal):
            self._weighed, self._until = [goal], 0
        else:
            goal = self._keep(picture, routes) or self._choose(picture, routes)
        return Controls(self._follow(picture, routes, goal))

    def _keep(self, picture: Picture, routes: Routes) -> Goal | None:
        """Its goal, if that is still safe, not yet reached, and freshly chosen."""
        if picture.view.tick >= self._until or (picture.body.cell == self._goal and _centring(picture) is None):
            return None
        return next((Goal(0, self._goal, beat) for beat, cells in routes.havens() if cells >> self._goal & 1), None)

    def _choose(self, picture: Picture, routes: Routes) -> Goal:
        fewest, most = RESOLVE
        self._until = picture.view.tick + THOUGHT * (fewest + self._roll(picture.view.tick, most - fewest + 1))
        self._weighed = weigh(picture, routes, self._goal, self._vain)
        return self._weighed[0]

    def _flee(self, picture: Picture, choices: Iterator[Routes]) -> Controls:
        """With no careful way out: the nearest haven, a kick, or a dash that may be too slow."""
        careful = next((routes for routes in choices if routes.survives), None)
        routes = careful or Routes(picture.board, picture.outlook, picture.gait)
        if not routes.survives:
            if (heading := attacks.kick(picture, desperate=True)) is not None:
                return Controls(heading)
            dash = Routes(picture.board, picture.outlook, picture.gait_of(picture.body, picture.gear, hopeful=True))
            routes = dash if dash.survives else routes
        self._weighed = [shelter(picture, routes, self._goal) if routes.survives else Goal(0, *routes.last_stand())]
        return Controls(self._follow(picture, routes, self._weighed[0]))

    def _follow(self, picture: Picture, routes: Routes, goal: Goal) -> int | None:
        self._goal, heading = goal.cell, routes.heading_to(goal.cell, goal.beat)
        return _centring(picture) if heading is None and routes.settled else heading

    def _yields(self, picture: Picture) -> bool:
        """Two that plant in one cell at once both fail, so two bots must not keep in step."""
        shared = any(mech.body.cell == picture.body.cell for mech in picture.near)
        return shared and not self._roll(-picture.view.tick, 2)

    def _roll(self, occasion: int, sides: int) -> int:
        """The same for the same occasion, so there is no state of the dice to remember."""
        return roll(Dice(self._seed, occasion), sides)

    def explain(self) -> tuple[tuple[int, float], ...]:
        """The cells that it weighed and their scores, with its goal first."""
        return tuple((goal.cell, goal.score) for goal in self._weighed)

    def remember(self) -> bytes:
        return MEMORY.pack(self._goal, self._vain, self._until)

    def recall(self, memory: bytes) -> None:
        readable = memory if len(memory) == MEMORY.size else bytes(MEMORY.size)
        self._goal, self._vain, self._until = MEMORY.unpack(readable)


def _centring(picture: Picture) -> int | None:
    """The heading that brings a waiting mech nearer to the middle of its cell, if a beat's walk would."""
    body = picture.body
    pace = THOUGHT * speed_on(picture.view.ground[body.cell], picture.gear.speed, picture.briefing.tables.mechs)
    return next((heading for heading in HEADINGS if -2 * past_centre(body, heading) > pace), None)
