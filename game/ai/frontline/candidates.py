"""The moves that one mech could make."""

from msgspec.structs import replace

from components.frontline.board import Hex
from components.frontline.commands import Attack, Jump, Order, Step
from components.frontline.forecast import Pace, Path, Pose
from components.frontline.mech import Gait
from systems.frontline.rules.orders import Situation
from systems.frontline.rules.paths import landings, reach

BACKWARDS = (Step.BACK, Step.LEFT, Step.RIGHT)


class Arrival:
    """One way of getting to a hex (forwards, backwards or by a jump), with the cheapest path to each facing."""

    __slots__ = ("_jump", "_paths", "hex")

    def __init__(self, place: Hex, jump: Pose | None = None) -> None:
        self.hex, self._jump = place, jump
        self._paths: dict[int, Path] = {}

    def add(self, path: Path) -> None:
        self._paths[path.end.facing] = path

    def facing(self, wanted: int) -> Path:
        """The path that ends nearest to a facing."""
        if self._jump:
            return Path(Pose(self.hex, wanted, self._jump.stride), ())
        return self._paths.get(wanted) or self._paths[min(self._paths, key=lambda facing: turns(facing, wanted))]

    def paths(self) -> list[Path]:
        return [self.facing(facing) for facing in range(6)] if self._jump else list(self._paths.values())


def arrivals(at: Situation, fighting: bool) -> list[Arrival]:
    """Every hex where the mech may end its move, its own first. Backing up is only of use in a fight."""
    found = _by_hex(at, reach(at.land, at.pace, at.pose, at.blocked))
    if fighting:
        walking = Pace(at.pace.walk, at.pace.walk, 0)
        found += _by_hex(at, reach(at.land, walking, at.pose, at.blocked, BACKWARDS))[1:]
    if at.pace.jump:
        jumps = landings(at.land, at.pace, at.pose, at.friends | at.blocked)
        found += (Arrival(place, pose) for place, pose in jumps.items())
    return found


def _by_hex(at: Situation, paths: dict[tuple[Hex, int], Path]) -> list[Arrival]:
    found: dict[Hex, Arrival] = {}
    for (place, _facing), path in paths.items():
        if place not in found:
            found[place] = Arrival(place)
        found[place].add(path)
    return [arrival for place, arrival in found.items() if place not in at.friends]


def turns(facing: int, wanted: int) -> int:
    return 3 - abs((facing - wanted) % 6 - 3)


def order_for(at: Situation, path: Path, attack: Attack | None, mine: Hex | None = None) -> Order | None:
    """None if the mech would do nothing."""
    order, end = Order(at.unit.handle, path.steps, attack=attack, mine=mine), path.end
    if end.stride.gait is Gait.JUMP and end != at.pose:
        return replace(order, jump=Jump(end.hex, end.facing))
    return order if path.steps or attack or mine else None
