"""A theme's path stays on the machine that has it."""

import pytest
from msgspec.msgpack import encode
from msgspec.structs import replace

from components.blast.scene import Stage
from components.match import Options
from game.blast.mode import BLAST
from game.match import Match
from game.net.plans import proposal
from resources.themes import theme_names
from tests.game.blast.couch import TICK, Gamer
from tests.game.wire import Wire

OPTIONS = Options(("human", "human"))


def themed(theme):
    setup = BLAST.prepare(OPTIONS)
    return replace(setup, arena=replace(setup.arena, theme=theme))


@pytest.mark.parametrize("path", ["/home/private/Garden", "/home/private/Garden/theme.toml", r"C:\private\Garden"])
def test_a_host_sends_only_its_themes_name(path):
    message = encode(proposal(BLAST, replace(OPTIONS, rules=(("theme", path),)), themed(path)))
    assert b"Garden" in message and b"private" not in message


@pytest.mark.parametrize(("name", "installed"), [("{folder}/Garden", False), ("Garden", False), ("Garden", True)])
def test_a_guest_reads_only_a_theme_that_it_has_installed(monkeypatch, tmp_path, home, name, installed):
    (folder := (home / "themes" if installed else tmp_path) / "Garden").mkdir(parents=True)
    (folder / "theme.toml").write_text("not a theme")
    monkeypatch.chdir(tmp_path)
    match = Match(BLAST.rules, themed(name.format(folder=tmp_path)), 0)
    gamer = Wire(monkeypatch, BLAST, match).seat_player(Gamer(), TICK)
    assert gamer.the(Stage).theme.name == theme_names()[0]
    assert ("theme.toml" if installed else "not installed") in gamer.app.scene.notice.words
