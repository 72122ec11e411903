"""What a Blast record must get right beyond its types, so that no system meets a thing that cannot be."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from components.blast.arena import (
    CHANCE,
    CRATE,
    FLOOR,
    GROUNDS,
    LARGEST_SIDE,
    MORTAR,
    OUTSIDE,
    PITS,
    SMALLEST_SIDE,
    SOLID,
    WALL,
    Arena,
)
from components.blast.events import Collected, Planted, ShieldBroke, Wrecked
from components.blast.game import Layout
from components.blast.tables import CELL, TICK_RATE, Bombs, Mechs
from components.blast.things import ALOFT, Bomb, Flying, Loaded, Motion, Sliding
from components.blast.view import Briefing, Phase, State, View
from components.match import REFEREE, SIDE_NAMES, Update
from game.records.kit import is_plain_text, need
from systems.blast.rules.collapse import walls_landing
from systems.blast.rules.layout import cell_at, layout_of

LARGEST = 10**9  # of any count or time


def check_briefing(briefing: Briefing, seats: int) -> None:
    arena, teams, mechs = briefing.arena, briefing.teams, briefing.tables.mechs
    need(2 <= seats == len(teams) <= len(SIDE_NAMES), "seats")
    need(len(set(teams)) > 1 and all(0 <= team <= LARGEST for team in teams), "teams")
    need(SMALLEST_SIDE <= min(arena.columns, arena.rows) <= max(arena.columns, arena.rows) <= LARGEST_SIDE, "size")
    need(len(arena.cells) == arena.columns * arena.rows and set(arena.cells) <= set(GROUNDS), "ground")
    floor = {
        (cell % arena.columns, cell // arena.columns) for cell, ground in enumerate(arena.cells) if ground == FLOOR
    }
    need(0 < len(arena.spawns) <= len(floor) and floor.issuperset(arena.spawns), "spawns")
    need(is_plain_text(arena.name) and is_plain_text(arena.theme), "name")
    need(mechs.speed <= mechs.most_speed and mechs.bombs <= mechs.most_bombs, "table")
    need(mechs.range <= mechs.most_range and sum(briefing.tables.crates.holds.values()) <= 100, "table")


def check_state(briefing: Briefing, state: State) -> None:
    view = state.view
    _check_view(briefing, view)
    need(view.seat == REFEREE and len(state.controls) == len(briefing.teams), "seats")
    need(0 <= state.dice.rolled <= LARGEST, "dice")
    need(max((bomb.number for bomb, _motion in view.bombs), default=0) <= state.planted <= LARGEST, "bombs")
    if view.phase is Phase.FIGHT and view.verdict_at is None:  # or the round might never end
        fallen = walls_landing(layout_of(briefing.arena), briefing.tables.rounds, 0, view.tick - view.since)
        need(all(view.ground[cell] == WALL for cell, _tick in fallen), "walls")


def check_updates(briefing: Briefing, view: View, updates: Sequence[Update]) -> None:
    _check_view(briefing, view)
    for update in updates:
        _check_view(briefing, update.view)
        need(0 <= update.view.tick - view.tick <= TICK_RATE and view.round <= update.view.round, "time")
        need(not view.outcome, "step after the end")
        view = update.view
        for event in update.events:
            need(0 <= event.cell < len(view.ground), "event")
            if isinstance(event, Planted | Collected | ShieldBroke | Wrecked):
                need(0 <= event.seat < len(briefing.teams), "event")


def _check_view(briefing: Briefing, view: View) -> None:
    layout, tables, seats = layout_of(briefing.arena), briefing.tables, tuple(range(len(briefing.teams)))
    need(len(view.bodies) == len(view.gear) == len(view.tallies) == len(seats), "seats")
    need(view.to_move == (() if view.outcome else seats), "turn")
    need(0 <= view.since <= view.tick <= LARGEST and 1 <= view.round <= view.tick + 1, "time")
    standing = {team for team, body in zip(briefing.teams, view.bodies, strict=True) if body}
    need((view.verdict_at is not None) == (view.phase is Phase.FIGHT and len(standing) < 2), "verdict")
    need(view.verdict_at is None or _is_soon(view, view.verdict_at, tables.rounds.last_stand), "verdict")
    for winners in (view.winners, view.outcome.winners if view.outcome else ()):
        need(winners == tuple(seat for seat in seats if seat in winners), "winners")
    need(not view.outcome or (view.phase is Phase.INTERVAL and is_plain_text(view.outcome.reason)), "outcome")
    for tally in view.tallies:
        need(0 <= tally.wins < briefing.wins + (view.phase is Phase.INTERVAL), "tally")
        need(0 <= tally.kills <= LARGEST and 0 <= tally.own_goals <= LARGEST, "tally")
    need(_is_ground_of(briefing.arena, view.ground), "ground")
    _check_mechs(layout, tables.mechs, view)
    for bomb, motion in view.bombs:
        need(bomb.seat in seats and 1 <= bomb.range <= tables.mechs.most_range, "bomb")
        _check_bomb(layout, tables.bombs, view, bomb, motion)
    numbers = [0, *(bomb.number for bomb, _motion in view.bombs)]
    need(numbers == sorted(set(numbers)) and (view.phase is Phase.FIGHT or not view.bombs), "bombs")
    need(_are_apart([bomb.cell for bomb, _motion in view.bombs if bomb.cell != ALOFT]), "bombs")
    for flame in view.flames:
        need(_is_open(view, flame.cell, WALL) and 0 < flame.seats < 1 << len(seats), "flame")
        need(_is_soon(view, flame.until, tables.bombs.flame), "flame")
    need(all(_is_open(view, pickup.cell, SOLID + PITS) for pickup in view.pickups), "pick-up")
    cells = [flame.cell for flame in view.flames] + [pickup.cell for pickup in view.pickups]
    need(_are_apart(cells), "flames or pick-ups")


@lru_cache(maxsize=4)  # most views have the ground of the one before
def _is_ground_of(arena: Arena, ground: str) -> bool:
    """Whether the arena can come to look like this."""
    drawn = layout_of(arena).ground
    becomes = {CHANCE: CRATE + FLOOR + WALL, CRATE: CRATE + FLOOR + WALL, **{pit: pit for pit in PITS}}
    return len(ground) == len(drawn) and all(
        now in becomes.get(first, first + WALL) for first, now in set(zip(drawn, ground, strict=True))
    )


def _check_mechs(layout: Layout, table: Mechs, view: View) -> None:
    for body in filter(None, view.bodies):
        need(0 < body.x < (layout.width - 1) * CELL and not (body.x % CELL and body.y % CELL), "mech")
        need(body.cell == cell_at(layout, body.x, body.y) and _is_open(view, body.cell, SOLID + PITS), "mech")
    out = Counter(bomb.seat for bomb, _motion in view.bombs)
    for seat, gear in enumerate(view.gear):
        need(max(1, out[seat]) <= gear.bombs <= table.most_bombs and 1 <= gear.range <= table.most_range, "gear")
        need(1 <= gear.speed <= table.most_speed and 0 <= gear.safe_until <= view.tick + table.shield_grace, "gear")


def _check_bomb(layout: Layout, table: Bombs, view: View, bomb: Bomb, motion: Motion | None) -> None:
    need(_is_soon(view, bomb.due, max(table.fuse, table.mortar_hold + table.flight + table.landed_fuse)), "fuse")
    match motion:
        case Flying(origin, target, lands):
            need(bomb.cell == ALOFT and _is_soon(view, lands, table.flight) and lands < bomb.due, "flight")
            need(_is_open(view, origin, PITS) and _is_open(view, target, PITS), "flight")
        case Sliding(heading, arrives):
            need(_is_open(view, bomb.cell, SOLID) and _is_soon(view, arrives, table.slide), "slide")
            need(_is_open(view, bomb.cell - layout.steps[heading], PITS), "slide")
        case Loaded(fires):
            need(_is_open(view, bomb.cell, OUTSIDE) and view.ground[bomb.cell] == MORTAR, "mortar")
            need(_is_soon(view, fires, table.mortar_hold), "mortar")
        case None:
            need(_is_open(view, bomb.cell, SOLID + PITS), "bomb")


def _is_open(view: View, cell: int, barred: str) -> bool:
    return 0 <= cell < len(view.ground) and view.ground[cell] not in barred


def _is_soon(view: View, tick: int, most: int) -> bool:
    return view.tick < tick <= view.tick + most


def _are_apart(cells: list[int]) -> bool:
    return len(set(cells)) == len(cells)
