from random import Random

import esper
import pytest

from components.input import Signal
from components.match import Options
from components.ranks.commands import Move, OfferDraw
from components.ranks.pieces import Rank
from components.ranks.scene import Hand, Playback
from components.scene import Level, Position, Sprite, Text
from game.ranks.mode import RANKS
from game.records.reader import Reader
from game.replay import Replay
from game.session import Session
from tests.game.frontline.kit import is_still, live_spots
from tests.game.ranks.table import BLUE, ORANGE, Sitter, begun, sit


def picture(player):
    """All that is drawn, and every tooltip."""

    def read():
        drawn = [
            (at, level, esper.try_component(entity, Sprite), esper.try_component(entity, Text))
            for entity, (at, level) in esper.get_components(Position, Level)
        ]
        return sorted(map(repr, drawn)), live_spots()

    return player.ask(read)


def test_each_square_shows_the_image_of_its_id():
    player = begun()
    assert player.faces() == BLUE | dict.fromkeys(ORANGE, Rank.COVERED)
    assert all(player.view.squares[square] is face for square, face in player.faces().items())


@pytest.mark.parametrize("dragging", [True, False])
def test_a_piece_moves_by_a_drag_or_by_two_clicks(dragging):
    player = begun()
    player.drag(player.pixel(30), player.pixel(50)) if dragging else player.move(30, 50)
    player.until(is_still)
    assert player.faces()[50] is Rank.SCOUT and 30 not in player.faces()


def test_moving_the_mouse_on_after_a_click_is_not_a_drag():
    player = begun()
    at = player.pixel(30)
    player.send(
        Signal("press", "mouse_left", *at), Signal("release", "mouse_left", *at), Signal("move", "", *player.pixel(40))
    )
    assert player.the(Hand) == Hand(30) and not player.view.recent


@pytest.mark.parametrize(
    ("origin", "target", "rule"), [(35, 55, "Only a Scout"), (1, 11, "never move"), (35, 44, "row or a column")]
)
def test_a_refusal_names_the_rule(origin, target, rule):
    player = begun()
    player.move(origin, target)
    assert player.shows(rule) and not player.view.recent


def spy_takes_marshal(player):
    for own, other in (((34, 44), (64, 54)), ((44, 54), (60, 50))):
        player.move(*own)
        player.order(1, Move(*other))


def test_a_fight_is_explained_and_counted_in_the_tray():
    player = begun()
    spy_takes_marshal(player)
    assert player.shows("The Spy attacked the Marshal and wins") and player.shows("7 / 8")
    assert player.faces()[54] is Rank.SPY and len(player.faces()) == 15


def test_a_revealed_enemy_stays_face_up_only_while_the_marks_are_on():
    player = begun()
    player.move(35, 45)
    player.order(1, Move(60, 40))
    assert player.faces()[40] is Rank.SCOUT
    player.click("page", "aids")
    player.click("set ranks_marks")
    player.press("ESCAPE")
    player.move_to(*player.pixel(40))
    assert player.faces()[40] is Rank.COVERED and not player.shows("Scout")


def test_the_numbering_can_count_from_the_marshal():
    player = begun()
    player.click("page", "aids")
    player.click("set marshal_is_one", True)
    assert "10" not in player.words() and "1" in player.words()


def test_a_guess_stays_on_its_piece_and_survives_a_save(tmp_path):
    player = begun()
    player.click_square(65)
    player.click("guess", Rank.GENERAL)
    player.move(35, 45)
    player.order(1, Move(65, 55))
    assert "9?" in player.words()
    saved = Reader(tmp_path, player.app.session.recorder.record(0))
    assert "9?" in Sitter().open(Session(RANKS, saved.header.options, [0], saved)).words()


def test_hovering_or_clicking_a_covered_piece_shows_nothing_that_depends_on_its_rank():
    players = begun(), begun(dict(zip(ORANGE, reversed(ORANGE.values()), strict=True)))
    for player in players:
        for name in ("grid", "costs", "sight"):
            player.key("overlay", name)
    for square in (*ORANGE, 39):
        for player in players:
            player.click_square(square)
        assert picture(players[0]) == picture(players[1])


def test_the_clock_runs_only_in_ones_own_turn_and_running_out_loses():
    player = begun(clock="5")
    player.app.frame(60)
    player.move(35, 45)
    left = player.view.clocks[0]
    player.app.frame(600)
    player.order(1, Move(65, 55))
    assert 230_000 < left == player.view.clocks[0] < 240_000 and not player.view.outcome
    player.app.frame(240)
    player.frames(3)
    assert player.view.outcome.winners == (1,) and player.shows("ran out of time")


def test_a_draw_is_offered_and_accepted():
    player = begun()
    player.click("draw")
    player.move(35, 45)
    player.order(1, OfferDraw())
    assert player.shows("agreed to a draw")


def test_taking_the_flag_ends_the_game_and_the_replay_shows_it_from_either_side(tmp_path):
    player = begun()
    player.move(39, 69)
    assert player.shows("The Flag was taken") and player.faces()[98] is Rank.BOMB
    reader = Reader(tmp_path, player.app.session.recorder.record(0))
    replay = Replay(reader, 1, 2)
    replay.playing = False
    watcher = Sitter().open(replay)
    assert watcher.faces()[0] is Rank.COVERED
    watcher.click("play")
    watcher.frames(60)
    assert watcher.the(Playback).shown.outcome and watcher.faces()[69] is Rank.SCOUT


def test_two_people_set_up_in_turn_behind_the_hand_over_screen():
    player = sit(screens=None)
    player.click("confirm")
    assert player.shows("Orange to move")
    player.take_over()
    assert set(player.faces()) == set(range(60, 100))


@pytest.mark.parametrize("seed", range(3))
def test_random_input_breaks_nothing_and_the_screen_ends_as_the_view(seed):
    random, player = Random(seed), Sitter().open(Session(RANKS, Options(("human", "easy"), seed=seed, debug=True)))
    for step in range(400):
        spots = [
            spot
            for spot in player.ask(live_spots)
            if spot.action and spot.action.name not in ("title", "quit", "again", "replay", "resign")
        ]
        if step == 120:
            for key in ("ESCAPE",) * 3 * bool(player.spots("escape")) + ("F", "ENTER"):
                player.press(key)
        elif random.random() < 0.2 and spots:
            x, y, width, height = random.choice(spots).rect
            player.click_at(x + width / 2, y + height / 2)
        elif player.spots("escape"):
            player.press("ESCAPE")
        else:
            origin = random.randrange(20, 60)
            player.drag(player.pixel(origin), player.pixel(origin + random.choice((10, 10, 1, -1, 0))))
    while player.spots("escape"):
        player.press("ESCAPE")
    player.until(is_still)
    assert not player.view.round or set(player.faces()) == {piece.square for piece in player.view.pieces}
