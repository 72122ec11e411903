import pytest

from tests.e2e.screen import display  # noqa: F401


@pytest.fixture(scope="session")
def context(display):  # noqa: F811
    """Real OpenGL, from a hidden window. Arcade is imported here so that the other tests never load it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DISPLAY", display)
        patch.setenv("PYGLET_AUDIO", "silent")
        import arcade

        window = arcade.Window(64, 64, visible=False, antialiasing=False)
    yield window.ctx
    window.close()
