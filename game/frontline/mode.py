from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from components.frontline.view import Briefing
from components.language import N_
from game.ai.frontline import measures
from game.ai.frontline.levels import LEVELS, SPARRING, Level
from game.ai.frontline.random import RandomBot
from game.frontline.maps import map_notes
from game.frontline.setup import prepare, rematch, usual_seats
from game.modes import Guide, Mode
from resources.file_kinds import Kind
from resources.frontline_maps import MapFile
from systems.frontline.ruleset import FrontlineRules
lazy from game.ai.frontline.bot import Bot


def _bot(level: Level, briefing: Briefing, seat: int, seed: int) -> Bot:
    """So that only a process in which a bot thinks imports it."""
    return Bot(level, briefing, seat, seed)


FRONTLINE = Mode(
    name="frontline",
    title=N_("Frontline"),
    prepare=prepare,
    rules=FrontlineRules,
    bots={"random": RandomBot, **{name: partial(_bot, level) for name, level in (LEVELS | SPARRING).items()}},
    screens="game.frontline.front:SCREENS",
    records="game.frontline.records:RECORDS",
    online="game.frontline.online:ONLINE",
    guide=Guide(N_("Field manual"), "game.frontline.manual.book:chapters"),
    controls="game.frontline.controls:SCHEMES",
    measures=measures,
    usual_seats=usual_seats,
    files=(Kind.MAP, Kind.BOARD, Kind.UNIT),
    notes=map_notes,
    rematch=rematch,
)


def mode_for(file: MapFile, roster: Sequence[str] = ()) -> Mode:
    """Frontline on a map that need not be in any file, with a `roster` of designs for its scenario's slots."""
    return replace(FRONTLINE, prepare=partial(prepare, file=file, roster=roster), notes=lambda _options: ())
