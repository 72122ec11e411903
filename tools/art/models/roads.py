"""Roads and bridges for every set of exits. Bit f of a mask is an exit towards facing f.

A piece is outlined by its kerbs: one from each exit to the next exit clockwise. Every kerb meets the hex edge
square and at the same offset, so any two pieces join.
"""

import itertools
import math

from mathutils import Matrix, Vector

from tools.art.kit import Model, place, polar
from tools.art.palette import CONCRETE, Paint
from tools.art.spec import APOTHEM, FACINGS, WATER

Path = list[Vector]

VERGE, ASPHALT, MARKING = Paint("#B5AC90"), Paint("#6A6D6E"), Paint("#D8D2B8")
PAVEMENT, PIER = Paint("#9C9A92"), Paint("#8F8D86")
REACH = APOTHEM + 0.02  # a little over the hex edge, so that no seam shows
LANE, SHOULDER, PARAPET = 0.26, 0.33, 0.35  # offsets from the centre line
DASH_PERIOD = APOTHEM / 2
TURNING_CIRCLE = 0.15  # how much a dead end widens
# How far from the hex centre a kerb starts to curve, by the sixths of a turn to the next exit.
# The outside of a hairpin curves late, which keeps the hex centre on the road.
CURVE_START = {1: 0.82, 2: 0.82, 3: 0, 4: 0.82, 5: 0.2}
HAIRPIN_LINE = 0.52  # the same for the centre line of a hairpin


def road(mask: int) -> Model:
    return _surface(_exits(mask), VERGE)


def bridge(mask: int) -> Model:
    """The deck is at bank height; the piers reach down to the water."""
    exits = _exits(mask)
    m = _surface(exits, PAVEMENT)
    inner, middle, outer = (_kerbs(exits, PARAPET + offset) for offset in (-0.035, 0, 0.035))
    for inside, outside in zip(inner, outer, strict=True):
        profile = _raised(inside, 0), _raised(inside, 0.09), _raised(outside, 0.09), _raised(outside, -0.08)
        for a, b in itertools.pairwise(profile):
            _ribbon(m, a, b, CONCRETE)
    for kerb in middle:
        count = max(1, round(_length(kerb) / APOTHEM))
        for i in range(count):
            at, ahead = _point_at(kerb, (i + 0.5) / count), _point_at(kerb, (i + 0.52) / count)
            turn = math.degrees(math.atan2(ahead.y - at.y, ahead.x - at.x))
            with m.placed(place(at, (0, 0, turn))):
                m.box((0, 0, 0.04), (0.14, 0.13, 0.26), CONCRETE)
                m.box((0, 0, -WATER / 2 - 0.04), (0.22, 0.19, WATER), PIER, top=(0.8, 0.8))
    return m


def _exits(mask: int) -> list[int]:
    return [facing for facing in FACINGS if mask >> facing & 1]


def _surface(exits: list[int], shoulder: Paint) -> Model:
    m = Model()
    for offset, z, paint in ((SHOULDER, 0.002, shoulder), (LANE, 0.005, ASPHALT)):
        outline = [point for kerb in _kerbs(exits, offset) for point in kerb]
        m.face(_raised(outline[::-1], z), paint)
    _markings(m, exits)
    return m


def _through_road(exits: list[int]) -> list[int]:
    """The one pair of exits that lies more nearly opposite than any other, if there is one."""
    spans = {(a, b): min(b - a, 6 - b + a) for a, b in itertools.combinations(exits, 2)}
    widest = [pair for pair, span in spans.items() if span == max(spans.values())]
    return list(widest[0]) if len(widest) == 1 else []


def _markings(m: Model, exits: list[int]) -> None:
    """A dashed line follows the through road, and side roads give way. With no through road, a roundabout."""
    through = _through_road(exits)
    if through:
        a, b = through
        line = _lane(a, b - a, HAIRPIN_LINE if b - a in (1, 5) else CURVE_START[b - a], 0)
        _dashes(m, line)
    else:
        ring = [[polar(radius, 15 * i, 0.008) for i in range(24)] for radius in (0.13, 0.165)]
        m.band(ring[0], ring[1], MARKING)
    for facing in set(exits) - set(through):
        with m.placed(_towards(facing)):
            _dashes(m, [Vector((0, REACH, 0)), Vector((0, REACH - DASH_PERIOD, 0))])
            if through:
                m.box((0, 0.53, 0.008), (0.36, 0.04, 0.002), MARKING, 0)


def _dashes(m: Model, line: Path) -> None:
    count = round(_length(line) / DASH_PERIOD)
    for i in range(count):
        spine = [_point_at(line, (i + 0.25 + step / 8) / count) for step in range(6)]
        across = [(b - a).normalized().cross(Vector((0, 0, 0.016))) for a, b in itertools.pairwise(spine)]
        left, right = ([p + side * d for p, d in zip(spine, across, strict=False)] for side in (-1, 1))
        _ribbon(m, _raised(left, 0.011), _raised(right, 0.011), MARKING)


def _kerbs(exits: list[int], offset: float) -> list[Path]:
    if len(exits) == 1:
        return [_dead_end(exits[0], offset)]
    gaps = [(b - a) % 6 for a, b in itertools.pairwise([*exits, exits[0]])]
    return [_lane(facing, gap, CURVE_START[gap], offset) for facing, gap in zip(exits, gaps, strict=True)]


def _lane(facing: int, gap: int, curve_start: float, offset: float) -> Path:
    """In at one exit, round an arc and out `gap` exits further clockwise, `offset` to the left of the centre line."""
    arc = []
    if sweep := 180 - 60 * gap:
        radius = curve_start / math.tan(math.radians(sweep / 2))
        centre = Vector((radius, curve_start, 0))
        arc = [centre - polar(radius - offset, sweep * i / 12) for i in range(13)]
    path = [Vector((offset, REACH, 0)), *arc, _towards(gap) @ Vector((-offset, REACH, 0))]
    return [_towards(facing) @ point for point in path]


def _dead_end(facing: int, offset: float) -> Path:
    radius = offset + TURNING_CIRCLE
    neck = math.degrees(math.acos(offset / radius))
    circle = [polar(radius, neck - (180 + 2 * neck) * i / 24) for i in range(25)]
    path = [Vector((offset, REACH, 0)), *circle, Vector((-offset, REACH, 0))]
    return [_towards(facing) @ point for point in path]


def _towards(facing: int) -> Matrix:
    return place(rot=(0, 0, -60 * facing))


def _raised(path: Path, z: float) -> Path:
    return [Vector((point.x, point.y, z)) for point in path]


def _ribbon(m: Model, left: Path, right: Path, paint: Paint) -> None:
    for i in range(1, len(left)):
        m.face([left[i - 1], right[i - 1], right[i], left[i]], paint)


def _length(path: Path) -> float:
    return float(sum((b - a).length for a, b in itertools.pairwise(path)))


def _point_at(path: Path, share: float) -> Vector:
    left = share * _length(path)
    for a, b in itertools.pairwise(path):
        step = (b - a).length
        if left <= step:
            return a.lerp(b, left / step)
        left -= step
    return path[-1]
