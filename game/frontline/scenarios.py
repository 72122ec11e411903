"""From a scenario and a player's options to a match's set-up."""

from collections.abc import Sequence

from msgspec.structs import replace

from components.errors import UserError
from components.frontline.battle import Setup
from components.frontline.mission import Mission
from components.frontline.scenario import DIFFICULTIES, Difficulty, Placement, Scenario
from components.frontline.tables import Tables
from components.frontline.view import Briefing
from components.language import _
from components.match import Options
from game.modes import HUMAN
from resources.frontline_maps import MapFile
from resources.scenario_checks import at_difficulty, check_scenario, parties, teams_of

BOT = "normal"


def scenario_setup(file: MapFile, options: Options, tables: Tables, roster: Sequence[str] = ()) -> Setup:
    """`roster` holds the designs that fill the scenario's slots, in order."""
    assert file.scenario
    check_scenario(file.scenario, file.board, tables)
    sides, teams = parties(file.scenario, file.board), teams_of(file.scenario, file.board)
    if len(options.seats) != len(sides):
        message = _("This scenario has {sides} sides, so give {sides} seats, not {count}.")
        raise UserError(message.format(sides=len(sides), count=len(options.seats)))
    if options.battle or options.teams not in ((), teams):
        raise UserError(_("A scenario sets its own teams and bases, so it takes no --teams or --battle."))
    scenario, rules = at_difficulty(file.scenario, _difficulty(options)), tables.rules
    scenario = replace(scenario, briefing="", sides=sides, units=_manned(scenario, roster, tables))
    placed = {unit.seat for unit in file.scenario.units}
    forces = tuple(
        () if seat in placed or side.stays else rules.bases.force if side.base else rules.force
        for seat, side in enumerate(sides)
    )
    story, bases = tuple(filter(None, file.scenario.briefing.split("\n\n"))), tuple(side.base for side in sides)
    mission = Mission(file.title, story, bases, any(not each.optional for each in scenario.objectives))
    tables = replace(tables, rules=replace(rules, round_limit=scenario.rounds or rules.round_limit))
    board = replace(file.board, starts=file.board.starts[: len(sides)])
    return Setup(Briefing(board, tables, teams, options.fog, any(bases), mission), forces, scenario)


def scenario_options(file: MapFile, options: Options) -> Options:
    """Each side gets the player that the file gives it. Where only bots were to play, only bots do."""
    assert file.scenario
    sides, seats = parties(file.scenario, file.board), []
    cast = any(side.player == HUMAN for side in sides)
    for side, given in zip(sides, (*options.seats, *[BOT] * len(sides)), strict=False):
        player = side.player or (BOT if cast and given == HUMAN else given)
        seats.append(given if player == HUMAN and HUMAN not in options.seats else player)
    return replace(options, seats=tuple(seats), teams=teams_of(file.scenario, file.board), battle=False)


def _difficulty(options: Options) -> Difficulty:
    for difficulty in DIFFICULTIES:
        if (options.rules or (("difficulty", "normal"),)) == (("difficulty", difficulty),):
            return difficulty
    raise UserError(_("A scenario has one rule to choose: difficulty=easy, normal or hard."))


def _manned(scenario: Scenario, roster: Sequence[str], tables: Tables) -> tuple[Placement, ...]:
    """A slot that is left over keeps its own kind, so that a loss is always made good."""
    veterans = (design for design in roster if design in tables.mechs)
    return tuple(replace(unit, kind=next(veterans, unit.kind)) if unit.slot else unit for unit in scenario.units)
