from collections import Counter

import pytest

from components.frontline.commands import KICK
from components.frontline.mech import Armament, Gait, Heat, Stride
from components.frontline.tables import Part
from systems.frontline.rules.aiming import aim, bears, expected_damage, locations, return_fire, side_struck
from tests.systems.frontline.kit import NORTH, SOUTH, TABLES, card, column, land_of, without

CANNON, MISSILES = 2, 3  # the battery's mounts, after its two lasers
FACING_US = card()


def shot(words, target=FACING_US, design="battery", facing=SOUTH, **changes):
    """From the first of these hexes at the last."""
    return aim(land_of(column(words)), card(design, facing, **changes), (0, 0), (0, len(words.split()) - 1), target)


def away(hexes):
    return ". " * (hexes + 1)


def test_range_bands_add_nothing_two_and_four():
    lasers = [shot(away(hexes)).odds[0] for hexes in range(1, 11)]
    assert [odds.needed for odds in lasers[:9]] == [4, 4, 4, 6, 6, 6, 8, 8, 8]
    assert [odds.ways for odds in lasers[2::3]] == [33, 26, 15]
    assert (lasers[9].obstacle, lasers[9].ways) == ("Out of range", 0)


def test_each_hex_inside_minimum_range_adds_one():
    assert [shot(away(hexes)).odds[CANNON].needed for hexes in (1, 2, 3)] == [6, 5, 4]


def test_the_attackers_gait_adds_up_to_three():
    assert [shot(". .", stride=Stride(gait)).odds[0].needed - 4 for gait in Gait] == [0, 1, 2, 3]


def test_the_attackers_heat_adds_up_to_four():
    added = {7: 0, 8: 1, 12: 1, 13: 2, 16: 2, 17: 3, 23: 3, 24: 4}
    assert {heat: shot(". .", heat=Heat(heat)).odds[0].needed - 4 for heat in added} == added


def test_the_targets_movement_adds_up_to_six():
    added = {2: 0, 3: 1, 4: 1, 5: 2, 6: 2, 7: 3, 9: 3, 10: 4, 17: 4, 18: 5, 24: 5, 25: 6}
    assert {hexes: shot(". .", card(stride=Stride(hexes=hexes))).odds[0].needed - 4 for hexes in added} == added


def test_every_modifier_is_named_and_they_add_up_to_the_roll():
    aimed = shot(". t .1 t", card(stride=Stride(Gait.JUMP, 3, 3)), stride=Stride(Gait.WALK), heat=Heat(8))
    names = "Attacker walked,Attacker's heat,Woods between,Target in woods,Partial cover,Target moved,Target jumped"
    assert dict(aimed.modifiers) == dict.fromkeys(names.split(","), 1)
    assert dict(aimed.odds[0].modifiers) == {"Gunnery": 4, "Short range": 0}
    assert (aimed.odds[0].needed, aimed.odds[0].ways) == (11, 3)


def test_a_contact_has_one_flat_penalty_and_no_side():
    aimed = shot(". .", None)
    assert (aimed.modifiers, aimed.side) == ((("Unknown contact", 2),), "")


def test_buildings_and_mechs_that_cannot_move_are_easy():
    helpless = card(heat=Heat(shutdown=True), stride=Stride(hexes=9)), card(body=without(Part.LEFT_LEG, Part.RIGHT_LEG))
    for aimed in (shot(". .1 L", None), *(shot(". .", target) for target in helpless)):
        assert aimed.modifiers == (("Target immobile", -4),)


@pytest.mark.parametrize(
    ("words", "changes", "mount", "obstacle"),
    [
        (". L .", {}, 0, "No sight"),
        (". .", {"facing": NORTH}, 0, "Out of arc"),
        (". .", {"body": without(Part.LEFT_ARM)}, 0, "Destroyed"),
        (". .", {"body": without(Part.LEFT_ARM)}, 1, ""),
        (". .", {"armament": Armament((0, 0, 0, 5))}, CANNON, "No ammunition"),
        (". .", {"heat": Heat(shutdown=True)}, 0, "Shut down"),
        (". . . . . . T T", {"stride": Stride(Gait.WALK)}, 0, "No chance"),
        (". .1", {}, KICK, ""),
        (". .2", {}, KICK, "Out of reach"),
        (". . .", {}, KICK, "Out of range"),
        (". .", {"body": without(Part.LEFT_LEG)}, KICK, "Leg lost"),
    ],
)
def test_why_a_weapon_cannot_fire(words, changes, mount, obstacle):
    odds = shot(words, **changes).odds[mount]
    assert (odds.obstacle, odds.ways > 0) == (obstacle, not obstacle)


def test_an_arm_reaches_sixty_degrees_further_on_its_own_side():
    arcs = {Part.CENTRE: (-60, 60), Part.LEFT_TORSO: (-60, 60), Part.RIGHT_ARM: (-60, 120), Part.LEFT_ARM: (-120, 60)}
    for part, (first, last) in arcs.items():
        assert [angle for angle in range(-180, 180, 15) if bears(part, angle % 360)] == [*range(first, last + 1, 15)]


def test_the_side_struck_goes_to_the_front_at_90_degrees_and_to_the_flank_at_150():
    sides = {
        "front": [(4, 2), (6, 4), (2, 4)],
        "right": [(5, 4), (5, 5)],
        "rear": [(4, 5), (5, 6), (3, 6)],
        "left": [(3, 4), (3, 5)],
    }
    for side, places in sides.items():
        assert {side_struck(place, (4, 4), NORTH) for place in places} == {side}


def test_hit_locations_follow_two_dice_and_favour_the_side_struck():
    def ways(side, mount=0):
        return [Counter(locations(TABLES, side, mount))[part] for part in Part]

    assert ways("front") == ways("rear") == [1, 7, 5, 5, 5, 5, 4, 4]
    assert ways("left") == [1, 5, 7, 4, 7, 3, 7, 2]
    assert ways("right") == [1, 5, 4, 7, 3, 7, 2, 7]
    assert [ways(side, KICK)[6:] for side in ("front", "left", "right")] == [[18, 18], [36, 0], [0, 36]]


def test_a_kick_does_damage_by_weight():
    kick = shot(". .").odds[KICK]
    assert (kick.weapon.damage, kick.needed) == (10, 3)


def test_expected_damage_allows_for_missiles_that_miss_and_legs_in_cover():
    assert expected_damage(TABLES, shot(". . ."), 0) == pytest.approx(5 * 33 / 36)
    assert expected_damage(TABLES, shot(". . ."), MISSILES) == pytest.approx(227 / 36 * 33 / 36)
    assert expected_damage(TABLES, shot(". .1 ."), 0) == pytest.approx(5 * 30 / 36 * 28 / 36)


@pytest.mark.parametrize(
    ("changes", "mounts"),
    [
        ({}, (CANNON, MISSILES)),
        ({"heat": Heat(3)}, (0, CANNON)),
        ({"heat": Heat(3, pending=3)}, (CANNON,)),
        ({"heat": Heat(7)}, ()),
        ({"facing": 1}, (1,)),  # only the right arm bears
        ({"facing": NORTH}, ()),
        ({"armament": Armament((0, 0, 2, 5), answered=True)}, ()),
    ],
)
def test_return_fire_takes_the_best_weapons_that_bear_as_far_as_heat_allows(changes, mounts):
    defender = card("battery", **{"facing": SOUTH} | changes)
    aimed, chosen = return_fire(land_of(column(away(3))), defender, (0, 0), (0, 3), FACING_US)
    assert chosen == mounts
    assert ("Return fire", 1) in aimed.modifiers
