from random import Random

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from msgspec import ValidationError
from msgspec.msgpack import decode, encode
from msgspec.structs import replace

from components.blast import view as views
from components.blast.events import Exploded, Planted
from components.blast.things import ALOFT, EAST, Flying, Loaded, Sliding
from components.errors import UserError
from components.match import REFEREE, Outcome, Tick, Update
from components.palette import SEATS
from game.blast.mode import BLAST
from game.blast.record_checks import check_briefing, check_state, check_updates
from game.blast.records import RECORDS, thumbnail
from game.match import Match
from game.records.reader import Reader
from game.replay import Replay, open_record
from tests.game.frontline.kit import Player
from tests.game.records.kit import mutated, parts_of, repack, save, watch_through
from tests.game.records.real_time import brawl, ticked
from tests.systems.blast.kit import bomb, briefing_of, flame, pickup, start, tables, wait

WALL, FLOOR, HOLE = 8, 9, 14  # cells of the match below


@pytest.fixture
def match():
    match = start("0#.+ .O.1", bomb(0, 1), flame(3, 0), pickup(2, 1), sudden_death=50)
    wait(match, 5)
    return match


def first(field, **changes):
    return lambda view: {field: (replace(getattr(view, field)[0], **changes), *getattr(view, field)[1:])}


def the_bomb(motion=None, **changes):
    return lambda view: {"bombs": ((replace(view.bombs[0][0], **changes), motion),)}


def twice(field):
    return lambda view: {field: getattr(view, field) * 2}


@pytest.mark.parametrize(
    ("spoil", "what"),
    [
        ({"seat": 0}, "seats"),
        (twice("gear"), "seats"),
        ({"to_move": (0,)}, "turn"),
        ({"since": 6}, "time"),
        ({"round": 0}, "time"),
        ({"verdict_at": 9}, "verdict"),
        ({"bodies": (None, None)}, "verdict"),
        ({"winners": (2,)}, "winners"),
        ({"to_move": (), "outcome": Outcome((0,), "")}, "outcome"),
        (first("tallies", wins=3), "tally"),
        (lambda view: {"ground": view.ground[:-1]}, "ground"),
        (lambda view: {"ground": view.ground.replace(" ", ".", 1)}, "ground"),
        (lambda view: {"ground": view.ground.replace("#", "?")}, "ground"),
        (first("bodies", x=256, y=256), "mech"),
        (first("bodies", cell=FLOOR), "mech"),
        (first("bodies", x=510, cell=WALL), "mech"),
        (first("bodies", x=7 * 255, y=0), "mech"),
        (first("gear", speed=200), "gear"),
        (first("gear", bombs=0), "gear"),
        (the_bomb(seat=2), "bomb"),
        (the_bomb(range=10**9), "bomb"),
        (the_bomb(cell=-1), "bomb"),
        (the_bomb(cell=HOLE), "bomb"),
        (the_bomb(cell=ALOFT), "bomb"),
        (the_bomb(number=2), "bombs"),
        (the_bomb(due=5), "fuse"),
        (the_bomb(Sliding(EAST, 6)), "slide"),
        (the_bomb(Loaded(6)), "mortar"),
        (the_bomb(Flying(FLOOR, 99, 6), cell=ALOFT), "flight"),
        (twice("bombs"), "gear"),
        (first("flames", until=999), "flame"),
        (first("flames", seats=4), "flame"),
        (twice("flames"), "flames or pick-ups"),
        (first("pickups", cell=WALL), "pick-up"),
        (lambda _view: {"tick": 50, "bombs": (), "flames": ()}, "walls"),
    ],
)
def test_a_state_that_cannot_be_is_refused(match, spoil, what):
    check_state(match.briefing, state := match.snapshot())
    view = replace(state.view, **(spoil(state.view) if callable(spoil) else spoil))
    with pytest.raises(ValueError, match=f"impossible {what}$"):
        check_state(match.briefing, replace(state, view=view))


@pytest.mark.parametrize(
    ("arena", "others", "what"),
    [
        ({}, {"teams": (0, 1, 2)}, "seats"),
        ({}, {"teams": (1, 1)}, "teams"),
        ({"columns": 9, "rows": 1}, {}, "size"),
        ({"rows": 4}, {}, "ground"),
        ({"cells": "........ "}, {}, "ground"),
        ({"spawns": ()}, {}, "spawns"),
        ({"spawns": ((1, 1),)}, {}, "spawns"),
        ({"spawns": ((3, 0),)}, {}, "spawns"),
        ({"name": "\x1b[2J"}, {}, "name"),
        ({}, {"tables": tables(speed=26)}, "table"),
    ],
)
def test_a_briefing_that_cannot_be_is_refused(arena, others, what):
    check_briefing(briefing := briefing_of("0.. .#. ..1"), 2)
    with pytest.raises(ValueError, match=f"impossible {what}$"):
        check_briefing(replace(briefing, arena=replace(briefing.arena, **arena), **others), 2)


@pytest.mark.parametrize(("events", "ticks"), [([Exploded(24)], 1), ([Planted(FLOOR, 2)], 1), ([], -1), ([], 61)])
def test_events_stay_in_the_arena_and_time_goes_forward_by_at_most_a_second(match, events, ticks):
    view = replace(match.view(0), bombs=(), flames=())
    check_updates(match.briefing, view, [Update((Exploded(23),), replace(view, tick=view.tick + 60))])
    with pytest.raises(ValueError, match=r"impossible (event|time)"):
        check_updates(match.briefing, view, [Update(tuple(events), replace(view, tick=view.tick + ticks))])


def test_a_changed_state_is_refused_or_else_the_rules_and_the_bots_go_on_to_one_that_is_not():
    accepted = 0
    for seed in range(settings().max_examples // 10):
        random, saved = Random(seed), brawl(150 + 37 * seed % 400, seed=seed).match
        parts = decode(encode((saved.briefing, saved.snapshot())))
        for _change in range(50):
            try:
                briefing, state = decode(encode(mutated(parts, random)), type=tuple[views.Briefing, views.State])
                check_briefing(briefing, 4)
                check_state(briefing, state)
            except ValueError, ValidationError:
                continue
            accepted += 1
            go_on(Match(RECORDS.resume, briefing, state, resumed=True))
    assert accepted > settings().max_examples // 2


def go_on(match):
    bots = [bot(match.briefing, seat, 0) for seat, bot in enumerate(BLAST.bots.values())]
    for ticks in (1, 5, 20, 60):
        if not match.outcome:
            match.play_through((seat, bot.decide(match.view(seat))) for seat, bot in enumerate(bots))
            match.step(REFEREE, Tick(ticks))
            check_state(match.briefing, match.snapshot())
    match.close()


@settings(phases=[Phase.generate], suppress_health_check=list(HealthCheck))
@given(st.integers(0, 10**9))
def test_a_changed_record_is_refused_or_else_replays_on_the_screen_and_goes_on(tmp_path, seed):
    random, path = Random(seed), tmp_path / "a.chx"
    parts = parts_of(path if path.exists() else save(ticked(brawl(170), 4), path))
    name = random.choice(["briefing.msgpack", "memories.msgpack", *3 * ["chapters/0001.msgpack"]])
    other = repack(tmp_path / "b.chx", parts | {name: encode(mutated(decode(parts[name]), random))})
    try:
        (reader := Reader(other)).check_all()
    except UserError as error:
        assert str(error).isprintable()
        return
    player = Player((640, 480))
    watch_through(player.open(Replay(reader, commands=100)))
    Reader(save(ticked(open_record(other), 8), other)).check_all()
    player.app.close()


@pytest.mark.parametrize("rows", [3, 64])
@pytest.mark.parametrize("columns", [3, 64])
def test_a_thumbnail_fits_and_shows_the_mechs_only_with_a_view(columns, rows):
    match = start(" ".join([".01".ljust(columns, ".")] + ["." * columns] * (rows - 1)))
    shown, bare = (thumbnail(match.briefing, view, (96, 64)) for view in (match.view(0), None))
    assert 0 < shown.size[0] <= 96 and 0 < shown.size[1] <= 64 and {96, 64} & set(shown.size)
    for colour in (bytes.fromhex(colour[1:]) for colour in SEATS[:2]):
        assert colour in shown.pixels and colour not in bare.pixels
