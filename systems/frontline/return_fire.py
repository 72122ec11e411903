import esper

from components.frontline.base import Structure
from components.frontline.battle import Battle, Firing, Journal
from components.frontline.mech import Destroyed
from systems.frontline.deeds import role_of
from systems.frontline.mechs import card_of, hex_of
from systems.frontline.rules.aiming import return_fire
from systems.world import the


class ReturnFireSystem(esper.Processor):
    """Has a mech that survived an attack answer it in the next beat."""

    def process(self) -> None:
        for volley in the(Journal).volleys:
            target, attacker = volley.target, volley.attacker
            if volley.returning or not isinstance(target, int) or esper.has_component(target, Destroyed):
                continue
            by_mech, origin = not esper.has_component(attacker, Structure), hex_of(attacker)
            card = card_of(attacker) if by_mech else None
            _aim, mounts = return_fire(the(Battle).land, card_of(target), hex_of(target), origin, card)
            if mounts and role_of(target).stance != "passive":
                esper.add_component(target, Firing(attacker if by_mech else origin, mounts, returning=True))
