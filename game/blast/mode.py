from functools import partial

from components.blast.tables import TICK_RATE
from components.language import N_
from game.ai.blast import measures
from game.ai.blast.bot import THOUGHT, Bot
from game.ai.blast.levels import LEVELS
from game.blast.arenas import arena_notes
from game.blast.setup import prepare, rematch
from game.modes import Guide, Mode, Pace
from resources.file_kinds import Kind
from systems.blast.ruleset import BlastRules

BLAST = Mode(
    name="blast",
    title=N_("Blast"),
    prepare=prepare,
    rules=BlastRules,
    bots={name: partial(Bot, level) for name, level in {"random": None, **LEVELS}.items()},
    screens="game.blast.front:SCREENS",
    records="game.blast.records:RECORDS",
    online="game.blast.online:ONLINE",
    guide=Guide(N_("How to play"), "game.blast.howto:chapters"),
    controls="game.blast.controls:SCHEMES",
    measures=measures,
    pace=Pace(TICK_RATE, THOUGHT),
    secrets=False,
    files=(Kind.ARENA, Kind.THEME),
    notes=arena_notes,
    rematch=rematch,
)
