"""The marks on the ground: where the selected mech can go, where one may build, and where known enemies can shoot."""

from collections import Counter, defaultdict
from collections.abc import Collection

import esper

from components.frontline.board import Hex
from components.frontline.mech import Gait
from components.frontline.scene import Aids, Ground, Knowledge, Preview
from components.link import Link
from components.palette import BLUE, DANGER, GOLD, INK, WHITE
from components.scene import Layer
from systems.frontline.rules.aiming import unusable
from systems.frontline.rules.bases import sites
from systems.frontline.rules.hexes import neighbour
from systems.frontline.rules.sight import field_of_view
from systems.scene.drawing import figure, oval, polygon, stroke
from systems.scene.frontline.layout import hexagon
from systems.scene.frontline.planning import is_enemy
from systems.world import the

_RIM, _INNER = hexagon(0.99), hexagon(0.945)
_EDGES = {
    colour: [
        Layer(
            figure(
                stroke([_INNER[f], _INNER[(f + 1) % 6]], colour, width),
                stroke([_RIM[f], _RIM[(f + 1) % 6]], WHITE + rim, 2),
            )
        )
        for f in range(6)
    ]
    for colour, width, rim in ((BLUE, 4, "FF"), (GOLD, 2.5, "00"))
}
_WALK = Layer(figure(polygon(hexagon(0.93), "#FFFFFF40", "#FFFFFF60")))
_RUN = Layer(figure(polygon(hexagon(0.93), "#FFF0C01E", "#FFFFFF30")))
_SITE = Layer(figure(polygon(hexagon(0.86), "#FFFFFF48", WHITE, 2)))
_THREATS = [  # a red dot for each enemy, up to four
    Layer(
        figure(
            polygon(hexagon(0.8), line=DANGER + "B0", width=1.5),
            *(oval(13 * dot - 6.5 * last, 18, 5.5, 4.5, DANGER, INK) for dot in range(last + 1)),
        )
    )
    for last in range(4)
]


class ReachSystem(esper.Processor):
    def __init__(self) -> None:
        self._drawn: object = None

    def process(self) -> None:
        known, preview, still = the(Knowledge), the(Preview), the(Link).caught_up and not the(Link).unanswered
        aids = the(Aids)
        paths = preview.paths if still and not aids.placing else {}
        wanted = paths, preview.saps, aids.placing and known.view, aids.threats and known.view
        if wanted == self._drawn:
            return
        self._drawn = wanted
        marks: dict[Hex, tuple[Layer, ...]] = defaultdict(tuple)
        if len(paths) > 1 or (paths and preview.trail[-1].hex not in paths):
            walk = {place for place, path in paths.items() if path.end.stride.gait is not Gait.RUN}
            for place in paths:
                marks[place] = (_WALK if place in walk else _RUN,)
            here = {preview.trail[-1].hex, *(unit.hex for unit in known.view.units if not is_enemy(known, unit))}
            _outline(marks, paths.keys() - walk, paths.keys() | here, GOLD)
            _outline(marks, walk, walk | here, BLUE)
        marks.update(dict.fromkeys(sites(known.land, known.view) if aids.placing else preview.saps, (_SITE,)))
        if aids.threats:
            for place, count in threats(known).items():
                marks[place] += (_THREATS[min(count, len(_THREATS)) - 1],)
        the(Ground).marks = dict(marks)


def _outline(
    marks: dict[Hex, tuple[Layer, ...]], places: Collection[Hex], inside: Collection[Hex], colour: str
) -> None:
    for place in places:
        marks[place] += tuple(_EDGES[colour][f] for f in range(6) if neighbour(place, f) not in inside)


def threats(known: Knowledge) -> dict[Hex, int]:
    """How many known enemies could shoot at each hex without leaving theirs. A contact may carry any weapon."""
    tables = known.land.tables
    armed = {
        each.hex: list(tables.structures[each.kind].weapons) for each in known.view.structures if is_enemy(known, each)
    }
    for unit in known.view.units:
        if is_enemy(known, unit) and (card := unit.card):
            mounts = enumerate(tables.mechs[card.design].mounts)
            armed[unit.hex] = [mount.weapon for index, mount in mounts if not unusable(tables, card, index)]
        elif is_enemy(known, unit):
            armed[unit.hex] = list(tables.weapons)
    counts: Counter[Hex] = Counter()
    for place, weapons in armed.items():
        reach = max((tables.weapons[key].ranges[2] for key in weapons), default=0)
        counts.update(field_of_view(known.land, place, reach) - {place})
    return counts
