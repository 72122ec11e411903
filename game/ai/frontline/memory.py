"""What a bot remembers of the enemy, and so where it should go."""

from heapq import nsmallest

from components.frontline.board import Hex
from components.frontline.view import Briefing, Ghost, Unit, View
from systems.frontline.rules.hexes import distance

SECTOR = 6  # hexes a side
SECTOR_RADIUS = 4  # hexes from a sector's centre to its corners
SWEEP = 3  # sectors searched at once, so that the mechs fan out
SLOWEST_MARCH = 2  # hexes a round; a goal that takes longer than this is given up


class Memory:
    """Goes for the enemies in view; failing those, where they were last seen; then their starts; then sweeps."""

    def __init__(self, briefing: Briefing, seat: int) -> None:
        board, teams = briefing.board, briefing.teams
        self._tables = briefing.tables
        self.goals = tuple(start for start, team in zip(board.starts, teams, strict=False) if team != teams[seat])
        self._scent = self.goals[0]  # where the enemy was last known to be
        self._deadline: int | None = None  # the round in which the goals are given up
        self._searched = {  # the round in which each sector was last searched, by its centre
            (min(column + SECTOR // 2, board.columns - 1), min(row + SECTOR // 2, board.rows - 1)): 0
            for column in range(0, board.columns, SECTOR)
            for row in range(0, board.rows, SECTOR)
        }
        self._board = board
        self._last_ghosts: tuple[Ghost, ...] = ()
        self._met: int | None = None  # the round of first contact
        self._last_shot: int | None = None  # round

    def observe(self, view: View, own: list[Unit], enemies: list[Unit]) -> None:
        eyes = [(unit.hex, self._tables.mechs[unit.card.design].sensors) for unit in own if unit.card]
        self._note_searched(eyes, view.round)
        fresh = [ghost.hex for ghost in view.ghosts if ghost not in self._last_ghosts]
        self._last_ghosts = view.ghosts
        if known := [enemy.hex for enemy in enemies] or fresh:
            self.goals, self._scent, self._deadline = tuple(known), known[0], None
            self._met = self._met or view.round
        if not enemies:
            self._search(eyes, view.round)

    def note_shot(self, round_now: int) -> None:
        self._last_shot = round_now

    def rounds_in_contact(self, round_now: int) -> int:
        return round_now - (self._met or round_now)

    def quiet_rounds(self, round_now: int) -> int:
        """Whole rounds without a shot of its own, since the enemy was first met."""
        return max(0, round_now - (self._last_shot or self._met or round_now) - 1)

    def _note_searched(self, eyes: list[tuple[Hex, int]], round_now: int) -> None:
        board = self._board
        for eye in eyes:
            (column, row), sensors = eye
            for left in range(max(0, column - sensors) // SECTOR * SECTOR, column + sensors, SECTOR):
                for top in range(max(0, row - sensors) // SECTOR * SECTOR, row + sensors, SECTOR):
                    centre = min(left + SECTOR // 2, board.columns - 1), min(top + SECTOR // 2, board.rows - 1)
                    if centre in self._searched and _covers(eye, centre):
                        self._searched[centre] = round_now

    def _search(self, eyes: list[tuple[Hex, int]], round_now: int) -> None:
        if self._deadline is not None and round_now > self._deadline:
            self._searched.update((goal, round_now) for goal in self.goals if goal in self._searched)
            self.goals = ()
        left = tuple(goal for goal in self.goals if not any(_covers(eye, goal) for eye in eyes))
        if not left:
            here, searched = eyes[0][0], self._searched

            def staleness(centre: Hex) -> tuple[int, int]:
                return searched[centre], distance(centre, here) + distance(centre, self._scent)

            left, self._deadline = tuple(nsmallest(SWEEP, searched, key=staleness)), None
        self.goals = left
        if self._deadline is None:
            self._deadline = round_now + 2 + max(distance(eyes[0][0], goal) for goal in left) // SLOWEST_MARCH


def _covers(eye: tuple[Hex, int], centre: Hex) -> bool:
    """Whether a mech's sensors take in the whole sector around a hex."""
    place, sensors = eye
    return distance(place, centre) <= max(1, sensors - SECTOR_RADIUS)
