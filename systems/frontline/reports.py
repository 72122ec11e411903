"""The one exit for events: each team is told only of what it tracks or has in sight."""

import esper

from components.frontline.base import Structure
from components.frontline.battle import Battle, Fired, Intel, Journal, Track
from components.frontline.board import Hex
from components.frontline.events import Blocked, Lost, Repaired, Sapped, Shot, Sighted, Volley, Wrecked
from components.frontline.mech import Destroyed, Place
from components.frontline.view import Ghost, Unit
from components.match import REFEREE
from systems.frontline.ground_reports import (
    sees_structure,
    tell_blasts,
    tell_mines,
    tell_scars,
    tell_structures,
    tell_wrecks,
)
from systems.frontline.lookout import Lookout
from systems.frontline.mechs import card_of, hex_of, is_moving, seat_of, team_of
from systems.frontline.rules.hexes import distance
from systems.frontline.rules.sight import roof_in_sight
from systems.frontline.sensors import victim_of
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
    """Things are shown where they stand, then the shots and blasts, and only then the harm that these did."""
    lookout, struck = Lookout(battle, intel.team), _struck(journal)
    for entity, track in intel.tracks.items():
        if not (track.lost or _is_held_back(entity, track, struck)):
            _tell_of(intel, entity, track, entity in journal.changed)
    tell_structures(lookout, journal, intel, but=struck)
    _tell_own_news(battle, journal, intel)
    tell_blasts(lookout, journal, intel)
    for volley in journal.volleys:
        _tell_volley(lookout, journal, intel, volley)
    _tell_fates(battle, intel, struck)
    if struck:
        tell_structures(lookout, journal, intel)
    tell_mines(lookout, intel)
    tell_scars(lookout, battle, intel)
    tell_wrecks(lookout, battle, intel)
    intel.outbox += journal.public
    fading = battle.round - battle.land.tables.rules.ghost_rounds
    intel.ghosts = [ghost for ghost in intel.ghosts if ghost.round >= fading]


def _struck(journal: Journal) -> set[int | Hex]:
    """The mechs and hexes that were shot at or caught in a blast."""
    blown = {place for each in journal.blasts for place in each.hexes}
    caught = [mech for mech, place in esper.get_component(Place) if place.hex in blown] if blown else []
    return {*(volley.target for volley in journal.volleys), *blown, *caught}


def _is_held_back(entity: int, track: Track, struck: set[int | Hex]) -> bool:
    """A contact is shown when it stops, and a mech's damage after its cause, unless the mech is new to the team."""
    if not track.identified:
        return is_moving(entity)
    return entity in struck and (track.told is not None or esper.has_component(entity, Destroyed))


def _tell_fates(battle: Battle, intel: Intel, struck: set[int | Hex]) -> None:
    """A contact that dies after it has passed out of reach is only lost."""
    for entity, track in list(intel.tracks.items()):
        if track.lost:
            del intel.tracks[entity]
            if track.told:
                intel.outbox.append(Lost(track.handle))
            if track.told and esper.has_component(entity, Place):  # a side that has withdrawn leaves no marks
                intel.ghosts.append(Ghost(track.told.seat, track.told.hex, battle.round))
        elif esper.has_component(entity, Destroyed):
            del intel.tracks[entity]
            if track.told:
                intel.wrecks.append(wreck_of(entity))
                intel.outbox.append(Wrecked(track.handle, intel.wrecks[-1]))
        elif entity in struck:
            _tell_of(intel, entity, track, changed=True)


def _tell_own_news(battle: Battle, journal: Journal, intel: Intel) -> None:
    def own(seat: int) -> bool:
        return intel.team in (battle.briefing.teams[seat], REFEREE)

    tracks, outbox = intel.tracks, intel.outbox
    outbox += (Blocked(tracks[mech].handle) for mech in journal.blocked if own(seat_of(mech)))
    outbox += (Sapped(tracks[mech].handle, place, laid) for mech, place, laid in journal.sapped if own(seat_of(mech)))
    outbox += (Repaired(tracks[mech].handle, points) for mech, points in journal.repaired if own(seat_of(mech)))
    outbox += (delivery for delivery in journal.delivered if own(delivery.seat))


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


def _tell_volley(lookout: Lookout, journal: Journal, intel: Intel, volley: Fired) -> None:
    attacker: int | Hex
    shots, firer, victim = volley.shots, intel.tracks.get(volley.attacker), victim_of(volley)
    if firer and firer.told and firer.told.card:
        attacker = firer.handle
    elif (turret := esper.try_component(volley.attacker, Structure)) and sees_structure(lookout, journal, turret):
        attacker = turret.hex
    else:
        return
    target: int | Hex
    if isinstance(volley.target, int):
        track = intel.tracks.get(volley.target)
        if not (track and track.told):
            return
        if not track.identified and not esper.has_component(volley.target, Destroyed):
            shots = tuple(Shot(shot.mount, shot.hit) for shot in shots)
        target = track.handle
    elif intel.team in (team_of(volley.attacker), victim and team_of(victim)) or lookout.sees(
        volley.target, roof_in_sight
    ):
        target = volley.target
    else:
        return
    intel.outbox.append(Volley(attacker, target, shots, volley.returning))
