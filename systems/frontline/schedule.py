"""The order of Frontline's rule systems. One pass is a beat: at most one hex of movement, or one volley."""

import esper

from systems.frontline.combat import CombatResolutionSystem
from systems.frontline.heat import HeatSystem
from systems.frontline.income import IncomeSystem
from systems.frontline.mines import MineSystem
from systems.frontline.movement import MovementSystem
from systems.frontline.objectives import ObjectiveSystem
from systems.frontline.production import ProductionSystem
from systems.frontline.queue import QueueSystem
from systems.frontline.relays import RelaySystem
from systems.frontline.repair import RepairSystem
from systems.frontline.reports import ReportSystem
from systems.frontline.retreat import RetreatSystem
from systems.frontline.return_fire import ReturnFireSystem
from systems.frontline.rotation import RotationSystem
from systems.frontline.sapping import SappingSystem
from systems.frontline.sensors import SensorSystem
from systems.frontline.triggers import TriggerSystem
from systems.frontline.turns import TurnSystem
from systems.frontline.turrets import TurretSystem
from systems.frontline.victory import VictorySystem
from systems.frontline.wrecks import WreckSystem

SCHEDULE: list[type[esper.Processor]] = [
    # What happens where a mech has arrived comes first, so that everyone has seen it arrive.
    MineSystem,
    CombatResolutionSystem,
    ReturnFireSystem,
    SappingSystem,
    RotationSystem,
    MovementSystem,
    QueueSystem,
    # The end of a turn.
    TurretSystem,
    HeatSystem,
    RelaySystem,
    TurnSystem,
    # The start of the next.
    IncomeSystem,
    RepairSystem,
    ProductionSystem,
    # A scenario's script.
    ObjectiveSystem,
    TriggerSystem,
    # Who has won, and who gets to know what.
    VictorySystem,
    RetreatSystem,
    SensorSystem,
    ReportSystem,
    WreckSystem,
]
