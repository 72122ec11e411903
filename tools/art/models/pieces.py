"""The standing pieces of Ranks, measured in screen pixels: a leaning tablet on a foot with a plaque."""

from collections.abc import Callable
from typing import NamedTuple

from tools.art.kit import Model, place
from tools.art.models import insignia
from tools.art.palette import DARK, TEAM, Paint
from tools.art.spec import PIXEL

NAVY, PLAQUE = Paint("#27324A", edge=0.03), Paint("#161B26", edge=0.05)
TABLET = ((-22, -6), (22, -6), (24.5, 29), (16, 38.5), (-16, 38.5), (-24.5, 29))
FIELD = ((-17.5, 1.5), (17.5, 1.5), (19.5, 27), (13.5, 34), (-13.5, 34), (-19.5, 27))


class Design(NamedTuple):
    emblem: Callable[[Model], None]
    field: Paint | None = NAVY  # the panel behind the emblem
    plaque: Paint = PLAQUE


COVERED = Design(insignia.covered, None, TEAM._replace(code="#686868", edge=0.02))
# By piece id. The two that never move have a light field.
DESIGNS = {
    0: Design(insignia.marshal),
    1: Design(insignia.general),
    2: Design(insignia.colonel),
    3: Design(insignia.major),
    4: Design(insignia.captain),
    5: Design(insignia.lieutenant),
    6: Design(insignia.sergeant),
    7: Design(insignia.miner),
    8: Design(insignia.scout),
    9: Design(insignia.spy),
    10: Design(insignia.bomb, insignia.IVORY),
    11: Design(insignia.flag, insignia.IVORY),
    13: COVERED,
}


def piece(design: Design) -> Model:
    m = Model(scale=PIXEL)
    # The foot is darker than the tablet, so that pieces in a file do not merge.
    m.box((0, -2, 1.5), (52, 38, 3), DARK, 0.9)
    m.box((0, -2, 9.5), (50, 36, 14), TEAM._replace(code="#BCBCBC", edge=0.12), 1.3, top=(0.84, 0.36))
    with m.placed(place((0, -14.4, 9.8), (50.5, 0, 0))):
        m.box((0, 0, 0), (28, 17, 2), design.plaque, 0.6)
    with m.placed(place((0, -7.5, 15.5), (66, 0, 0))):
        with m.placed(place((0, 0, -10))):
            m.slab(TABLET, 10, TEAM, 1.6)
        if design.field:
            m.slab(FIELD, 0.4, design.field, 0.3)
        with m.placed(place((0, 18, 0.4 if design.field else 0))):
            design.emblem(m)
    return m
