"""`cinderhex shot`, with no display. A picture is taken in a process of its own, since Arcade's mode is global."""

import json

import pytest
from PIL import Image, ImageChops

from components.overlays import OVERLAYS
from game.cli import main
from tests.e2e.screen import cinderhex, python
from tests.game.frontline.kit import option_words
from tests.game.records.test_format_1 import FILE

SIZE = 700, 500
MANY = "import json, sys; from game.cli import main; sys.exit(max(map(main, json.loads(sys.argv[1]))))"


def words(out, *more, **changes):
    return ["shot", *option_words(**changes), "--window", "{}x{}".format(*SIZE), "--out", str(out), *more]


@pytest.fixture(scope="module")
def album(tmp_path_factory):
    """One step into a debug match: plain, with each overlay, and plain again."""
    folder = tmp_path_factory.mktemp("album")
    overlays = {"plain": ""} | {name: name for name in OVERLAYS} | {"plain again": ""}
    calls = [words(folder / name, "--at", "1", "--overlay", on, debug=True) for name, on in overlays.items()]
    result = python("-c", MANY, json.dumps(calls), CINDERHEX_HOME=str(folder))
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
    return folder


def test_the_same_call_gives_the_same_bytes(album, tmp_path):
    result = cinderhex(*words(tmp_path / "again.png", "--at", "1", debug=True))
    assert (result.returncode, result.stderr) == (0, "")
    assert (
        (tmp_path / "again.png").read_bytes() == (album / "plain").read_bytes() == (album / "plain again").read_bytes()
    )


def test_it_is_a_picture_of_the_size_asked_for(album):
    with Image.open(album / "plain") as image:
        assert (image.format, image.size) == ("PNG", SIZE)
        assert image.getcolors(1000) is None, "a battle has more colours than this"


@pytest.mark.parametrize("name", OVERLAYS)
def test_each_overlay_changes_the_picture(album, name):
    with Image.open(album / "plain") as plain, Image.open(album / name) as overlaid:
        assert ImageChops.difference(plain, overlaid).getbbox()


def test_a_record_is_shown_as_saved_or_at_a_step(tmp_path):
    steps = {"saved": [], "past the end": ["--at", "99999", "--seat", "0"], "early": ["--at", "5"]}
    calls = [["shot", str(FILE), "--window", "640x480", "--out", str(tmp_path / name), *steps[name]] for name in steps]
    result = python("-c", MANY, json.dumps(calls))
    assert (result.returncode, result.stderr) == (0, "")
    saved, past_the_end, early = ((tmp_path / name).read_bytes() for name in steps)
    assert saved == past_the_end != early


@pytest.mark.parametrize(("prying", "named"), [(["--seat", "1"], "--seat 0"), (["--overlay", "bot"], "not over")])
def test_an_unfinished_record_shows_only_the_saving_side(prying, named, tmp_path, capsys):
    assert main(["shot", str(FILE), "--out", str(tmp_path / "a.png"), *prying]) == 1
    assert named in capsys.readouterr().err and list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("mistake", "named"),
    [(["--overlay", "gird"], "'gird'"), (["--overlay", "bot"], "--debug"), (["--language", "xx"], "'xx'")],
)
def test_a_mistake_is_one_line_and_writes_nothing(mistake, named, tmp_path, capsys):
    assert main(words(tmp_path / "battle.png", *mistake)) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert named in line and list(tmp_path.iterdir()) == []
