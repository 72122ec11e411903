"""Blast's bot. It plans afresh in every beat, and keeps only its goal from one to the next."""

from components.blast.commands import Controls
from components.blast.tables import TICK_RATE
from components.blast.things import HEADINGS
from components.blast.view import Briefing, Phase, View
from components.common import Dice
from game.ai.blast import attacks
from game.ai.blast.goals import Goal, weigh
from game.ai.blast.levels import Level
from game.ai.blast.outlook import THOUGHT
from game.ai.blast.picture import Picture
from game.ai.blast.routes import Routes
from systems.blast.rules.walking import past_centre, speed_on
from systems.dice import roll

__all__ = ["THOUGHT", "Bot"]

WHIM = TICK_RATE // 2  # ticks for which a pause, or a random seat's key, lasts
RANDOM_BOMBS = 30  # the random seat plants in one decision of this many
MEMORY = 2  # bytes
NO_GOAL = 0  # a cell outside the arena


class Bot:
    def __init__(self, level: Level | None, briefing: Briefing, seat: int, seed: int) -> None:
        """With no level, it presses keys at random."""
        self._level, self._briefing, self._seat, self._seed = level, briefing, seat, seed
        self._goal = NO_GOAL
        self._weighed: list[Goal] = []

    def decide(self, view: View) -> Controls:
        body, self._weighed = view.bodies[self._seat], []
        if not body or view.phase is not Phase.FIGHT:
            self._goal = NO_GOAL
            return Controls()
        if not self._level:
            heading = self._roll(view.tick // WHIM, len(HEADINGS))
            return Controls(heading, plant=not self._roll(-view.tick, RANDOM_BOMBS))
        picture = Picture(self._briefing, view, body, self._level, self._seed)
        routes = picture.careful_routes(picture.outlook, picture.gait)
        if not routes.survives:
            return self._flee(picture)
        if routes.settled and self._roll(view.tick // WHIM, 100) < self._level.dawdle:
            return Controls(_centring(picture))
        return self._play(picture, routes)

    def _play(self, picture: Picture, routes: Routes) -> Controls:
        self._weighed = weigh(picture, routes, self._goal)
        if picture.level.cunning and picture.rivals and (heading := attacks.kick(picture, desperate=False)) is not None:
            return Controls(heading)
        if not self._yields(picture) and (ways_out := attacks.plant(picture, self._weighed[0].cell)):
            self._weighed = weigh(picture, ways_out, NO_GOAL)
            return Controls(self._follow(picture, ways_out), plant=True)
        if trap := attacks.trap(picture, routes, self._goal):
            self._weighed.insert(0, trap)
        return Controls(self._follow(picture, routes))

    def _flee(self, picture: Picture) -> Controls:
        """With no careful way out: the nearest haven, a kick, a dash that may be too slow, or the latest death."""
        routes = Routes(picture.board, picture.outlook, picture.gait)
        if not routes.survives:
            if (heading := attacks.kick(picture, desperate=True)) is not None:
                return Controls(heading)
            routes = Routes(picture.board, picture.outlook, picture.gait_of(picture.body, picture.gear, hopeful=True))
        if routes.survives:
            beat, cells = next(routes.havens())
            self._weighed = [Goal(0, cells.bit_length() - 1, beat)]
        else:
            self._weighed = [Goal(0, *routes.last_stand())]
        return Controls(self._follow(picture, routes))

    def _follow(self, picture: Picture, routes: Routes) -> int | None:
        _score, self._goal, beat = self._weighed[0]
        heading = routes.heading_to(self._goal, beat)
        return _centring(picture) if heading is None and routes.settled else heading

    def _yields(self, picture: Picture) -> bool:
        """Two that plant in one cell at once both fail, so two bots must not keep in step."""
        shared = any(body.cell == picture.body.cell for body, _gear in picture.enemies + picture.mates)
        return shared and not self._roll(-picture.view.tick, 2)

    def _roll(self, occasion: int, sides: int) -> int:
        """The same for the same occasion, so there is no state of the dice to remember."""
        return roll(Dice(self._seed, occasion), sides)

    def explain(self) -> tuple[tuple[int, float], ...]:
        """The cells that it weighed and their scores, with its goal first."""
        return tuple((goal.cell, goal.score) for goal in self._weighed)

    def remember(self) -> bytes:
        return self._goal.to_bytes(MEMORY)

    def recall(self, memory: bytes) -> None:
        self._goal = int.from_bytes(memory) if len(memory) == MEMORY else NO_GOAL


def _centring(picture: Picture) -> int | None:
    """The heading that brings a waiting mech nearer to the middle of its cell, if a beat's walk would."""
    body = picture.body
    pace = THOUGHT * speed_on(picture.view.ground[body.cell], picture.gear.speed, picture.briefing.tables.mechs)
    return next((heading for heading in HEADINGS if -2 * past_centre(body, heading) > pace), None)
