import esper
from msgspec.structs import replace

from components.frontline.battle import Battle, Firing, Journal, Leap, Route
from components.frontline.board import Hex, Land
from components.frontline.commands import Jump, Step
from components.frontline.mech import Place, Stride
from systems.frontline.mechs import card_of, change, pose_of, take_pose, team_of
from systems.frontline.rules.moving import TURNS, allowed, flights, pace_of, try_jump, try_step
from systems.world import each, the


class MovementSystem(esper.Processor):
    """Moves a mech one hex along its route, or through its jump. Running into the unseen ends the move and the shot."""

    def process(self) -> None:
        land = the(Battle).land
        for entity, route in each(Route):
            if route.steps and route.steps[0] not in TURNS:
                if _way_is_clear(land, entity, route.steps):
                    pace = pace_of(land.tables, card_of(entity))
                    take_pose(entity, allowed(try_step(land, pace, pose_of(entity), route.steps.pop(0))))
                else:
                    route.steps.clear()
                    _halt(entity)
            if not route.steps:
                esper.remove_component(entity, Route)
        for entity, leap in each(Leap):
            _land(land, entity, leap.jump)
            esper.remove_component(entity, Leap)


def _others(entity: int) -> dict[Hex, int]:
    return {place.hex: other for other, place in esper.get_component(Place) if other != entity}


def _way_is_clear(land: Land, entity: int, steps: list[Step]) -> bool:
    """Whether the mech reaches an empty hex before an enemy. It must not be stopped on top of a friend."""
    others, pose, pace = _others(entity), pose_of(entity), pace_of(land.tables, card_of(entity))
    for step in steps:
        pose = allowed(try_step(land, pace, pose, step))
        if pose.hex not in others:
            return True
        if team_of(others[pose.hex]) != team_of(entity):
            break
    return False


def _land(land: Land, entity: int, jump: Jump) -> None:
    """If the hex turns out to be taken, come down on the last free one before it."""
    others, start, pace = _others(entity), pose_of(entity), pace_of(land.tables, card_of(entity))
    for place in reversed(flights(land, start.hex, jump.to)[0]):
        pose = try_jump(land, pace, start, Jump(place, jump.facing), others)
        if not isinstance(pose, str):
            take_pose(entity, pose)
            break
    if jump.to in others:
        _halt(entity)


def _halt(entity: int) -> None:
    change(entity, replace(esper.component_for_entity(entity, Stride), halted=True))
    esper.try_remove_component(entity, Firing)
    the(Journal).blocked.append(entity)
