"""A record of Ranks in format 1 stays here for good. If a test fails, mend the reader and leave the file as it is.

It is an unfinished Duel with a clock, a guess and an offer of a draw.
`python -m tests.game.records.test_format_1_ranks` wrote it.
"""

from contextlib import closing
from pathlib import Path
from random import Random

from components.match import Options
from components.ranks.commands import Guess, Move, OfferDraw
from components.ranks.pieces import Rank
from game.modes import find_mode
from game.records.reader import Reader
from game.replay import Replay, open_record
from game.session import Session
from tests.game.frontline.kit import Player
from tests.game.records.kit import save, watch_through

FILE = Path(__file__).with_name("format_1_ranks.chx")
COMMANDS = 130


def play_on(session, commands):
    random, match = Random(1), session.match
    while session.recorder.commands < commands and not match.outcome:
        command = random.choice(match.legal_commands(seat := match.to_move[0]))
        session.step(seat, Move(command.origin, command.target, 100) if match.round else command)
    return session


def test_every_part_can_be_read():
    reader = Reader(FILE)
    reader.check_all()
    view = reader.view_at(0, COMMANDS)
    assert (reader.header.format, reader.header.mode, len(reader.commands())) == (1, "ranks", COMMANDS)
    assert (view.offer, len(view.guesses), view.clocks) == (0, 1, (893_700, 893_700)) and view.captured


def test_it_replays_on_the_screen():
    replay = Replay(Reader(FILE))
    watch_through(Player().open(replay))
    assert replay.commands == COMMANDS


def test_it_goes_on_to_an_end(tmp_path):
    session = play_on(open_record(FILE), 20_000)
    Reader(save(session, tmp_path / "ended.chx")).check_all()
    assert session.match.outcome and session.recorder.commands > COMMANDS


if __name__ == "__main__":
    options = Options(("human", "random"), rules=(("army", "duel"), ("clock", "15")))
    with closing(play_on(Session(find_mode("ranks"), options), COMMANDS - 2)) as duel:
        covered = next(piece for piece in duel.match.view(0).pieces if piece.rank is Rank.COVERED)
        duel.step(0, Guess(covered.handle, Rank.FLAG))
        duel.step(0, OfferDraw())
        save(duel, FILE, "Format 1")
