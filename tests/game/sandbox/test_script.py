"""`cinderhex sandbox SCRIPT --headless`."""

import sys

import pytest

from game.cli import main
from tests.e2e.screen import cinderhex, python

HEAD = "from game.shapes import *\nred = rgb(1, 0, 0)\n"
DROP = HEAD + "ball = circle(0, 0, 1, red).velocity(1, 0)  # café\nrun(2)\nprint(round(ball.position[0], 3))\n"


@pytest.fixture
def sandbox(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name in ("argv", "path"):
        monkeypatch.setattr(sys, name, list(getattr(sys, name)))

    def run(source):
        (tmp_path / "my script.py").write_bytes(source if isinstance(source, bytes) else source.encode())
        return main(["sandbox", "my script.py", "--headless"]), *capsys.readouterr()

    return run


@pytest.mark.parametrize("source", [DROP, "\ufeff" + DROP, DROP.replace("\n", "\r\n"), DROP.rstrip()])
def test_a_script_runs_however_it_was_saved(sandbox, source):
    assert sandbox(source) == (0, "2.0\n", "")


@pytest.mark.parametrize(
    ("rest", "line", "cause"),
    [
        ("circle(0, 0, -1, red)", 3, "Expected the radius r to be a positive number"),
        ("\nprint(colour)", 4, "NameError: name 'colour' is not defined"),
        ("run(1)\nif True print(1)", 4, "SyntaxError: invalid syntax"),
        ("  run(1)", 3, "IndentationError: unexpected indent"),
        ("circle(0, 0, red)", 3, "TypeError: circle() missing 1 required"),
        ("import json\njson.loads('x')", 4, "JSONDecodeError"),
        ("def late():\n    assert False\nat_time(1, late)\nrun(2)", 4, "AssertionError"),
        ("def hit(other):\n    1 / 0\nbox(0, 0, 1, 1, red)\nbox(0, 0, 2, 1, red).on_collision(hit)\nrun(1)", 4, "Zero"),
        ("def deep():\n    deep()\ndeep()", 4, "RecursionError"),
    ],
)
@pytest.mark.parametrize("saved", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")], ids=["plain", "windows"])
def test_an_error_is_one_line_that_quotes_the_scripts_own(sandbox, rest, line, cause, saved):
    status, _printed, errors = sandbox(saved(HEAD + rest))
    code = (HEAD + rest).split("\n")[line - 1].strip()
    assert errors.startswith(f"cinderhex: my script.py, line {line}, `{code}`: {cause}")
    assert (status, errors.count("\n")) == (1, 1)


def test_an_error_in_a_module_beside_the_script_is_shown_there(sandbox, tmp_path):
    (tmp_path / "my_walls.py").write_text(HEAD + "box(0, 0, 0, 1, red)\n")
    assert sandbox("import my_walls")[2].startswith("cinderhex: my_walls.py, line 3, `box(0, 0, 0, 1, red)`: Expected")


@pytest.mark.parametrize(
    ("source", "cause"),
    [(DROP.encode("utf-16"), "UTF-8"), ("print('café')".encode("cp1252"), "UTF-8"), (b"#" * (2**20 + 1), "1 MiB")],
    ids=["utf-16", "cp1252", "huge"],
)
def test_a_file_that_is_no_script_is_refused_with_the_cause(sandbox, source, cause):
    status, printed, errors = sandbox(source)
    assert (status, printed) == (1, "") and cause in errors


def test_a_missing_script_is_named(capsys):
    assert main(["sandbox", "nowhere.py"]) == 1 and "Cannot read nowhere.py" in capsys.readouterr().err


def test_headless_needs_no_display_loads_no_graphics_and_exits_cleanly(tmp_path):
    script = tmp_path / "drop.py"
    script.write_text(DROP + "import sys\nprint({'arcade', 'pyglet'} & set(sys.modules))\nsys.exit(3)", "utf-8")
    done = cinderhex("sandbox", script, "--headless")
    assert (done.returncode, done.stdout, done.stderr) == (3, "2.0\nset()\n", "")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_a_script_run_by_python_is_pointed_to_headless(tmp_path):
    (script := tmp_path / "drop.py").write_text(DROP, "utf-8")
    done = python(script)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1) and "--headless" in done.stderr
