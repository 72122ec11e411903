from itertools import count

from msgspec.structs import replace

from components.frontline.commands import EndTurn, Order
from components.match import Options
from game import autoplay, simulation
from game.ai.frontline.random import RandomBot
from game.match import Match
from game.records.reader import Reader
from game.simulation import Game, Summary, Thinking, play_game, play_games, summarise

OPTIONS = Options(("normal", "normal"), "12x10", seed=4, battle=True)


def untimed(games):
    return [replace(game, think_ms=len(game.think_ms)) for game in games]


def test_the_games_are_the_same_for_any_number_of_jobs():
    assert untimed(play_games("frontline", OPTIONS, 3, jobs=2)) == untimed(play_games("frontline", OPTIONS, 3))


def test_each_map_is_played_from_both_starts_with_new_dice(monkeypatch):
    started = []
    monkeypatch.setattr(simulation, "Match", lambda *given: started.append(given) or Match(*given))
    games = list(play_games("frontline", replace(OPTIONS, seats=("random", "normal")), 4))
    boards = [setup.briefing.board for _rules, setup, _seed in started]
    assert boards[0] == boards[1] != boards[2] == boards[3]
    assert len({seed for _rules, _setup, seed in started}) == 4
    assert [(game.winners, game.first_side_won) for game in games] == [((1,), False), ((1,), True)] * 2


def test_thinking_is_timed_by_whole_mech_turns_of_the_first_seat_listed(monkeypatch):
    given, step = [], Match.step
    monkeypatch.setattr(Match, "step", lambda *call: given.append((call[0].round, *call[1:])) or step(*call))
    monkeypatch.setattr(autoplay, "perf_counter", count().__next__)  # each command takes one second
    game = play_game("frontline", OPTIONS, 1)  # the first listed has seat 1 in this game
    commands = [(round_now, command) for round_now, seat, command in given if seat == 1]
    assert len(game.think_ms) == len({(at, order.mech) for at, order in commands if isinstance(order, Order)})
    assert sum(game.think_ms) == 1000 * len(commands)
    assert game.first_shot == min(at for at, _seat, order in given if isinstance(order, Order) and order.attack)
    assert not game.ran_out


def test_sides_that_never_meet_run_out_of_rounds(monkeypatch):
    monkeypatch.setattr(RandomBot, "decide", lambda _bot, _view: EndTurn())
    game = play_game("frontline", Options(("random", "random"), "120x8", battle=True), 0)
    assert (game.ran_out, game.first_shot) == (True, None)


def test_the_summary_counts_wins_by_the_order_of_the_seats():
    games = [
        Game((1,), True, 8, 2, False, (1.0, 2.0), "score", ("turret", "scout")),
        Game((1,), False, 11, 3, False, (3.0,), "score", ("scout",)),
        Game((0,), True, 12, 4, False, (4.0,), "score"),
        Game((), False, 30, None, True, (50.0,), "limit"),
    ]
    counts = {"score": 3, "limit": 1}, {"scout": 2, "turret": 1}
    assert summarise(games, 2) == Summary(4, (1, 2), 1, 11.5, Thinking(3.0, 50.0, 50.0), 2, 3, 0.25, *counts)


def test_each_game_is_recorded_with_its_own_seats_teams_and_dice_whatever_the_jobs(tmp_path):
    options = replace(OPTIONS, seats=("normal", "random", "easy"), teams=(0, 1, 0), map="24x20")
    games = list(play_games("frontline", options, 2, records=tmp_path / "one"))
    list(play_games("frontline", options, 2, jobs=2, records=tmp_path / "two"))
    paths = sorted((tmp_path / "one").iterdir())
    assert [path.read_bytes() for path in paths] == [(tmp_path / "two" / path.name).read_bytes() for path in paths]
    reader = Reader(paths[1])
    header = reader.header
    assert (header.options.seats, header.options.teams) == (("random", "easy", "normal"), (1, 0, 0))
    assert sorted(games[1].winners) == sorted((seat + 1) % 3 for seat in header.outcome.winners)
    match = Match(reader.mode.rules, reader.mode.prepare(header.options), header.seed)
    for seat, command in reader.commands():
        match.step(seat, command)
    assert match.view(0) == reader.view_at(0, header.commands)
