from components.language import N_
from game.ai.frontline.normal import NormalBot
from game.ai.frontline.random import RandomBot
from game.frontline.setup import prepare
from game.modes import Mode
from systems.frontline.ruleset import FrontlineRules

FRONTLINE = Mode(
    name="frontline",
    title=N_("Frontline"),
    prepare=prepare,
    rules=FrontlineRules,
    bots={"random": RandomBot, "normal": NormalBot},
    screens="game.frontline.front:SCREENS",
)
