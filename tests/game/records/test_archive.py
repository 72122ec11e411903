"""Saves that are interrupted, and files that are not what they should be."""

import errno
import json
import os
import signal
import sys
import tracemalloc
from random import Random
from zipfile import ZIP_BZIP2, ZipFile

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from msgspec.msgpack import decode, encode

from components.errors import UserError
from game.records import archive
from game.records.archive import MAX_FILE, MAX_PART, read_record
from game.records.reader import Reader
from game.replay import Replay, open_record
from tests.e2e.screen import python
from tests.game.frontline.kit import Player
from tests.game.records.kit import advance, mutated, parts_of, played, repack, save, watch_through

linux = pytest.mark.skipif(sys.platform != "linux", reason="uses /dev/full and the limit on a file's size")
_BYTES = {}


@pytest.fixture
def path(tmp_path):
    """A save from the thick of a skirmish."""
    if not _BYTES:
        _BYTES["save"] = save(played(70), tmp_path / "a.chx").read_bytes()
    (tmp_path / "a.chx").write_bytes(_BYTES["save"])
    return tmp_path / "a.chx"


KILLED = """
import os, resource, signal, sys
from pathlib import Path
from msgspec.structs import replace
from game.records.archive import read_record, write_record
record = read_record(path := Path(sys.argv[1]))
if sys.argv[2] == "writing":
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000))
else:
    os.fsync = lambda _file: os.kill(os.getpid(), signal.SIGKILL)
write_record(path, replace(record, header=replace(record.header, name="Later")))
"""


@linux
@pytest.mark.parametrize("moment", ["writing", "flushing"])
def test_a_process_killed_in_the_middle_of_a_save_leaves_the_previous_one_whole(path, moment):
    before = path.read_bytes()
    assert -python("-c", KILLED, path, moment).returncode in (signal.SIGXFSZ, signal.SIGKILL)
    (draft,) = path.parent.glob(".*.tmp")
    assert path.read_bytes() == before and draft.stat().st_size > 0
    os.utime(draft, (0, 0))
    assert python("-c", KILLED, path, moment).returncode and not draft.exists()  # the next game clears it away


def test_a_full_disk_leaves_the_previous_save_whole_and_says_so(path, monkeypatch):
    def full(_file):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = path.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(UserError, match="No space left"):
        save(advance(open_record(path), 1), path)
    assert path.read_bytes() == before and list(path.parent.iterdir()) == [path]


def test_a_record_too_large_to_read_back_is_not_written(path, monkeypatch):
    before, session = path.read_bytes(), advance(open_record(path), 1)
    monkeypatch.setattr(archive, "MAX_PART", 1000)
    with pytest.raises(UserError, match="too large"):
        save(session, path)
    assert path.read_bytes() == before


def with_header(**changes):
    def spoil(path):
        parts = parts_of(path)
        repack(path, parts | {"header.json": json.dumps(json.loads(parts["header.json"]) | changes)})

    return spoil


def flip(path):
    data = bytearray(path.read_bytes())
    data[len(data) // 2] ^= 1
    path.write_bytes(data)


def in_bzip2(path):
    parts = parts_of(path)
    with ZipFile(path, "w", ZIP_BZIP2) as packed:
        for name, part in parts.items():
            packed.writestr(name, part)


def with_another_state(path):
    repack(path, parts_of(path) | {"state.msgpack": played(60).recorder.record(0).state})


SPOILERS = {
    "empty": (lambda path: path.write_bytes(b""), "cut short"),
    "cut": (lambda path: path.write_bytes(path.read_bytes()[:-30]), "cut short"),
    "flipped": (flip, "damaged"),
    "text": (lambda path: path.write_text("Dear diary"), "not a Cinderhex record"),
    "another archive": (lambda path: repack(path, {"a.txt": b"a"}), "no header.json"),
    "bzip2": (in_bzip2, "not deflated"),
    "huge": (lambda path: os.truncate(path, MAX_FILE + 1), "too large"),
    "inflates": (lambda path: repack(path, parts_of(path) | {"state.msgpack": bytes(MAX_PART + 1)}), "too large"),
    "newer": (with_header(format=2, options="of a new shape"), "newer version"),
    "other mode": (with_header(mode="chess\n"), "no mode 'chess"),
    "more commands": (with_header(commands=71), "does not match"),
    "far more commands": (with_header(commands=9_000_000), "no chapters/0001"),
    "a bot's seat": (with_header(seat=1), "saving seat"),
    "falsely finished": (with_header(outcome={"winners": [0], "reason": ""}), "not where the events lead"),
    "another state": (with_another_state, "not where the events lead"),
    "deep": (lambda path: repack(path, parts_of(path) | {"state.msgpack": b"\x81\xa1a" * 100_000}), "damaged"),
}


@pytest.mark.parametrize("name", SPOILERS)
def test_a_bad_file_gets_one_line_and_is_left_as_it_is(path, name):
    spoil, cause = SPOILERS[name]
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(UserError, match=f"^a.chx: .*{cause}") as error:
        open_record(path)
    assert str(error.value).isprintable() and path.read_bytes() == before


def test_what_is_not_a_file_is_not_opened(tmp_path):
    for path in (tmp_path, tmp_path / "missing.chx", tmp_path / ("long" * 100), tmp_path / "a\0b"):
        with pytest.raises(UserError):
            open_record(path)


def test_a_part_that_lies_about_its_size_is_not_inflated(path):
    repack(path, {"header.json": bytes(50_000_000)})
    data = bytearray(path.read_bytes())
    size = data.rindex(b"PK\1\2") + 24  # in the archive's directory
    data[size : size + 4] = (100).to_bytes(4, "little")
    path.write_bytes(data)
    tracemalloc.start()
    with pytest.raises(UserError, match="damaged"):
        read_record(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1_000_000


@settings(max_examples=5 * settings().max_examples, suppress_health_check=list(HealthCheck))
@given(st.integers(0, 10**9))
def test_changed_bytes_are_refused_unless_they_mean_nothing(path, seed):
    random, data, other = Random(seed), bytearray(path.read_bytes()), path.with_name("b.chx")
    at = random.choice([random.randrange(len(data)), random.randrange(120), len(data) - 1 - random.randrange(450)])
    data[at : at + random.choice([0, 1, 1, 4, 900])] = random.randbytes(random.choice([0, 1, 1, 4]))
    other.write_bytes(data)
    try:
        assert read_record(other) == read_record(path)
    except UserError as error:
        assert str(error).isprintable()


@pytest.mark.parametrize(
    ("part", "field", "value", "cause"),
    [
        ("briefing", "model", "../icon", "art"),
        ("briefing", "columns", 9, "grids"),
        ("briefing", "weapon", "catapult", "'catapult' is not one of"),
        ("state", "hex", [3, 99], "hex"),
        ("state", "direction", 6, "direction"),
        ("state", "handles_issued", 0, "handle"),
        ("chapters/0000", "design", "turret", "design"),
        ("chapters/0000", "armour", [1], "card"),
        ("chapters/0000", "handle", 99, "unit|loss"),
    ],
)
def test_a_value_of_the_right_type_that_cannot_be_is_named(path, part, field, value, cause):
    def first_changed(data):
        if isinstance(data, dict) and field in data:
            data[field] = value
            return True
        return isinstance(data, dict | list) and any(
            map(first_changed, data.values() if isinstance(data, dict) else data)
        )

    parts = parts_of(path)
    data = decode(parts[f"{part}.msgpack"])
    assert first_changed(data)
    with pytest.raises(UserError, match=f"damaged .*({cause})"):
        open_record(repack(path, parts | {f"{part}.msgpack": encode(data)}))


@settings(phases=[Phase.generate], suppress_health_check=list(HealthCheck))
@given(st.integers(0, 10**9))
def test_a_changed_value_is_refused_or_else_the_record_replays_and_goes_on(path, seed):
    random, parts = Random(seed), parts_of(path)
    name = random.choice([*parts, *3 * ["briefing.msgpack", "state.msgpack", "chapters/0000.msgpack"]])
    load, dump = (json.loads, json.dumps) if name.endswith("json") else (decode, encode)
    other = repack(path.with_name("b.chx"), parts | {name: dump(mutated(load(parts[name]), random))})
    try:
        (reader := Reader(other)).check_all()
    except UserError as error:
        assert str(error).isprintable()
        return
    player = Player((640, 480))
    if name.startswith(("briefing", "chapters")):
        watch_through(player.open(Replay(reader, random.choice(reader.seats), 62)))
    player.open(advance(open_record(other), 12))
    Reader(save(player.app.session, other)).check_all()
    player.app.close()
