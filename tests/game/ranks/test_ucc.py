"""`cinderhex bot ucc`, under a small referee that keeps the truth in a real match and speaks the protocol."""

import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from components.errors import UserError
from components.match import REFEREE
from components.ranks.commands import Deploy, Move
from components.ranks.events import Fought
from components.ranks.pieces import LAKES, Rank
from components.ranks.view import Briefing
from game.ai.ranks.bot import Bot, moves_of
from game.ai.ranks.levels import LEVELS
from game.ai.ranks.setups import fill
from game.ranks import ucc
from systems.ranks.rules.armies import BARE
from systems.ranks.rules.repetition import remembered
from tests.game.ai.ranks.positions import position
from tests.systems.ranks.kit import new_match, play

COMMAND = [sys.executable, "-c", "from game.cli import main; raise SystemExit(main())", "bot", "ucc", "--seed", "1"]
ROOT = Path(__file__).parents[3]
LETTERS, WAYS = "123456789sBF", {"UP": -10, "DOWN": 10, "LEFT": -1, "RIGHT": 1}


def board(match, seat):
    marks = ["+" if square in LAKES else "." for square in range(100)]
    for piece in match.view(REFEREE).pieces:
        marks[piece.square] = LETTERS[piece.rank] if piece.seat == seat else "#"
    return ["".join(marks[start : start + 10]) for start in range(0, 100, 10)]


def words_of(move):
    across = move.origin // 10 == move.target // 10
    steps = (move.target - move.origin) // (1 if across else 10)
    return (
        f"{move.origin % 10} {move.origin // 10} {(('UP', 'DOWN'), ('LEFT', 'RIGHT'))[across][steps > 0]} {abs(steps)}"
    )


def report(match, seat, words):
    x, y, way, steps = [*words.split(), "1"][:4]
    origin = 10 * int(y) + int(x)
    move = Move(origin, origin + WAYS[way] * int(steps))
    event = match.step(seat, move)[REFEREE].events[0]
    if not isinstance(event, Fought):
        return move, f"{words} OK"
    left = [piece.seat for piece in match.view(REFEREE).pieces if piece.square == move.target]
    outcome = "BOTHDIE" if not left else "KILLS" if left == [seat] else "DIES"
    return move, f"{words} {outcome} {LETTERS[event.attacker]} {LETTERS[event.defender]}"


def at_random(match, seat):
    return Random(match.round).choice(match.legal_commands(seat))


def shuttle(match, seat):
    """Straight back whenever it can, for ever."""
    last, moves = match.view(seat).recent[-2:-1], match.legal_commands(seat)
    back = [Move(move.target, move.origin) for move in last]
    return back[0] if back and back[0] in moves else moves[0]


def referee(seat, opponent, *options, ending="\n"):
    """Holds the bot, and not its opponent, to the repetition rules. Returns the winners."""
    match, pipe = new_match(two_square=0, chase=False), subprocess.PIPE
    with subprocess.Popen([*COMMAND, *options], stdin=pipe, stdout=pipe, stderr=pipe, cwd=ROOT, bufsize=0) as bot:

        def tell(*lines):
            bot.stdin.write("".join(line + ending for line in lines).encode())

        try:
            tell(f"{('RED', 'BLUE')[seat]} ./other bot 10 10")
            letters = "".join(bot.stdout.readline().decode().removesuffix("\n") for _ in range(4))
            match.step(seat, Deploy(tuple(Rank(LETTERS.index(each)) for each in letters[:: -1 if seat else 1])))
            match.step(1 - seat, Deploy(fill("classic", BARE, Random(2))))
            line, recent = "START", ()
            while not match.outcome and match.round < 1000:
                mover, view = match.to_move[0], match.view(seat)
                if mover == seat:
                    tell(line, *board(match, seat))
                    move, line = report(match, seat, bot.stdout.readline().decode().strip())
                    assert (move.origin, move.target) in moves_of(Briefing(), replace(view, recent=recent))
                    if not match.outcome:
                        tell(line)
                else:
                    move, line = report(match, mover, words_of(opponent(match, mover)))
                recent = remembered(recent, match.view(seat).recent[-1])
            tell("QUIT ./bot RED VICTORY 9 148 148")
            assert (bot.wait(60), bot.stderr.read()) == (0, b"")
        finally:
            bot.kill()
    return match.outcome and match.outcome.winners


def test_it_wins_a_whole_game_as_red():
    assert referee(0, at_random) == (0,)


def test_it_wins_as_blue_with_crlf_against_an_opponent_that_shuttles_for_ever():
    assert referee(1, shuttle, "--level", "normal", ending="\r\n") == (1,)


def test_it_wins_with_a_millisecond_a_move():
    assert referee(0, shuttle, "--think-ms", "1") == (0,)


def test_it_builds_the_view_that_the_rules_give():
    match = new_match()
    set_ups = [Deploy(fill("classic", BARE, Random(seat))) for seat in (0, 1)]
    trackers = [ucc.Tracker(seat, set_ups[seat]) for seat in (0, 1)]
    for seat in (0, 1):
        match.step(seat, set_ups[seat])
    while not match.outcome and match.round < 150:
        assert [tracker.view() for tracker in trackers] == [match.view(0), match.view(1)]
        _move, line = report(match, match.to_move[0], words_of(at_random(match, match.to_move[0])))
        for tracker in () if match.outcome else trackers:
            tracker.hear(line)
    assert len(match.view(0).captured) > 5


def answer(match):
    return ucc.answer(Bot(LEVELS["hard"], ucc.RULES, 0, 1), match.view(0))


def test_it_surrenders_when_boxed_in():
    assert answer(position("a1 scout, a2 bomb, b1 flag", "a10 flag, j9 major")) == "SURRENDER"


def test_it_plays_on_where_only_the_two_square_rule_leaves_it_no_move():
    match = position("a1 major, a2 bomb, b2 bomb, c1 flag", "a10 flag, j9 major", two_square=0)
    assert answer(play(match, "a1-b1 j9-j8 b1-a1 j8-j7 a1-b1 j7-j6")) == "1 0 LEFT"


def converse(*lines):
    said = []
    ucc.play(lambda seat: Bot(None, ucc.RULES, seat, 1), lines, said.append)
    return said


@pytest.mark.parametrize("last", [(), ("QUIT",), ("0 3 DOWN OK", "QUIT x RED DRAW 1 1 1"), ("SURRENDER OK",)])
def test_it_stops_quietly_wherever_the_game_ends(last):
    assert len(converse("BLUE x 10 10", *last)) == 1


def test_it_goes_on_when_a_lenient_referee_skips_the_opponents_turn():
    (home,) = converse("BLUE x 10 10")
    rows = ["#" * 10] * 4 + ["..++..++.."] * 2 + home.split()
    assert " 6 UP" in converse("BLUE x 10 10", "0 0 UP ILLEGAL", *rows)[1]


@pytest.mark.parametrize(
    "lines",
    [
        ["GREEN x 10 10"],
        ["RED x 8 8"],
        ["RED x 10 10", "0 6 UP OK"],
        ["RED x 10 10", "START", "##########"],
        *(
            ["BLUE x 10 10", line]
            for line in ("", "0 3 down OK", "0 4 DOWN OK", "0 6 UP OK", "2 3 DOWN OK", "0 3 LEFT OK", "0 3 DOWN 3 OK")
        ),
        ["BLUE x 10 10", "0 3 DOWN KILLS 1 2"],
        ["BLUE x 10 10", "0 3 DOWN 3 KILLS 9 1"],
        ["BLUE x 10 10", "0 3 DOWN 3 DIES 9 B"],
    ],
)
def test_a_line_that_is_garbled_or_impossible_is_quoted(lines):
    with pytest.raises(UserError, match=repr(lines[-1])):
        converse(*lines)


def test_a_garbled_line_gets_one_line_on_stderr():
    done = subprocess.run(COMMAND, input=b"\xff\x1b[2J\n", capture_output=True, cwd=ROOT, timeout=60, check=False)
    assert (done.returncode, done.stdout, done.stderr.count(b"\n"), b"\x1b" in done.stderr) == (1, b"", 1, False)
    assert b"garbled" in done.stderr
