from tests.game.frontline.fixtures import repeatable  # noqa: F401
