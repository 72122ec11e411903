import esper

from components.common import Owner
from components.frontline.battle import Battle, Journal, Leap, Route
from components.frontline.board import Hex, Land
from components.frontline.commands import Jump, Step
from components.frontline.mech import Place
from systems.frontline.mechs import card_of, halt, hex_of, pose_of, seat_of, take_pose, team_of
from systems.frontline.rules.moving import TURNS, allowed, flights, pace_of, try_jump, try_step, walls_of
from systems.frontline.structures import structures
from systems.frontline.views import intel_of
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
                    _stop_short(entity)
            if not route.steps:
                esper.remove_component(entity, Route)
        for entity, leap in each(Leap):
            _land(land, entity, leap.jump)
            esper.remove_component(entity, Leap)


def _others(entity: int) -> dict[Hex, bool]:
    """What else fills a hex, and whether it is a friend, who lets the mech pass.

    A mine found on the way is in the way too, unless the mech is passing a friend and so cannot stop.
    """
    battle, team = the(Battle), team_of(entity)
    teams, walls = battle.briefing.teams, walls_of(battle.land, structures().values())
    mechs = esper.get_components(Place, Owner)
    others = {place.hex: teams[owner.seat] == team for other, (place, owner) in mechs if other != entity}
    if hex_of(entity) not in others:
        walls |= {mine.hex for mine in intel_of(seat_of(entity)).mines.values() if teams[mine.seat] != team}
    return dict.fromkeys(walls, False) | others


def _way_is_clear(land: Land, entity: int, steps: list[Step]) -> bool:
    """Whether the mech reaches an empty hex before an enemy or a wall. It must not be stopped on top of a friend."""
    others, pose, pace = _others(entity), pose_of(entity), pace_of(land.tables, card_of(entity))
    for step in steps:
        pose = allowed(try_step(land, pace, pose, step))
        if pose.hex not in others:
            return True
        if not others[pose.hex]:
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
        _stop_short(entity)


def _stop_short(entity: int) -> None:
    halt(entity)
    the(Journal).blocked.append(entity)
