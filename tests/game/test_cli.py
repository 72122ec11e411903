import json
import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from components.match import Options
from game.cli import main
from game.commands.parser import make_parser

ROOT = Path(__file__).parents[2]
QUICK = "simulate frontline --battle --map 8x8 --games 2"


@pytest.fixture
def calls(monkeypatch):
    """What `play` and `shot` were asked to do, in place of opening a window."""
    made = []
    for name in ("play.run", "play.run_record", "shot._take"):
        monkeypatch.setattr(f"game.commands.{name}", lambda *given: made.append(given))
    return made


def test_no_words_open_the_title_screen(calls):
    assert main([]) == 0
    assert calls == [(None, None, None)]


def test_play_takes_the_match_options_in_any_case_and_spacing(calls):
    words = [" FrontLine ", "--seats", "Human , RANDOM", "--map", " 30x20 ", "--seed", " 7", "--fog", "OFF"]
    assert main(["play", *words, "--teams", "Red, 2", "--battle", "--debug", "--window", " 800 X 600"]) == 0
    chosen = Options(("human", "random"), "30x20", 7, fog=False, debug=True, teams=(0, 1), battle=True)
    assert calls == [("frontline", chosen, (800, 600))]


def test_play_draws_a_new_seed_each_time_unless_given_one(calls):
    for words in ([], [], ["--seed", "0"]):
        main(["play", "frontline", *words])
    first, second, given = (options.seed for _mode, options, _window in calls)
    assert first != second
    assert given == 0


def test_shot_has_a_fixed_seed_and_passes_on_its_options(calls):
    main(["shot", "frontline", "--out", "a.png"])
    main(
        [
            "shot",
            "frontline",
            "--out",
            "a.png",
            "--seat",
            "1",
            "--at",
            "9",
            "--overlay",
            "Grid, los",
            "--language",
            "de",
        ]
    )
    assert [(session.options, *session.links, session.recorder.commands) for session, _request in calls] == [
        (Options(seed=1), 0, 0),
        (Options(seed=1), 1, 9),
    ]
    assert calls[1][1] == ((1280, 720), Path("a.png"), 1, 9, ("grid", "los"), "de")


def test_open_passes_on_its_file_and_options(calls):
    assert main(["open", "a.chx", "--watch", "--window", "800x600"]) == 0
    assert calls == [(Path("a.chx"), True, (800, 600))]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("dance", "'dance'"),
        ("play", "MODE"),
        ("play chess", "'chess'"),
        ("play frontline --colour red", "--colour"),
        ("play frontline a\nb\x1b[31m", r"a\nb\x1b"),
        ("play frontline --seed many", "--seed"),
        ("play frontline --seed -1", "--seed"),
        ("play frontline --seed " + "9" * 5000, "--seed"),
        ("play frontline --fog maybe", "--fog"),
        ("play frontline --window 639x480", "640x480"),
        ("play frontline --window 7680x4321", "7680x4320"),
        ("play frontline --window big", "'big'"),
        ("shot frontline", "--out"),
        ("shot frontline --out a.png --seat 2", "--seat"),
        ("shot frontline --out a.png --at -3", "--at"),
        ("shot chess --out a.png", "modes: frontline"),
        ("shot a.chx --out a.png", "a.chx: there is no such file"),
        ("shot a.chx --out a.png --fog off", "its own match options"),
        ("inspect", "FILE"),
        ("simulate frontline --teams 1,1", "two teams"),
        ("simulate frontline --teams 1,2,1", "a team"),
        ("simulate frontline --games 0", "--games"),
        ("simulate frontline --jobs 0", "--jobs"),
        ("simulate frontline --seats human,normal", "only bots"),
        ("simulate frontline --seats normal,genius", "'genius'"),
        ("simulate frontline --seats normal", "two to four seats"),
        ("simulate frontline --seats ,", "two to four seats"),
        ("simulate frontline --map atlantis --jobs 2", "'atlantis'"),
        ("simulate frontline --map 2000x9", "1024"),
    ],
    ids=lambda text: ascii(text[:50]),
)
def test_a_mistake_is_one_line_that_names_the_cause(words, cause, calls, capsys):
    assert main(words.split(" ")) != 0
    out, error = capsys.readouterr()
    assert (out, calls, error.count("\n")) == ("", [], 1)
    assert cause in error


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("--version", f"cinderhex {version('cinderhex')}"),
        ("--help", "simulate"),
        ("play --help", "--window"),
        ("shot --help", "--overlay"),
        ("simulate --help", "--jobs"),
    ],
)
def test_help_and_version_print_and_succeed(words, shown, capsys):
    with pytest.raises(SystemExit) as stop:
        main(words.split())
    assert stop.value.code == 0
    assert shown in capsys.readouterr().out


def test_simulate_prints_one_json_object_and_no_progress_into_a_pipe(capsys):
    assert main([*QUICK.split(), "--json"]) == 0
    out, error = capsys.readouterr()
    result = json.loads(out)
    assert error == ""
    assert result["games"] == sum(result["wins"]) + result["draws"] == 2
    assert result["rounds_median"] >= 1
    assert 0 < result["think_ms"]["median"] <= result["think_ms"]["p99"] <= result["think_ms"]["max"]


def test_simulate_prints_a_table_and_shows_progress_on_a_terminal(capsys, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main([*QUICK.split(), "--seats", "random,normal"]) == 0
    out, error = capsys.readouterr()
    assert "Won by bot 2 (normal) 2 100%" in " ".join(out.split())
    assert "Playing" in error


def test_ctrl_c_is_quiet(monkeypatch, capsys):
    def interrupt(*_given, **_named):
        raise KeyboardInterrupt

    monkeypatch.setattr("game.simulation.play_game", interrupt)
    assert main(QUICK.split()) == 130
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize("words", ["--help", QUICK, QUICK + " --json"])
def test_a_closed_pipe_is_quiet(words):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "game", *words.split()]
    ended = subprocess.run(command, cwd=ROOT, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert ended.stderr == b""


@pytest.mark.parametrize("words", ["--help", QUICK])
def test_output_that_lacks_the_languages_letters_still_gets_the_rest(words):
    command, latin = [sys.executable, "-m", "game", *words.split()], {"LANGUAGE": "ru", "PYTHONIOENCODING": "latin-1"}
    ended = subprocess.run(command, cwd=ROOT, capture_output=True, env=os.environ | latin)
    assert (ended.returncode, ended.stderr) == (0, b"") and b"???" in ended.stdout


@pytest.mark.parametrize(("words", "unused"), [("--help", {"numpy", "rich"}), (QUICK + " --json", {"rich"})])
def test_a_command_imports_only_what_it_needs(words, unused):
    command = [sys.executable, "-X", "importtime", "-m", "game", *words.split()]
    ended = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    imported = {line.split("|")[-1].strip() for line in ended.stderr.splitlines()}
    assert "game.cli" in imported
    assert not imported & {"arcade", "pyglet", *unused}


@pytest.mark.parametrize("words", ["--window 800x600 play blast", "play blast --window 800x600"])
def test_the_window_option_counts_before_or_after_the_command(words):
    assert make_parser().parse_args(words.split()).window == (800, 600)
    assert make_parser().parse_args(["play", "blast"]).window is None  # as the player left it
