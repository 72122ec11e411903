from msgspec.structs import replace

from components.frontline.commands import Build, Cancel, EndTurn, Order, Step
from components.frontline.tables import Part
from components.match import Options
from game.ai.frontline.bot import Bot
from game.ai.frontline.buying import requisition
from game.ai.frontline.fighters import Appraiser
from game.ai.frontline.levels import HARD, NORMAL, Spending
from game.ai.frontline.matchups import Matchups
from game.ai.frontline.memory import Memory
from game.ai.frontline.picture import Picture
from game.frontline.setup import prepare
from game.match import Match
from resources.frontline import load_tables
from systems.frontline.rules.bases import price
from systems.frontline.rules.body import strike
from systems.frontline.rules.hexes import distance
from systems.frontline.rules.land import survey
from systems.frontline.ruleset import FrontlineRules
from tests.game.ai.frontline.positions import THRIFTY, bought, play, skirmish
from tests.systems.frontline.kit import TABLES, mech, relay, structure

BAY = structure(0, (1, 9), "bay")
GUARDS = [mech(0, (2, row)) for row in (0, 1, 2)]
GUNNER = price(TABLES, "gunner")
FAST = "scout", "jumper"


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


def first_mech(*force, relays=True, points=None):
    """What a side with these mechs orders under the shipped tables, with nothing left to chance."""
    setup = prepare(Options(map="small"))
    figures = setup.briefing.tables
    board = setup.briefing.board if relays else replace(setup.briefing.board, relays=())
    briefing = replace(setup.briefing, board=board)
    view = Match(FrontlineRules, replace(setup, briefing=briefing, forces=(force, force)), 0).view(0)
    view = replace(view, units=tuple(unit for unit in view.units if unit.seat == 0))
    if points:
        worn = [replace(each, points=points) if each.kind == "hq" else each for each in view.structures]
        view = replace(view, structures=tuple(worn))
    appraiser = Appraiser(figures, HARD.tactics)
    picture = Picture(briefing, survey(board, figures), view, Memory(idle=1), appraiser)
    spending = replace(HARD.spending, whim=0, variety=0, turrets=0, pads=0)
    return requisition(picture, spending, Matchups(figures, appraiser), 0).kind


def test_it_buys_fast_mechs_for_the_relays_until_it_has_enough():
    line = "trooper", "trooper", "trooper", "trooper"
    assert first_mech(*line) in FAST
    assert first_mech(*line, *["scout"] * HARD.spending.runners) not in FAST


def test_it_wants_no_runners_without_relays_or_with_a_battered_headquarters():
    assert first_mech("trooper", "trooper", relays=False) not in FAST
    assert first_mech("trooper", "trooper", points=100) not in FAST


def test_a_mech_that_has_lost_a_leg_is_no_runner():
    appraiser = Appraiser(load_tables(), HARD.tactics)
    scout = appraiser.fresh["scout"]
    assert appraiser.is_runner(scout)
    assert not appraiser.is_runner(replace(scout, body=strike(scout.body, Part.LEFT_LEG, 10)))


def test_hard_puts_a_turret_before_mechs_in_the_first_round_and_normal_does_not():
    def opening(level):
        return bought(play(skirmish(BAY, *GUARDS, relay((14, 6)), credits=price(TABLES, "turret")), level=level))

    assert "turret" in opening(HARD)
    assert "turret" not in opening(NORMAL)
