"""Where the bot sends its mechs in a skirmish."""

from msgspec.structs import replace

from components.frontline.commands import Order
from components.frontline.tables import Part
from game.ai.frontline.bot import Bot
from game.ai.frontline.levels import HARD
from systems.frontline.rules.body import points_left, strike
from systems.frontline.rules.hexes import distance
from systems.frontline.rules.land import survey
from systems.frontline.rules.orders import poses, situation
from tests.game.ai.frontline.positions import ENEMY_HOME, HOME, THRIFTY, own, play, skirmish
from tests.systems.frontline.kit import (
    NORTH,
    SOUTH_EAST,
    card,
    mech,
    mine,
    plain,
    relay,
    start,
    structure,
    tables,
)


def owners(match):
    return [each.seat for each in match.view(0).relays]


def targets(commands):
    return [command.attack.target for command in commands if isinstance(command, Order) and command.attack]


def battered():
    body = card().body
    for part in Part:
        body = strike(body, part, body.armour[part])
    return body


def test_its_mechs_split_up_to_take_unguarded_relays():
    match = skirmish(relay((8, 1)), relay((8, 11)), mech(0, (3, 5)), mech(0, (3, 7)))
    play(match, 2)
    assert owners(match) == [0, 0]


def test_a_lone_mech_takes_the_empty_relay_and_not_the_nearer_guarded_one():
    guards = [mech(1, (14, row), design="battery") for row in (0, 1, 2)]
    match = skirmish(relay((13, 1), 1), relay((2, 12)), mech(0, (6, 3)), *guards, fog=False)
    play(match, 3)
    assert owners(match) == [1, 0]


def test_it_stands_by_a_threatened_relay_so_that_it_cannot_be_taken():
    match = skirmish(relay((10, 6), 0), mech(0, (7, 6), SOUTH_EAST), mech(1, (15, 6), design="dummy"), fog=False)
    play(match)
    assert distance(own(match)[0].hex, (10, 6)) == 1


def test_it_turns_back_from_a_relay_when_its_headquarters_is_raided():
    def distance_home(*raiders):
        match = skirmish(relay((19, 6)), mech(0, (13, 6)), *raiders, fog=False)
        play(match)
        return distance(own(match)[0].hex, HOME)

    assert distance_home(mech(1, (1, 3), design="battery")) < 12 < distance_home()


def test_it_destroys_the_headquarters_of_an_enemy_that_it_knows_to_be_weak():
    army = [mech(0, (10, row), SOUTH_EAST, "battery") for row in (4, 6, 8)]
    weak, strong = (skirmish(relay((8, 6), 0), *army, force=force) for force in (("gunner",), ("battery",) * 9))
    play(weak, 10), play(strong, 10)
    assert weak.outcome.winners == (0,)
    assert strong.outcome is None


def test_without_relays_it_storms_the_headquarters_in_the_end():
    match = skirmish(mech(0, (3, 5), design="battery"), mech(0, (3, 7), design="battery"))
    play(match, 30)
    assert match.outcome.winners == (0,) and not match.outcome.ran_out


def test_it_shoots_down_a_turret_that_it_meets():
    match = skirmish(relay((12, 6)), structure(1, (14, 6), "turret"), mech(0, (7, 6), SOUTH_EAST, "battery"))
    play(match, 4)
    assert "turret" in [wreck.design for wreck in match.view(0).wrecks]


def test_a_battered_mech_goes_to_the_pad_and_comes_back_mended():
    pad = structure(0, (3, 6), "repair_pad")
    match = skirmish(pad, relay((16, 6)), mech(0, (9, 6), body=battered()))
    bot = Bot(THRIFTY, match.briefing, 0, 0)
    play(match, 3, bot=bot)
    assert distance(own(match)[0].hex, pad.hex) <= 1
    play(match, 18, bot=bot)
    assert owners(match) == [0]
    assert points_left(own(match)[0].card.body) > points_left(battered()) + 50


def test_a_decoy_goes_to_stand_by_a_contested_relay_that_the_side_holds():
    match = skirmish(relay((4, 1), 0), relay((14, 6), 0), mech(0, (5, 4), design="decoy"))
    play(match, 4)
    assert distance(own(match)[0].hex, (14, 6)) == 1


def test_with_no_enemy_known_the_mech_with_the_best_sensors_goes_to_look():
    match = skirmish(mech(0, (3, 5), design="blind"), mech(0, (3, 7)), mech(0, (4, 3), design="blind"))
    play(match, 3)
    assert [distance(unit.hex, ENEMY_HOME) < 18 for unit in own(match)] == [False, True, False]


def test_a_sapper_mines_the_enemys_side_of_a_contested_relay():
    match = skirmish(relay((14, 6), 0), mech(0, (10, 6), design="sapper"))
    play(match, 4)
    mines = [each.hex for each in match.view(0).mines]
    assert len(mines) == 2
    assert all(distance(place, (14, 6)) == 1 and place[0] >= 14 for place in mines)


def test_a_sapper_clears_an_enemy_mine_that_it_has_found():
    match = skirmish(relay((14, 6)), mech(0, (10, 6), SOUTH_EAST, "sapper"), mine(1, (12, 6)))
    assert any(order.mine == (12, 6) for order in play(match, 2))
    assert not match.view(0).wrecks and own(match)[0].card.body == card().body


def test_it_walks_round_a_known_mine():
    def trail(*mines):
        match = skirmish(relay((8, 1)), mech(0, (8, 10), NORTH), *mines, fog=False)
        at = situation(match.briefing, survey(match.briefing.board, match.briefing.tables), match.view(0), 1)
        return [pose.hex for pose in poses(at, play(match)[0].steps)]

    assert (8, 8) in trail()
    assert (8, 8) not in trail(mine(1, (8, 8)))


def test_it_leaves_an_allys_relay_and_mechs_alone():
    homes = structure(0, (1, 1)), structure(1, (28, 6)), structure(2, (1, 11))
    things = relay((5, 6), 2), relay((14, 6), 1), mech(0, (4, 4)), mech(2, (6, 4))
    figures = tables(score_to_win=99, force=("battery",) * 6)
    match = start(plain(30, 13), *homes, *things, teams=(0, 1, 0), tables=figures)
    assert not targets(play(match, 4))
    assert owners(match) == [2, 0]


def test_a_side_held_to_its_own_half_leaves_the_far_relay():
    def taken(level):
        match = skirmish(relay((10, 6)), relay((18, 6)), mech(0, (7, 6)))
        play(match, 6, level)
        return owners(match)

    assert taken(THRIFTY) == [0, 0]
    assert taken(replace(THRIFTY, strategy=replace(THRIFTY.strategy, relays=0.5))) == [0, None]


def test_a_side_about_to_lose_on_score_goes_for_the_headquarters():
    def advance(score_to_win):
        held = [relay((27, row), 1) for row in (0, 2, 10, 12)]
        level = replace(THRIFTY, strategy=replace(THRIFTY.strategy, relays=0.5))
        match = skirmish(*held, mech(0, (3, 6), SOUTH_EAST), score_to_win=score_to_win)
        play(match, 2, level)
        return own(match)[0].hex[0]

    assert advance(99) < 6 < advance(HARD.strategy.last_throw)
