"""Finding an enemy that has no base: where it is, else where it was last seen, else its start, else everywhere."""

from heapq import nsmallest

from components.frontline.board import Board, Hex
from components.frontline.view import Briefing, View
from game.ai.frontline.memory import Trail
from systems.frontline.rules.hexes import distance

SECTOR = 6  # hexes a side
SECTOR_RADIUS = 4  # hexes from a sector's centre to its corners
SWEEP = 3  # sectors searched at once, so that the mechs fan out
SLOWEST_MARCH = 2  # hexes a round; a goal that takes longer than this is given up

Eye = tuple[Hex, int]  # a mech's place and sensors


def follow(trail: Trail, briefing: Briefing, view: View) -> None:
    """Bring the trail's goals up to date. The seat must have a mech."""
    board, teams, team = briefing.board, briefing.teams, briefing.teams[view.seat]
    own = (unit for unit in view.units if unit.seat == view.seat)
    eyes = [(unit.hex, briefing.tables.mechs[unit.card.design].sensors) for unit in own if unit.card]
    enemies = [unit.hex for unit in view.units if teams[unit.seat] != team]
    if trail.scent is None:
        trail.goals = tuple(start for start, other in zip(board.starts, teams, strict=False) if other != team)
        trail.scent = trail.goals[0]
    for eye in eyes:
        trail.searched.update(dict.fromkeys(_swept(board, eye), view.round))
    fresh = [ghost.hex for ghost in view.ghosts if ghost not in trail.ghosts]
    trail.ghosts = view.ghosts
    if known := enemies or fresh:
        trail.goals, trail.scent, trail.deadline = tuple(known), known[0], None
    if not enemies:
        _search(trail, board, eyes, view.round)


def _search(trail: Trail, board: Board, eyes: list[Eye], round_now: int) -> None:
    here = eyes[0][0]
    if trail.deadline is not None and round_now > trail.deadline:
        trail.searched.update((_sector(board, goal), round_now) for goal in trail.goals)
        trail.goals = ()
    left = tuple(goal for goal in trail.goals if not any(_covers(eye, goal) for eye in eyes))
    if not left:

        def staleness(centre: Hex) -> tuple[int, int]:
            detour = distance(centre, here) + distance(centre, trail.scent or here)
            return trail.searched.get(_sector(board, centre), 0), detour

        centres = _centres(board, range(0, board.columns, SECTOR), range(0, board.rows, SECTOR))
        left, trail.deadline = tuple(nsmallest(SWEEP, centres, key=staleness)), None
    trail.goals = left
    if trail.deadline is None:
        trail.deadline = round_now + 2 + max(distance(here, goal) for goal in left) // SLOWEST_MARCH


def _sector(board: Board, place: Hex) -> int:
    return place[1] // SECTOR * board.columns + place[0] // SECTOR


def _centres(board: Board, lefts: range, tops: range) -> list[Hex]:
    half = SECTOR // 2
    return [(min(left + half, board.columns - 1), min(top + half, board.rows - 1)) for left in lefts for top in tops]


def _swept(board: Board, eye: Eye) -> list[int]:
    (column, row), sensors = eye

    def edges(middle: int, size: int) -> range:
        return range(max(0, middle - sensors) // SECTOR * SECTOR, min(size, middle + sensors + 1), SECTOR)

    nearby = _centres(board, edges(column, board.columns), edges(row, board.rows))
    return [_sector(board, centre) for centre in nearby if _covers(eye, centre)]


def _covers(eye: Eye, centre: Hex) -> bool:
    """Whether a mech's sensors take in the whole sector around a hex."""
    place, sensors = eye
    return distance(place, centre) <= max(1, sensors - SECTOR_RADIUS)
