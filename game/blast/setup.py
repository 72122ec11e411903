"""From a player's options to the arena and the rules in use."""

from msgspec.structs import replace

from components.blast.view import Briefing
from components.errors import UserError
from components.language import _
from components.match import SIDE_NAMES, Options
from game.blast.arenas import find_arena
from resources.blast import load_tables
from resources.themes import load_theme

WINS = "1", "2", "3", "5"
DEFAULTS = {"wins": "3", "theme": ""}  # no theme leaves the arena its own


def chosen(options: Options) -> dict[str, str]:
    """The word for every rule."""
    return DEFAULTS | dict(options.rules)


def prepare(options: Options) -> Briefing:
    seats, rules = len(options.seats), chosen(options)
    teams = options.teams or tuple(range(seats))
    if not 2 <= seats <= len(SIDE_NAMES):
        raise UserError(_("Blast has two to four seats, not {count}.").format(count=seats))
    if len(teams) != seats or len(set(teams)) < 2:
        raise UserError(_("Give a team for each of the {count} seats, and at least two teams.").format(count=seats))
    if options.battle:
        raise UserError(_("--battle is for Frontline."))
    if unknown := [rule for rule in rules if rule not in DEFAULTS]:
        message = _("A rule of Blast is one of {choices}, not {rule!r}.")
        raise UserError(message.format(choices=", ".join(DEFAULTS), rule=unknown[0]))
    if rules["wins"] not in WINS:
        message = _("{rule} is one of {choices}, not {word!r}.")
        raise UserError(message.format(rule="wins", choices=", ".join(WINS), word=rules["wins"]))
    arena = find_arena(options.map, options.seed)
    theme = load_theme(rules["theme"] or arena.theme)
    return Briefing(replace(arena, theme=theme.name), load_tables(), teams, int(rules["wins"]))
