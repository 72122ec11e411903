"""What the report system tells a team of things that stay put: structures, mines, buildings and wrecks."""

from collections.abc import Callable, Container, Iterable

import esper
from msgspec.structs import astuple

from components.frontline.base import Mine, Structure
from components.frontline.battle import Battle, Intel, Journal
from components.frontline.board import Hex, Land
from components.frontline.events import Blast, Razed, Scarred, Surveyed
from components.frontline.view import Scar
from systems.frontline.mechs import hex_of, team_of
from systems.frontline.rules.hexes import distance
from systems.frontline.rules.sight import in_sight, roof_in_sight
from systems.frontline.sensors import sees_all, victim_of, watchers
from systems.frontline.sides import side_of
from systems.frontline.structures import structures


def sees_structure(battle: Battle, journal: Journal, intel: Intel, structure: Structure) -> bool:
    """It is the team's own, or in sight, or has just fired at the team, or its side is known to be out."""
    if battle.briefing.teams[structure.seat] == intel.team or side_of(structure.seat).out:
        return True
    for volley in journal.volleys:
        victim = victim_of(volley)
        if victim is not None and team_of(victim) == intel.team and hex_of(volley.attacker) == structure.hex:
            return True
    return bool(in_view(battle, intel, [structure.hex], in_sight))


def tell_structures(battle: Battle, journal: Journal, intel: Intel, but: Container[object] = ()) -> None:
    standing = {structure.hex: structure for structure in structures().values()}
    if standing == intel.structures:
        return
    for place in sorted(standing.keys() | intel.structures.keys()):
        known, true = intel.structures.get(place), standing.get(place)
        if known == true or place in but:
            continue
        replaced = known and (true is None or (true.seat, true.kind) != (known.seat, known.kind))
        seen = true and sees_structure(battle, journal, intel, true)
        if known and replaced and (seen or sees_structure(battle, journal, intel, known)):
            intel.outbox.append(Razed(intel.structures.pop(place)))
        if true and seen:
            intel.structures[place] = true
            intel.outbox.append(Surveyed(true))


def tell_blasts(battle: Battle, journal: Journal, intel: Intel) -> None:
    """A team learns of its own mines' blasts, and of those that it sees or feels. It is not told of links it missed."""
    teams, links = battle.briefing.teams, []
    for blown in journal.blasts:
        own = [track.told.hex for track in intel.tracks.values() if track.told and teams[track.told.seat] == intel.team]
        felt = teams[blown.seat] == intel.team or not set(own).isdisjoint(blown.hexes)
        if felt or in_view(battle, intel, [blown.blast.hex], in_sight):
            if blown.blast.link not in links:
                links.append(blown.blast.link)
            intel.mines.pop(blown.blast.hex, None)
            intel.outbox.append(Blast(blown.blast.hex, len(links) - 1))


def tell_mines(battle: Battle, intel: Intel) -> None:
    """An enemy's mine is found only by a sapper, and is remembered until a sapper or a blast shows that it has gone."""
    lying = {mine.hex: mine for _entity, mine in esper.get_component(Mine)}
    if lying == intel.mines:
        return
    sappers = [eye for eye in watchers(battle, intel.team) if eye.finds]
    for place in lying.keys() | intel.mines.keys():
        owners = [mine.seat for mine in (lying.get(place), intel.mines.get(place)) if mine]
        swept = sees_all(battle, intel) or any(distance(eye.hex, place) <= eye.finds for eye in sappers)
        if swept or any(battle.briefing.teams[seat] == intel.team or side_of(seat).out for seat in owners):
            intel.mines.pop(place, None)
            if place in lying and (swept or battle.briefing.teams[lying[place].seat] == intel.team):
                intel.mines[place] = lying[place]


def tell_ground(battle: Battle, intel: Intel) -> None:
    """Damaged buildings and wrecks become known when they come into sight, and are remembered."""
    news = {place for place, damage in battle.scars.items() if intel.scars.get(place) != damage}
    trodden = news & {track.told.hex for track in intel.tracks.values() if track.told}  # so it must have fallen
    for place in sorted(trodden.union(in_view(battle, intel, news, roof_in_sight))):
        intel.scars[place] = battle.scars[place]
        intel.outbox.append(Scarred(Scar(place, battle.scars[place])))
    unknown = sorted((wreck for wreck in battle.wrecks if wreck not in intel.wrecks), key=astuple)
    for place in in_view(battle, intel, [wreck.hex for wreck in unknown], in_sight):
        intel.wrecks += (wreck for wreck in unknown if wreck.hex == place)


def in_view(
    battle: Battle, intel: Intel, places: Iterable[Hex], sees: Callable[[Land, Hex, int, Hex], bool]
) -> list[Hex]:
    """Sorted by place, since the order in which things happened out of sight is a secret."""
    places = sorted(set(places))
    if not places or sees_all(battle, intel):
        return places
    eyes = watchers(battle, intel.team)
    return [place for place in places if any(sees(battle.land, eye.hex, eye.sight, place) for eye in eyes)]
