import pytest

from components.ranks.commands import Move, OfferDraw
from components.ranks.pieces import ARMIES
from game.ai.ranks.levels import LEVELS
from game.ranks.mode import RANKS
from tests.game.ai.ranks.positions import attentive, choice, play_out, position
from tests.systems.ranks.kit import move, new_match, play

CAREFUL = "normal", "hard"


@pytest.mark.parametrize("level", CAREFUL)
def test_it_takes_the_richer_of_two_pieces_that_it_is_sure_to_beat(level):
    assert choice(level, position("a1 flag, e5 general", "a10 flag, f5 scout!, e6 colonel!, j9 major!")) == "e5-e6"


@pytest.mark.parametrize("level", CAREFUL)
def test_it_leaves_a_piece_that_the_marshal_protects(level):
    assert choice(level, position("a1 flag, e5 general!", "a10 flag, e6 scout!, e7 marshal!, j9 major!")) != "e5-e6"


@pytest.mark.parametrize("level", CAREFUL)
def test_it_steps_away_from_a_stronger_piece(level):
    match = position("a1 flag, f3 general!, j4 scout, j1 miner", "a10 flag, b10 bomb, f4 marshal!")
    assert choice(level, match).startswith("f3")


@pytest.mark.parametrize("level", CAREFUL)
def test_the_spy_attacks_the_marshal(level):
    assert choice(level, position("a1 flag, e5 spy, j1 major", "a10 flag, e6 marshal!, j9 major!")) == "e5-e6"


def test_hard_forks_two_pieces():
    match = position("a1 flag, e2 general!, b1 major", "a10 flag, a9 bomb!, b10 bomb!, d3 major!, f3 major!, j9 spy!")
    assert choice("hard", match) == "e2-e3"


@pytest.mark.parametrize("level", LEVELS)
def test_it_crosses_the_board_and_clears_the_bombs_to_finish_a_won_game(level):
    blue = "a1 flag, a2 bomb, b1 bomb, j1 miner, e1 marshal!, c1 general!"
    match = position(blue, "a10 flag, a9 bomb, b10 bomb, h9 bomb, j10 sergeant', e9 scout!", quiet_limit=200)
    assert play_out(match, level, "normal").winners == (0,)


def test_hard_corners_the_last_piece_when_it_has_no_miner():
    match = position("a1 flag, e1 marshal!, b2 general!", "a10 flag, a9 bomb!, b10 bomb!, g9 major!", quiet_limit=200)
    assert play_out(match, "hard", "normal").winners == (0,)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("own", "accepts"), [("marshal", False), ("major", True), ("scout", True)])
def test_it_accepts_a_draw_only_when_it_is_not_ahead(level, own, accepts):
    match = play(position(f"a1 flag, e1 {own}", "a10 flag, j9 major"), "e1-e2")
    match.step(1, OfferDraw())
    command = RANKS.bots[level](match.briefing, 0, 1).decide(play(match, "j9-j8").view(0))
    assert isinstance(command, OfferDraw if accepts else Move)


@pytest.mark.parametrize("army", ARMIES)
def test_whole_games_are_legal_and_hard_beats_random(army):
    assert play_out(new_match(army=army, quiet_limit=200), "random", "hard").winners == (1,)


def test_it_plays_with_every_rank_on_show():
    assert play_out(new_match(army="duel", fog=False, quiet_limit=200), "hard", "random").winners == (0,)


@pytest.mark.parametrize("level", RANKS.bots)
def test_a_bot_made_afresh_from_a_save_goes_on_exactly(level):
    match = new_match()
    bots = [RANKS.seat_bot(level, match.briefing, seat, 5) for seat in (0, 1)]
    for _ in range(30):
        seat = match.to_move[0]
        fresh = RANKS.seat_bot(level, match.briefing, seat, 5, bots[seat].remember())
        command = bots[seat].decide(match.view(seat))
        assert fresh.decide(match.view(seat)) == command
        match.step(seat, command)


@pytest.mark.parametrize("level", CAREFUL)
def test_it_explains_the_legal_moves_that_it_weighed_with_its_choice_first(level):
    match = position("a1 flag, e5 general, j1 scout", "a10 flag, e7 colonel!, j9 major")
    bot = attentive(level, match)
    assert bot.explain() is None
    command = bot.decide(match.view(0))
    moves, scores = [Move(*each[:2]) for each in bot.explain()], [each[2] for each in bot.explain()]
    assert moves[0] == command and len(moves) > 1 and set(moves) <= set(match.legal_commands(0))
    assert scores == sorted(scores, reverse=True)


def test_easy_often_lets_a_sure_capture_pass_normal_seldom_and_hard_never():
    match = position("a1 flag, e5 general", "a10 flag, e6 colonel!, j9 major!")
    bots = {level: [RANKS.bots[level](match.briefing, 0, seed) for seed in range(50)] for level in LEVELS}
    easy, normal, hard = (sum(bot.decide(match.view(0)) != move("e5-e6") for bot in bots[level]) for level in LEVELS)
    assert 30 > easy > normal > hard == 0
