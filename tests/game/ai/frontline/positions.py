"""Small skirmishes for the bot in seat 0, against a seat that only ends its turns."""

from msgspec.structs import replace

from components.frontline.commands import Build, EndTurn
from game.ai.frontline.bot import Bot
from game.ai.frontline.levels import HARD, Spending
from tests.systems.frontline.kit import plain, start, structure, tables

HOME, ENEMY_HOME = (1, 6), (28, 6)
THRIFTY = replace(HARD, spending=Spending(mechs=0, bays=0, turrets=0, pads=0))


def skirmish(*things, picture=None, fog=True, enemy_points=None, **bases):
    """The enemy is reckoned to have started with six mechs, so that the bot does not storm unless a test asks."""
    figures = tables(**{"score_to_win": 99, "credits": 0, "force": ("battery",) * 6} | bases)
    homes = structure(0, HOME), structure(1, ENEMY_HOME, points=enemy_points)
    return start(picture or plain(30, 13), *homes, *things, fog=fog, tables=figures)


def play(match, rounds=1, level=THRIFTY, bot=None):
    """The bot's commands."""
    bot, given, last = bot or Bot(level, match.briefing, 0, 0), [], match.round + rounds
    while not match.outcome and match.round < last:
        seat = match.to_move[0]
        command = EndTurn() if seat else bot.decide(match.view(0))
        given += [] if command == EndTurn() else [command]
        match.step(seat, command)
    return given


def bought(commands):
    return [command.kind for command in commands if isinstance(command, Build)]


def own(match):
    return [unit for unit in match.view(0).units if unit.seat == 0]
