from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from components.language import N_
from game.ai.frontline import measures
from game.ai.frontline.bot import Bot
from game.ai.frontline.levels import LEVELS, SPARRING
from game.ai.frontline.random import RandomBot
from game.frontline.maps import map_notes
from game.frontline.setup import prepare, usual_seats
from game.modes import Guide, Mode
from resources.frontline_maps import MapFile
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
    guide=Guide(N_("Field manual"), "game.frontline.manual.book:chapters"),
    controls="game.frontline.controls:SCHEMES",
    measures=measures,
    usual_seats=usual_seats,
    notes=map_notes,
    on_same_ground=lambda briefing: None if briefing.mission else mode_for(MapFile("", "", briefing.board)),
)


def mode_for(file: MapFile, roster: Sequence[str] = ()) -> Mode:
    """Frontline on a map that need not be in any file, with a `roster` of designs for its scenario's slots."""
    return replace(FRONTLINE, prepare=partial(prepare, file=file, roster=roster), notes=lambda _options: ())
