"""What a stranger's set-up must get right, so that a server can start its match and keep up with it."""

from collections.abc import Iterator
from contextlib import closing

from components.errors import UserError
from components.frontline.battle import Setup
from components.frontline.tables import MOST_MOUNTS, Tables
from game.frontline.record_checks import check_briefing, check_played_scenario
from game.match import Match
from game.records.kit import need
from resources.frontline_maps import MAX_RELAYS
from systems.frontline.ruleset import FrontlineRules

ARMY = 24  # mechs of one side, and likewise its structures and its jobs
WEAPONS, MISSILES, ROWS = MOST_MOUNTS, 100, 250  # on one mech or structure; that strike in one shot; and in one table


def check_setup(setup: Setup, seats: int) -> None:
    """Raises `ValueError`."""
    briefing, tables = setup.briefing, setup.briefing.tables
    for what, count, most in _counts(tables):
        need(count <= most, what)
    places = *briefing.board.starts, *briefing.board.relays
    need(len(briefing.board.relays) <= MAX_RELAYS and len({*places}) == len(places), "starts or relays")
    check_briefing(briefing, seats)
    need(len(setup.forces) == seats, "forces")
    check_played_scenario(briefing, setup.scenario)
    need(setup.scenario or all(setup.forces), "forces")
    need(all(len(force) <= ARMY and {*force} <= tables.mechs.keys() for force in setup.forces), "forces")
    try:
        with closing(Match(FrontlineRules, setup, 0)):
            pass
    except UserError as error:
        raise ValueError(error) from error


def _counts(tables: Tables) -> Iterator[tuple[str, int, int]]:
    """Whatever the time for one command grows with, and the most that it may be."""
    bases = tables.rules.bases
    yield "army", max(bases.most_mechs, bases.most_structures, bases.queue, len(bases.structures)), ARMY
    yield "tables", max(len(tables.terrain), len(tables.weapons), len(tables.mechs), len(tables.structures)), ROWS
    yield from (("weapons", len(design.mounts), WEAPONS) for design in tables.mechs.values())
    yield from (("weapons", len(blueprint.weapons), WEAPONS) for blueprint in tables.structures.values())
    yield from (("missiles", max(row), MISSILES) for row in tables.rules.missiles.values())
