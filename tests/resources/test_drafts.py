"""Replacing a file changes its contents and nothing else, and clears away only what a killed game left."""

import os
import sys

import pytest

from resources.settings import write_whole

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs links, pipes and modes")


def test_only_the_games_own_abandoned_drafts_are_cleared(tmp_path):
    (tmp_path / ".cinderhex-1-1.tmp").touch()
    (tmp_path / ".cinderhex-2-2.tmp/maps").mkdir(parents=True)
    (tmp_path / ".notes.7.tmp").touch()
    for path in tmp_path.iterdir():
        os.utime(path, (0, 0))
    (tmp_path / ".cinderhex-3-3.tmp").touch()  # another game is writing it
    write_whole(tmp_path / "new", b"")
    assert {path.name for path in tmp_path.iterdir()} == {".notes.7.tmp", ".cinderhex-3-3.tmp", "new"}


def test_the_longest_name_can_be_written(tmp_path):
    write_whole(path := tmp_path / ("n" * 255), b"new")
    assert path.read_bytes() == b"new"


@posix
def test_a_link_stays_a_link_and_a_private_file_private(tmp_path):
    (file := tmp_path / "file").touch(0o600)
    (link := tmp_path / "link").symlink_to(file)
    write_whole(link, b"new")
    assert link.is_symlink() and file.read_bytes() == b"new" and file.stat().st_mode & 0o777 == 0o600


@posix
def test_a_pipe_is_written_into(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_whole(pipe, b"new")
        assert reader.read() == b"new" and pipe.is_fifo()
