"""What holds after every step of any match."""

from collections import Counter

import esper

from components.blast.arena import PITS, SOLID
from components.blast.events import BombLost, Exploded, Planted, Wrecked
from components.blast.game import Game
from components.blast.tables import CELL
from components.blast.things import ALOFT, Flame, Kick, PickUp
from components.blast.view import Phase
from components.match import REFEREE
from game.blast.record_checks import check_state, check_updates
from systems.world import the
from tests.systems.blast.kit import every, only


def check(match, before):
    """`before` holds the updates of the step before, if there was one."""
    update = match.updates[REFEREE]
    view, was = update.view, before.get(REFEREE, update).view
    check_state(match.briefing, match.snapshot())
    check_updates(match.briefing, was, [update] if before else [])
    with match.world:
        for kind, index in ((Flame, the(Game).flames), (PickUp, the(Game).pickups)):
            assert index == {thing.cell: entity for entity, thing in esper.get_component(kind)}
        assert not every(Kick)
    cells = [bomb.cell for bomb, _motion in view.bombs if bomb.cell != ALOFT]
    assert len(set(cells)) == len(cells), "two bombs share a cell"
    burning = {flame.cell for flame in view.flames if view.phase is Phase.FIGHT}
    out = Counter(bomb.seat for bomb, _motion in view.bombs)
    for seat, (body, gear) in enumerate(zip(view.bodies, view.gear, strict=True)):
        assert out[seat] <= gear.bombs, "more bombs out than in stock"
        assert not body or view.ground[body.cell] not in SOLID + PITS, "a mech is in a wall, a crate or a hole"
        assert not body or body.cell not in burning or view.tick < gear.safe_until, "a mech stands in a flame"
    if before and view.round == was.round:
        _check_change(match.briefing.tables, was, view, update.events)


def _check_change(tables, was, view, events):
    if view.phase is Phase.FIGHT:
        gained = len(only(Planted, events)) - len(only(Exploded | BombLost, events))
        assert len(view.bombs) == len(was.bombs) + gained, "a bomb came or went untold"
    fallen = [seat for seat, body in enumerate(view.bodies) if was.bodies[seat] and not body]
    assert fallen == sorted(event.seat for event in only(Wrecked, events))
    fastest = min(CELL // 2, tables.mechs.most_speed * (100 + tables.mechs.ice_bonus) // 100)
    for old, new in zip(was.bodies, view.bodies, strict=True):
        assert not new or abs(new.x - old.x) + abs(new.y - old.y) <= fastest * (view.tick - was.tick), "a mech leapt"
