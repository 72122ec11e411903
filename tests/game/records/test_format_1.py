"""A record of format 1 stays here for good. If a test fails, mend the reader and leave the file as it is.

It is an unfinished skirmish of a person against two bots. `python -m tests.game.records.test_format_1` wrote it.
"""

from contextlib import closing
from pathlib import Path

from game.records.reader import Reader
from game.replay import Replay, open_record
from tests.game.frontline.kit import Player
from tests.game.records.kit import advance, played, save, watch_through

FILE = Path(__file__).with_name("format_1.chx")
COMMANDS = 130


def test_every_part_can_be_read():
    reader = Reader(FILE)
    reader.check_all()
    assert (reader.header.format, reader.header.name, len(reader.commands())) == (1, "Format 1", COMMANDS)


def test_it_replays_on_the_screen():
    player = Player().open(Replay(Reader(FILE)))
    watch_through(player)
    assert player.view == Reader(FILE).view_at(0, COMMANDS) and player.view.round > 3


def test_it_goes_on_to_an_end(tmp_path):
    session = advance(open_record(FILE), 5000)
    Reader(save(session, tmp_path / "ended.chx")).check_all()
    assert session.match.outcome and session.recorder.commands > COMMANDS


if __name__ == "__main__":
    with closing(played(COMMANDS, seats=("human", "normal", "easy"), map="24x22")) as match:
        assert not match.match.outcome
        save(match, FILE, "Format 1")
