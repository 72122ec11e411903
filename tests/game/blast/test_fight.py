"""What the scene shows and sounds, and its saves and replays."""

from random import Random

import esper
import pytest
from msgspec.structs import replace

from components.blast.scene import Piece, Stage
from components.blast.view import Phase
from components.errors import UserError
from components.input import Bindings
from components.match import REFEREE, Options
from components.scene import Camera, Level, Menu, Overlays, Sprite, Viewport
from components.shapes import Solid
from components.sound import Cues
from game.autoplay import bots_commands
from game.blast.fight import theme_for
from game.blast.hud.debug import BLAST_OVERLAYS
from game.blast.hud.layout import arena_area
from game.blast.mode import BLAST
from game.modes import MODES, bot_seed, find_mode
from game.records.archive import write_record
from game.replay import open_record
from game.session import Session
from systems.scene.blast.places import centre
from systems.scene.camera import to_window
from systems.scene.input import contains
from systems.world import each, the
from tests.game.blast.couch import TICK, Gamer, drawn, in_match, seated, staged
from tests.game.frontline.test_random_input import fidget
from tests.layout.inspection import SIZES
from tests.systems.blast.kit import FLAME, LAST_STAND, bomb, pickup

BOTS = Options(("hard", "normal", "easy"), "small", 5)


def heard(gamer):
    return [cue.name for cue in gamer.the(Cues).waiting]


def test_flames_are_drawn_exactly_where_they_kill_in_every_frame():
    gamer, seen = staged("0#.... .#..+. .#.... ....#1", bomb(2, 0, due=3), bomb(2, 1, due=99, reach=3)), 0
    for _frame in range(FLAME + 15):
        gamer.frames()
        assert gamer.ask(drawn, "flame") == sorted(flame.cell for flame in gamer.view.flames)
        seen += len(gamer.view.flames)
    assert seen and not gamer.view.flames


def test_a_crate_breaks_into_debris_with_a_sound_as_the_flame_reaches_it():
    def crates():
        return sum("crate" in str(sprite) for _entity, sprite in each(Sprite))

    gamer = staged("0#.+#1", bomb(2, 0, due=2))
    assert gamer.ask(crates) and not gamer.ask(each, Solid)
    gamer.frames(3)
    assert not gamer.ask(crates) and gamer.ask(each, Solid) and heard(gamer) == ["boom", "crate"]


def test_a_pick_up_leaves_the_floor_for_the_players_card():
    gamer = staged("0.#1", pickup(1, 0))
    assert len(gamer.ask(drawn, "pickup")) == 1 and "3" not in gamer.words()
    gamer.keys("+D")
    gamer.frames(10)
    assert gamer.ask(drawn, "pickup") == [] and "3" in gamer.words()


@pytest.mark.parametrize(("picture", "things", "wrecks"), [("0O1", (), 0), ("0#1", (bomb(0, 0, due=2),), 1)])
def test_a_mech_leaves_a_wreck_unless_it_fell_down_a_hole(picture, things, wrecks):
    gamer = staged(picture, *things)
    gamer.keys("+D")
    gamer.frames(45)
    assert (len(gamer.ask(drawn, "mech")), len(gamer.ask(drawn, "wreck"))) == (1, wrecks)


def test_each_falling_wall_casts_its_shadow_first():
    gamer, warned = staged("..... .0.1. .....", sudden_death=90), {}
    for _frame in range(130):
        gamer.frames()
        for _entity, piece in gamer.ask(lambda: esper.get_components(Piece, Level)):
            warned.setdefault(piece[0].cell, gamer.view.tick)
        for cell, letter in enumerate(gamer.view.ground):
            assert letter != "#" or gamer.view.tick - warned[cell] >= 71
    assert "#" in gamer.view.ground


def test_a_match_goes_from_the_scoreboard_to_a_countdown_and_at_last_to_the_result():
    gamer = staged("0#1", bomb(2, 0, due=2), wins=2, interval=60)
    gamer.frames(LAST_STAND + 40)
    assert gamer.shows("Round to Blue")
    gamer.frames(25)
    assert gamer.view.phase is Phase.COUNTDOWN and gamer.shows("Player 2") and not gamer.shows("Round to")
    gamer.frames(15)
    gamer.press("ENTER")
    gamer.frames(260)
    assert gamer.shows("Victory for Blue") and heard(gamer)[-1] == "victory"


def test_bots_play_the_same_match_in_the_window_at_any_frame_rate_as_with_none():
    gamer, random = seated(Session(BLAST, BOTS)), Random(1)
    while gamer.view.tick < 700 or gamer.view.tick % BLAST.pace.thought:
        gamer.app.frame(random.uniform(0.001, 0.1))
    match = BLAST.start(BOTS)
    bots = [BLAST.bots[level](match.briefing, seat, bot_seed(BOTS.seed, seat)) for seat, level in enumerate(BOTS.seats)]
    for seat, command, _seconds in bots_commands(BLAST, match, bots):
        if match.step(seat, command)[REFEREE].view.tick == gamer.view.tick:
            break
    assert match.view(REFEREE) == gamer.view and gamer.view.ground != BLAST.start(BOTS).view(0).ground


@pytest.fixture
def saved(tmp_path):
    """A match in which the person has walked and planted, and its file."""
    gamer = in_match(seats=("easy", "human", "human"))
    gamer.frames(130)
    gamer.keys("+SPACE", "+D", "+S", "+UP")
    gamer.frames(40)
    gamer.keys("-SPACE", "-D", "-S", "-UP")
    write_record(tmp_path / "fight.chx", gamer.app.session.recorder.record(gamer.app.seat))
    return gamer, tmp_path / "fight.chx"


def test_a_loaded_fight_waits_in_the_menu_and_then_goes_on_as_the_other_does(saved):
    first, second = saved[0], seated(open_record(saved[1]))
    second.frames(20)
    assert second.the(Menu).pages == ["pause"] and second.view == first.view
    second.press("ESCAPE")
    for gamer in (first, second):
        while gamer.view.tick < 400:
            gamer.app.frame(TICK / 2)
    assert second.view == first.view


def test_a_replay_runs_in_real_time_at_its_speed_to_where_the_match_stands(saved):
    watcher = seated(open_record(saved[1], watch=True))
    watcher.frames(30)
    assert watcher.view.tick == pytest.approx(30, abs=1) and not watcher.spots("side")
    watcher.press("BRACKETRIGHT")
    tick = watcher.view.tick
    watcher.frames(30)
    assert watcher.view.tick - tick == pytest.approx(60, abs=1)
    watcher.press("SPACE")
    tick = watcher.view.tick
    watcher.press("PERIOD")
    watcher.frames(5)
    assert watcher.view.tick == tick + 1
    watcher.press("SPACE")
    watcher.frames(60)
    assert watcher.view == saved[0].view and not watcher.app.session.playing


def test_a_save_opens_from_any_moment_of_sudden_death(tmp_path):
    gamer = staged("01. ... ...", sudden_death=5, wall_gap=4)
    while gamer.view.phase is Phase.FIGHT:
        gamer.frames(3)
        write_record(tmp_path / "late.chx", gamer.app.session.recorder.record(0))
        assert open_record(tmp_path / "late.chx").match.view(0) == gamer.view


def test_a_bomb_shows_through_the_mech_that_stands_on_it():
    gamer = staged()
    gamer.keys("+SPACE")
    assert len(gamer.ask(drawn, "bomb")) == 2
    gamer.keys("+D")
    gamer.frames(20)
    assert len(gamer.ask(drawn, "bomb")) == 1


def test_a_record_whose_theme_has_gone_opens_in_a_shipped_one():
    match = BLAST.start(BOTS)
    briefing = replace(match.briefing, arena=replace(match.briefing.arena, theme="gone"))
    gamer = Gamer()
    assert gamer.ask(theme_for, briefing).frames("wall") and "gone" in gamer.app.scene.notice.words


@pytest.mark.parametrize("name", ["grid", "danger", "collision"])
def test_an_overlay_marks_cells_with_shapes_until_it_is_turned_off(name):
    gamer = staged("0#...#1", bomb(3, 0))
    gamer.key("overlay", name)
    assert len(gamer.ask(each, Solid)) == {"grid": 7, "danger": 3, "collision": 7}[name]
    gamer.key("overlay", name)
    assert gamer.ask(each, Solid) == []


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("arena", ["small", "large", "64x64"])
def test_the_whole_arena_lies_between_the_panels(arena, size):
    def corners():
        stage = the(Stage)
        (width, height), layout = stage.theme.tile, stage.layout
        for cell, way in ((layout.width + 1, -1), (len(layout.ground) - layout.width - 2, 1)):
            x, y = centre(stage, cell)
            yield to_window(the(Camera), the(Viewport), x + way * width * 0.49, y + way * height * 0.49)

    gamer = in_match(size, map=arena)
    assert all(contains(arena_area(gamer.app.viewport), *point) for point in gamer.ask(lambda: list(corners())))


def test_the_lobby_starts_the_match_that_it_shows():
    gamer = Gamer()
    gamer.app.open_lobby(BLAST)
    gamer.frames()
    for choice in (("map -1",), ("theme +1",), ("wins", "1"), ("player", (3, "")), ("team", 2)):
        gamer.click(*choice)
    shown = gamer.the(Stage).briefing
    gamer.click("start")
    assert gamer.app.session.match.briefing == shown and (shown.wins, shown.teams) == (1, (0, 1, 0))


def test_after_blast_the_other_lobbies_still_open():
    gamer = in_match(rules=(("wins", "1"),), map="classic", seats=("human",) * 4)
    for name in MODES:
        gamer.app.open_lobby(find_mode(name))
        gamer.frames()
        assert gamer.spots("start")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"seats": ("human",)}, "two to four seats"),
        ({"teams": (0, 0)}, "two teams"),
        ({"battle": True}, "--battle"),
        ({"rules": (("army", "duel"),)}, "'army'"),
        ({"rules": (("wins", "0"),)}, "'0'"),
        ({"rules": (("theme", "moon"),)}, "moon"),
    ],
)
def test_wrong_options_are_refused_by_name(changes, cause):
    with pytest.raises(UserError, match=cause):
        BLAST.start(Options(**changes))


def test_no_run_of_clicks_keys_resizes_and_blurs_raises():
    gamer, random = in_match(seats=("human", "human", "hard"), debug=True, map="small"), Random(1)
    gamer.the(Overlays).on = frozenset(BLAST_OVERLAYS)
    keys, ticks = sorted(gamer.the(Bindings).steering), set()
    for _deed in range(200):
        if random.random() < 0.02:
            gamer.resize(random.randint(640, 1400), random.randint(480, 900))
        gamer.app.input.signals.extend(fidget(random, gamer))
        gamer.keys(*(random.choice("+-") + random.choice(keys) for _key in range(3)))
        while gamer.app.input.signals:
            gamer.app.frame(random.choice((0, 0.016, 0.1)))
        ticks.add(gamer.app.session and gamer.app.session.mode is BLAST and gamer.view.tick)
    assert len(ticks) > 20
