"""What imported mechs add to the rules: rear mounts, shared ammunition, and weapons with rules of their own."""

import esper
from msgspec.structs import replace

from components.frontline.battle import Battle
from components.frontline.mech import Armament
from components.frontline.tables import Mount, Part, Weapon
from systems.frontline.mechs import card_of, hex_of
from systems.frontline.rules.aiming import aim, bears
from systems.frontline.rules.value import design_value
from systems.world import the
from tests.systems.frontline.kit import NORTH, SOUTH, SURE, TABLES, battle, column, mech
from tests.systems.frontline.test_combat import fire, many

GUN = Weapon("Gun", 6, 2, (2, 4, 6), "shell", ammo=10)
PAIR = Mount("gun", "left_arm"), Mount("gun", "right_arm")


def armed(weapon=GUN, mounts=PAIR, tables=SURE, **changes):
    design = replace(tables.mechs["gunner"], mounts=mounts, value=0, **changes)
    return replace(tables, weapons=tables.weapons | {"gun": weapon}, mechs=tables.mechs | {"battery": design})


def duel(tables, ammo=(10, 10), hexes=1, facing=SOUTH):
    attacker = mech(0, (0, 0), facing, "battery", armament=Armament(ammo))
    return battle(column(". " * (hexes + 1)), attacker, mech(1, (0, hexes), NORTH), tables=tables)


def odds(attacker, target):
    return aim(the(Battle).land, card_of(attacker), hex_of(attacker), hex_of(target), card_of(target)).odds[:-1]


def test_a_rear_mount_covers_just_what_no_arm_can():
    for angle in range(0, 360, 15):
        assert bears(Part.CENTRE, angle, rear=True) != (bears(Part.LEFT_ARM, angle) or bears(Part.RIGHT_ARM, angle))
    pair = duel(armed(mounts=(Mount("gun", "centre"), Mount("gun", "centre", rear=True))), facing=NORTH)
    assert [each.obstacle for each in odds(*pair)] == ["Out of arc", ""]


def test_weapons_of_a_kind_draw_on_one_store_down_to_its_last_round():
    attacker, target = duel(armed(ammo={"gun": 4}), (4, 4))
    fire(attacker, target, 1)
    fire(attacker, target, 0, 1)
    assert card_of(attacker).armament.ammo == (1, 1)
    assert [each.obstacle for each in odds(attacker, target)] == ["", "No ammunition"]


def test_the_last_round_goes_to_a_weapon_that_bears():
    tables = armed(mounts=(Mount("gun", "centre", rear=True), Mount("gun", "centre")), ammo={"gun": 4})
    assert [each.obstacle for each in odds(*duel(tables, (1, 1)))] == ["Out of arc", ""]


def test_damage_falls_off_with_range_and_aim_adds_to_the_roll():
    pair = duel(armed(replace(GUN, falloff=(4, 1), aim=-2)), hexes=3)
    assert ("Weapon", -2) in odds(*pair)[0].modifiers
    assert fire(*pair, 0)[0].damage == 4


def test_a_homing_rack_strikes_with_every_missile_or_costs_nothing():
    attacker, target = duel(armed(replace(GUN, damage=2, rack=4, homing=True), tables=TABLES), hexes=3)
    seen, cool = set(), card_of(attacker).heat
    for shot in many(attacker, target, 0, 40):
        seen.add((shot.damage, card_of(attacker).heat.pending, card_of(attacker).armament.ammo[0]))
        esper.add_component(attacker, cool)
    assert seen == {(8, 2, 9), (0, 0, 10)}


def test_a_mech_is_worth_less_for_weapons_that_face_back_run_dry_or_aim_badly():
    def value(**changes):
        tables = armed(**changes)
        return design_value(tables, tables.mechs["battery"])

    back = tuple(replace(mount, rear=True) for mount in PAIR)
    assert max(value(mounts=back), value(ammo={"gun": 4}), value(weapon=replace(GUN, aim=2))) < value()
