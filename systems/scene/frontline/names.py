"""What mechs are called: by their own name in a campaign's company, and otherwise by design. Namesakes are numbered."""

from collections.abc import Iterable
from itertools import count

import esper
from msgspec.structs import replace

from components.frontline.base import Structure
from components.frontline.board import Land
from components.frontline.events import Delivered, Lost, Sighted
from components.frontline.scene import Knowledge, Name, Names, Playback
from components.frontline.view import Unit, Wreck
from components.language import _
from components.match import SIDE_NAMES
from systems.frontline.rules.bases import row_of
from systems.world import the


class NamingSystem(esper.Processor):
    """A mech keeps its number. That of a lost contact is free again, since nobody knows which one comes back."""

    def __init__(self) -> None:
        self._lost: set[int] = set()

    def process(self) -> None:
        playback = the(Playback)
        for event, things in playback.started:
            self._name(thing for thing in things.values() if isinstance(thing, Unit))
            match event:
                case Sighted(unit):
                    self._name([unit])
                case Lost(handle):
                    self._lost.add(handle)
        self._name(playback.shown.units)

    def _name(self, units: Iterable[Unit]) -> None:
        playback = the(Playback)
        for unit in units:
            if unit.card and unit.handle not in playback.names:
                own = _callsign(unit.handle)
                name = Name(unit.seat, own or the(Knowledge).land.tables.mechs[unit.card.design].name, bool(own))
                namesakes = {
                    handle: replace(other, number=other.number or 1)
                    for handle, other in playback.names.items()
                    if replace(other, number=0) == name and handle not in self._lost
                }
                taken = {other.number for other in namesakes.values()}
                number = next(number for number in count(1) if number not in taken) if taken else 0
                playback.names = {**playback.names, **namesakes, unit.handle: replace(name, number=number)}


def _callsign(handle: int) -> str:
    known = the(Knowledge)
    sortie = known.briefing.mission and known.briefing.mission.sortie
    names = dict(enumerate((mech.name for mech in sortie.fielded), 1)) if sortie else {}
    postings = (*the(Playback).shown.postings, *known.view.postings)
    return next((names.get(each.role.slot, "") for each in postings if each.handle == handle), "")


def _worded(name: Name) -> str:
    return f"{_(name.words)} {name.number}" if name.number else _(name.words)


def mech_name(handle: int, design: str) -> str:
    """Without its side. Until the screen has caught up with a mech, it goes by the name of its `design`."""
    return _worded(name) if (name := the(Playback).names.get(handle)) else _(design)


def name_of(
    land: Land, thing: Unit | Structure | Wreck | Delivered, names: Names | None = None, handle: int = -1
) -> str:
    """With its side, unless it has a name of its own. A wreck needs the `handle` that it had."""
    if isinstance(thing, Unit):
        key, handle = thing.card and thing.card.design, thing.handle
    else:
        key = thing.design if isinstance(thing, Wreck) else thing.kind
    name = names.get(handle) if key and names else None
    what = _worded(name) if name else _(row_of(land.tables, key).name) if key else _("contact")
    return what if name and name.own else _("{side} {unit}").format(side=_(SIDE_NAMES[thing.seat]), unit=what)
