"""Files past the stated limits are refused, by a process that has 2 GiB of memory and little time."""

import json
import os
import re
import struct
import sys
import zlib
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from tests.e2e.screen import python
from tests.file_kit import SOUND, furnish, refusal

MEMORY, SECONDS = 2 * 2**30, 60  # of CPU, for all the files together
TOML = [name for name in SOUND if name.endswith(".toml")]
NUMBERED = [name for name in SOUND if name.endswith((".toml", ".board", ".mtf", ".po")) or name == "mill.xml"]
LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))


def sparse(path):
    os.truncate(path, 2 * MEMORY)


def pipe(path):
    path.unlink()
    os.mkfifo(path)


def device(path):
    path.unlink()
    path.symlink_to("/dev/zero")


def written(contents):
    return lambda path: path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())


def numbers(digits):
    def enlarge(path):
        path.write_text(re.sub(r"(?<![\w#.-])(?<!format = )\d+\b", "9" * digits, path.read_text("utf-8")), "utf-8")

    return enlarge


def zeros(megabytes):
    """Deflated, without holding them."""
    packer = zlib.compressobj(9)
    first = packer.compress(bytes(2**20)) + packer.flush(zlib.Z_FULL_FLUSH)
    return first + (packer.compress(bytes(2**20)) + packer.flush(zlib.Z_FULL_FLUSH)) * (megabytes - 1)


def png_bomb(side):
    chunks = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0), b"IDAT" + zeros(3000), b"IEND"
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def zip_bomb(declared):
    """A header that inflates to 3 GB, whatever size it declares."""
    with ZipFile(data := BytesIO(), "w") as archive:
        archive.writestr("header.json", zeros(3000)[2:])
        archive.filelist[0].compress_type, archive.filelist[0].file_size = ZIP_DEFLATED, declared
    return data.getvalue()


def cases():
    """What is done, to which files, and what the refusal must say."""
    yield sparse, SOUND, "too large|over 1 MiB"
    yield pipe, SOUND, "pipe|no such file|no theme"
    yield device, SOUND, "device|no such file|no theme|outside|over 1 MiB"
    yield written("a = " + "[" * 8000), TOML, "not TOML"
    yield written("a = " + "{a=" * 5000), TOML, "not TOML"
    yield written("a" + ".a" * 8000 + " = 1"), TOML, "not TOML"
    yield written("[a" + ".a" * 8000 + "]"), TOML, "not TOML"
    yield numbers(10), set(NUMBERED) - {"arena.toml", "mod/mod.toml"}, "."
    yield numbers(4400), set(NUMBERED) - {"arena.toml", "mod/mod.toml"}, "."
    for name, root in (("mill.xml", "Arena"), ("game.xml", "stratego")):
        yield written(f'<!DOCTYPE {root} [<!ENTITY e0 "ha">{LAUGHS}]><{root}>&e12;</{root}>'), [name], "entities"
        yield written(f"<{root}>" + "<a>" * 30_000), [name], "."
    yield written(png_bomb(60_000)), ["dusk/wall.png", "mod/art/mud.png"], "pixels a side"
    yield written(b"BM" + struct.pack("<I4xIIiiHH24x", 54, 54, 40, 2**30, 2**30, 1, 24)), ["dusk/wall.png"], "a side"
    yield written(zip_bomb(3000 * 2**20)), ["save.chx"], "too large"
    yield written(zip_bomb(100)), ["save.chx"], "damaged"
    yield written('msgid ""\nmsgstr "Plural-Forms: nplurals=1; plural=' + "(" * 900 + ';"'), ["de.po"], "Plural-Forms"


def try_all(home):
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))
    furnish(home)
    for spoil, names, wanted in cases():
        for name in names:
            sound = (home / name).read_bytes()
            spoil(home / name)
            print(json.dumps([name, wanted, refusal(home, name)]), flush=True)
            (home / name).unlink()
            (home / name).write_bytes(sound)


@pytest.mark.skipif(sys.platform != "linux", reason="uses pipes, /dev/zero and limits on a process")
def test_every_type_of_file_is_refused_past_its_limits(home):
    result = python("-m", "tests.test_file_limits", home, OPENBLAS_NUM_THREADS="1")  # each thread reserves memory
    assert (result.returncode, result.stderr) == (0, ""), result.stdout[-300:]
    rows = [*map(json.loads, result.stdout.splitlines())]
    assert {name for name, _wanted, _said in rows} == SOUND.keys()
    assert [(name, wanted, said) for name, wanted, said in rows if not re.search(wanted, said) or len(said) > 600] == []


if __name__ == "__main__":
    try_all(Path(sys.argv[1]))
