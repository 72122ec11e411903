import esper

from components.frontline.battle import Battle, Route
from systems.frontline.mechs import card_of, pose_of, take_pose
from systems.frontline.rules.moving import TURNS, allowed, pace_of, try_step
from systems.world import each, the


class RotationSystem(esper.Processor):
    """Turns a mech by one hexside when that is next on its route."""

    def process(self) -> None:
        land = the(Battle).land
        for entity, route in each(Route):
            if route.steps and route.steps[0] in TURNS:
                pace = pace_of(land.tables, card_of(entity))
                take_pose(entity, allowed(try_step(land, pace, pose_of(entity), route.steps.pop(0))))
