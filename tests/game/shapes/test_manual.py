"""docs/shapes.md: its examples print what it says, and its command makes the reference."""

import re
import shlex
import sys

import pytest

from game import shapes
from game.cli import main
from tests.e2e.screen import ROOT, python

MANUAL = (ROOT / "docs/shapes.md").read_text("utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```\s+```text\n(.*?)```", MANUAL, re.S)


def test_every_example_says_what_it_prints():
    assert len(EXAMPLES) == MANUAL.count("```python") > 3


@pytest.mark.parametrize(("source", "printed"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_example_prints_what_the_manual_says(source, printed, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name in ("argv", "path"):
        monkeypatch.setattr(sys, name, list(getattr(sys, name)))
    (tmp_path / "bounce.py").write_text(source, "utf-8")
    status = main(["sandbox", "bounce.py", "--headless"])
    assert ("".join(capsys.readouterr()), status) == (printed, printed.startswith("cinderhex:"))


def test_the_example_in_the_docstring_runs(capsys):
    exec(re.search(r"```python\n(.*?)```", shapes.__doc__, re.S)[1], {})
    assert capsys.readouterr().out.startswith("(0.5, 0.1")


def test_the_reference_has_an_index_of_every_public_name_each_with_words_and_no_others(tmp_path):
    *words, _folder = shlex.split(re.search(r"^uv run (pdoc .*)", MANUAL, re.M)[1])
    done = python("-m", *words, tmp_path)
    assert (done.returncode, done.stderr) == (0, "") and "game/shapes.html" in (tmp_path / "index.html").read_text()
    page = (tmp_path / "game/shapes.html").read_text("utf-8")
    index = set(re.findall(r'href="#([\w.]+)"', page[page.index("<nav") : page.index("</nav>")]))
    methods = {name: member for name, member in vars(shapes.Shape).items() if not name.startswith("_")}
    assert index >= {*shapes.__all__, *(f"Shape.{name}" for name in methods)}
    assert not [name for name in re.findall(r' id="([\w.]+)"', page) if re.search(r"(^|\.)_", name)]
    assert all(it.__doc__ for it in (*methods.values(), *(getattr(shapes, name) for name in shapes.__all__)))
