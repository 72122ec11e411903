"""`run.py`, in a copy of its own, with stand-ins for uv, pip and Debian's package tools."""

import ast
import os
import runpy
import shutil
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-ins are scripts with a #! line")

ECHO = "#!/bin/sh\npwd -P\nprintf '%s\\n' \"$@\"\nexit 3\n"
PIP = f"""
import pathlib, sys
print("Installing")
uv = pathlib.Path(sys.argv[sys.argv.index("--target") + 1], "bin", "uv")
uv.parent.mkdir(parents=True)
uv.write_text({ECHO!r})
uv.chmod(0o755)
"""


@pytest.fixture
def script(pytestconfig, tmp_path, monkeypatch):
    for folder in ("check out", "bin", "caller"):
        (tmp_path / folder).mkdir()
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "bin"))
    monkeypatch.chdir(tmp_path / "caller")
    return shutil.copy(pytestconfig.rootpath / "run.py", tmp_path / "check out")


@pytest.fixture
def provide(tmp_path):
    def write(name, text):
        (tmp_path / "bin" / name).write_text(text)
        (tmp_path / "bin" / name).chmod(0o755)

    return write


@pytest.fixture
def debian(provide, tmp_path):
    """Has every package but Xvfb, which was removed, and pip. Returns the log of apt-get's calls."""
    others = "xdotool libgl1 libgl1-mesa-dri libegl1 libx11-6 libfontconfig1 libfreetype6"
    provide("dpkg-query", f"#!/bin/sh\necho xvfb config-files\nprintf '%s installed\\n' {others}\n")
    provide("apt-get", f"#!/bin/sh\necho \"$@\" >> '{tmp_path}/apt.log'\n")
    return tmp_path / "apt.log"


def call(script, *words):
    return subprocess.run([sys.executable, "-S", script, *words], capture_output=True, text=True)  # -S hides any pip


def test_it_parses_on_old_python_and_imports_only_the_standard_library(pytestconfig):
    nodes = list(ast.walk(ast.parse((pytestconfig.rootpath / "run.py").read_text(), feature_version=(3, 6))))
    modules = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    modules += [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    assert {name.split(".")[0] for name in modules} <= sys.stdlib_module_names
    hints = [getattr(node, "annotation", getattr(node, "returns", None)) for node in nodes]
    assert all(isinstance(hint, ast.Constant | ast.Name | None) for hint in hints), "an old Python evaluates these"


@pytest.mark.parametrize("words", [[], ["shot", "frontline", "--out", "a b.png"]])
def test_words_reach_the_game_in_the_callers_folder_and_its_status_comes_back(script, provide, debian, tmp_path, words):
    provide("uv", ECHO)
    done, folder = call(script, *words), str(tmp_path / "check out")
    uv = ["run", "--frozen", "--no-dev", "--project", folder, "cinderhex", *words]
    assert (done.stdout.splitlines(), done.returncode) == ([str(tmp_path / "caller"), *uv], 3)
    assert not debian.exists()


def test_the_test_word_runs_pytest_with_the_development_tools(script, provide):
    provide("uv", ECHO)
    words = call(script, "test", "-k", "heat").stdout.splitlines()
    assert "pytest" in words and words[-2:] == ["-k", "heat"] and "--no-dev" not in words


def test_bytecode_is_compiled_only_by_the_first_set_up(script, provide, tmp_path):
    provide("uv", ECHO)
    assert "--no-compile-bytecode" not in call(script).stdout
    (tmp_path / "check out" / ".venv").mkdir()
    assert "--no-compile-bytecode" in call(script).stdout


def test_a_missing_uv_is_fetched_into_the_checkout_once_and_quietly(script, provide, tmp_path):
    provide("pip.py", PIP)
    first, second = call(script), call(script)
    assert (tmp_path / "check out" / ".uv" / "bin" / "uv").exists()
    assert first.stdout == second.stdout and first.stdout.endswith("cinderhex\n")
    assert (first.stderr, second.stderr) == ("Installing\n", "")


def test_a_failed_fetch_is_one_line(script, provide):
    provide("pip.py", "raise SystemExit(1)")
    done = call(script)
    assert done.returncode == 1 and done.stderr.startswith("Set-up failed") and done.stderr.count("\n") == 1


def test_a_python_without_pip_is_told_the_line_to_run(script):
    assert call(script).stderr == f'Run this first: "{sys.executable}" -m ensurepip\n'


def test_a_debian_without_pip_is_told_the_line_to_run(script, debian):
    assert call(script).stderr.endswith("sudo apt-get install -y --no-install-recommends python3-pip\n")
    assert not debian.exists()


def run_tests_as(user, script, monkeypatch):
    handed_over = []
    monkeypatch.setattr(os, "geteuid", lambda: user)
    monkeypatch.setattr(os, "execv", lambda _program, command: handed_over.extend(command))
    monkeypatch.setenv("DEBIAN_FRONTEND", "dialog")
    runpy.run_path(script)["main"](["test"])
    return handed_over


def test_root_installs_only_the_missing_packages_and_goes_on(script, provide, debian, monkeypatch):
    provide("uv", ECHO)
    assert "pytest" in run_tests_as(0, script, monkeypatch)
    assert debian.read_text() == "update\ninstall -y --no-install-recommends xvfb\n"


def test_anyone_else_is_told_the_line_to_run(script, debian, monkeypatch):
    with pytest.raises(SystemExit, match=r"sudo apt-get install -y --no-install-recommends xvfb$"):
        run_tests_as(1000, script, monkeypatch)
    assert not debian.exists()
