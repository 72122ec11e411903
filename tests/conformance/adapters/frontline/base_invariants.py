"""What holds of structures, mines, credits and the score after every step. The match's world is current."""

from components.frontline.base import Base, Mine, Relay, Structure
from components.frontline.battle import Battle
from components.frontline.events import Delivered, TurnBegan
from components.match import REFEREE
from systems.frontline.rules.bases import income, price
from systems.frontline.rules.land import is_open
from systems.frontline.rules.moving import walls_of
from systems.world import each, the
from tests.conformance.adapters.frontline.sight import eyes_of, is_seen, is_swept
from tests.systems.frontline.kit import heard


def check_bases(match, before):
    truth = match.view(REFEREE)
    lists = {Structure: truth.structures, Mine: truth.mines, Relay: truth.relays, Base: truth.bases}
    for kind, listed in lists.items():
        assert len(each(kind)) == len(listed) and {thing for _entity, thing in each(kind)} == set(listed)
        assert not any(thing.seat in truth.out for thing in listed), "a side that is out left something behind"
    _check_field(match.briefing, truth)
    for seat in range(len(match.briefing.teams)):
        _check_knowledge(match.briefing, match.view(seat), truth, before[seat].view if before else None)
    if before:
        _check_accounts(match, before[REFEREE].view, truth)


def _check_field(briefing, truth):
    land, teams, tables = the(Battle).land, briefing.teams, briefing.tables
    for structure in truth.structures:
        assert 0 < structure.points <= tables.structures[structure.kind].points
        assert is_open(land, structure.hex) and structure.hex not in briefing.board.relays
    walls, mines = walls_of(land, truth.structures), {mine.hex: teams[mine.seat] for mine in truth.mines}
    for unit in truth.units:
        assert unit.hex not in walls and unit.seat not in truth.out
        assert truth.outcome or mines.get(unit.hex, teams[unit.seat]) == teams[unit.seat], "a mine has not gone off"
    if briefing.bases and not truth.outcome:
        commanded = {each.seat for each in truth.structures if each.kind == tables.rules.bases.headquarters}
        assert commanded == set(range(len(teams))) - set(truth.out) and commanded.issuperset(truth.to_move)


def _check_knowledge(briefing, view, truth, earlier):
    teams, team = briefing.teams, briefing.teams[view.seat]
    eyes = eyes_of(team)
    assert (view.relays, view.scores, view.out) == (truth.relays, truth.scores, truth.out)
    assert view.bases == tuple(base for base in truth.bases if teams[base.seat] == team)
    for known, true, in_reach in ((view.structures, truth.structures, is_seen), (view.mines, truth.mines, is_swept)):
        for mistake in set(known) ^ set(true):
            assert not (truth.outcome or teams[mistake.seat] == team or mistake.seat in truth.out)
            assert not in_reach(eyes, mistake.hex)
    if earlier and not truth.outcome and any(teams[mine.seat] != team for mine in {*view.mines} - {*earlier.mines}):
        cards = (unit.card for unit in (*earlier.units, *view.units) if teams[unit.seat] == team)
        assert any(briefing.tables.mechs[card.design].finds for card in cards), "only a sapper finds mines"


def _check_accounts(match, earlier, truth):
    """A side's credits and queue together change only by its income and by what is delivered."""
    tables = match.briefing.tables

    def worth(base):
        return base.credits + sum(price(tables, job.kind) for job in base.queue)

    had = {base.seat: worth(base) for base in earlier.bases}
    for base in truth.bases:
        turns = sum(event.seat == base.seat for event in heard(match, REFEREE, TurnBegan))
        paid = turns * income(tables, base.seat, earlier.structures, truth.relays)
        spent = sum(price(tables, event.kind) for event in heard(match, REFEREE, Delivered) if event.seat == base.seat)
        assert worth(base) == had[base.seat] + paid - spent
        assert base.credits >= 0 and len(base.queue) <= tables.rules.bases.queue
    for seat, (then, now) in enumerate(zip(earlier.scores, truth.scores, strict=True)):
        assert then <= now <= then + len(truth.relays) * (seat in earlier.to_move)
