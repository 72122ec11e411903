"""All that a Frontline seat cannot know."""

import esper
from msgspec.structs import replace

from components.common import Dice, Facing
from components.frontline.base import Base, Job, Mine, Structure
from components.frontline.battle import Battle, Blown, Fired, Intel, Journal, Side
from components.frontline.events import Blast, Delivered, Shot, Wound
from components.frontline.mech import Chassis, Gait, Heat, Place, Stride
from components.frontline.mission import Note, Role, Script
from components.frontline.scenario import Trigger
from components.frontline.tables import Part
from components.frontline.view import Scar, Wreck
from systems.frontline.mechs import change, hex_of, seat_of, spawn_mech, team_of
from systems.frontline.rules.bases import build_options
from systems.frontline.rules.body import is_destroyed, new_card, strike
from systems.frontline.rules.hexes import distance
from systems.frontline.rules.land import as_built, is_open, scarred
from systems.frontline.rules.sight import roof_in_sight
from systems.frontline.views import intel_of
from systems.world import each, the
from tests.conformance.adapters.frontline.sight import COVERED, UNSEEN, eyes_of, is_dark, is_seen, is_swept, showing


def forget(seat):
    intel = intel_of(seat)
    intel.tracks, intel.handles_issued, intel.ghosts, intel.wrecks, intel.scars, intel.mines = {}, 0, [], [], {}, {}
    intel.structures = {place: known for place, known in intel.structures.items() if known.kind == "hq"}


def reshuffle(seat, random):
    battle, intel = the(Battle), intel_of(seat)
    _renumber(intel.team, random)
    the(Dice).seed, the(Dice).rolled = random.getrandbits(32), random.getrandbits(8)
    for _entity, side in each(Side):
        side.shots, side.hits, side.damage, side.fielded, side.values[-1] = (random.randrange(99) for _ in range(5))
    eyes, board = eyes_of(intel.team), battle.land.board
    everywhere = [(column, row) for column in range(board.columns) for row in range(board.rows)]
    _rescar(battle, eyes, everywhere, random)
    ground = [place for place in everywhere if is_open(battle.land, place) and place not in board.relays]
    rivals = [
        side.seat for _entity, side in each(Side) if battle.briefing.teams[side.seat] != intel.team and not side.out
    ]
    _lift_hidden_works(eyes, rivals, random)
    dark = [place for place in ground if is_dark(eyes, place)]
    for place in random.sample(dark, min(1, len(dark))):
        battle.wrecks.append(Wreck(random.randrange(2), place, random.choice(list(battle.land.tables.mechs))))
    unseen, covered = _scatter_mechs(eyes, intel, rivals, dark, random)
    if battle.briefing.bases:
        _lay_hidden_works(eyes, rivals, ground, random)
        _rewrite_accounts(rivals, dark, random)
    for _entity, script in each(Script):
        _rewrite_script(script, rivals, (*unseen, *covered), dark, random)
    _stir(seat, unseen, covered, dark, random)


def _rewrite_script(script, rivals, hidden, dark, random):
    """Other triggers, reserves, orders and messages for the enemy, and other words for what is not revealed."""
    scenario, word = script.scenario, str(random.random())
    units = tuple(replace(unit, hex=random.choice(dark or [unit.hex])) for unit in scenario.units)
    script.scenario = replace(scenario, units=units, triggers=(*scenario.triggers, Trigger(round=99, message=word)))
    script.notes += (Note(rival, 1, word) for rival in rivals)
    for index, goal in enumerate(script.goals):
        if goal.state == "hidden" or (goal.objective.secret and goal.objective.seat in rivals):
            script.goals[index] = replace(goal, objective=replace(goal.objective, text=word))
    for mech in hidden:
        esper.add_component(mech, Role(f"squad_{random.randint(1, 4)}", "advance", (0, 0)))


def _scatter_mechs(eyes, intel, rivals, dark, random):
    """Any contact may be any design, a decoy too. With bases, the number of unseen mechs is a secret as well."""
    shown = {mech: showing(eyes, intel.team, mech) for mech, _place in each(Place)}
    unseen = [mech for mech in shown if shown[mech] == UNSEEN]
    remembered = {mech for mech, track in intel.tracks.items() if track.identified}
    covered = sorted((mech for mech in shown if shown[mech] == COVERED and mech not in remembered), key=hex_of)
    works = {thing.hex for kind in (Structure, Mine) for _entity, thing in each(kind)}
    free = sorted(set(dark) - works - {hex_of(mech) for mech in shown if mech not in unseen})
    random.shuffle(free)
    for mech in unseen:
        change(mech, Place(free.pop()))
    tables = the(Battle).land.tables
    if the(Battle).briefing.bases and free and len(unseen) < random.randrange(1, 4):
        unseen.append(spawn_mech(random.choice(rivals), free.pop(), new_card(tables, "decoy")))
    for mech in (*unseen, *covered):
        _refit(tables, mech, random)
    return unseen, covered


def _lift_hidden_works(eyes, rivals, random):
    """Out of sight, only a headquarters stays where it is."""
    for entity, structure in each(Structure):
        if structure.seat in rivals and not is_seen(eyes, structure.hex):
            esper.delete_entity(entity, immediate=True)
            if structure.kind == "hq":
                esper.create_entity(_battered(structure.seat, structure.hex, "hq", random))
    for entity, mine in each(Mine):
        if mine.seat in rivals and not is_swept(eyes, mine.hex):
            esper.delete_entity(entity, immediate=True)


def _lay_hidden_works(eyes, rivals, ground, random):
    taken = {thing.hex for kind in (Structure, Mine, Place) for _entity, thing in each(kind)}
    for place in random.sample(sorted(set(ground) - taken), 36):
        if random.random() < 0.3 and not is_seen(eyes, place):
            kind = random.choice(["bay", "turret", "repair_pad"])
            esper.create_entity(_battered(random.choice(rivals), place, kind, random))
        elif not is_swept(eyes, place):
            esper.create_entity(Mine(random.choice(rivals), place))


def _battered(seat, place, kind, random):
    points = random.randint(1, the(Battle).land.tables.structures[kind].points)
    return Structure(seat, place, kind, points, random.randrange(6))


def _rewrite_accounts(rivals, dark, random):
    tables = the(Battle).land.tables
    for entity, base in each(Base):
        if base.seat in rivals:
            kinds = random.choices(build_options(tables) if dark else list(tables.mechs), k=random.randrange(4))
            jobs = (Job(kind, 1, random.choice(dark) if kind in tables.structures else None) for kind in kinds)
            esper.add_component(entity, Base(base.seat, random.randrange(2000), tuple(jobs)))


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
        if strength and place not in land.fallen and not any(roof_in_sight(land, e.hex, e.sight, place) for e in eyes):
            remote = all(distance(eye.hex, place) > eye.sight for eye in eyes)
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


def _stir(seat, unseen, covered, dark, random):
    """Things happen to hidden mechs and in the dark, and the seat hits each contact in a secret place."""
    battle, journal = the(Battle), the(Journal)
    for mech in (*unseen, *covered):
        if random.random() < 0.5:
            journal.blocked.append(mech)
            journal.volleys += (Fired(mech, place, (Shot(0, True, 5),), False) for place in list(battle.scars)[:1])
            journal.sapped.append((mech, hex_of(mech), True))
            journal.repaired.append((mech, random.randrange(1, 9)))
            journal.delivered.append(Delivered(seat_of(mech), "decoy", hex_of(mech)))
    for mech, place in zip(unseen, random.sample(dark, min(2, len(dark))), strict=False):
        journal.blasts.append(Blown(Blast(place, 0), seat_of(mech), (place,)))
    team = battle.briefing.teams[seat]
    turrets = [entity for entity, thing in each(Structure) if thing.hex in dark and team_of(entity) != team]
    for turret, target in zip(turrets, covered, strict=False):
        journal.volleys.append(Fired(turret, target, (Shot(0, random.random() < 0.5),), returning=True))
    own = [mech for mech, _place in each(Place) if team_of(mech) == team]
    for target in covered if own else ():
        wound = Wound(random.choice(list(Part)), random.randrange(1, 9))
        journal.volleys.append(Fired(own[0], target, (Shot(0, True, wound.damage, (wound,)),), returning=True))
