from game.ai.ranks.bot import moves_of
from game.ai.ranks.defence import safety
from game.ai.ranks.evaluation import appraise
from game.ai.ranks.levels import LEVELS
from systems.ranks.rules.board import name_of
from tests.game.ai.ranks.positions import play_out, position

KEEP, FAR_FLAG = "a1 flag, a2 bomb, b1 bomb", "a10 flag, a9 bomb!, b10 bomb!"


def gains(blue, orange):
    match, level = position(f"{KEEP}, {blue}", f"{FAR_FLAG}, {orange}"), LEVELS["hard"]
    moves = moves_of(match.briefing, match.view(0))
    points = safety(level.taste, appraise(level, match.briefing, match.view(0)), moves)
    return {f"{name_of(origin)}-{name_of(target)}": gain for (origin, target), gain in zip(moves, points, strict=True)}


def test_the_nearest_guard_gains_by_racing_a_miner_home_and_loses_by_leaving():
    points = gains("f2 captain, j7 major", "a7 miner!")
    assert points["f2-e2"] > 0 > points["f2-g2"]
    assert points["j7-j6"] == points["j7-j8"] == 0


def test_a_piece_that_could_not_stop_a_miner_is_no_guard():
    points = gains("c2 spy, f2 captain", "a7 miner!")
    assert points["c2-b2"] == 0 < points["f2-e2"]


def test_nothing_but_a_miner_is_a_risk_to_a_flag_behind_bombs():
    assert set(gains("f2 captain", "a7 marshal!").values()) == {0}


def test_hard_races_a_miner_home_and_stays_at_its_post():
    match = position(f"{KEEP}, f3 captain!, e10 spy", f"{FAR_FLAG}, a8 miner!, j3 sergeant!", quiet_limit=60)
    assert play_out(match, "hard", "hard").winners != (1,)
