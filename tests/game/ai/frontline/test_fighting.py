"""The bot's habits, each in a small position. Seat 0 is the bot's."""

import pytest
from msgspec.structs import replace

from components.frontline.commands import KICK, EndTurn, Order, Step
from components.frontline.events import Volley
from components.frontline.mech import Armament, Gait, Heat
from components.frontline.tables import Part
from game.ai.frontline.bot import Bot
from game.ai.frontline.levels import HARD
from systems.frontline.rules.aiming import side_struck
from systems.frontline.rules.body import strike
from systems.frontline.rules.hexes import distance
from tests.systems.frontline.kit import NORTH, SOUTH, TABLES, card, column, mech, plain, start, without

SEEDS = pytest.mark.parametrize("seed", range(3))
LEGLESS = without(Part.LEFT_LEG, Part.RIGHT_LEG)


def play_turn(match, bot):
    """The orders of the bot's turn, and every volley fired in it."""
    orders, volleys = [], []
    while not match.outcome and (command := bot.decide(match.view(0))) != EndTurn():
        orders.append(command)
        volleys += [event for event in match.step(0, command)[0].events if isinstance(event, Volley)]
    if not match.outcome:
        match.step(0, EndTurn())
    return orders, volleys


def one_turn(picture, *mechs, seed=0, fog=False, tactics=HARD.tactics, tables=TABLES):
    """The bot's first mech afterwards, with the turn's orders and volleys."""
    match = start(picture, *mechs, fog=fog, tables=tables)
    orders, volleys = play_turn(match, Bot(replace(HARD, tactics=tactics), match.briefing, 0, seed))
    return match.view(0).units[0], orders, volleys


def marked(columns, rows, marks):
    return "\n".join(" ".join(marks.get((x, y), ".") for x in range(columns)) for y in range(rows))


@SEEDS
@pytest.mark.parametrize("woods", [(3, 4), (5, 4)])
def test_it_fires_from_the_woods_on_whichever_side_they_are(woods, seed):
    picture = marked(9, 9, {woods: "t", (4, 2): ".2"})  # the enemy is too high to kick
    me, _, volleys = one_turn(picture, mech(0, (4, 5)), mech(1, (4, 2), SOUTH), seed=seed)
    assert me.hex == woods
    assert volleys[0].attacker == me.handle


@SEEDS
def test_it_gets_behind_the_enemy_for_a_shot_that_draws_no_return_fire(seed):
    me, _, volleys = one_turn(plain(9, 9), mech(0, (4, 5), design="jumper"), mech(1, (4, 3), SOUTH), seed=seed)
    assert side_struck(me.hex, (4, 3), SOUTH) == "rear"
    assert [volley.returning for volley in volleys] == [False]


@SEEDS
def test_it_does_not_show_its_back_to_one_enemy_to_go_for_another(seed):
    def side_shown(tactics):
        enemies = mech(1, (4, 1), SOUTH, "dummy"), mech(1, (4, 12), NORTH, "battery")
        me, _, _ = one_turn(plain(9, 13), mech(0, (4, 6), design="dummy"), *enemies, seed=seed, tactics=tactics)
        return side_struck((4, 12), me.hex, me.card.facing)

    assert side_shown(HARD.tactics) != "rear" == side_shown(replace(HARD.tactics, caution=0))


@SEEDS
def test_it_closes_to_short_range_and_no_further(seed):
    match = start(column(". " * 14), mech(0, (0, 13)), mech(1, (0, 0), SOUTH, "dummy"), fog=False)
    bot = Bot(HARD, match.briefing, 0, seed)
    for _ in range(4):
        play_turn(match, bot)
        match.step(1, EndTurn())
    assert distance(match.view(0).units[0].hex, (0, 0)) in (2, 3)


def test_it_backs_out_of_its_own_minimum_range():
    cannon = replace(TABLES.weapons["cannon"], damage=30, minimum=4, ranges=(6, 9, 12))
    tables = replace(TABLES, weapons={**TABLES.weapons, "laser": cannon})
    me, (order,), _ = one_turn(
        column(". " * 9), mech(0, (0, 2), armament=Armament((9,))), mech(1, (0, 0), SOUTH, "dummy"), tables=tables
    )
    assert set(order.steps) == {Step.BACK}
    assert me.hex[1] > 4


def test_it_jumps_a_cliff_that_it_cannot_climb():
    picture = column(". . . . . . . . . . .3 . .")
    me, _, _ = one_turn(picture, mech(0, (0, 11), design="jumper"), mech(1, (0, 0), SOUTH))
    assert me.card.stride.gait is Gait.JUMP
    assert me.hex[1] < 10


def test_with_no_guns_it_walks_up_and_kicks():
    _, (order,), _ = one_turn(plain(5, 6), mech(0, (2, 4), design="dummy"), mech(1, (2, 1), NORTH, "dummy"))
    assert order.attack.mounts == (KICK,)


@pytest.mark.parametrize("hurt", [(2, 1), (6, 1)])
def test_its_mechs_all_fire_at_the_enemy_nearest_to_falling(hurt):
    battered = strike(card().body, Part.CENTRE, 15)
    enemies = [mech(1, place, SOUTH, body=battered if place == hurt else card().body) for place in ((2, 1), (6, 1))]
    match = start(plain(9, 8), mech(0, (4, 4)), mech(0, (4, 5)), *enemies, fog=False)
    target = next(unit.handle for unit in match.view(0).units if unit.hex == hurt)
    orders, _ = play_turn(match, Bot(HARD, match.briefing, 0, 0))
    assert [order.attack.target for order in orders] == [target, target]


def test_a_hot_mech_fires_less_and_stays_below_shutdown():
    def volley_at(heat):
        gunner = mech(0, (0, 3), design="battery", heat=Heat(heat), body=LEGLESS)
        me, (order,), _ = one_turn(column(". . . ."), gunner, mech(1, (0, 0), SOUTH, "dummy"))
        return len(order.attack.mounts), me.card.heat.level

    (cool_guns, _), (hot_guns, heat) = volley_at(0), volley_at(12)
    assert cool_guns == 4 > hot_guns > 0
    assert heat < TABLES.rules.heat.shutdown[0][0]


def test_a_mech_whose_move_finds_a_target_fires_in_a_second_order():
    picture = column(". " * 10)
    weak_eyes = replace(TABLES.mechs["gunner"], sensors=0)
    short = replace(TABLES.weapons["laser"], ranges=(3, 4, 5))
    tables = replace(TABLES, mechs={"gunner": weak_eyes}, weapons={"laser": short})
    _, (move, shot), _ = one_turn(picture, mech(0, (0, 9)), mech(1, (0, 0)), fog=True, tables=tables)
    assert move.steps and not move.attack
    assert shot.attack and not shot.steps


def test_a_walled_in_mech_does_not_spin():
    walls = dict.fromkeys([(4, 3), (5, 3), (5, 4), (4, 5), (3, 4), (3, 3)], "X")
    match = start(marked(9, 9, walls), mech(0, (4, 4), SOUTH), mech(1, (4, 0), SOUTH), fog=False)
    bot, turns = Bot(HARD, match.briefing, 0, 0), []
    for _ in range(10):
        turns.append(play_turn(match, bot)[0])
        match.step(1, EndTurn())
    assert turns[1:] == [[]] * 9


@SEEDS
def test_it_goes_round_a_wall_that_leads_away_from_the_enemy(seed):
    pocket = {(x, 6): ".5" for x in range(2, 13)} | {(x, y): ".5" for x in (2, 12) for y in range(6, 14)}
    match = start(marked(15, 17, pocket), mech(0, (7, 7)), mech(1, (7, 1), SOUTH, "dummy"), fog=False)
    bot = Bot(HARD, match.briefing, 0, seed)
    while not play_turn(match, bot)[1]:
        match.step(1, EndTurn())
        assert match.round < 10


@pytest.mark.parametrize("corner", [(29, 0), (0, 23), (29, 23)])
def test_it_sweeps_the_map_for_an_enemy_that_hides_far_from_its_start(corner):
    match = start(plain(30, 24), mech(0, (12, 12), design="jumper"), mech(1, corner, design="dummy"))
    bot = Bot(HARD, match.briefing, 0, 0)
    while len(match.view(0).units) == 1:
        play_turn(match, bot)
        assert not match.outcome
        match.step(1, EndTurn())


def test_it_explains_the_move_that_it_chose_and_nothing_else():
    match = start(plain(9, 9), mech(0, (4, 7)), mech(1, (4, 1), SOUTH), fog=False)
    bot = Bot(HARD, match.briefing, 0, 0)
    assert bot.explain() is None
    order = bot.decide(match.view(0))
    scoring, view = bot.explain(), match.step(0, order)[0].view
    scores = dict(scoring.scores)
    assert isinstance(order, Order) and scoring.chosen == view.units[0].hex
    assert scores[scoring.chosen] == max(scores.values()) == sum(amount for _name, amount in scoring.terms)
    assert (bot.decide(view), bot.explain()) == (EndTurn(), None)


def test_a_fast_mech_waits_for_support_but_not_for_ever():
    slow = mech(0, (4, 19), body=LEGLESS)
    match = start(plain(9, 20), mech(0, (4, 17), design="jumper"), slow, mech(1, (4, 3), SOUTH), fog=False)
    bot = Bot(HARD, match.briefing, 0, 0)
    while not play_turn(match, bot)[1]:
        match.step(1, EndTurn())
    assert 3 <= match.round <= 3 + HARD.tactics.patience


def test_mechs_on_the_march_do_not_wait_for_each_other_at_a_river():
    picture = "\n".join([plain(2, 20), "W W", plain(2, 2)])
    match = start(picture, mech(0, (0, 21)), mech(0, (1, 21)), mech(1, (0, 0)))
    play_turn(match, Bot(HARD, match.briefing, 0, 0))
    assert [unit.hex[1] for unit in match.view(0).units] == [20, 20]
