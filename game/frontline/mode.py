from functools import partial

from components.language import N_
from game.ai.frontline import measures
from game.ai.frontline.bot import Bot
from game.ai.frontline.levels import LEVELS, SPARRING
from game.ai.frontline.random import RandomBot
from game.frontline.setup import prepare
from game.modes import Mode
from systems.frontline.ruleset import FrontlineRules

FRONTLINE = Mode(
    name="frontline",
    title=N_("Frontline"),
    prepare=prepare,
    rules=FrontlineRules,
    bots={"random": RandomBot, **{name: partial(Bot, level) for name, level in (LEVELS | SPARRING).items()}},
    screens="game.frontline.front:SCREENS",
    records="game.frontline.records:RECORDS",
    online="game.frontline.online:ONLINE",
    measures=measures,
)
