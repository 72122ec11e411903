"""The bot's quick estimates, held against the real rules."""

from random import Random
from statistics import mean

import pytest
from msgspec.structs import replace

from components.frontline.commands import KICK
from components.frontline.mech import Gait, Heat, Stride
from components.frontline.tables import Part
from game.ai.frontline.estimates import Estimates, elusiveness, toughness
from resources.frontline import load_tables
from systems.frontline.rules.aiming import aim, expected_damage, locations
from systems.frontline.rules.body import is_destroyed, new_body, new_card, strike
from systems.frontline.rules.heat import aim_penalty
from systems.frontline.rules.hexes import bearing, distance
from systems.frontline.rules.land import is_open, survey
from tests.systems.frontline.kit import draw

TABLES = load_tables()


def any_card(random):
    card = new_card(TABLES, random.choice(list(TABLES.mechs)), random.randrange(6))
    body = strike(card.body, random.choice(list(Part)[2:]), random.randrange(22))
    heat = Heat(random.randrange(15), shutdown=random.random() < 0.1)
    return replace(card, body=body, heat=heat, stride=Stride(random.choice(list(Gait)), hexes=random.randrange(8)))


def test_estimated_damage_is_that_of_the_real_full_volley():
    random, estimates, compared = Random(1), Estimates(TABLES), 0
    words = ["."] * 12 + ["t", "T", "w", ".1", ".1", "L"]
    land = survey(draw("\n".join(" ".join(random.choices(words, k=12)) for _ in range(12))), TABLES)
    places = [(x, y) for x in range(12) for y in range(12) if is_open(land, (x, y))]
    for _ in range(3000):
        (start, end), card = random.sample(places, 2), any_card(random)
        target = random.choice([None, any_card(random)])
        shot = aim(land, card, start, end, target)
        if shot.distance == 1:  # where a kick may be better
            continue
        real = sum(expected_damage(TABLES, shot, odds.mount) for odds in shot.odds[:KICK])
        ground, share = estimates.shelter(land, start, end)
        own = TABLES.rules.aiming.gait[card.stride.gait] + aim_penalty(TABLES, card.heat.level)
        modifier, angle = ground + own + elusiveness(TABLES, target), bearing(start, end, card.facing)
        estimate = share * estimates.battery(card).damage(distance(start, end), modifier, angle)
        # Partial cover hides a slightly different share of a mech from the side than from the front.
        assert estimate == pytest.approx(real, rel=0.1 if 0 < share < 1 else 1e-9)
        compared += real > 0
    assert compared > 200


def test_next_to_its_target_a_mech_with_no_guns_is_estimated_at_its_kick():
    land, card = survey(draw(".\n."), TABLES), new_card(TABLES, "assault")
    card = replace(card, body=strike(strike(card.body, Part.LEFT_TORSO, 99), Part.RIGHT_TORSO, 99))
    kick = expected_damage(TABLES, aim(land, card, (0, 1), (0, 0), None), KICK)
    assert Estimates(TABLES).battery(card).damage(1, elusiveness(TABLES, None)) == pytest.approx(kick)
    assert kick > 0


@pytest.mark.parametrize("design", TABLES.mechs)
@pytest.mark.parametrize("side", ["front", "rear"])
def test_toughness_is_near_the_damage_that_really_destroys_a_mech(design, side):
    random, parts, fresh = Random(1), locations(TABLES, side, 0), new_body(TABLES.mechs[design])

    def damage_to_kill():
        body, total = fresh, 0
        while not is_destroyed(body):
            damage = random.choice((2, 5, 5, 8, 10))
            body, total = strike(body, random.choice(parts), damage, side == "rear"), total + damage
        return total

    assert toughness(fresh, side == "rear") == pytest.approx(mean(damage_to_kill() for _ in range(300)), rel=0.2)
