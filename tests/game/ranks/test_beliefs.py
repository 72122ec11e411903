from components.match import REFEREE
from components.ranks.commands import Move, Resign
from components.ranks.pieces import Rank
from components.ranks.scene import Beliefs
from components.scene import Overlays
from game.ai.ranks.belief import beliefs
from game.records.reader import Reader
from game.replay import Replay
from game.screens.debug import SECRET
from tests.game.ranks.table import BLUE, ORANGE, Sitter, begun


def shown(player):
    player.frames(3)
    return player.the(Beliefs).chances


def overlaid(player):
    player.key("overlay", "beliefs")
    return shown(player)


def test_it_is_refused_in_a_normal_game_and_shows_nothing_even_if_it_is_on():
    player = begun()
    assert not overlaid(player) and player.shows(SECRET)
    player.the(Overlays).on = frozenset({"beliefs"})
    assert not shown(player) and not player.shows("%")


def test_it_shows_what_the_other_seat_believes_and_follows_the_game():
    player = begun(debug=True)
    session = player.app.session
    chances = overlaid(player)
    assert chances == beliefs(session.briefing, session.match.view(1)) and chances.keys() == BLUE.keys()
    assert all(f"{round(100 * max(row))}%" in player.words() for row in chances.values())
    player.move(35, 45)
    player.order(1, Move(60, 30))
    assert shown(player).keys() == BLUE.keys() - {30} and chances[35][Rank.BOMB] > shown(player)[35][Rank.BOMB] == 0
    assert not overlaid(player) and not player.shows("%")


def test_pointing_at_a_piece_names_every_rank_of_its_army():
    player = begun(debug=True)
    overlaid(player)
    player.move_to(*player.pixel(35))
    assert player.shows("Beliefs about f4") and {"Miner", "Flag"} <= {*player.words()} and not player.shows("Colonel")
    player.move_to(*player.pixel(65))
    assert not player.shows("Beliefs about")


def test_the_referee_is_shown_both_sides():
    player = begun(debug=True, screens=(REFEREE,))
    assert overlaid(player).keys() == BLUE.keys() | ORANGE.keys()


def test_a_replay_shows_what_was_believed_at_that_moment(tmp_path):
    player = begun(debug=True)
    at_first = overlaid(player)
    player.move(35, 45)
    after_a_move = shown(player)
    player.order(1, Resign())
    replay = Replay(Reader(tmp_path, player.app.session.recorder.record(0)), commands=2)
    replay.playing = False
    watcher = Sitter().open(replay)
    assert overlaid(watcher) == at_first != after_a_move
    watcher.key("moment", 1)
    assert shown(watcher) == after_a_move


def test_a_still_picture_has_it_at_once():
    player = begun(debug=True)
    player.the(Overlays).on = frozenset({"beliefs"})
    player.app.frame(0)
    assert player.shows("%")
