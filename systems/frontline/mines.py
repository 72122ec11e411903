import esper

from components.frontline.base import Mine
from components.frontline.battle import Battle, Blown, Journal
from components.frontline.board import Hex
from components.frontline.events import Blast, Wound
from components.frontline.mech import Place
from systems.frontline.harm import batter, wound
from systems.frontline.mechs import halt, team_of
from systems.frontline.rules.body import LEGS
from systems.frontline.rules.mines import blast_of
from systems.frontline.rules.moving import walls_of
from systems.frontline.sides import side_of
from systems.frontline.structures import structures
from systems.world import each, the


class MineSystem(esper.Processor):
    """Sets off each mine that an enemy stands on, and every mine that a blast reaches. Blasts hurt friends too."""

    def process(self) -> None:
        trodden = trodden_mines()
        if not trodden:
            return
        land = the(Battle).land  # as it was, so that the order of a chain's blasts does not matter
        walls, mechs = walls_of(land, structures().values()), {place.hex: mech for mech, place in each(Place)}
        unexploded = {mine.hex: (entity, mine) for entity, mine in each(Mine)}
        for place in trodden:
            halt(mechs[place])
        link, due = 0, trodden
        while due:
            reached: set[Hex] = set()
            for entity, mine in [unexploded.pop(place) for place in due]:
                esper.delete_entity(entity, immediate=True)
                blast = blast_of(land, mine.hex, walls)
                _strike(mine, blast, mechs)
                the(Journal).blasts.append(Blown(Blast(mine.hex, link), mine.seat, tuple(blast)))
                reached.update(blast)
            link, due = link + 1, sorted(reached & unexploded.keys())


def trodden_mines() -> list[Hex]:
    mines, teams = {mine.hex: mine for _entity, mine in esper.get_component(Mine)}, the(Battle).briefing.teams
    under = ((mech, place.hex) for mech, place in esper.get_component(Place) if place.hex in mines)
    return sorted(place for mech, place in under if team_of(mech) != teams[mines[place].seat])


def _strike(mine: Mine, blast: dict[Hex, int], mechs: dict[Hex, int]) -> None:
    """A mech takes it half on each leg."""
    for place, damage in blast.items():
        batter(place, damage)
        if place in mechs:
            wound(mechs[place], map(Wound, LEGS, (damage - damage // 2, damage // 2), strict=True))
            if team_of(mechs[place]) != the(Battle).briefing.teams[mine.seat]:
                side_of(mine.seat).damage += damage
