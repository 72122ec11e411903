"""Faults planted in the real systems, to show that the secrecy tests can fail."""

import builtins

from msgspec.structs import replace

from components.common import Dice
from components.frontline.view import Unit
from components.match import REFEREE
from game.ai.frontline.random import RandomBot
from systems.frontline import reports, ruleset, sensors
from systems.frontline.rules.orders import check, legal_commands
from systems.frontline.views import view_of
from systems.world import the


def _with_unseen(view):
    known = {unit.hex for unit in view.units}
    hidden = (Unit(-9, unit.seat, unit.hex, None) for unit in view_of(REFEREE).units if unit.hex not in known)
    return replace(view, units=(*view.units, *hidden))


def _plant(owner, name, fault):
    return lambda monkeypatch: monkeypatch.setattr(owner, name, fault, raising=name not in vars(builtins))


def _peek(bot, view):
    legal = legal_commands(bot._briefing, bot._land, view)
    return legal[the(Dice).seed % len(legal)]


_detect, _tell_volley = sensors._detect, reports._tell_volley


def _tell_wounds(battle, intel, volley):
    told = len(intel.outbox)
    _tell_volley(battle, intel, volley)
    intel.outbox[told:] = [replace(event, shots=volley.shots) for event in intel.outbox[told:]]


LEAKS = {
    "sensors reach everywhere": _plant(sensors, "_detect", lambda *where: (True, _detect(*where)[1])),
    "contacts are identified": _plant(sensors, "_detect", lambda *where: (_detect(*where)[0],) * 2),
    "handles follow entity ids": _plant(sensors, "sorted", lambda found: sorted(found, key=lambda each: each[2])),
    "a contact's wounds are told": _plant(reports, "_tell_volley", _tell_wounds),
    "all damage to buildings is told": _plant(reports, "roof_in_sight", lambda *_where: True),
    "all wrecks are shown": _plant(reports, "in_sight", lambda *_where: True),
    "refusals know the unseen": _plant(ruleset, "check", lambda b, land, v, c: check(b, land, _with_unseen(v), c)),
    "legal commands know the unseen": _plant(
        ruleset, "legal_commands", lambda briefing, land, view: legal_commands(briefing, land, _with_unseen(view))
    ),
    "a bot reads the seed": _plant(RandomBot, "decide", _peek),
}
