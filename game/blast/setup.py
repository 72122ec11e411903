"""From a player's options to the arena and the rules in use."""

from pathlib import PureWindowsPath

from msgspec.structs import replace

from components.blast.arena import Arena
from components.blast.view import Briefing
from components.errors import UserError
from components.language import _
from components.match import SIDE_NAMES, Options
from game.blast.arenas import find_arena, is_generated
from game.match import Match
from resources.blast import load_tables
from resources.file_kinds import THEME_FILE
from resources.themes import load_theme
from systems.blast.rules.layout import layout_of
from systems.blast.rules.starts import first_range

WINS = "1", "2", "3", "5"
DEFAULTS = {"wins": "3", "theme": ""}  # no theme leaves the arena its own


def chosen(options: Options) -> dict[str, str]:
    """The word for every rule."""
    return DEFAULTS | dict(options.rules)


def theme_name(theme: str) -> str:
    """Without the rest of its path, if it has one."""
    path = PureWindowsPath(theme)  # which takes both kinds of slash
    return (path.parent if path.name.lower() == THEME_FILE else path).name[:60]


def prepare(options: Options, arena: Arena | None = None) -> Briefing:
    """An `arena` is played in place of the one that the options name."""
    seats, rules = len(options.seats), chosen(options)
    teams = options.teams or tuple(range(seats))
    if not 2 <= seats <= len(SIDE_NAMES):
        raise UserError(_("Blast has two to four seats, not {count}.").format(count=seats))
    if len(teams) != seats or len(set(teams)) < 2:
        raise UserError(_("Give a team for each of the {count} seats, and at least two teams.").format(count=seats))
    if options.battle:
        raise UserError(_("--battle is for Frontline."))
    if options.units:
        raise UserError(_("--units is for Frontline."))
    if unknown := [rule for rule in rules if rule not in DEFAULTS]:
        message = _("A rule of Blast is one of {choices}, not {rule!r}.")
        raise UserError(message.format(choices=", ".join(DEFAULTS), rule=unknown[0]))
    if rules["wins"] not in WINS:
        message = _("{rule} is one of {choices}, not {word!r}.")
        raise UserError(message.format(rule="wins", choices=", ".join(WINS), word=rules["wins"]))
    arena = arena or find_arena(options.map, options.seed)
    theme = load_theme(rules["theme"] or arena.theme)
    tables = load_tables()
    mechs = replace(tables.mechs, range=first_range(layout_of(arena), tables.mechs.range))
    return Briefing(replace(arena, theme=theme.name), replace(tables, mechs=mechs), teams, int(rules["wins"]))


def rematch(options: Options, last: Match) -> Briefing | None:
    """A generated arena is made anew."""
    return None if is_generated(options.map) else last.briefing
