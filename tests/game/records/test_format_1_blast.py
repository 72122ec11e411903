"""A record of Blast in format 1 stays here for good. If a test fails, mend the reader and leave the file as it is.

It is an unfinished brawl with every kind of event. `python -m tests.game.records.test_format_1_blast` wrote it.
"""

from itertools import count
from pathlib import Path

from components.blast.events import Event
from components.blast.scene import Stage
from components.blast.things import Motion
from game.records.reader import Reader
from game.replay import Replay, open_record
from tests.game.frontline.kit import Player
from tests.game.records.kit import save, watch_through
from tests.game.records.real_time import brawl, ticked

FILE = Path(__file__).with_name("format_1_blast.chx")


def holds_every_kind(reader):
    updates = [reader.update(0, moment) for moment in reader.moments(0)[1:]]
    kinds = {type(event) for update in updates for event in update.events}
    kinds |= {type(motion) for update in updates for _bomb, motion in update.view.bombs if motion}
    return kinds == {*Event.__args__, *Motion.__args__} and bool(updates[-1].view.bombs)


def test_every_part_can_be_read():
    reader = Reader(FILE)
    reader.check_all()
    assert (reader.header.format, reader.header.mode, reader.header.name) == (1, "blast", "Format 1")
    assert holds_every_kind(reader) and reader.record.memories.keys() == {1, 2, 3}


def test_it_replays_on_the_screen():
    player = Player().open(Replay(reader := Reader(FILE)))
    watch_through(player)
    assert player.the(Stage).view == reader.view_at(0, reader.header.commands)


def test_it_goes_on_to_an_end(tmp_path):
    session = open_record(FILE)
    assert not session.match.outcome
    Reader(save(ticked(session, 5000), tmp_path / "ended.chx")).check_all()
    assert session.match.outcome


if __name__ == "__main__":
    for seed in count():
        if holds_every_kind(Reader(save(ticked(brawl(900, seed=seed), 8), FILE, "Format 1"))):
            break
