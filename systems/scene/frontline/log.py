"""Puts events into words, as they are shown."""

from collections import deque
from collections.abc import Iterator

import esper

from components.frontline.board import Land
from components.frontline.commands import KICK
from components.frontline.events import Blocked, Ended, Event, Lost, Scarred, Sighted, TurnBegan, Volley, Wrecked
from components.frontline.scene import Ground, Log, Playback
from components.frontline.tables import Part
from components.frontline.view import Unit
from components.language import N_, _, ngettext
from components.scene import Clock
from systems.frontline.rules.land import terrain_at
from systems.world import the

SIDE_NAMES = (N_("Blue"), N_("Orange"), N_("Violet"), N_("Yellow"))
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
        self._waiting: deque[tuple[float, Line]] = deque()

    def process(self) -> None:
        log, playback = the(Log), the(Playback)
        for event, units in playback.started:
            due = playback.free_at if isinstance(event, Volley) else 0
            self._waiting += ((due, line) for line in _lines(the(Ground).land, event, units))
        while self._waiting and self._waiting[0][0] <= the(Clock).played:
            log.lines.append(self._waiting.popleft()[1])
            log.written += 1


def name_of(land: Land, unit: Unit) -> str:
    what = _(land.tables.mechs[unit.card.design].name) if unit.card else _("contact")
    return _("{side} {unit}").format(side=_(SIDE_NAMES[unit.seat]), unit=what)


def _lines(land: Land, event: Event, units: dict[int, Unit]) -> Iterator[Line]:
    match event:
        case TurnBegan(seat, round):
            yield _("Round {round}: {side} to move.").format(round=round, side=_(SIDE_NAMES[seat])), None
        case Sighted(unit):
            for words in _changes(units.get(unit.handle), unit):
                yield words.format(unit=name_of(land, unit)), unit.seat
        case Lost(handle):
            yield _("Lost track of {unit}.").format(unit=name_of(land, units[handle])), units[handle].seat
        case Blocked(handle):
            yield _("{unit} ran into something.").format(unit=name_of(land, units[handle])), units[handle].seat
        case Volley(attacker):
            yield _volley(land, event, units), units[attacker].seat
        case Wrecked(_handle, wreck):
            names = {"side": _(SIDE_NAMES[wreck.seat]), "unit": _(land.tables.mechs[wreck.design].name)}
            yield _("{side} {unit} is destroyed.").format(**names), wreck.seat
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


def _volley(land: Land, volley: Volley, units: dict[int, Unit]) -> str:
    target = volley.target
    victim = name_of(land, units[target]) if isinstance(target, int) else _(terrain_at(land, target).name)
    hits, damage = sum(shot.hit for shot in volley.shots), sum(shot.damage for shot in volley.shots)
    if volley.shots[0].mount == KICK:
        words = _("{unit} kicks {target}: {result}.")
    else:
        words = _("{unit} returns fire: {result}.") if volley.returning else _("{unit} fires at {target}: {result}.")
    result = ngettext("{hits} hit", "{hits} hits", hits).format(hits=hits) if hits else _("no hits")
    if damage:
        result = _("{hits}, {damage} damage").format(hits=result, damage=damage)
    return words.format(unit=name_of(land, units[volley.attacker]), target=victim, result=result)
