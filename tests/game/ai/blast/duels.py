"""Bots at the controls of a match. A seat with no bot stands still."""

from components.blast.view import Phase
from components.match import REFEREE, Options, Tick
from game.ai.blast.bot import THOUGHT, Bot
from game.ai.blast.levels import LEVELS
from game.blast.mode import BLAST
from game.modes import HUMAN


def seated(match, *levels, seed=0):
    return [Bot(LEVELS.get(level), match.briefing, seat, seed + seat) for seat, level in enumerate(levels)]


def beat(match, bots):
    """One decision of each bot and the ticks that follow. Returns the commands."""
    commands = [bot.decide(match.view(seat)) for seat, bot in enumerate(bots)]
    match.play_through([*enumerate(commands), (REFEREE, Tick(THOUGHT))])
    return commands


def play(match, bots, ticks):
    """For that long, or to the end of the round. Returns the events."""
    events = []
    for _beat in range(ticks // THOUGHT):
        if match.view(REFEREE).phase is not Phase.INTERVAL:
            beat(match, bots)
            events += match.updates[REFEREE].events
    return events


def on_arena(name, seats=2, seed=0):
    return BLAST.start(Options((HUMAN,) * seats, str(name), seed))
