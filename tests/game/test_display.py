import sys

import pytest

from tests.e2e.screen import cinderhex, display  # noqa: F401
from tests.game.frontline.kit import option_words

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="takes away an X display and Mesa's OpenGL")
OLD_DRIVER = {"MESA_GL_VERSION_OVERRIDE": "2.1"}


def assert_one_line(result, words):
    assert (result.returncode, result.stdout) == (1, "")
    assert len(result.stderr.splitlines()) == 1 and words in result.stderr, result.stderr


def test_no_display_is_one_line():
    assert_one_line(cinderhex("play", *option_words()), "no display")


def test_no_opengl_3_3_is_one_line(display):  # noqa: F811
    assert_one_line(cinderhex(DISPLAY=display, **OLD_DRIVER), "OpenGL 3.3")


def test_no_opengl_3_3_is_one_line_for_a_picture_too(tmp_path):
    assert_one_line(cinderhex("shot", *option_words(), "--out", tmp_path / "battle.png", **OLD_DRIVER), "OpenGL 3.3")
