from msgspec.structs import replace

from components.frontline.commands import Build, Cancel, EndTurn, Order, Step
from game.ai.frontline.bot import Bot
from game.ai.frontline.fighters import Appraiser
from game.ai.frontline.levels import HARD, Spending
from game.ai.frontline.matchups import Matchups
from resources.frontline import load_tables
from systems.frontline.rules.bases import price
from systems.frontline.rules.hexes import distance
from tests.game.ai.frontline.positions import THRIFTY, bought, play, skirmish
from tests.systems.frontline.kit import TABLES, mech, relay, structure

BAY = structure(0, (1, 9), "bay")
GUARDS = [mech(0, (2, row)) for row in (0, 1, 2)]
GUNNER = price(TABLES, "gunner")


def spender(**wishes):
    return replace(HARD, spending=Spending(**{"only": "gunner", "turrets": 0, "pads": 0, "decoys": 0} | wishes))


def test_it_orders_one_mech_for_each_bay_and_no_more():
    match = skirmish(BAY, structure(0, (1, 3), "bay"), credits=5 * GUNNER)
    assert bought(play(match, level=spender(bays=2))) == ["gunner", "gunner"]


def test_it_builds_a_second_bay_only_with_credits_that_the_first_cannot_use():
    assert bought(play(skirmish(BAY, credits=GUNNER + 300), level=spender())) == ["gunner"]
    assert bought(play(skirmish(BAY, credits=3 * GUNNER + 300), level=spender())) == ["gunner", "bay"]


def test_it_replaces_a_lost_bay_first():
    assert bought(play(skirmish(*GUARDS, credits=300), level=HARD)) == ["bay"]


def test_it_builds_a_turret_and_a_pad_forward_by_the_contested_relay():
    match = skirmish(BAY, *GUARDS, relay((14, 6), 0), relay((4, 11), 0), credits=1000)
    play(match, 6, spender(mechs=0, bays=1, turrets=1, pads=1))
    works = {each.kind: each.hex for each in match.view(0).structures}
    assert distance(works["turret"], (14, 6)) == distance(works["repair_pad"], (14, 6)) == 2


def test_a_bay_that_is_waiting_for_credits_makes_a_decoy():
    match = skirmish(BAY, *GUARDS, relay((14, 6)), credits=price(TABLES, "decoy"))
    assert bought(play(match, level=spender(only="battery", decoys=1))) == ["decoy"]


def test_it_takes_its_money_back_for_a_site_that_the_enemy_stands_on():
    match = skirmish(BAY, mech(1, (3, 3), 3, "dummy"), credits=100)
    match.step(0, Build("repair_pad", (3, 5)))
    match.step(0, EndTurn())
    match.step(1, Order(next(u.handle for u in match.view(1).units if u.seat == 1), (Step.FORWARD,) * 2))
    match.step(1, EndTurn())
    assert Bot(THRIFTY, match.briefing, 0, 0).decide(match.view(0)) == Cancel(0)


def test_what_it_has_seen_changes_which_design_it_prefers():
    tables = load_tables()
    matchups = Matchups(tables, Appraiser(tables, HARD.tactics))

    def liking_for_brawlers(rival, answers=1):
        return matchups.rating("brawler", {rival: 5}, answers) - matchups.rating("sniper", {rival: 5}, answers)

    assert liking_for_brawlers("missile_boat") > liking_for_brawlers("trooper")
    assert liking_for_brawlers("missile_boat", 0) == liking_for_brawlers("trooper", 0)
