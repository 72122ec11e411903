"""From keys to the mech, through the whole scene."""

from itertools import pairwise

import pytest

from components.blast.scene import Stage
from components.blast.tables import CELL
from components.input import Signal
from components.scene import Menu
from game.blast.controls import pads_of
from systems.scene.blast.places import feet
from systems.world import the
from tests.game.blast.couch import TICK, staged
from tests.systems.blast.kit import SPEED, WALK, bomb


def on_screen():
    return feet(the(Stage), 0)


@pytest.mark.parametrize("seconds", [TICK / 20, TICK, 2.5 * TICK])
def test_a_key_moves_the_mech_on_screen_in_the_next_frame_however_short(seconds):
    gamer = staged()
    gamer.app.frame(TICK / 10)
    x, y = gamer.ask(on_screen)
    gamer.app.input.signals.append(Signal("press", "D"))
    gamer.app.frame(seconds)
    assert gamer.ask(on_screen)[0] > x and gamer.ask(on_screen)[1] == y


def test_a_mech_glides_evenly_when_frames_and_ticks_do_not_match():
    gamer, places = staged(), []
    gamer.keys("+D")
    for _frame in range(40):
        gamer.app.frame(1 / 144)
        places.append(gamer.ask(on_screen)[0])
    steps = [after - before for before, after in pairwise(places)]
    assert steps == pytest.approx([SPEED * 60 / 144 * 64 / CELL] * 39)


def test_taps_shorter_than_a_tick_are_not_lost():
    gamer = staged()
    gamer.keys("+SPACE", "-SPACE", "+D", "-D")
    gamer.frames(10)
    assert (gamer.place(0), len(gamer.view.bombs)) == ((CELL + SPEED, CELL), 1)


def test_the_newest_direction_wins_and_the_older_comes_back():
    gamer = staged()
    gamer.keys("+D")
    gamer.frames(5)
    gamer.keys("+A")
    assert gamer.place(0) == (CELL + 5 * SPEED, CELL)
    gamer.keys("-A")
    assert gamer.place(0) == (CELL + 6 * SPEED, CELL)


def test_a_turn_pressed_early_is_taken_at_the_next_opening_with_no_loss_of_speed():
    gamer = staged()
    gamer.keys("+D")
    gamer.frames(WALK - 6)
    gamer.keys("+S")
    gamer.frames(2 * WALK + 4)
    assert gamer.place(0) == (3 * CELL, 2 * CELL)


def test_two_players_keys_all_act_in_the_same_frame():
    gamer = staged()
    gamer.keys("+D", "+LEFT", "+SPACE", "+ENTER")
    assert (gamer.place(0), gamer.place(1)) == ((CELL + SPEED, CELL), (5 * CELL - SPEED, 5 * CELL))
    assert [bomb.seat for bomb, _motion in gamer.view.bombs] == [0, 1]


@pytest.mark.parametrize("key", ["D", "RIGHT", "PAD1_RIGHT", "PAD3_RIGHT"])
def test_someone_alone_may_use_either_set_of_keys_or_any_pad(key):
    gamer = staged(seats=("human", "easy"))
    gamer.keys(f"+{key}")
    assert gamer.place(0) == (CELL + SPEED, CELL)


def test_four_people_each_have_keys_and_a_pad_of_their_own():
    for person, down in enumerate(["S", "DOWN", "K", "NUM_5"]):
        for key in (down, f"PAD{pads_of(person, 4)[0]}_DOWN"):
            gamer = staged("0123 ....", seats=("human",) * 4)
            gamer.keys(f"+{key}")
            assert [gamer.place(seat)[1] > CELL for seat in range(4)] == [seat == person for seat in range(4)]


def test_the_first_pad_goes_to_the_third_person():
    assert [pads_of(person, 3)[0] for person in range(3)] == [2, 3, 1]


def test_losing_the_focus_pauses_and_lets_go_of_every_key():
    gamer = staged()
    gamer.keys("+D")
    gamer.keys("blur")
    tick = gamer.view.tick
    gamer.frames(10)
    assert (gamer.the(Menu).pages, gamer.view.tick) == (["pause"], tick)
    gamer.press("ESCAPE")
    gamer.frames(10)
    assert gamer.view.tick > tick and gamer.place(0) == (CELL + SPEED, CELL)


@pytest.mark.parametrize(("pause", "resume"), [("ESCAPE", "SPACE"), ("PAD1_START", "PAD1_A"), ("ESCAPE", "PAD2_B")])
def test_the_key_that_resumes_plants_no_bomb(pause, resume):
    gamer = staged()
    gamer.press(pause)
    assert gamer.shows("Paused")
    gamer.press(resume)
    gamer.frames(3)
    assert (gamer.the(Menu).pages, gamer.view.bombs) == ([], ())


def test_only_once_every_person_is_out_does_the_bomb_key_hurry_the_bots():
    gamer = staged("0.#1#2", bomb(1, 0, due=20), seats=("human", "easy", "easy"))

    def ticks_in_ten_frames():
        tick = gamer.view.tick
        gamer.frames(10)
        return gamer.view.tick - tick

    gamer.keys("+SPACE")
    assert ticks_in_ten_frames() == pytest.approx(10, abs=1)
    gamer.frames(15)
    assert gamer.shows("hurry") and ticks_in_ten_frames() == pytest.approx(40, abs=1)
