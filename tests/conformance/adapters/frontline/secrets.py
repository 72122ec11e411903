"""All that a Frontline seat cannot know. What it may know is worked out here, without asking the sensor system."""

import esper

from components.common import Dice, Facing
from components.frontline.battle import Battle, Fired, Intel, Journal, Side
from components.frontline.events import Shot, Wound
from components.frontline.mech import Chassis, Exposed, Gait, Heat, Place, Stride
from components.frontline.tables import Part
from components.frontline.view import Scar, Wreck
from systems.frontline.mechs import card_of, change, hex_of, team_of
from systems.frontline.rules.body import is_destroyed, new_card, strike
from systems.frontline.rules.hexes import distance
from systems.frontline.rules.land import as_built, is_open, scarred
from systems.frontline.rules.sight import in_sight, roof_in_sight, sight_range
from systems.frontline.views import intel_of
from systems.world import each, the

UNSEEN, COVERED, IDENTIFIED = range(3)


def eyes_of(team):
    """The place, sensor range and sight range of each of a team's mechs."""
    tables = the(Battle).land.tables
    designs = {mech: tables.mechs[card_of(mech).design] for mech, _place in each(Place) if team_of(mech) == team}
    return [(hex_of(mech), design.sensors, sight_range(tables, design)) for mech, design in designs.items()]


def showing_at(eyes, place):
    land = the(Battle).land
    if any(in_sight(land, eye, land.tables.rules.identify_range, place) for eye, _sensors, _sight in eyes):
        return IDENTIFIED
    near = any(distance(eye, place) <= sensors or in_sight(land, eye, sight, place) for eye, sensors, sight in eyes)
    return COVERED if near else UNSEEN


def showing(eyes, team, mech):
    """What a mech is to a team that remembers nothing."""
    exposed = esper.try_component(mech, Exposed)
    if team_of(mech) == team or (exposed and team in exposed.teams):
        return IDENTIFIED
    return showing_at(eyes, hex_of(mech))


def forget(seat):
    intel = intel_of(seat)
    intel.tracks, intel.handles_issued, intel.ghosts, intel.wrecks, intel.scars = {}, 0, [], [], {}


def reshuffle(seat, random):
    battle, intel = the(Battle), intel_of(seat)
    _renumber(intel.team, random)
    the(Dice).seed, the(Dice).rolled = random.getrandbits(32), random.getrandbits(8)
    for _entity, side in each(Side):
        side.shots, side.hits, side.damage = (random.randrange(99) for _ in range(3))
    eyes, board = eyes_of(intel.team), battle.land.board
    everywhere = [(column, row) for column in range(board.columns) for row in range(board.rows)]
    _rescar(battle, eyes, everywhere, random)
    dark = [place for place in everywhere if is_open(battle.land, place) and showing_at(eyes, place) == UNSEEN]
    if dark:
        battle.wrecks.append(
            Wreck(random.randrange(2), random.choice(dark), random.choice(list(battle.land.tables.mechs)))
        )
    shown = {mech: showing(eyes, intel.team, mech) for mech, _place in each(Place)}
    unseen = [mech for mech in shown if shown[mech] == UNSEEN]
    remembered = {mech for mech, track in intel.tracks.items() if track.identified}
    covered = sorted((mech for mech in shown if shown[mech] == COVERED and mech not in remembered), key=hex_of)
    known = {hex_of(mech) for mech in shown if mech not in unseen}
    for mech, place in zip(unseen, random.sample(sorted(set(dark) - known), len(unseen)), strict=True):
        change(mech, Place(place))
    for mech in (*unseen, *covered):
        _refit(battle.land.tables, mech, random)
    _stir(seat, unseen, covered, random)


def _renumber(team, random):
    """New entities in a new order. A team knows the order in which it fielded its own."""
    old = [mech for mech, _chassis in each(Chassis)]
    own = (mech for mech in old if team_of(mech) == team)
    order = [next(own) if team_of(mech) == team else mech for mech in random.sample(old, len(old))]
    new = {mech: esper.create_entity(*esper.components_for_entity(mech)) for mech in order}
    for mech in old:
        esper.delete_entity(mech, immediate=True)
    for _entity, intel in each(Intel):
        intel.tracks = {new[mech]: track for mech, track in intel.tracks.items()}


def _rescar(battle, eyes, everywhere, random):
    """Buildings out of sight take any damage, in any order, and fall if that could open no line of sight."""
    land = battle.land
    for place in everywhere:
        strength = as_built(land, place).strength
        if strength and place not in land.fallen and not any(roof_in_sight(land, e, r, place) for e, _s, r in eyes):
            remote = all(distance(eye, place) > sight for eye, _sensors, sight in eyes)
            battle.scars[place] = strength if remote and random.random() < 0.05 else random.randrange(1, strength)
    battle.scars = dict(random.sample(sorted(battle.scars.items()), len(battle.scars)))
    battle.land = scarred(land, (Scar(*pair) for pair in battle.scars.items()))
    random.shuffle(battle.wrecks)


def _refit(tables, mech, random):
    card = new_card(tables, random.choice(list(tables.mechs)))
    hurt = strike(card.body, random.choice(list(Part)), random.randrange(20))
    heat, stride = Heat(random.randrange(14), random.randrange(5)), Stride(random.choice(list(Gait)), 1, 1)
    body = card.body if is_destroyed(hurt) else hurt
    change(mech, Chassis(card.design), Facing(random.randrange(6)), body, heat, stride, card.armament)


def _stir(seat, unseen, covered, random):
    """Things happen: hidden mechs collide and shoot at buildings, and the seat hits each contact in a secret place."""
    battle, journal = the(Battle), the(Journal)
    for mech in (*unseen, *covered):
        if random.random() < 0.5:
            journal.blocked.append(mech)
            journal.volleys += (Fired(mech, place, (Shot(0, True, 5),), False) for place in list(battle.scars)[:1])
    own = [mech for mech, _place in each(Place) if team_of(mech) == battle.briefing.teams[seat]]
    for target in covered if own else ():
        wound = Wound(random.choice(list(Part)), random.randrange(1, 9))
        journal.volleys.append(Fired(own[0], target, (Shot(0, True, wound.damage, (wound,)),), returning=True))
