"""Shows events one after another. The match does not wait for that; it hurries when it falls behind."""

from collections.abc import Callable
from typing import Any

from components.link import Backlog, Link
from components.scene import Clock
from systems.scene.cues import cue
from systems.world import the


def work_off(backlog: Backlog, view: type, show: Callable[[Any, float], float]) -> None:
    """`show` is given each item that is due and its time, and returns how long the next must wait."""
    clock, link = the(Clock), the(Link)
    if link.caught_up:
        backlog.free_at = clock.played
    while backlog.queue and backlog.free_at <= clock.played:
        backlog.free_at += show(backlog.queue.popleft(), backlog.free_at)
    clock.hurry = min(4, max(1, sum(isinstance(item, view) for item in backlog.queue)))
    link.caught_up = not backlog.queue and backlog.free_at <= clock.played


def cue_result(winners: tuple[int, ...], seat: int | None, now: float) -> None:
    """`seat` is the player's, or None for someone who only watches."""
    cue("victory" if seat is None or seat in winners else "defeat", when=now)
