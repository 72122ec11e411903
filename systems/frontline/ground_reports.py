"""What the report system tells a team of things that stay put: structures, mines, buildings and wrecks.

Each is told in order of place, since the order in which things happened out of sight is a secret.
"""

from collections.abc import Container

import esper
from msgspec.structs import astuple

from components.frontline.base import Mine, Structure
from components.frontline.battle import Battle, Intel, Journal
from components.frontline.events import Blast, Razed, Scarred, Surveyed
from components.frontline.mech import Destroyed
from components.frontline.view import Scar
from systems.frontline.lookout import Lookout
from systems.frontline.mechs import hex_of, seat_of
from systems.frontline.rules.sight import roof_in_sight
from systems.frontline.sensors import victim_of
from systems.frontline.sides import side_of
from systems.frontline.structures import structures
from systems.frontline.wrecks import wreck_of


def sees_structure(lookout: Lookout, journal: Journal, structure: Structure) -> bool:
    """It is the team's own, or in sight, or has just fired at the team, or its side is known to be out."""
    if structure.seat in lookout.seats or side_of(structure.seat).out:
        return True
    for volley in journal.volleys:
        victim = victim_of(volley)
        if victim is not None and seat_of(victim) in lookout.seats and hex_of(volley.attacker) == structure.hex:
            return True
    return lookout.sees(structure.hex)


def tell_structures(lookout: Lookout, journal: Journal, intel: Intel, but: Container[object] = ()) -> None:
    standing = {structure.hex: structure for structure in structures().values()}
    if standing == intel.structures:
        return
    for place in sorted(standing.keys() | intel.structures.keys()):
        known, true = intel.structures.get(place), standing.get(place)
        if known == true or place in but:
            continue
        replaced = known and (true is None or (true.seat, true.kind) != (known.seat, known.kind))
        seen = true and sees_structure(lookout, journal, true)
        if known and replaced and (seen or sees_structure(lookout, journal, known)):
            intel.outbox.append(Razed(intel.structures.pop(place)))
        if true and seen:
            intel.structures[place] = true
            intel.outbox.append(Surveyed(true))


def tell_blasts(lookout: Lookout, journal: Journal, intel: Intel) -> None:
    """A team learns of its own mines' blasts, and of those that it sees or feels. It is not told of links it missed."""
    links = []
    for blown in journal.blasts:
        things = *(track.told for track in intel.tracks.values()), *intel.structures.values()
        felt = any(thing and thing.seat in lookout.seats and thing.hex in blown.hexes for thing in things)
        if felt or blown.seat in lookout.seats or lookout.sees(blown.blast.hex):
            if blown.blast.link not in links:
                links.append(blown.blast.link)
            intel.mines.pop(blown.blast.hex, None)
            intel.outbox.append(Blast(blown.blast.hex, len(links) - 1))


def tell_mines(lookout: Lookout, intel: Intel) -> None:
    """An enemy's mine is found only by a sapper, and is remembered until a sapper or a blast shows that it has gone."""
    lying, known = {mine.hex: mine for _entity, mine in esper.get_component(Mine)}, intel.mines
    if lying == known:
        return
    news = sorted(place for place in lying.keys() | known.keys() if lying.get(place) != known.get(place))
    swept = lookout.swept(news)
    for place in news:
        if place in lying and (place in swept or lying[place].seat in lookout.seats):
            known[place] = lying[place]
        elif place in known and (
            place in swept or known[place].seat in lookout.seats or side_of(known[place].seat).out
        ):
            del known[place]


def tell_scars(lookout: Lookout, battle: Battle, intel: Intel) -> None:
    """Damage to a building becomes known when it comes into sight. One with a contact on its hex must have fallen."""
    for place in sorted(place for place, damage in battle.scars.items() if intel.scars.get(place) != damage):
        trodden = any(track.told and track.told.hex == place for track in intel.tracks.values())
        if trodden or lookout.sees(place, roof_in_sight):
            intel.scars[place] = battle.scars[place]
            intel.outbox.append(Scarred(Scar(place, battle.scars[place])))


def tell_wrecks(lookout: Lookout, battle: Battle, intel: Intel) -> None:
    """A wreck becomes known when it comes into sight, and to its own team at once."""
    fresh = {wreck_of(entity) for entity, _destroyed in esper.get_component(Destroyed)}
    unknown = fresh.union(battle.wrecks).difference(intel.wrecks)
    found = (wreck for wreck in unknown if (wreck in fresh and wreck.seat in lookout.seats) or lookout.sees(wreck.hex))
    intel.wrecks += sorted(found, key=astuple)
