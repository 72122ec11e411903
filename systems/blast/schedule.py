"""The order of Blast's rule systems. One pass is one tick."""

import esper

from systems.blast.clock import ClockSystem
from systems.blast.explosions import ExplosionSystem
from systems.blast.flames import FlameSystem
from systems.blast.fuses import FuseSystem
from systems.blast.harm import HarmSystem
from systems.blast.kicking import KickingSystem
from systems.blast.mortars import MortarSystem
from systems.blast.movement import MovementSystem
from systems.blast.pickups import PickUpSystem
from systems.blast.planting import PlantingSystem
from systems.blast.rounds import RoundSystem
from systems.blast.sliding import SlidingSystem
from systems.blast.sudden_death import SuddenDeathSystem
from systems.blast.verdict import VerdictSystem

FIGHT: list[type[esper.Processor]] = [
    ClockSystem,
    PlantingSystem,
    KickingSystem,
    SlidingSystem,
    MortarSystem,
    MovementSystem,
    PickUpSystem,
    FlameSystem,
    ExplosionSystem,
    FuseSystem,
    SuddenDeathSystem,
    HarmSystem,
    VerdictSystem,
]
BETWEEN_FIGHTS: list[type[esper.Processor]] = [ClockSystem, FlameSystem, RoundSystem]
