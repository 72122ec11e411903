"""The chance to hit, with every modifier named."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator

from msgspec.structs import replace

from components.frontline.board import Hex, Land, Sightline
from components.frontline.commands import KICK
from components.frontline.forecast import Aim, Modifier, Odds
from components.frontline.mech import Gait
from components.frontline.tables import PARTS, Part, Tables, Weapon
from components.frontline.view import Card
from components.language import N_
from systems.dice import WAYS, ways_to_reach
from systems.frontline.rules.ammo import sharing
from systems.frontline.rules.body import LEGS, legs_left
from systems.frontline.rules.heat import aim_penalty
from systems.frontline.rules.hexes import bearing, distance
from systems.frontline.rules.land import floor_at, is_building, terrain_at
from systems.frontline.rules.sight import sightline

_GAITS = ("", N_("Attacker walked"), N_("Attacker ran"), N_("Attacker jumped"))
_RANGES = (N_("Short range"), N_("Medium range"), N_("Long range"))


def aim(
    land: Land, card: Card, start: Hex, end: Hex, target: Card | None, returning: bool = False, structure: bool = False
) -> Aim:
    """An attack by the mech `card` at `start`. With no target's card, `end` is a contact, a building or a structure."""
    tables, hexes, line = land.tables, distance(start, end), sightline(land, start, end)
    fixed = structure or is_building(land, end)
    if fixed:
        line = Sightline(line.blocker, line.woods)
    named = *_of_attacker(tables, card, returning), *_of_target(land, end, target, line, fixed)
    shared = tuple(modifier for modifier in named if modifier[1])
    total, angle = sum(amount for _name, amount in shared), bearing(start, end, card.facing)
    design = tables.mechs[card.design]
    odds: list[Odds] = []
    for index, mount in enumerate(design.mounts):
        weapon, part = at_range(tables.weapons[mount.weapon], hexes), PARTS[mount.part]
        obstacle = unusable(tables, card, index) or _out_of_reach(weapon, hexes, bears(part, angle, mount.rear), line)
        if not obstacle and weapon.ammo and mount.weapon in design.ammo:
            loaded = sum(not odds[other].obstacle for other in sharing(design, index) if other < index)
            obstacle = N_("No ammunition") if loaded >= card.armament.ammo[index] else ""
        odds.append(
            Odds(index, weapon, obstacle) if obstacle else _odds(index, weapon, _own(tables, weapon, hexes), total)
        )
    kick = kick_of(tables, card)
    obstacle = unusable(tables, card, KICK) or _out_of_reach(kick, hexes, bears(Part.CENTRE, angle), line)
    if not obstacle and abs(floor_at(land, start) - floor_at(land, end)) > 1:
        obstacle = N_("Out of reach")
    skill = ((N_("Kicking"), tables.rules.aiming.kicking),)
    odds.append(Odds(KICK, kick, obstacle) if obstacle else _odds(KICK, kick, skill, total))
    return Aim(hexes, line, side_struck(start, end, target.facing) if target else "", shared, tuple(odds))


def turret_aim(land: Land, kind: str, start: Hex, end: Hex, target: Card | None) -> Aim:
    """An attack by a structure on a mech or a contact. It bears all round, makes no heat and cannot kick."""
    tables, hexes, line = land.tables, distance(start, end), sightline(land, start, end)
    shared = tuple(modifier for modifier in _of_target(land, end, target, line, fixed=False) if modifier[1])
    total, odds = sum(amount for _name, amount in shared), []
    for index, key in enumerate(tables.structures[kind].weapons):
        weapon = at_range(tables.weapons[key], hexes)
        obstacle = _out_of_reach(weapon, hexes, True, line)
        odds.append(
            Odds(index, weapon, obstacle) if obstacle else _odds(index, weapon, _own(tables, weapon, hexes), total)
        )
    return Aim(hexes, line, side_struck(start, end, target.facing) if target else "", shared, tuple(odds))


def _of_attacker(tables: Tables, card: Card, returning: bool) -> Iterator[Modifier]:
    aiming = tables.rules.aiming
    yield _GAITS[card.stride.gait], aiming.gait[card.stride.gait]
    yield N_("Attacker's heat"), aim_penalty(tables, card.heat.level)
    yield N_("Return fire"), aiming.return_fire * returning


def _of_target(land: Land, end: Hex, target: Card | None, line: Sightline, fixed: bool) -> Iterator[Modifier]:
    aiming = land.tables.rules.aiming
    yield N_("Woods between"), line.woods
    yield N_("Target in woods"), terrain_at(land, end).cover
    yield N_("Partial cover"), aiming.partial_cover * line.partial_cover
    if fixed or (target and (target.heat.shutdown or not legs_left(target.body))):
        yield N_("Target immobile"), aiming.immobile
    elif target:
        yield N_("Target moved"), bisect_right(aiming.target_moved, target.stride.hexes)
        yield N_("Target jumped"), aiming.target_jumped * (target.stride.gait is Gait.JUMP)
    else:
        yield N_("Unknown contact"), aiming.contact


def _own(tables: Tables, weapon: Weapon, hexes: int) -> tuple[Modifier, ...]:
    aiming, band = tables.rules.aiming, bisect_left(weapon.ranges, hexes)
    # Translators: the roll that any shot needs, before modifiers.
    own: tuple[Modifier, ...] = (N_("Gunnery"), aiming.gunnery), (_RANGES[band], aiming.range[band])
    if weapon.aim:
        own = *own, (N_("Weapon"), weapon.aim)
    return (*own, (N_("Too close"), weapon.minimum - hexes + 1)) if hexes <= weapon.minimum else own


def at_range(weapon: Weapon, hexes: int) -> Weapon:
    """The weapon with the damage that it does so far away."""
    if not weapon.falloff:
        return weapon
    damages = weapon.damage, *weapon.falloff
    return replace(weapon, damage=damages[min(bisect_left(weapon.ranges, hexes), len(weapon.falloff))])


def _odds(mount: int, weapon: Weapon, own: tuple[Modifier, ...], shared: int) -> Odds:
    needed = shared + sum(amount for _name, amount in own)
    return Odds(mount, weapon, N_("No chance") if needed > 12 else "", own, needed, ways_to_reach(needed))


def unusable(tables: Tables, card: Card, mount: int) -> str:
    """Why a weapon cannot fire at anything, if it cannot."""
    if mount == KICK:
        if tables.mechs[card.design].decoy:
            return N_("Unarmed")
        if legs_left(card.body) < 2:
            return N_("Leg lost")
    else:
        fitted = tables.mechs[card.design].mounts[mount]
        if not card.body.structure[PARTS[fitted.part]]:
            return N_("Destroyed")
        if tables.weapons[fitted.weapon].ammo and not card.armament.ammo[mount]:
            return N_("No ammunition")
    return N_("Shut down") if card.heat.shutdown else ""


def _out_of_reach(weapon: Weapon, hexes: int, in_arc: bool, line: Sightline) -> str:
    if not 0 < hexes <= weapon.ranges[2]:
        return N_("Out of range")
    if line.blocker:
        return N_("No sight")
    return "" if in_arc else N_("Out of arc")


def bears(part: Part, angle: int, rear: bool = False) -> bool:
    """A weapon covers 60° to each side of the facing, and one in an arm 60° more on its own side.

    One that faces the rear covers what no arm can.
    """
    if rear:
        return 120 < angle < 240
    return angle <= (120 if part is Part.RIGHT_ARM else 60) or angle >= (240 if part is Part.LEFT_ARM else 300)


def side_struck(attacker: Hex, target: Hex, target_facing: int) -> str:
    angle = bearing(target, attacker, target_facing)
    if angle <= 90 or angle >= 270:
        return "front"
    return "right" if angle <= 150 else "left" if angle >= 210 else "rear"


def kick_of(tables: Tables, card: Card) -> Weapon:
    damage = max(1, tables.mechs[card.design].tons // tables.rules.aiming.kick_tons)
    return Weapon(N_("Kick"), damage, 0, (1, 1, 1), "kick")


def locations(tables: Tables, side: str, mount: int) -> list[Part]:
    """The part struck for each of the 36 rolls."""
    if mount == KICK:
        return {"left": [Part.LEFT_LEG] * 2, "right": [Part.RIGHT_LEG] * 2}.get(side, list(LEGS)) * 18
    rows = tables.rules.locations
    row = {"left": rows.left, "right": rows.right}.get(side, rows.front)
    return [PARTS[row[total - 2]] for total, ways in WAYS.items() for _ in range(ways)]


def is_sheltered(line: Sightline, mount: int, part: Part) -> bool:
    """Partial cover takes the shots that would have struck the legs."""
    return line.partial_cover and mount != KICK and part in LEGS


def mean_damage(tables: Tables, weapon: Weapon) -> float:
    """Of one hit."""
    if weapon.homing or not weapon.rack:
        return weapon.damage * (weapon.rack or 1)
    striking = tables.rules.missiles[weapon.rack]
    return weapon.damage * sum(ways * striking[total - 2] for total, ways in WAYS.items()) / 36


def expected_damage(tables: Tables, shot: Aim, mount: int) -> float:
    odds = shot.odds[mount]
    damage = odds.ways / 36 * mean_damage(tables, odds.weapon)
    if damage and shot.sightline.partial_cover:
        parts = locations(tables, shot.side, mount)
        damage *= sum(not is_sheltered(shot.sightline, mount, part) for part in parts) / 36
    return damage


def return_fire(land: Land, card: Card, start: Hex, end: Hex, attacker: Card | None) -> tuple[Aim, tuple[int, ...]]:
    """How a mech answers a mech or a structure: its best weapons that bear, as its heat allows, once a round."""
    shot, chosen = aim(land, card, start, end, attacker, returning=True, structure=attacker is None), []
    spare = land.tables.rules.heat.return_fire - card.heat.level - card.heat.pending
    for odds in sorted(shot.odds[:KICK], key=lambda odds: -odds.ways * odds.weapon.damage * (odds.weapon.rack or 1)):
        if odds.ways and odds.weapon.heat <= max(spare, 0) and not card.armament.answered:
            spare -= odds.weapon.heat
            chosen.append(odds.mount)
    return shot, tuple(sorted(chosen))
