"""From a player's options to a match's set-up."""

from msgspec.structs import replace

from components.errors import UserError
from components.frontline.battle import Setup
from components.frontline.view import Briefing
from components.language import _
from components.match import Options
from game.frontline.maps import board_for
from resources.frontline import load_tables
from systems.frontline.rules.value import priced

MOST_SIDES = 4


def prepare(options: Options) -> Setup:
    count = len(options.seats)
    if not 2 <= count <= MOST_SIDES:
        raise UserError(_("Frontline has two to four seats, not {count}.").format(count=count))
    if options.rules:
        raise UserError(_("Frontline has no rules to choose, so it takes no --rules."))
    teams = options.teams or tuple(range(count))
    if len(teams) != count or len(set(teams)) < 2 or min(teams) < 0:
        raise UserError(_("Give each of the {count} seats a team, and make at least two teams.").format(count=count))
    tables, board = priced(load_tables()), board_for(options.map, count, options.seed)
    if options.battle:
        return Setup(Briefing(replace(board, relays=()), tables, teams, options.fog), (tables.rules.force,) * count)
    return Setup(Briefing(board, tables, teams, options.fog, bases=True), (tables.rules.bases.force,) * count)
