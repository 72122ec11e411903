from functools import partial

from components.language import N_
from game.ai.ranks.bot import Bot
from game.ai.ranks.levels import LEVELS
from game.modes import Guide, Mode
from game.ranks.setup import prepare
from systems.ranks.ruleset import RanksRules

RANKS = Mode(
    name="ranks",
    title=N_("Ranks"),
    prepare=prepare,
    rules=RanksRules,
    bots={name: partial(Bot, level) for name, level in {"random": None, **LEVELS}.items()},
    screens="game.ranks.front:SCREENS",
    records="game.ranks.records:RECORDS",
    online="game.ranks.online:ONLINE",
    guide=Guide(N_("How to play"), "game.ranks.howto:chapters"),
    controls="game.ranks.controls:SCHEMES",
)
