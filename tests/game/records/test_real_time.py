"""A record of Blast, which has a clock and no secrets."""

from contextlib import closing

import pytest
from msgspec.structs import replace

from components.match import REFEREE, Options, Update
from game.blast.mode import BLAST
from game.records.format import CHAPTER
from game.records.reader import Reader
from game.replay import Replay, open_record
from game.session import Session
from tests.game.frontline.kit import Player
from tests.game.records.kit import parts_of, save, watch_through
from tests.game.records.real_time import brawl, ticked
from tests.systems.blast.kit import tables


@pytest.mark.parametrize(
    ("seed", "seats"), list(enumerate([("hard", "normal"), ("human", "easy", "human"), ("random", "hard") * 2]))
)
def test_a_loaded_game_goes_on_exactly_as_the_uninterrupted_one(tmp_path, seed, seats):
    stretches = (5, 61, 1, 44, 97, 83, 50)
    whole, broken = ticked(brawl(0, seats, seed), sum(stretches)), brawl(0, seats, seed)
    for stretch in stretches:
        broken = Session.resumed(Reader(save(ticked(broken, stretch), tmp_path / "broken.chx")))
    assert parts_of(save(broken, tmp_path / "broken.chx")) == parts_of(save(whole, tmp_path / "whole.chx"))
    assert whole.match.round > 1


def test_one_track_gives_every_seat_back_each_view_and_event_that_it_had(tmp_path):
    reader = Reader(save(brawl(2 * CHAPTER + 50), tmp_path / "a.chx"))
    match = brawl().match
    seen = [match.updates, *(match.step(seat, command) for seat, command in reader.commands())]
    assert [set(chapter.tracks) for chapter in reader._chapters] == [{REFEREE}] * 3
    for seat in reader.seats:
        news = {n: seen[n][seat] for n in range(1, len(seen)) if seen[n][seat] != Update((), seen[n - 1][seat].view)}
        assert {n: reader.update(seat, n) for n in reader.moments(seat)[1:]} == news != {}
        assert reader.view_at(seat, len(seen) - 1) == match.view(seat)


def test_a_record_opens_replays_and_goes_on_by_its_own_table_after_the_shipped_one_changes(tmp_path, monkeypatch):
    options = Options(("human", "hard"), "small", seed=3)
    with closing(ticked(Session(BLAST, options), 200)) as session:
        path = save(session, tmp_path / "a.chx")
        expected = parts_of(save(ticked(session, 200), tmp_path / "expected.chx"))

    monkeypatch.setattr("game.blast.setup.load_tables", lambda: tables(speed=5, most_speed=5, fuse=20))
    assert BLAST.prepare(options) == replace(session.match.briefing, tables=tables(speed=5, most_speed=5, fuse=20))

    replay = Replay(Reader(path))
    watch_through(Player().open(replay))
    assert replay.commands == replay.reader.header.commands
    assert parts_of(save(ticked(open_record(path), 200), tmp_path / "later.chx")) == expected
