"""The one exit for events: each team is told only of what it tracks or has in sight."""

from collections.abc import Callable, Iterable

import esper
from msgspec.structs import astuple

from components.frontline.battle import Battle, Fired, Intel, Journal, Track
from components.frontline.board import Hex, Land
from components.frontline.events import Blocked, Lost, Scarred, Shot, Sighted, Volley, Wrecked
from components.frontline.mech import Destroyed, Place
from components.frontline.view import Ghost, Scar, Unit
from components.match import REFEREE
from systems.frontline.mechs import card_of, hex_of, is_moving, seat_of, team_of
from systems.frontline.rules.hexes import distance
from systems.frontline.rules.sight import in_sight, roof_in_sight
from systems.frontline.sensors import sees_all, watchers
from systems.frontline.wrecks import wreck_of

SAME_CONTACT = 4  # hexes; a new contact this near a last-seen mark replaces it


class ReportSystem(esper.Processor):
    """Turns the beat's journal into each team's events."""

    def process(self) -> None:
        ((entity, (battle, journal)),) = esper.get_components(Battle, Journal)
        for _entity, intel in esper.get_component(Intel):
            _report(battle, journal, intel)
        esper.add_component(entity, Journal())


def _report(battle: Battle, journal: Journal, intel: Intel) -> None:
    struck = {volley.target for volley in journal.volleys}
    for entity, track in intel.tracks.items():
        if entity not in struck and not track.lost and (track.identified or not is_moving(entity)):
            _tell_of(intel, entity, track, entity in journal.changed)
    for entity in journal.blocked:
        if intel.team in (team_of(entity), REFEREE):
            intel.outbox.append(Blocked(intel.tracks[entity].handle))
    for volley in journal.volleys:
        _tell_volley(battle, intel, volley)
    for entity, track in list(intel.tracks.items()):
        if track.told and esper.has_component(entity, Destroyed):
            intel.wrecks.append(wreck_of(entity))
            intel.outbox.append(Wrecked(intel.tracks.pop(entity).handle, intel.wrecks[-1]))
        elif track.told and track.lost:
            if esper.has_component(entity, Place):  # a side that has withdrawn leaves no marks
                intel.ghosts.append(Ghost(track.told.seat, track.told.hex, battle.round))
            intel.outbox.append(Lost(intel.tracks.pop(entity).handle))
        elif esper.has_component(entity, Destroyed):
            del intel.tracks[entity]
        elif entity in struck:
            _tell_of(intel, entity, track, changed=True)
    _tell_ground(battle, intel)
    intel.outbox += journal.public
    fading = battle.round - battle.land.tables.rules.ghost_rounds
    intel.ghosts = [ghost for ghost in intel.ghosts if ghost.round >= fading]


def _tell_of(intel: Intel, entity: int, track: Track, changed: bool) -> None:
    told = track.told
    if told and not changed and track.identified == (told.card is not None):
        return
    unit = track.told = Unit(
        track.handle, seat_of(entity), hex_of(entity), card_of(entity) if track.identified else None
    )
    if unit == told:
        return
    if told is None:
        near = [
            ghost for ghost in intel.ghosts if ghost.seat == unit.seat and distance(ghost.hex, unit.hex) <= SAME_CONTACT
        ]
        if near:
            intel.ghosts.remove(near[-1])
    intel.outbox.append(Sighted(unit))


def _tell_volley(battle: Battle, intel: Intel, volley: Fired) -> None:
    attacker, shots = intel.tracks.get(volley.attacker), volley.shots
    if not (attacker and attacker.told and attacker.told.card):
        return
    target: int | Hex
    if isinstance(volley.target, int):
        track = intel.tracks.get(volley.target)
        if not (track and track.told):
            return
        if not track.identified and not esper.has_component(volley.target, Destroyed):
            shots = tuple(Shot(shot.mount, shot.hit) for shot in shots)
        target = track.handle
    elif team_of(volley.attacker) == intel.team or _in_view(battle, intel, [volley.target], roof_in_sight):
        target = volley.target
    else:
        return
    intel.outbox.append(Volley(attacker.handle, target, shots, volley.returning))


def _tell_ground(battle: Battle, intel: Intel) -> None:
    """Damaged buildings and wrecks become known when they come into sight, and are remembered."""
    news = {place for place, damage in battle.scars.items() if intel.scars.get(place) != damage}
    trodden = news & {track.told.hex for track in intel.tracks.values() if track.told}  # so it must have fallen
    for place in sorted(trodden.union(_in_view(battle, intel, news, roof_in_sight))):
        intel.scars[place] = battle.scars[place]
        intel.outbox.append(Scarred(Scar(place, battle.scars[place])))
    unknown = sorted((wreck for wreck in battle.wrecks if wreck not in intel.wrecks), key=astuple)
    for place in _in_view(battle, intel, [wreck.hex for wreck in unknown], in_sight):
        intel.wrecks += (wreck for wreck in unknown if wreck.hex == place)


def _in_view(
    battle: Battle, intel: Intel, places: Iterable[Hex], sees: Callable[[Land, Hex, int, Hex], bool]
) -> list[Hex]:
    """Sorted by place, since the order in which things happened out of sight is a secret."""
    places = sorted(set(places))
    if not places or sees_all(battle, intel):
        return places
    eyes = watchers(battle, intel.team)
    return [place for place in places if any(sees(battle.land, eye.hex, eye.sight, place) for eye in eyes)]
