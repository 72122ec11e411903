"""The order of Frontline's rule systems. One pass is a beat: at most one hex of movement, or one volley."""

import esper

from systems.frontline.combat import CombatResolutionSystem
from systems.frontline.heat import HeatSystem
from systems.frontline.movement import MovementSystem
from systems.frontline.reports import ReportSystem
from systems.frontline.return_fire import ReturnFireSystem
from systems.frontline.rotation import RotationSystem
from systems.frontline.sensors import SensorSystem
from systems.frontline.turns import TurnSystem
from systems.frontline.victory import VictorySystem
from systems.frontline.wrecks import WreckSystem

SCHEDULE: list[type[esper.Processor]] = [
    CombatResolutionSystem,  # first, so that everyone has seen the attacker arrive before it fires
    ReturnFireSystem,
    RotationSystem,
    MovementSystem,
    HeatSystem,
    TurnSystem,
    VictorySystem,
    SensorSystem,
    ReportSystem,
    WreckSystem,
]
