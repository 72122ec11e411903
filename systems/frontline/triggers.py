import esper
from msgspec.structs import replace

from components.frontline.base import Base
from components.frontline.battle import Battle
from components.frontline.mech import Armament, Chassis, Place
from components.frontline.mission import Note, Script, State
from components.frontline.scenario import Condition, Trigger
from systems.frontline.deeds import Census, role_of
from systems.frontline.fielding import field_units
from systems.frontline.mechs import change, hex_of
from systems.frontline.rules.body import new_card
from systems.world import each, the

NOTES = 4  # kept for each seat


class TriggerSystem(esper.Processor):
    """Fires each trigger whose moment has come, in the file's order. One that repeats does so once a round."""

    def process(self) -> None:
        for _entity, script in esper.get_component(Script):
            now, census, script.stirred = the(Battle).round, Census(script), False
            for index, trigger in enumerate(script.scenario.triggers):
                spent = index in script.fired and (script.fired[index] == now or not trigger.repeats)
                if not spent and now >= trigger.round and _is_due(trigger, script, census):
                    script.fired[index], script.stirred = now, True
                    _act_on_units(trigger, script)
                    _act_on_side(trigger, script)
                    _act_on_objectives(trigger, script)
                    if trigger.ends and script.ending is None:
                        script.ending = index
                    census = Census(script)


def _is_due(trigger: Trigger, script: Script, census: Census) -> bool:
    def stands(name: str, state: State) -> bool:
        return any((goal.objective.id, goal.state) == (name, state) for goal in script.goals)

    if trigger.during and not stands(trigger.during, "open"):
        return False
    match trigger.when:
        case "round":
            return True
        case "done" | "failed" as state:
            return stands(trigger.objective, state)
        case deed:
            count, needed = census.progress(deed, trigger)
            return count >= needed


def _act_on_units(trigger: Trigger, script: Script) -> None:
    def mechs(tag: str) -> list[int]:
        tagged = Census(script).units(Condition(tag=tag)) if tag else []
        return [unit for unit in tagged if esper.has_component(unit, Place)]

    if trigger.deploy:
        field_units([unit for unit in script.scenario.units if unit.tag == trigger.deploy])
        script.deployed = sorted({*script.deployed, trigger.deploy})
    for mech in mechs(trigger.repair):
        new = new_card(the(Battle).land.tables, esper.component_for_entity(mech, Chassis).design)
        armament = esper.component_for_entity(mech, Armament)
        change(mech, new.body, replace(armament, ammo=new.armament.ammo, mines=new.armament.mines))
    for mech in mechs(trigger.order):
        post = trigger.goal or (hex_of(mech) if trigger.stance == "guard" else None)
        esper.add_component(mech, replace(role_of(mech), stance=trigger.stance, goal=post))


def _act_on_side(trigger: Trigger, script: Script) -> None:
    seat = trigger.addressee
    if trigger.message:
        own = [*(note for note in script.notes if note.seat == seat), Note(seat, the(Battle).round, trigger.message)]
        script.notes = [note for note in script.notes if note.seat != seat] + own[-NOTES:]
    for entity, base in each(Base):
        if base.seat == seat and trigger.credits:
            esper.add_component(entity, replace(base, credits=base.credits + trigger.credits))


def _act_on_objectives(trigger: Trigger, script: Script) -> None:
    changes: tuple[tuple[str, State, State], ...] = (
        (trigger.reveal, "hidden", "open"),
        (trigger.complete, "open", "done"),
        (trigger.fail, "open", "failed"),
    )
    for name, before, after in changes:
        for index, goal in enumerate(script.goals):
            if name and (goal.objective.id, goal.state) == (name, before):
                script.goals[index] = replace(goal, state=after)
