"""Faults planted in the real systems, to show that the secrecy tests can fail."""

import builtins

from msgspec.structs import replace

from components.common import Dice
from components.frontline.battle import Battle
from components.frontline.view import Unit
from components.match import REFEREE, Update
from game.ai.frontline.random import RandomBot
from systems.frontline import reports, ruleset, sensors
from systems.frontline.lookout import Lookout
from systems.frontline.mechs import card_of
from systems.frontline.rules.orders import check, legal_commands
from systems.frontline.structures import structures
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


_detect, _tell_volley, _tell_of = Lookout.detect, reports._tell_volley, reports._tell_of
_tell_structures = reports.tell_structures


def _tell_wounds(lookout, journal, intel, volley):
    told = len(intel.outbox)
    _tell_volley(lookout, journal, intel, volley)
    intel.outbox[told:] = [replace(event, shots=volley.shots) for event in intel.outbox[told:]]


def _unmask_decoys(intel, entity, track, changed):
    track.identified |= card_of(entity).design == "decoy"
    _tell_of(intel, entity, track, changed)


def _keep_damage_fresh(lookout, journal, intel, but=()):
    _tell_structures(lookout, journal, intel, but)
    intel.structures.update({each.hex: each for each in structures().values() if each.kind == "hq"})


def _tell_deliveries(_battle, journal, intel):
    intel.outbox += journal.delivered


def _all_seeing(name):
    """One part of the report is made as if there were no fog."""
    tell = getattr(reports, name)
    return _plant(reports, name, lambda _lookout, *rest, **but: tell(Lookout(the(Battle), REFEREE), *rest, **but))


def _in_views(change):
    return _plant(ruleset, "view_of", lambda seat: change(view_of(seat), view_of(REFEREE)))


def _in_legal_commands(change):
    return _plant(ruleset, "legal_commands", lambda b, land, v: legal_commands(b, land, change(v, view_of(REFEREE))))


def _with_rivals_books(view, truth, **blanked):
    return replace(view, bases=(*view.bases, *(replace(b, **blanked) for b in truth.bases if b not in view.bases)))


PUBLIC_LEAKS = {
    "credits and queues": lambda told, truth: Update(told.events, replace(told.view, bases=truth.view.bases)),
    "mines": lambda told, truth: Update(told.events, replace(told.view, mines=truth.view.mines)),
    "every event": lambda told, truth: Update(truth.events, told.view),
}
LEAKS = {
    "sensors reach everywhere": _plant(Lookout, "detect", lambda *where: (True, _detect(*where)[1])),
    "contacts are identified": _plant(Lookout, "detect", lambda *where: (_detect(*where)[0],) * 2),
    "a decoy is told from a mech": _plant(reports, "_tell_of", _unmask_decoys),
    "handles follow entity ids": _plant(sensors, "sorted", lambda found: sorted(found, key=lambda each: each[2])),
    "a contact's wounds are told": _plant(reports, "_tell_volley", _tell_wounds),
    "all damage to buildings is told": _all_seeing("tell_scars"),
    "all wrecks are shown": _all_seeing("tell_wrecks"),
    "all structures are shown": _all_seeing("tell_structures"),
    "all mines are shown": _all_seeing("tell_mines"),
    "all blasts are heard": _all_seeing("tell_blasts"),
    "an unseen turret's shots are told": _plant(reports, "sees_structure", lambda *_which: True),
    "a headquarters' damage is public": _plant(reports, "tell_structures", _keep_damage_fresh),
    "the enemy's deliveries are told": _plant(reports, "_tell_own_news", _tell_deliveries),
    "the enemy's credits are shown": _in_views(lambda view, truth: _with_rivals_books(view, truth, queue=())),
    "the enemy's queue is shown": _in_views(lambda view, truth: _with_rivals_books(view, truth, credits=0)),
    "refusals know the unseen": _plant(ruleset, "check", lambda b, land, v, c: check(b, land, _with_unseen(v), c)),
    "legal commands know the unseen": _in_legal_commands(lambda view, _truth: _with_unseen(view)),
    "legal commands know the mines": _in_legal_commands(lambda view, truth: replace(view, mines=truth.mines)),
    "a bot reads the seed": _plant(RandomBot, "decide", _peek),
}
