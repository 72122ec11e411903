import fcntl
import sys
import time
from contextlib import suppress
from itertools import cycle

import pytest

from tools.ucc_endings import Ending, Result, UnjudgedError, ending_of
from tools.ucc_matches import main, table

OPEN = "FB8sB979B8", "BB99555583", "6724898974", "B314676699"  # from the back row
WALLED = "F8s9798899", "1299555583", "6724898974", "BB34BB67BB"  # bombs close every lane
SHUTTLE = ["0 3 DOWN OK", "9 6 UP 1 OK", "0 4 UP OK", "9 5 DOWN 1 OK"]
TIMEOUT, GARBLED, SURRENDER = "Response timeout after 2.000000 seconds.", "Unintelligable response", "has surrendered!"


def log_of(said, reason, red=OPEN, blue=OPEN):
    lines = ["./red RED SETUP", *red, "./blue BLUE SETUP", *reversed(blue)]
    lines += [f"{number // 2 + 1} {('RED', 'BLU')[number % 2]}: {each}" for number, each in enumerate(said)]
    return "\n".join([*lines, f"Game ends on {('BLUE', 'RED')[len(said) % 2]}'s turn - REASON: {reason}", ""])


@pytest.mark.parametrize(
    ("said", "reason", "for_red", "for_blue"),
    [
        ("0 3 DOWN VICTORY_FLAG", "Captured the flag", ("won", "flag taken"), ("lost", "flag taken")),
        ("0 3 DOWN OK", "Destroyed all mobile enemy pieces", ("won", "no mobile piece"), ("lost", "no mobile piece")),
        ("SURRENDER OK", SURRENDER, ("lost", "surrender"), ("won", "surrender")),
        ("", TIMEOUT, ("lost", "OUR time-out"), ("opponent failed", "time-out")),
        ("", GARBLED, ("lost", "OUR crash"), ("opponent failed", "crash")),
        ("pass", GARBLED, ("lost", "OUR illegal move"), ("opponent failed", "illegal move")),
        ("0 0 UP ILLEGAL", "Coords outside board", ("lost", "OUR illegal move"), ("opponent failed", "illegal move")),
        ("0 3 DOWN OK", "Game declared a draw after 3 turns", ("drawn", "turn cap"), ("drawn", "turn cap")),
        ("", "Game declared a draw because neither", ("drawn", "no mobile piece"), ("drawn", "no mobile piece")),
    ],
)
def test_an_ending_on_reds_turn_from_both_seats(said, reason, for_red, for_blue):
    army = (*OPEN[:3], OPEN[3][::-1])
    log = log_of([*SHUTTLE, said], reason, red=army)
    assert (ending_of(log, 0), ending_of(log, 1)) == ((*for_red, 3), (*for_blue, 3))


@pytest.mark.parametrize(("said", "reason"), [("", TIMEOUT), ("", GARBLED), ("SURRENDER OK", SURRENDER)])
def test_an_opponent_that_is_boxed_in_has_lost_whatever_it_answers(said, reason):
    assert ending_of(log_of(["9 3 DOWN OK", said], reason, blue=WALLED), 0) == (Result.WON, "boxed in", 1)
    assert ending_of(log_of([said], reason, red=WALLED), 1) == (Result.WON, "boxed in", 1)


def test_an_opponent_that_the_two_square_rule_leaves_no_move_has_lost_only_if_it_surrenders():
    pocket = "B8s9798899", "1299555583", "F724898974", "6B34BB67BB"  # only the corner piece can get out
    blue = ["0 6 UP OK", "0 5 UP OK", "0 4 DOWN OK", "0 5 DOWN OK", "0 6 UP OK", "0 5 DOWN OK", ""]
    said = [each for pair in zip(cycle(["9 3 DOWN OK", "9 4 UP OK"]), blue) for each in pair]
    assert ending_of(log_of(said, TIMEOUT, blue=pocket), 0) == (Result.APART, "time-out", 7)
    resigned = log_of([*said[:-1], "SURRENDER OK"], SURRENDER.replace("RED's", "BLUE's"), blue=pocket)
    assert ending_of(resigned, 0) == (Result.WON, "only repetitions left", 7)


def test_our_failure_is_named_even_when_we_are_boxed_in():
    assert ending_of(log_of([""], TIMEOUT, red=WALLED), 0) == (Result.LOST, "OUR time-out", 1)
    assert ending_of(log_of(["SURRENDER OK"], SURRENDER, red=WALLED), 0) == (Result.LOST, "boxed in", 1)


def test_a_bad_set_up_is_ours_if_both_are_bad():
    log = "Game ends in the SETUP phase - REASON: An illegal setup was made by "
    assert [ending_of(log + side, 0).result for side in ("RED", "BLUE", "BOTH")] == ["lost", "opponent failed", "lost"]


@pytest.mark.parametrize("log", ["", "1 RED: 0 3 DOWN OK\n", log_of([""], "Internal controller error")])
def test_a_log_without_a_verdict_counts_for_nobody(log):
    with pytest.raises(UnjudgedError):
        ending_of(log, 0)


def test_the_table_keeps_the_opponents_failures_out_of_the_wins_and_the_median():
    endings = [Ending(Result.WON, "flag taken", 10), Ending(Result.LOST, "OUR crash", 21)]
    rows = table([*endings, Ending(Result.APART, "crash", 900)]).splitlines()
    assert [" ".join(row.split()) for row in rows] == [
        "won 1 flag taken: 1",
        "lost 1 OUR crash: 1",
        "drawn 0",
        "opponent failed 1 crash: 1",
        "median turns 15.5",
    ]


@pytest.fixture
def series(tmp_path):
    """A referee that starts both sides, leaves a frozen child holding a lock, and writes the log that it is given."""

    def run(log, *options, then=""):
        (tmp_path / "given").write_text(log)
        referee = tmp_path / "referee"
        referee.write_text(f"""#!{sys.executable}
import fcntl, signal, subprocess, sys, time
*_, cap, _, log, red, blue = sys.argv
assert cap == "1501"
lock = open({str(tmp_path / "lock")!r}, "w")
fcntl.flock(lock, fcntl.LOCK_SH)
subprocess.Popen(["sleep", "60"], stdin=lock).send_signal(signal.SIGSTOP)
for side in red, blue:
    subprocess.run([side])
open(log, "w").write(open({str(tmp_path / "given")!r}).read())
{then}
""")
        referee.chmod(0o700)
        bot = f"echo {{seed}} {{think_ms}} >>{tmp_path}/played"
        return main([str(referee), "true", "--bot", bot, "--logs", str(tmp_path / "the logs"), *options])

    return run


RED_WINS = log_of(["9 3 DOWN VICTORY_FLAG"], "Captured the flag")


def test_colours_swap_seeds_differ_and_finished_games_are_skipped(series, tmp_path, capsys):
    assert series(RED_WINS, "--games", "2", "--seed", "7") == 0
    assert series("cut short", "--games", "3", "--seed", "7") == 1
    assert "game 002, seed 9, as RED: NOT COUNTED" in capsys.readouterr().out
    assert series(RED_WINS, "--games", "3", "--seed", "7", "--jobs", "2") == 0
    assert (tmp_path / "played").read_text().splitlines() == ["7 90", "8 90", "9 90", "9 90"]
    printed = capsys.readouterr().out
    assert "game 001, seed 8, as BLUE: lost (flag taken) in 1 turns" in printed
    assert "won 2 flag taken: 2 lost 1" in " ".join(printed.split())


def test_games_with_other_settings_are_not_mixed_in(series, capsys):
    series(RED_WINS, "--games", "1")
    with pytest.raises(SystemExit):
        series(RED_WINS, "--games", "2", "--think-ms", "5")
    assert "other settings" in capsys.readouterr().err


def test_a_referee_that_waits_for_ever_is_a_time_out_and_nothing_outlives_it(series, tmp_path, capsys):
    waiting = log_of(["9 3 DOWN OK", ""], "").partition("\nGame ends")[0]
    assert series(waiting, "--games", "1", "--reply-s", "0.4", then="time.sleep(60)") == 0
    assert "opponent failed (time-out)" in capsys.readouterr().out
    with (tmp_path / "lock").open() as lock:
        for _try in range(100):  # a killed process takes a moment to go
            with suppress(BlockingIOError):
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                return
            time.sleep(0.05)
    pytest.fail("the referee's child is still there")
