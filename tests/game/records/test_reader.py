"""What was recorded comes back: the views, the events, the match and the bots."""

import shutil
from contextlib import closing
from dataclasses import replace

import esper
import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from msgspec import structs

from components.frontline.battle import Battle, Intel
from components.match import REFEREE, Update
from game.ai.worker import BotWorker
from game.match import Match
from game.records.format import CHAPTER
from game.records.reader import Reader
from game.replay import Replay, open_record
from game.session import Session
from resources.frontline import SHIPPED, load_tables
from systems.world import the
from tests.game.frontline.kit import Player
from tests.game.records.kit import advance, parts_of, played, save, watch_through

SEATS = st.sampled_from([("normal", "hard"), ("human", "easy"), ("random", "hard"), ("easy", "random", "human")])


@settings(max_examples=settings().max_examples // 8, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
@given(SEATS, st.integers(0, 10**6), st.booleans(), st.lists(st.integers(0, 70), min_size=1, max_size=3), st.booleans())
def test_a_loaded_game_goes_on_exactly_as_the_uninterrupted_one(tmp_path, seats, seed, battle, stretches, thinking):
    chosen = {"seats": seats, "seed": seed, "battle": battle, "map": "24x20"}
    whole, broken = played(sum(stretches) + 40, **chosen), played(0, **chosen)
    for stretch in stretches:
        advance(broken, stretch)
        if thinking:
            broken.run_bots(may_move=False)
        reader = Reader(save(broken, tmp_path / "broken.chx"))
        broken = Session.resumed(reader)
    advance(broken, 40)
    assert parts_of(save(broken, tmp_path / "broken.chx")) == parts_of(save(whole, tmp_path / "whole.chx"))


def test_a_bot_in_its_own_process_goes_on_from_its_memory_and_would_not_without(tmp_path, monkeypatch):
    def commands(session):
        with closing(session):
            return Reader(save(advance(session, 40), tmp_path / "later.chx")).commands()

    session = played(33, seats=("random", "hard"))
    path, expected = save(session, tmp_path / "a.chx"), commands(session)
    forgetful = open_record(path)
    forgetful.recorder.memories.clear()
    assert commands(forgetful) != expected
    monkeypatch.setattr("game.session.BotWorker", BotWorker)
    assert commands(open_record(path)) == expected


def contents(match):
    """Every component of the rules world, by entity, with no entity's number in it."""

    def plain(part):
        if isinstance(part, Battle):
            return replace(part, land=part.land.terrain)
        return replace(part, tracks=list(part.tracks.values())) if isinstance(part, Intel) else part

    with match.world:
        kinds = {type(part) for parts in esper._entities.values() for part in parts.values()}
        assert the(Battle) and len(kinds) > 12
        return [{kind: plain(part) for kind, part in parts.items()} for _n, parts in sorted(esper._entities.items())]


def test_a_snapshot_leaves_out_no_component_and_no_field(tmp_path):
    session = played(0, seats=("hard", "hard"))
    while not advance(session, 23).match.outcome:
        assert contents(Reader(save(session, tmp_path / "a.chx")).resume()) == contents(session.match)
    assert session.match.round > 5


def test_every_seat_gets_back_each_view_and_event_that_it_had(tmp_path):
    session = played(0, seats=("random", "easy", "easy"), map="24x20")
    seen = [session.match.updates]
    for _command in range(2 * CHAPTER):
        seen.append(advance(session, 1).match.updates)
    reader = Reader(save(session, tmp_path / "a.chx"))
    for seat in reader.seats:
        assert [reader.view_at(seat, n) for n in range(len(seen))] == [updates[seat].view for updates in seen]
        news = {n: seen[n][seat] for n in range(1, len(seen)) if seen[n][seat] != Update((), seen[n - 1][seat].view)}
        assert {n: reader.update(seat, n) for n in reader.moments(seat)[1:]} == news


def test_the_seed_and_the_commands_reproduce_the_match(tmp_path):
    session = played(120)
    reader = Reader(save(session, tmp_path / "a.chx"))
    match = Match(reader.mode.rules, reader.mode.prepare(reader.header.options), reader.header.seed)
    for seat, command in reader.commands():
        match.step(seat, command)
    assert match.updates == session.match.updates


def test_opening_and_replaying_run_no_command(tmp_path, monkeypatch):
    path = save(played(60), tmp_path / "a.chx")
    monkeypatch.setattr(Match, "_settle", lambda _match: pytest.fail("the rules ran"))
    player = Player().open(Replay(Reader(path)))
    watch_through(player)
    assert player.view == open_record(path).match.view(0)


def test_a_record_opens_replays_and_goes_on_by_its_own_tables_after_the_shipped_ones_change(tmp_path, monkeypatch):
    session = played(80)
    path = save(session, tmp_path / "a.chx")
    expected = parts_of(save(advance(session, 60), tmp_path / "expected.chx"))

    folder = shutil.copytree(SHIPPED, tmp_path / "rules")
    for table in folder.iterdir():  # every walk and damage gains a digit, and a design changes its key
        text = table.read_text().replace("\nwalk = ", "\nwalk = 1").replace("\ndamage = ", "\ndamage = 1")
        table.write_text(text.replace("[scout", "[picket").replace('"scout"', '"picket"'))
    monkeypatch.setattr("game.frontline.setup.load_tables", lambda: load_tables(folder))
    assert "scout" in session.match.briefing.tables.mechs.keys() - played(0).match.briefing.tables.mechs.keys()

    player = Player().open(Replay(Reader(path)))
    watch_through(player)
    assert player.view == open_record(path).match.view(0)
    assert parts_of(save(advance(open_record(path), 60), tmp_path / "later.chx")) == expected


def test_a_record_grows_by_far_less_than_a_view_for_each_command(tmp_path):
    session, sizes = played(0, seats=("random",) * 4, map="24x22"), []
    for _stretch in range(3):
        sizes.append(save(advance(session, 2 * CHAPTER), tmp_path / "a.chx").stat().st_size)
    assert max(sizes[1] - sizes[0], sizes[2] - sizes[1]) < 200 * 2 * CHAPTER


def thumbnail(session, seat):
    return session.recorder.record(seat).thumbnail


def test_a_thumbnail_is_made_from_the_saving_sides_view_and_from_none_when_the_screen_is_shared():
    alone, shared = played(2, map="quick"), played(0, seats=("human", "human"))
    before = thumbnail(shared, 0)
    assert before == thumbnail(advance(shared, 12), 0) == thumbnail(shared, 1)
    assert len({before, thumbnail(alone, 0), thumbnail(alone, 1), thumbnail(alone, REFEREE)}) == 4
    own = thumbnail(alone, 0)
    alone.recorder._views |= {seat: structs.replace(alone.match.view(seat), units=()) for seat in (1, REFEREE)}
    assert thumbnail(alone, 0) == own


def test_only_the_saving_side_is_open_until_the_match_is_over(tmp_path):
    session = played(5, seats=("easy", "human"))
    assert Reader(save(session, tmp_path / "a.chx")).open_seats == (1,)
    assert Reader(save(advance(session, 5000), tmp_path / "a.chx")).open_seats == (0, 1, REFEREE)
