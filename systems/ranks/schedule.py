"""The order of Ranks' rule systems. One pass carries out one command."""

import esper

from systems.ranks.clocks import ClockSystem
from systems.ranks.combat import CombatResolutionSystem
from systems.ranks.conduct import ConductSystem
from systems.ranks.deployment import DeploymentSystem
from systems.ranks.guesses import GuessSystem
from systems.ranks.movement import MovementSystem
from systems.ranks.parley import ParleySystem
from systems.ranks.turns import TurnSystem
from systems.ranks.victory import VictorySystem

SCHEDULE: list[type[esper.Processor]] = [
    DeploymentSystem,
    ParleySystem,
    ClockSystem,
    TurnSystem,
    ConductSystem,
    CombatResolutionSystem,
    MovementSystem,
    GuessSystem,
    VictorySystem,
]
