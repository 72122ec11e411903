"""Where a mech can get to, and the cheapest way there."""

from collections.abc import Container

from components.frontline.board import Hex, Land
from components.frontline.commands import Jump, Step
from components.frontline.forecast import Pace, Path, Pose
from systems.frontline.rules.hexes import facing_towards, within
from systems.frontline.rules.moving import try_jump, try_step

FORWARDS = (Step.FORWARD, Step.LEFT, Step.RIGHT)


def reach(
    land: Land, pace: Pace, start: Pose, blocked: Container[Hex] = (), steps: tuple[Step, ...] = FORWARDS
) -> dict[tuple[Hex, int], Path]:
    """The cheapest path to each (hex, facing), cheapest first. Paths may end on a friend, though a move may not."""
    found: dict[tuple[Hex, int], Path] = {}
    seen = set()  # a dearer way that has kept dry may still run on where a cheaper wet one must stop
    by_cost: list[list[Path]] = [[] for _ in range(max(pace.run, start.stride.spent) + 1)]
    by_cost[start.stride.spent].append(Path(start, ()))
    for paths in by_cost:
        for path in paths:
            pose = path.end
            state = pose.hex, pose.facing, pose.stride.must_walk
            if state in seen:
                continue
            seen.add(state)
            found.setdefault(state[:2], path)
            if pose.stride.spent < pace.run:
                for step in steps:
                    after = try_step(land, pace, pose, step, blocked)
                    if isinstance(after, Pose):
                        by_cost[after.stride.spent].append(Path(after, (*path.steps, step)))
    return found


def cheapest(paths: dict[tuple[Hex, int], Path], friends: Container[Hex] = ()) -> dict[Hex, Path]:
    """The cheapest path to each hex where a move may end, whatever the final facing."""
    best: dict[Hex, Path] = {}
    for (place, _facing), path in paths.items():
        if place not in friends:
            best.setdefault(place, path)
    return best


def landings(land: Land, pace: Pace, start: Pose, occupied: Container[Hex] = ()) -> dict[Hex, Pose]:
    """Each hex that a jump can reach, facing along the jump. Any other final facing is free."""
    tries = (
        try_jump(land, pace, start, Jump(place, facing_towards(start.hex, place)), occupied)
        for place in within(start.hex, pace.jump)
    )
    return {pose.hex: pose for pose in tries if isinstance(pose, Pose)}
