import esper
import pytest

from components.frontline.commands import Resign
from components.input import Signal
from components.match import REFEREE
from components.scene import Camera, Chunk, Menu, Overlays
from game.records.reader import Reader
from game.replay import open_record
from tests.game.frontline.kit import Player, is_still
from tests.game.records.kit import advance, parts_of, played, repack, save, watch_through
from tests.game.screens.test_hand_over import seats_shown

_BYTES = {}


@pytest.fixture
def path(tmp_path):
    """A finished skirmish of more than two chapters."""
    if not _BYTES:
        session = played(205, seats=("random", "random"), map="quick")
        session.step(session.match.to_move[0], Resign())
        _BYTES["replay"] = save(session, tmp_path / "a.chx").read_bytes()
    (tmp_path / "a.chx").write_bytes(_BYTES["replay"])
    return tmp_path / "a.chx"


def paused(path):
    replay = open_record(path, watch=True)
    replay.jump(0, 0)
    replay.playing = False
    return Player().open(replay)


def test_it_plays_to_the_end_and_the_result_waits_to_be_asked_for(path):
    player = paused(path)
    watch_through(player)
    player.frames(5)
    assert player.view.outcome and player.the(Menu).pages == [] and not player.app.session.playing
    player.press("ESCAPE")
    player.click("page", "result")
    assert player.shows("Victory for")


def test_play_and_pause(path):
    player = paused(path)
    start = player.view
    player.frames(20)
    assert player.view == start
    player.press("SPACE")
    player.frames(20)
    player.click("play")
    later = player.view
    player.frames(20)
    assert start != later == player.view


def test_a_step_back_undoes_a_step_forward(path):
    player, views = paused(path), []
    for _step in range(3):
        views.append(player.view)
        player.click("moment", 1)
        player.until(is_still)
    assert len({*views, player.view}) == 4
    for view in (*reversed(views), views[0]):
        player.press("COMMA")
        assert player.view == view


def test_a_higher_speed_gets_further_in_the_same_time(path):
    reached = []
    for presses in ("BRACKETLEFT",), ("BRACKETRIGHT",), ("BRACKETRIGHT",) * 3:
        player = paused(path)
        player.app.settings.animation_speed = 1
        for key in (*presses, "SPACE"):
            player.press(key)
        player.frames(60)
        reached.append(player.app.session.at)
    assert reached[0] < reached[1] < reached[2]


def test_dragging_the_bar_shows_each_moment_and_keeps_the_camera_the_overlays_and_the_backdrop(path):
    player, reader = paused(path), Reader(path)
    player.press("MINUS")
    player.press("F3")
    player.frames(60)
    camera, moments, worlds = player.the(Camera), reader.moments(0), len(esper.list_worlds())
    cells = {(chunk.column, chunk.row) for _entity, chunk in player.ask(esper.get_component, Chunk)}
    x, y, width, _height = player.spots("seek")[0].rect
    player.send(Signal("press", "mouse_left", x, y + 5))
    for share in (0.9, 0.2, 0.6):
        player.send(Signal("move", "", x + share * width, y + 5))
        assert player.view == reader.view_at(0, moments[round(share * (len(moments) - 1))])
        assert (player.the(Camera), player.the(Overlays).on) == (camera, {"panel"})
        assert {(chunk.column, chunk.row) for _entity, chunk in player.ask(esper.get_component, Chunk)} == cells
    player.frames(80)
    assert not any(chunk.stale for _entity, chunk in player.ask(esper.get_component, Chunk))
    assert len(esper.list_worlds()) == worlds


def test_a_finished_match_shows_any_sides_view_or_all_at_the_same_moment(path):
    player, reader = paused(path), Reader(path)
    player.click("moment", 1)
    for seat, seen in ((1, {1}), (REFEREE, {0, 1}), (0, {0})):
        player.click("side", seat)
        assert (player.view, player.ask(seats_shown)) == (reader.view_at(seat, 1), seen)


def test_an_unfinished_match_shows_only_the_players_side_even_if_it_is_a_debug_match(tmp_path):
    session = played(16, debug=True, map="large")
    player = paused(save(session, tmp_path / "a.chx"))
    for key in ("V", "F10", "END"):
        player.press(key)
    assert player.view == session.match.view(0) and not player.spots("side")
    assert not player.the(Overlays).secrets_allowed and not player.the(Overlays).on
    assert len(player.app.session.moments) - 1 == len(session.links[0].updates) < 16


def test_no_order_can_be_given(path):
    player = paused(path)
    before = player.view
    for key in ("R", "F", "ENTER"):
        player.press(key)
    player.press("ESCAPE")
    assert player.view == before and not (player.spots("page", "resign") or player.spots("page", "save"))


def test_the_result_page_leads_to_the_replay():
    player = Player().open(played(0))
    start = player.view
    advance(player.app.session, 3)
    player.order(player.app.session.match.to_move[0], Resign())
    player.click("replay")
    player.press("SPACE")
    player.press("HOME")
    assert player.view == start and player.spots("side", REFEREE)


def test_a_damaged_chapter_stops_the_replay_with_a_message(path):
    parts = parts_of(path)
    chapter = parts["chapters/0001.msgpack"].replace(b"Sighted", b"Slighte")
    player = paused(repack(path, parts | {"chapters/0001.msgpack": chapter}))
    player.press("SPACE")
    player.app.session.speed = 8.0
    player.until(lambda: player.app.session.playing is False)
    player.frames()
    assert player.shows("the record is damaged") and 80 < player.app.session.commands <= 100
