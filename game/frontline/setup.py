"""From a player's options to a match's set-up."""

from collections.abc import Sequence

from msgspec.structs import replace

from components.errors import UserError
from components.frontline.battle import Setup
from components.frontline.view import Briefing
from components.language import _
from components.match import Options
from game.frontline.maps import is_generated, map_for
from game.match import Match
from resources.frontline import load_tables
from resources.frontline_maps import MapFile
from systems.frontline.rules.value import priced
lazy from game.frontline.forces import mustered
lazy from game.frontline.scenarios import scenario_options, scenario_setup

MOST_SIDES = 4


def prepare(options: Options, file: MapFile | None = None, roster: Sequence[str] = ()) -> Setup:
    """A `file` is played in place of the map that the options name. A `roster` of designs fills its slots."""
    count = len(options.seats)
    if not 2 <= count <= MOST_SIDES:
        raise UserError(_("Frontline has two to four seats, not {count}.").format(count=count))
    file = file or map_for(options.map, count, options.seed)
    setup = scenario_setup(file, options, priced(load_tables()), roster) if file.scenario else _plain(file, options)
    if not options.units:
        return setup
    tables, forces = mustered(setup.briefing.tables, setup.forces, options.units, bases=not options.battle)
    fielded = tuple(map(len, forces)) if options.battle else ()
    return replace(setup, briefing=replace(setup.briefing, tables=tables, fielded=fielded), forces=forces)


def rematch(options: Options, last: Match) -> Setup | None:
    """A generated map is made anew, and any other set-up is the same again."""
    state = last.snapshot()
    scenario = next((entity.script.scenario for entity in state.entities if entity.script), None)
    if not scenario and is_generated(options.map.strip().lower()):
        return None
    if state.forces:
        return Setup(last.briefing, state.forces, scenario)
    return None if scenario else prepare(options, MapFile("", "", last.briefing.board))  # the record lists no forces


def fitted(options: Options, file: MapFile) -> Options:
    """With the seats and teams of the file's scenario, if it has one."""
    return scenario_options(file, options) if file.scenario else options


def usual_seats(options: Options) -> tuple[str, ...]:
    key = options.map.strip().lower()
    if key.endswith(".board") or is_generated(key):  # no scenario, and slow to make twice
        return options.seats
    return fitted(options, map_for(options.map, len(options.seats), options.seed)).seats


def _plain(file: MapFile, options: Options) -> Setup:
    count = len(options.seats)
    if options.rules:
        raise UserError(_("Frontline has no rules to choose, so it takes no --rules."))
    teams = options.teams or tuple(range(count))
    if len(teams) != count or len(set(teams)) < 2 or min(teams) < 0:
        raise UserError(_("Give each of the {count} seats a team, and make at least two teams.").format(count=count))
    tables, board = priced(load_tables()), replace(file.board, starts=file.board.starts[:count])
    if options.battle:
        return Setup(Briefing(replace(board, relays=()), tables, teams, options.fog), (tables.rules.force,) * count)
    return Setup(Briefing(board, tables, teams, options.fog, bases=True), (tables.rules.bases.force,) * count)
