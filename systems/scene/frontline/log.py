"""Puts events into words, as they are shown."""

from collections import deque
from collections.abc import Iterator
from functools import partial

import esper

from components.frontline.board import Land
from components.frontline.commands import KICK
from components.frontline.events import (
    Blast,
    Blocked,
    Captured,
    Delivered,
    Ended,
    Event,
    Lost,
    Razed,
    Repaired,
    Retreated,
    Sapped,
    Scarred,
    Sighted,
    Surveyed,
    TurnBegan,
    Volley,
    Wrecked,
)
from components.frontline.scene import Ground, Knowledge, Names, Playback, Things
from components.frontline.tables import Part
from components.frontline.view import Unit
from components.language import N_, _, ngettext
from components.link import Telling
from components.match import SIDE_NAMES
from components.scene import Clock
from systems.frontline.rules.land import as_built
from systems.scene.frontline.names import name_of
from systems.scene.frontline.planning import is_enemy
from systems.scene.logbook import write_log
from systems.world import the

PART_NAMES = (
    N_("head"),
    N_("centre torso"),
    N_("left torso"),
    N_("right torso"),
    N_("left arm"),
    N_("right arm"),
    N_("left leg"),
    N_("right leg"),
)
Line = tuple[str, int | None]


class LogSystem(esper.Processor):
    """A volley's line waits until its shots have landed."""

    def __init__(self) -> None:
        self._waiting: deque[tuple[float, Telling]] = deque()

    def process(self) -> None:
        playback = the(Playback)
        for event, units in playback.started:
            due = playback.free_at if isinstance(event, Volley) else 0
            self._waiting.append((due, partial(_lines, the(Ground).land, playback.names, event, units)))
        while self._waiting and self._waiting[0][0] <= the(Clock).played:
            write_log(self._waiting.popleft()[1])


def _lines(land: Land, names: Names, event: Event, units: Things) -> Iterator[Line]:
    called = partial(name_of, land, names=names)
    match event:
        case TurnBegan(seat, round):
            yield _("Round {round}: {side} to move.").format(round=round, side=_(SIDE_NAMES[seat])), None
        case Sighted(unit):
            old = units.get(unit.handle)
            news = isinstance(old, Unit) or is_enemy(the(Knowledge), unit)
            for words in _changes(old if isinstance(old, Unit) else None, unit) if news else ():
                yield words.format(unit=called(unit)), unit.seat
        case Lost(handle) if is_enemy(the(Knowledge), units[handle]):
            yield _("Lost track of {unit}.").format(unit=called(units[handle])), units[handle].seat
        case Blocked(handle):
            yield _("{unit} ran into something.").format(unit=called(units[handle])), units[handle].seat
        case Volley(attacker):
            yield _volley(land, names, event, units), units[attacker].seat
        case Wrecked(handle, wreck):
            yield _("{unit} is destroyed.").format(unit=called(wreck, handle=handle)), wreck.seat
        case Razed(thing):
            yield _("{unit} is destroyed.").format(unit=called(thing)), thing.seat
        case Surveyed(structure) if structure.hex not in units and is_enemy(the(Knowledge), structure):
            yield _("{unit} sighted.").format(unit=called(structure)), structure.seat
        case Delivered(seat):
            yield _("{unit} is ready.").format(unit=called(event)), seat
        case Repaired(handle, points):
            words = ngettext("{unit} regains {count} point.", "{unit} regains {count} points.", points)
            yield words.format(unit=called(units[handle]), count=points), units[handle].seat
        case Sapped(handle, _, laid):
            words = _("{unit} lays a mine.") if laid else _("{unit} clears a mine.")
            yield words.format(unit=called(units[handle])), units[handle].seat
        case Blast(_, link):
            yield _("The blast sets off another mine.") if link else _("A mine goes off."), None
        case Captured(relay) if relay.seat is not None:
            yield _("{side} takes a relay.").format(side=_(SIDE_NAMES[relay.seat])), relay.seat
        case Retreated(seat):
            yield _("{side} is out of the fight.").format(side=_(SIDE_NAMES[seat])), seat
        case Scarred(scar) if scar.hex in land.fallen:
            yield _("A building has fallen."), None
        case Ended(outcome):
            yield _(outcome.reason), None


def _changes(old: Unit | None, new: Unit) -> Iterator[str]:
    if new.card is None:
        if old is None:
            yield _("New {unit}.")
    elif old is None or old.card is None:
        yield _("{unit} identified.")
    else:
        for part in Part:
            if old.card.body.structure[part] and not new.card.body.structure[part]:
                yield _("{unit} loses its {part}.").format(unit="{unit}", part=_(PART_NAMES[part]))
        if new.card.heat.shutdown != old.card.heat.shutdown:
            yield _("{unit} overheats and shuts down.") if new.card.heat.shutdown else _("{unit} restarts.")


def _volley(land: Land, names: Names, volley: Volley, units: Things) -> str:
    called, target = partial(name_of, land, names=names), volley.target
    victim = called(units[target]) if isinstance(target, int) or target in units else _(as_built(land, target).name)
    hits, damage = sum(shot.hit for shot in volley.shots), sum(shot.damage for shot in volley.shots)
    if volley.shots[0].mount == KICK:
        words = _("{unit} kicks {target}: {result}.")
    else:
        words = _("{unit} returns fire: {result}.") if volley.returning else _("{unit} fires at {target}: {result}.")
    result = ngettext("{hits} hit", "{hits} hits", hits).format(hits=hits) if hits else _("no hits")
    if damage:
        result = ngettext("{hits}, {damage} damage", "{hits}, {damage} damage", damage).format(
            hits=result, damage=damage
        )
    return words.format(unit=called(units[volley.attacker]), target=victim, result=result)
